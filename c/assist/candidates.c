// Finds the values that each cell takes in some solution. A few solutions are simply listed. If
// there are more, each cell in turn is asked for a value not seen there yet, until it has none.
// Every solution found counts for all cells.
#include "assist/board.h"
#include "assist/random.h"
#include "solve/job.h"

#include <string.h>

enum { MOST_LISTED = 128 };

typedef struct {
  sudoku_candidates result; // the values seen so far
  unit_table units;
  board board;
  bool listing;
  random_state random;
  // The search sees value k + 1 under the name names[k] + 1. Left to itself it would find much the
  // same solution every time; new names send it elsewhere, where it meets more unseen values.
  uint16_t names[SUDOKU_MAX_SIZE];
} candidates_task;

static value_set renamed(const candidates_task *self, value_set values) {
  value_set names = 0;
  for (; values; values = without_lowest(values)) names |= 1U << self->names[lowest_bit(values)];
  return names;
}

static void start_search(candidates_task *self, search *solver) {
  uint8_t puzzle[SUDOKU_MAX_CELLS];
  random_order(&self->random, self->names, self->units.size);
  for (int cell = 0; cell < self->units.cell_count; cell++) {
    const int clue = self->board.cells[cell];
    puzzle[cell] = clue ? self->names[clue - 1] + 1 : 0;
  }
  search_start(solver, self->units.rules, puzzle);
}

static void note_solution(candidates_task *self, const search *solver) {
  uint8_t solution[SUDOKU_MAX_CELLS];
  value_set named[SUDOKU_MAX_SIZE];
  search_solution(solver, solution);
  for (int k = 0; k < self->units.size; k++) named[self->names[k]] = 1U << k;
  for (int cell = 0; cell < self->units.cell_count; cell++)
    self->result.values[cell] |= named[solution[cell] - 1];
}

// Starts a search for an unseen value in the first cell that may have one.
static void ask_next(candidates_task *self, search *solver) {
  const value_set *seen = self->result.values, *open = self->board.members;
  int32_t *cell = &self->result.done;
  self->listing = false;
  while (*cell < self->result.total && !(open[*cell] & ~seen[*cell])) ++*cell;
  if (*cell == self->result.total) return;

  start_search(self, solver);
  search_restrict(solver, *cell, renamed(self, ~seen[*cell] & open[*cell]));
  for (int settled = 0; settled < *cell; settled++)
    if (open[settled] & ~seen[settled])
      search_restrict(solver, settled, renamed(self, seen[settled]));
}

static bool run_candidates(void *task, search *solver, int32_t *budget) {
  candidates_task *self = task;
  sudoku_candidates *result = &self->result;
  while (result->done < result->total) {
    const search_step step = search_next(solver, budget);
    if (step == SEARCH_PAUSED) return false;
    *budget -= result->total;
    if (step == SEARCH_FOUND)
      note_solution(self, solver);
    else
      result->done = self->listing ? result->total : result->done + 1;
    if (!self->listing || search_found(solver) == MOST_LISTED) ask_next(self, solver);
  }
  return true;
}

const sudoku_candidates *sudoku_start_candidates(sudoku_job *job, sudoku_rules rules,
                                                 const uint8_t *puzzle) {
  if (!grids_are_valid(rules, puzzle, 1)) return NULL;
  candidates_task *self = job_begin(job, run_candidates, sizeof *self);
  memset(&self->result, 0, sizeof self->result);
  self->result.total = rules_cells(rules);
  units_build(&self->units, rules);
  board_load(&self->board, &self->units, puzzle);
  self->listing = true;
  self->random = 0;
  start_search(self, job->search);
  return &self->result;
}
