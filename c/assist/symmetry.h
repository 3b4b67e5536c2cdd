// Symmetries of the pattern that the clues form.
#ifndef ASSIST_SYMMETRY_H
#define ASSIST_SYMMETRY_H

#include "sudoku.h"

// The cell that must be a clue if `cell` is; it may be the same one.
static inline int partner_cell(sudoku_symmetry symmetry, int size, int cell) {
  const int row = cell / size, column = cell % size;
  switch (symmetry) {
  case SUDOKU_ROTATIONAL_SYMMETRY:
    return size * size - 1 - cell;
  case SUDOKU_MIRROR_SYMMETRY:
    return row * size + size - 1 - column;
  case SUDOKU_DIAGONAL_SYMMETRY:
    return column * size + row;
  default:
    return cell;
  }
}

#endif
