// Finds the values that each cell takes in some solution. A few solutions are simply listed. If
// there are more, each cell in turn is asked for a value not seen there yet, until it has none.
//
// Every solution counts for all cells, so it pays to steer the search: other cells are held to
// unseen values too, and more of them for as long as such searches succeed.
#include "assist/common/board.h"
#include "core/random.h"
#include "solve/job.h"

#include <string.h>

enum {
  MAX_LISTED = 128,
  STEERED_WORK_PER_CELL = 1000, // after which a steered search is given up
};

typedef struct {
  sudoku_candidates result; // the values seen so far
  unit_table units;
  board board;
  bool listing;
  random_state random;
  int steered;       // how many cells besides the one asked must take an unseen value
  int32_t work_left; // the work that is left for them
  _Alignas(16) unsigned char constraint_memory[];
} candidates_task;

static value_set unseen(const candidates_task *self, int cell) {
  return self->board.members[cell] & ~self->result.values[cell];
}

static void note_solution(candidates_task *self, const search *search) {
  uint8_t solution[SUDOKU_MAX_CELLS];
  search_solution(search, solution);
  for (int cell = 0; cell < self->units.cell_count; cell++)
    self->result.values[cell] |= only_value(solution[cell]);
}

// Starts a search for an unseen value in the first cell that may have one.
static void ask_next(candidates_task *self, search *search) {
  sudoku_candidates *result = &self->result;
  self->listing = false;
  self->work_left = STEERED_WORK_PER_CELL * result->total;
  while (result->done < result->total && !unseen(self, result->done)) result->done++;

  uint16_t order[SUDOKU_MAX_CELLS];
  random_order(&self->random, order, result->total);
  search_start(search, self->units.rules, self->board.cells);
  int steered = 0;
  for (int i = 0; i < result->total; i++) {
    const int cell = order[i];
    if (cell < result->done) {
      search_restrict(search, cell, result->values[cell]);
    } else if (cell == result->done || (unseen(self, cell) && steered < self->steered)) {
      search_restrict(search, cell, unseen(self, cell));
      steered += cell != result->done;
    }
  }
  self->steered = steered;
}

static void list_next(candidates_task *self, search *search, search_step step) {
  if (step == SEARCH_EXHAUSTED) self->result.done = self->result.total;
  if (search_found(search) == MAX_LISTED) ask_next(self, search);
}

// Only a search that is not steered can show that a cell has no more values.
static void take_answer(candidates_task *self, search *search, search_step step) {
  if (step == SEARCH_FOUND)
    self->steered += self->steered / 4 + 1;
  else if (self->steered)
    self->steered /= 2;
  else
    self->result.done++;
  ask_next(self, search);
}

static bool run_candidates(void *task, search *search, int32_t *budget) {
  candidates_task *self = task;
  while (self->result.done < self->result.total) {
    if (*budget <= 0) return false;
    int32_t share = *budget;
    if (self->steered && self->work_left < share) share = self->work_left;
    int32_t left = share;
    const search_step step = search_next(search, &left);
    *budget -= share - left + self->result.total;
    if (self->steered) self->work_left -= share - left;

    if (step == SEARCH_FOUND) note_solution(self, search);
    if (self->listing)
      list_next(self, search, step);
    else if (step != SEARCH_PAUSED || self->work_left <= 0)
      take_answer(self, search, step);
  }
  return true;
}

const sudoku_candidates *sudoku_start_candidates(sudoku_job *job, sudoku_rules rules,
                                                 const uint8_t *puzzle) {
  if (!grids_are_valid(rules, puzzle, 1)) return NULL;
  job_input input = {rules, puzzle, 1};
  candidates_task *self =
      job_open(job, &input, run_candidates, sizeof *self + constraint_table_bytes(rules));
  units_build(&self->units, input.rules);
  memset(&self->result, 0, sizeof self->result);
  self->result.total = self->units.cell_count;
  board_load(&self->board, &self->units,
             constraint_table_build(&self->units, self->constraint_memory), input.grids);
  self->listing = true;
  self->random = 0;
  self->steered = 0;
  search_start(job->search, input.rules, input.grids);
  return &self->result;
}
