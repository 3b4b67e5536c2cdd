#include "solve/general/activity.h"

#include "core/vector.h"

// Activities halve every HALF_LIFE dead ends, so bumps add up to less than 3 * HALF_LIFE^2. With
// the head start from a variable's groups, that fits in 15 bits.
enum { HALF_LIFE = 64, HEAD_START = 2000 };

void activity_start(activity *a, const model *m, arena *memory) {
  a->count = (m->variable_count + 7) / 8 * 8;
  a->of_variable = TAKE_ZEROED(memory, int16_t, a->count);
  a->bump = HALF_LIFE;
  for (int group = 0; group < m->group_count; group++) {
    const int size = group_size(m, group), share = HEAD_START / (size * size);
    for (int i = 0; i < size; i++) a->of_variable[variable_of(group_members(m, group)[i])] += share;
  }
}

void activity_age(activity *a) {
  if (++a->bump < 2 * HALF_LIFE) return;
  a->bump = HALF_LIFE;
  for (int v = 0; v < a->count; v++) a->of_variable[v] = (a->of_variable[v] + 1) / 2;
}

// The activities of eight variables, with 0 for those that have a value.
static i16x8 open_activities(const activity *a, const trail *t, int first) {
  return load_16(a->of_variable + first) & (load_16(t->is_true + positive(first)) == 0);
}

literal most_active(const activity *a, const model *m, const trail *t) {
  i16x8 best = splat_16(0);
  for (int v = 0; v < m->cell_variables; v += 8) best = max_16(best, open_activities(a, t, v));
  best = highest_16(best);
  int v = 0;
  while (!any_bit((u32x4)(open_activities(a, t, v) == best))) v += 8;
  return positive(v + first_lane_16(open_activities(a, t, v) == best));
}
