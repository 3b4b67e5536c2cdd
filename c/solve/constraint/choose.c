#include "solve/constraint/choose.h"

#include "rules/linear.h"
#include "solve/earliness.h"
#include "solve/step.h"

enum { LONG_SUM = 5 }; // cells

// A bump of a value is worth 1 at first. These are in the same units.
static const float FOR_EACH_ARC = 0.7F, FOR_EACH_PROPAGATOR = 2, FOR_ANY_CELL = 0.3F;
static const float SHARE_OF_CELL = 0.05F; // of each bump
static const float GROWTH = 1.01F;        // of the bump, at each dead end

void cell_activity_start(cell_activity *a, const network *n, arena *memory) {
  const int size = n->units->size, cells = n->units->cell_count;
  *a = (cell_activity){n, size, cells, .bump = 1};
  a->of_cell = TAKE(memory, float, cells *(size + 2));
  a->last_value = TAKE_ZEROED(memory, value_set, cells);
  a->highest = a->of_cell + cells;
  a->of_value = a->highest + cells;
  memset(a->highest, 0, cells * (size + 1) * sizeof(float));
  for (int cell = 0; cell < cells; cell++)
    a->of_cell[cell] =
        FOR_ANY_CELL + FOR_EACH_ARC * (float)(n->first_arc[cell + 1] - n->first_arc[cell]);
  for (const propagator *p = n->propagators.at; p < n->propagators.at + n->propagators.count; p++)
    for (int i = 0; i < p->count; i++)
      a->of_cell[p->cells[i]] += FOR_EACH_PROPAGATOR / (float)p->count;
}

// Keeps the activities within a float's range, and those of the cells above 0.
static void scale_down(cell_activity *a) {
  for (int i = 0; i < a->cell_count * (a->size + 2); i++)
    a->of_cell[i] = a->of_cell[i] / a->bump + 1e-9F;
  a->bump = 1;
}

void cell_activity_bump(cell_activity *a, const cell_analysis *analysis, const cell_trail *t) {
  float bump = a->bump;
  if (a->size < LARGE_SIZE) bump *= weigh_dead_end(&a->usual_depth, t->level + 1, t->count + 1);
  for (int i = 0; i < analysis->involved_count; i++) {
    const int cell = analysis->involved[i];
    float *of_value = a->of_value + cell * a->size, highest = a->highest[cell];
    for (value_set rest = analysis->named[cell]; rest; rest = without_lowest(rest)) {
      const float activity = of_value[lowest_bit(rest)] += bump;
      highest = activity > highest ? activity : highest;
    }
    a->highest[cell] = highest;
    a->of_cell[cell] += SHARE_OF_CELL * bump;
  }
  a->bump *= GROWTH;
  if (a->bump > 1e20F) scale_down(a);
}

static cell_literal most_active(const cell_activity *a, const value_set *candidates) {
  cell_literal best = {0, NO_CELL};
  float best_score = 0;
  for (int cell = 0; cell < a->cell_count; cell++) {
    const float count = (float)count_bits(candidates[cell]), base = a->of_cell[cell];
    if (!has_several(candidates[cell]) | (base + a->highest[cell] <= best_score * count)) continue;
    for (value_set rest = candidates[cell]; rest; rest = without_lowest(rest)) {
      const float score = (base + a->of_value[cell * a->size + lowest_bit(rest)]) / count;
      if (score <= best_score) continue;
      best_score = score;
      best = (cell_literal){only_lowest(rest), cell};
    }
  }
  return best;
}

// The candidate that is as far up among the cell's as the total is between the sum's bounds, or
// none if the cell is not in the sum.
static value_set balanced_value(const primitive *p, const value_set *candidates, int cell) {
  value_set listed[SUDOKU_MAX_CELLS];
  int coefficient = 0;
  for (int i = 0; i < p->count; i++) {
    listed[i] = candidates[p->cells[i]];
    if (p->cells[i] == cell) coefficient = p->sum->terms[i].coefficient;
  }
  if (!coefficient) return 0;
  const sum_slack slack = linear_slack(p->sum, listed, p->count);
  const int share = coefficient > 0 ? slack.down : slack.up;
  value_set rest = candidates[cell];
  for (int skip = count_bits(rest) * share / (slack.down + slack.up + 1); skip > 0; skip--)
    rest = without_lowest(rest);
  return only_lowest(rest);
}

// A value that keeps a long sum on course, or else the cell's last, as SAT solvers save phases.
// Returns none if there is neither.
static value_set likely_value(cell_activity *a, const value_set *candidates, int cell) {
  for (int other = 0; other < a->cell_count; other++)
    if (!has_several(candidates[other])) a->last_value[other] = candidates[other];
  const propagator_list all = a->network->propagators;
  for (int i = 0; i < all.count; i++) {
    const uint64_t concerns = a->network->concerns[cell].propagators[i % AGENDA_BITS / 64];
    if (!(concerns >> i % 64 & 1) || !is_sum(&all.at[i]) || all.at[i].count < LONG_SUM) continue;
    const value_set value = balanced_value(all.at[i].primitive, candidates, cell);
    if (value) return value;
  }
  return a->last_value[cell] & candidates[cell];
}

COMPILED_APART cell_literal choose_guess(cell_activity *a, const value_set *candidates) {
  const cell_literal best = most_active(a, candidates);
  if (a->size < LARGE_SIZE || best.cell == NO_CELL) return best;
  const value_set likely = likely_value(a, candidates, best.cell);
  return likely ? (cell_literal){likely, best.cell} : best;
}
