#include "solve/general/activity.h"

#include "core/vector.h"
#include "solve/earliness.h"

// Activities halve every HALF_LIFE dead ends, so they seldom reach MAX_ACTIVITY.
enum { HALF_LIFE = 64, HEAD_START = 128 };

// In a killer, whether a cage has a value is the guess that says most. Counting other variables'
// dead ends a quarter saves time on the hardest.
static void favour_cage_values(activity *a, const model *m) {
  memset(a->damping, 2, a->variable_count);
  for (int i = 0; i < m->cage_value_count; i++) a->damping[variable_of(m->cage_values[i])] = 0;
}

void activity_start(activity *a, const model *m, arena *memory) {
  const bool is_killer = m->units->rules.cage_count > 0;
  const int blocks = (m->guess_variables + BLOCK - 1) / BLOCK;
  a->variable_count = (m->variable_count + BLOCK - 1) / BLOCK * BLOCK;
  a->bump = HALF_LIFE;
  a->bump_growth = 1;
  a->weighs_dead_ends = is_killer;
  a->usual_depth = 0;
  a->fatigue = is_killer ? 3 : 1;
  a->damping = TAKE_ZEROED(memory, uint8_t, a->variable_count);
  if (m->cage_value_count) favour_cage_values(a, m);
  a->blocks = TAKE(memory, uint16_t, blocks);
  for (int i = 0; i < blocks; i++) a->blocks[i] = i * BLOCK;
  a->open_blocks = TAKE(memory, uint16_t, max_guesses(m) + 1);
  a->open_blocks[0] = blocks;

  // A cage with few combinations says more than a cell with few candidates.
  const int head_start = is_killer ? 2 * HEAD_START : HEAD_START;
  int16_t share[MAX_GROUP_SIZE]; // by the number of rivals
  for (int n = 0; n < MAX_GROUP_SIZE; n++) share[n] = 1 + head_start / ((n + 1) * (n + 1));
  a->of_variable = TAKE_ZEROED(memory, int16_t, a->variable_count);
  for (int i = 0; i < m->membership_count; i++)
    a->of_variable[variable_of(m->memberships[i].member)] += share[m->rivals[i].count];
}

void activity_hurry(activity *a) {
  a->bump_growth = 6;
  a->fatigue = 0;
}

void activity_weigh(activity *a, const trail *t) {
  const float weight =
      a->weighs_dead_ends ? weigh_dead_end(&a->usual_depth, t->level, t->fact_count) : 1;
  a->weighted_bump = (int)((float)a->bump * weight);
}

void activity_age(activity *a) {
  a->bump += a->bump_growth;
  if (a->bump < 2 * HALF_LIFE) return;
  a->bump = HALF_LIFE;
  for (int16_t *x = a->of_variable; x < a->of_variable + a->variable_count; x += BLOCK)
    store_16(x, (load_16(x) + 1) >> 1);
}

// The activities of a block of variables, with 0 for those that have a value.
static i16x8 open_activities(const activity *a, const trail *t, int first) {
  return load_16(a->of_variable + first) & (load_16(t->is_true + positive(first)) == 0);
}

COMPILED_APART literal take_most_active(activity *a, const trail *t) {
  uint16_t *block = a->blocks, *kept = block, *end = block + a->open_blocks[t->level];
  i16x8 best = splat_16(0), best_block = best; // for each lane
  for (; block < end; block++) {
    const uint16_t first = *block;
    const i16x8 open = open_activities(a, t, first);
    const i16x8 better = open > best;
    best_block = (splat_16(first) & better) | (best_block & ~better);
    best = max_16(best, open);
    *block = *kept; // the blocks that are still open move to the front
    *kept = first;
    kept += any_bit((u32x4)open);
  }
  a->open_blocks[t->level] = kept - a->blocks;

  // Of equals the earliest wins, so that a sparse grid is filled in order.
  const i16x8 precedence = INT16_MAX - best_block - (i16x8){0, 1, 2, 3, 4, 5, 6, 7};
  const int v = INT16_MAX - highest_16(precedence & (best == highest_16(best)))[0];
  assert(a->of_variable[v] > 0 && !t->is_true[positive(v)] && !is_false(t, positive(v)));
  a->of_variable[v] -= a->of_variable[v] * a->fatigue / 4;
  return positive(v);
}
