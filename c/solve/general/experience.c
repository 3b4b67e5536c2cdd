#include "solve/general/experience.h"

enum {
  HALVING_SOLUTIONS = 16,
  PER_SOLUTION = 4,     // so that a count takes a few halvings to fade, and still fits in a byte
  ACTIVITY_MEMORY = 8,  // searches
  MOST_ACTIVITY = 8000, // that is passed on, so that new dead ends can soon outweigh it
};

void note_solution_in(experience *past, const uint8_t *cells, int cell_count) {
  const bool halves = ++past->solutions % HALVING_SOLUTIONS == 0;
  for (int cell = 0; cell < cell_count; cell++) {
    uint8_t *counts = past->in_solutions[cell];
    for (int bit = 0; halves && bit < SUDOKU_MAX_SIZE; bit++) counts[bit] /= 2;
    counts[cells[cell] - 1] += PER_SOLUTION;
  }
}

void note_activities_in(experience *past, const model *m, const activity *a) {
  const literal *next = m->of_candidate;
  for (int cell = 0; cell < m->units->cell_count; cell++)
    for (value_set rest = open_candidates(m->candidates[cell]); rest; rest = without_lowest(rest)) {
      const int now = a->of_variable[variable_of(*next++)];
      int16_t *usual = &past->activities[cell][lowest_bit(rest)];
      *usual += ((now < MOST_ACTIVITY ? now : MOST_ACTIVITY) - *usual) / ACTIVITY_MEMORY;
    }
}

void guide_start(guide *g, const experience *past, const model *m, activity *a, arena *memory) {
  *g = (guide){.past = past, .model = m};
  g->cell_of = TAKE_ZEROED(memory, uint16_t, m->cell_variables);
  g->first_of = TAKE(memory, uint16_t, m->units->cell_count);
  activity_hurry(a);
  int index = 0;
  for (int cell = 0; cell < m->units->cell_count; cell++) {
    g->first_of[cell] = index;
    for (value_set rest = open_candidates(m->candidates[cell]); rest; rest = without_lowest(rest)) {
      const int variable = variable_of(m->of_candidate[index++]);
      const int16_t usual = past->activities[cell][lowest_bit(rest)];
      g->cell_of[variable] = cell;
      if (a->of_variable[variable] < usual) a->of_variable[variable] = usual;
    }
  }
}

literal likeliest_in_cell(const guide *g, const trail *t, literal guess) {
  const model *m = g->model;
  if (variable_of(guess) >= m->cell_variables) return guess;
  const int cell = g->cell_of[variable_of(guess)];
  const literal *candidate = m->of_candidate + g->first_of[cell];
  int most = -1;
  for (value_set rest = open_candidates(m->candidates[cell]); rest; rest = without_lowest(rest)) {
    const literal l = *candidate++;
    const int count = g->past->in_solutions[cell][lowest_bit(rest)];
    if (is_false(t, l) || count <= most) continue;
    most = count;
    guess = l;
  }
  return guess;
}
