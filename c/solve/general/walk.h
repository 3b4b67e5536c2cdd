// A local search for one solution of a puzzle that has only units. It fills a large, nearly empty
// jigsaw or windoku in milliseconds, where backtracking takes seconds or more. It cannot tell that
// there is no solution, so the general engine takes turns with it.
//
// The walk holds a grid in which no values clash, and some cells are empty. A gap is an empty cell,
// or a value that a unit lacks. Each step picks a gap at random, and closes it with the candidate
// that pushes out the fewest others. In graph colouring this is known as PartialCol, by Blöchliger
// and Zufferey.
#ifndef SOLVE_GENERAL_WALK_H
#define SOLVE_GENERAL_WALK_H

#include "core/random.h"
#include "solve/model/model.h"

// A gap is numbered VALUE_SLOTS * unit + value, or else FIRST_CELL_GAP + cell.
enum {
  VALUE_SLOTS = 32,
  FIRST_CELL_GAP = VALUE_SLOTS * SUDOKU_MAX_UNITS,
  GAP_SLOTS = FIRST_CELL_GAP + SUDOKU_MAX_CELLS,
};

typedef struct {
  uint8_t cells[SUDOKU_MAX_CELLS];
  uint16_t holders[SUDOKU_MAX_UNITS][VALUE_SLOTS]; // the cell that has the value, if any
  uint16_t gaps[GAP_SLOTS], index_in_gaps[GAP_SLOTS];
  int gap_count;

  unit_table units; // with those that the rules imply
  const value_set *candidates;
  uint32_t places[SUDOKU_MAX_UNITS][VALUE_SLOTS]; // where in the unit the value is a candidate

  uint16_t step;                                     // wraps around, which does no harm
  uint16_t pushed_at[SUDOKU_MAX_CELLS][VALUE_SLOTS]; // the step at which the value last left
  random_state random;
} walk;

// Starts from an empty grid. The model has no cages, and must last as long as the walk.
void walk_start(walk *w, const model *m);

// Takes at most so many steps, and returns whether `cells` is a solution.
bool walk_on(walk *w, int steps, int32_t *budget);

#endif
