// Fills an empty grid at random, without regard to sums. The engines try values in a fixed order,
// so the grids that they find are patterned.
#ifndef ASSIST_FILLER_H
#define ASSIST_FILLER_H

#include "assist/common/board.h"
#include "core/random.h"

typedef struct {
  int guess_count, dead_ends;
  uint16_t filled_by[SUDOKU_MAX_CELLS]; // for each filled cell, the guesses made until then
  board board;
} filler;

void filler_start(filler *self, const unit_table *units, const constraint_table *constraints);

// Fills or takes back some cells, and takes the work off `*budget`. Returns whether
// `self->board.cells` is a whole valid grid.
bool filler_step(filler *self, random_state *random, int32_t *budget);

// Writes the grid as it stood after so many guesses.
void filler_recall(const filler *self, int guess_count, uint8_t *cells);

#endif
