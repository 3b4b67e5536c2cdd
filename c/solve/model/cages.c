#include "solve/model/cages.h"

#include <string.h>

#include "solve/model/singles.h"

enum { STEPS_PER_COMBINATION = 32 }; // that the search for a cage's combinations may take

void list_cages(equation_list *list, const unit_table *units) {
  for (list->count = 0; list->count < units->rules.cage_count;) {
    equation *e = &list->at[list->count++];
    const int count = cage_size(units, list->count), sum = cage_sum(units, list->count);
    const int total = !sum && count == units->size ? triangle(count) : sum;
    *e = (equation){total ? CAGE : OPEN_CAGE, count, count, total, {0}};
    memcpy(e->cells, cage_cells(units, list->count), count * sizeof *e->cells);
  }
}

typedef struct {
  combination_list *list;
  value_set open[SUDOKU_MAX_SIZE]; // the candidates of each open cell
  int open_count, most, steps_left;
} chooser;

// Lists the ways to add to `chosen` another `count` of the `spare` values, which make `total`.
// NOLINTNEXTLINE(misc-no-recursion)
static void choose(chooser *c, value_set chosen, value_set spare, int count, int total) {
  if (--c->steps_left < 0) c->list->count = c->most + 1;
  if (count == 0) {
    bool fits = total == 0 && c->list->count <= c->most;
    for (int i = 0; i < c->open_count; i++) fits &= (c->open[i] & chosen) != 0;
    if (fits) c->list->at[c->list->count++] = chosen;
    return;
  }
  spare &= values_between(1, total - triangle(count - 1));
  while (spare && c->list->count <= c->most) {
    const int value = highest_value(spare);
    spare ^= only_value(value);
    if (count * value - triangle(count - 1) < total) return;
    choose(c, chosen | only_value(value), spare, count - 1, total - value);
  }
}

void list_combinations(combination_list *list, const equation *cage, const value_set *candidates,
                       int most) {
  list->count = most + 1;
  if (cage->kind != CAGE) return;
  chooser c;
  c.list = list;
  c.most = most;
  c.steps_left = STEPS_PER_COMBINATION * most;
  c.open_count = list->count = 0;
  value_set spare = 0;
  int total = cage->total;
  for (int i = 0; i < cage->count; i++) {
    const value_set left = candidates[cage->cells[i]];
    if (has_several(left))
      spare |= c.open[c.open_count++] = left;
    else
      total -= lowest_value(left);
  }
  choose(&c, 0, spare, c.open_count, total);
}

// Keeps the `allowed` candidates of the cage's open cells. False means that one has none left.
static bool keep_allowed(const equation *cage, value_set *candidates, value_set allowed) {
  for (int i = 0; i < cage->count; i++) {
    value_set *left = &candidates[cage->cells[i]];
    if (has_several(*left) && !(*left &= allowed)) return false;
  }
  return true;
}

// Candidates only go, so their sets add up to `*seen` only if none has gone since the last call.
static bool narrow_cage(const equation *cage, value_set *candidates, uint32_t *seen) {
  value_set placed = 0, open = 0, allowed = 0;
  uint32_t digest = 0;
  for (int i = 0; i < cage->count; i++) {
    const value_set left = candidates[cage->cells[i]];
    digest += left;
    if (has_several(left))
      open |= left;
    else if (placed & left)
      return false;
    else
      placed |= left;
  }
  if (digest == *seen) return true;
  *seen = digest;
  if (open & placed) return keep_allowed(cage, candidates, ~placed);
  combination_list combinations;
  list_combinations(&combinations, cage, candidates, FEW_COMBINATIONS);
  if (combinations.count > FEW_COMBINATIONS) return true;
  for (int i = 0; i < combinations.count; i++) allowed |= combinations.at[i];
  return combinations.count > 0 && keep_allowed(cage, candidates, allowed);
}

bool narrow_by_cages(const equation_list *list, const unit_table *units, value_set *candidates,
                     int32_t *budget) {
  value_set before[SUDOKU_MAX_CELLS];
  uint32_t seen[SUDOKU_MAX_CELLS + MAX_IMPLIED];
  memset(seen, 0, list->count * sizeof *seen);
  const size_t bytes = units->cell_count * sizeof *before;
  do {
    if (!place_singles(units, candidates, budget)) return false;
    memcpy(before, candidates, bytes);
    for (const equation *e = list->at; e < list->at + list->count; e++)
      if (is_cage(e) && !narrow_cage(e, candidates, &seen[e - list->at])) return false;
    *budget -= 8 * list->count;
  } while (list->count && memcmp(before, candidates, bytes) != 0);
  return true;
}
