#include "assist/ladder.h"

#include "assist/techniques/techniques.h"

enum { CELLS = 1, UNITS = 2 };

typedef struct {
  finder *find;
  uint8_t technique;
  uint8_t starts;       // the kinds of group that a pattern starts from
  uint8_t most_members; // ... and how many members such a group can have
  uint8_t order;
} rung;

// Chains have several rungs, so that a short one is preferred to a long one.
static const rung RUNGS[] = {
    {find_single, SUDOKU_HIDDEN_SINGLE, UNITS, 1, 1},
    {find_single, SUDOKU_NAKED_SINGLE, CELLS, 1, 1},
    {find_intersection, SUDOKU_POINTING, UNITS, SUDOKU_MAX_SIZE / 2, 1},
    {find_intersection, SUDOKU_CLAIMING, UNITS, SUDOKU_MAX_SIZE / 2, 1},
    {find_naked_subset, SUDOKU_NAKED_PAIR, CELLS, 2, 2},
    {find_hidden_subset, SUDOKU_HIDDEN_PAIR, UNITS, 2, 2},
    {find_naked_subset, SUDOKU_NAKED_TRIPLE, CELLS, 3, 3},
    {find_hidden_subset, SUDOKU_HIDDEN_TRIPLE, UNITS, 3, 3},
    {find_naked_subset, SUDOKU_NAKED_QUAD, CELLS, 4, 4},
    {find_hidden_subset, SUDOKU_HIDDEN_QUAD, UNITS, 4, 4},
    {find_fish, SUDOKU_X_WING, UNITS, 2, 2},
    {find_fish, SUDOKU_SWORDFISH, UNITS, 3, 3},
    {find_fish, SUDOKU_JELLYFISH, UNITS, 4, 4},
    {find_wing, SUDOKU_XY_WING, CELLS, 2, 3},
    {find_wing, SUDOKU_XYZ_WING, CELLS, 3, 3},
    {find_wing, SUDOKU_W_WING, UNITS, 2, 3},
    {find_chain, SUDOKU_SINGLE_DIGIT_CHAIN, UNITS, 2, 2},
    {find_chain, SUDOKU_SINGLE_DIGIT_CHAIN, UNITS, 2, MAX_PREMISES},
    {find_chain, SUDOKU_ALTERNATING_CHAIN, CELLS | UNITS, 2, 3},
    {find_chain, SUDOKU_ALTERNATING_CHAIN, CELLS | UNITS, 2, 4},
    {find_chain, SUDOKU_ALTERNATING_CHAIN, CELLS | UNITS, 2, 6},
    {find_chain, SUDOKU_ALTERNATING_CHAIN, CELLS | UNITS, 2, MAX_PREMISES},
};
enum { RUNG_COUNT = sizeof RUNGS / sizeof *RUNGS };

sudoku_level technique_level(sudoku_technique technique) {
  if (technique <= SUDOKU_NAKED_SINGLE) return SUDOKU_EASY;
  if (technique <= SUDOKU_HIDDEN_PAIR) return SUDOKU_MEDIUM;
  return technique <= SUDOKU_W_WING ? SUDOKU_HARD : SUDOKU_EXPERT;
}

static void step_down(ladder *self) {
  board_copy(&self->sweep.before, &self->sweep.after);
  self->sweep.made_progress = false;
  self->rung = self->group = 0;
}

void ladder_start(ladder *self, const unit_table *units, const uint8_t *puzzle,
                  sudoku_technique easiest, journal *log) {
  self->easiest = easiest;
  self->sweep.journal = log;
  board_load(&self->sweep.after, units, puzzle);
  step_down(self);
}

// Returns whether the sweep is complete.
static bool run_sweep(ladder *self, const rung *current, int32_t *budget) {
  sweep *pass = &self->sweep;
  const int cell_count = pass->before.units->cell_count;
  const int stop = current->starts & UNITS ? pass->before.group_count : cell_count;
  int group = self->group;
  if (group == 0 && !(current->starts & CELLS)) group = cell_count;

  pass->technique = current->technique;
  pass->order = current->order;
  pass->work = 0;
  for (; group < stop && pass->work < *budget; group++) {
    const uint32_t members = pass->before.members[group];
    if (members && count_bits(members) <= current->most_members) current->find(pass, group);
  }
  const bool complete = group == stop;
  *budget -= pass->work + (complete ? stop / 4 : 0);
  self->group = complete ? 0 : group;
  return complete;
}

climb_step ladder_climb(ladder *self, sudoku_level ceiling, int32_t *budget) {
  for (; self->rung < RUNG_COUNT; self->rung++) {
    const rung *current = &RUNGS[self->rung];
    if (current->technique < self->easiest) continue;
    if (technique_level(current->technique) > ceiling) break;
    if (!run_sweep(self, current, budget)) return CLIMB_PAUSED;
    if (self->sweep.made_progress) {
      step_down(self);
      return CLIMB_ADVANCED;
    }
  }
  return CLIMB_STUCK;
}

int ladder_trial_cell(const ladder *self) {
  const board *pencil = &self->sweep.before;
  int best = 0, fewest = SUDOKU_MAX_SIZE + 1;
  for (int cell = 0; cell < pencil->units->cell_count; cell++)
    if (pencil->members[cell] && count_bits(pencil->members[cell]) < fewest) {
      best = cell;
      fewest = count_bits(pencil->members[cell]);
    }
  return best;
}

void ladder_place(ladder *self, candidate which) {
  board_place(&self->sweep.after, which);
  step_down(self);
}
