#include "solve/general/cells.h"

void candidates_left(const model *m, const trail *t, value_set *left) {
  const literal *next = m->of_candidate;
  for (int cell = 0; cell < m->units->cell_count; cell++) {
    value_set kept = m->candidates[cell];
    for (value_set rest = open_candidates(kept); rest; rest = without_lowest(rest))
      kept ^= (value_set)is_false(t, *next++) << lowest_bit(rest);
    left[cell] = kept;
  }
}

bool rule_out_others(const model *m, trail *t, const value_set *left) {
  const literal *next = m->of_candidate;
  for (int cell = 0; cell < m->units->cell_count; cell++)
    for (value_set rest = open_candidates(m->candidates[cell]); rest; rest = without_lowest(rest)) {
      const literal ruled_out = negation(*next++);
      if (!(left[cell] >> lowest_bit(rest) & 1) && !trail_give(t, ruled_out)) return false;
    }
  return true;
}
