#include "assist/edits.h"

#include "assist/symmetry.h"

#include <stdlib.h>
#include <string.h>

sudoku_rules edit_apply(sudoku_edit edit, sudoku_rules rules, const uint8_t *puzzle,
                        uint8_t *edited) {
  memcpy(edited, puzzle, rules_cells(rules));
  if (edit.kind == SUDOKU_SWITCH_DIAGONAL) {
    rules.diagonal = !rules.diagonal;
  } else if (edit.kind == SUDOKU_SWAP) {
    edited[edit.cell] = puzzle[edit.operand];
    edited[edit.operand] = puzzle[edit.cell];
  } else {
    edited[edit.cell] = edit.operand;
  }
  return rules;
}

static bool is_symmetric(int size, const uint8_t *puzzle) {
  for (sudoku_symmetry symmetry = SUDOKU_ROTATIONAL_SYMMETRY; symmetry <= SUDOKU_DIAGONAL_SYMMETRY;
       symmetry++) {
    int cell = 0;
    while (cell < size * size && !puzzle[cell] == !puzzle[partner_cell(symmetry, size, cell)])
      cell++;
    if (cell == size * size) return true;
  }
  return false;
}

// A wrong rule is hardly ever mended by chance, and nor is the symmetry that most published puzzles
// have. After that, the fewer ways there are to make a kind of slip, the likelier is each: a clue
// has four neighbours, but many wrong values, and a stray clue can be any value in any blank.
int edit_rank(sudoku_edit edit, sudoku_rules rules, const uint8_t *puzzle) {
  if (edit.kind == SUDOKU_SWITCH_DIAGONAL) return 0;
  uint8_t edited[SUDOKU_MAX_CELLS];
  edit_apply(edit, rules, puzzle, edited);
  const bool next_key = edit.kind == SUDOKU_CHANGE && abs(edit.operand - puzzle[edit.cell]) == 1;
  return !is_symmetric(rules_size(rules), edited) << 3 | edit.kind << 1 | !next_key;
}
