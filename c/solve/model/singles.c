#include "solve/model/singles.h"

#include <string.h>

#include "core/vector.h"
#include "solve/step.h"

// What a pass has seen of a unit: a set of values in each lane.
typedef u32x4 unit_tally;
enum {
  PLACED,
  LONE,  // the last pass saw these in just one cell
  ONCE,  // candidates of at least one cell
  TWICE, // and of at least two
};

// A value counts twice only if it has been seen once.
INLINED void add_to(unit_tally *tally, unit_tally news) {
  *tally |= news & __builtin_shufflevector(splat(~0U), *tally, 0, 1, 2, 4 + ONCE);
}

// Drops what the cell's units have placed, picks a value that has no other place in one of them,
// and tallies what is left. Nothing is left of a cell that is the only place of two values.
static value_set narrow(unit_tally *tallies, const uint8_t *unit, int count, value_set left) {
  unit_tally *row = tallies + unit[SUDOKU_ROW], *column = tallies + unit[SUDOKU_COLUMN];
  unit_tally *box = tallies + unit[SUDOKU_BOX], seen = *row | *column | *box;
  for (int i = SUDOKU_DIAGONAL; i < count; i++) seen |= tallies[unit[i]];
  left &= ~seen[PLACED];
  const value_set lone = left & seen[LONE];
  if (has_several(lone)) return 0;
  left = lone ? lone : left;

  const unit_tally news = {has_several(left) ? 0 : left, 0, left, left};
  add_to(row, news);
  add_to(column, news);
  add_to(box, news);
  for (int i = SUDOKU_DIAGONAL; i < count; i++) add_to(tallies + unit[i], news);
  return left;
}

// Gets the tallies ready for the next pass; false if some value has no place left.
static bool close_pass(const unit_table *units, unit_tally *tallies) {
  value_set everywhere = all_values(units->size);
  for (unit_tally *t = tallies; t < tallies + units->unit_count; t++) {
    const unit_tally sets = *t;
    everywhere &= sets[PLACED] | sets[ONCE];
    *t = (unit_tally){sets[PLACED], sets[ONCE] & ~sets[TWICE], 0, 0};
  }
  return everywhere == all_values(units->size);
}

bool place_singles(const unit_table *units, value_set *candidates, int32_t *budget) {
  unit_tally tallies[SUDOKU_MAX_UNITS];
  memset(tallies, 0, units->unit_count * sizeof *tallies);
  uint16_t open[SUDOKU_MAX_CELLS];
  int open_count = units->cell_count;
  for (int cell = 0; cell < open_count; cell++) open[cell] = cell;

  // Only the second pass can see hidden singles, so the first one proves nothing.
  value_set changed = 1;
  for (int pass = 0; changed || pass < 2; pass++) {
    const int before = open_count;
    *budget -= before;
    open_count = 0;
    changed = 0;
    for (int i = 0; i < before; i++) {
      const int cell = open[i], count = units->of_cell[cell].count;
      const value_set left = narrow(tallies, units->of_cell[cell].unit, count, candidates[cell]);
      if (!left) return false;
      changed |= candidates[cell] ^ left;
      candidates[cell] = left;
      open[open_count] = cell;
      open_count += has_several(left);
    }
    if (!close_pass(units, tallies)) return false;
  }
  return true;
}
