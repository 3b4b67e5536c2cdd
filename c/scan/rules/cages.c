#include "scan/rules/cages.h"

#include <string.h>

#include "scan/rules/cue.h"
#include "scan/statistics.h"

// Groups of cells on their way to being cages. A group is known by its head: the cell of it that
// most looks as if it had a sum.
typedef struct {
  int size;
  int16_t heads[SCAN_MAX_CELLS];
  int16_t counts[SCAN_MAX_CELLS]; // at each head
  float presences[SCAN_MAX_CELLS];
} grouping;

static int cells_in(const int16_t *heads, int size, int head) {
  int count = 0;
  for (int cell = 0; cell < size * size; cell++) count += heads[cell] == head;
  return count;
}

bool cage_allows(const int16_t *heads, int size, int head, int sum) {
  const int count = cells_in(heads, size, head);
  const int least = count * (count + 1) / 2;
  return count <= size && sum >= least && sum <= least + count * (size - count);
}

int cages_shortfall(const int16_t *heads, const uint8_t *sums, int size) {
  int lacking = size * size * (size + 1) / 2;
  for (int cell = 0; cell < size * size; cell++) {
    if (heads[cell] == NO_CAGE) return 0;
    if (heads[cell] == cell) lacking -= sums[cell];
  }
  return lacking;
}

// The network sees each border at full contrast, and may take a faint ruled line for an outline.
// That has far less ink than the grid's true outlines.
static void weigh_outlines(cage_reading *self) {
  const borders *seen = self->seen;
  sample inks = {0};
  for (int i = 0; i < seen->count; i++)
    if (seen->of[i].outline > 1) sample_add(&inks, seen->of[i].ink);
  const float usual = sample_quantile(&inks, 0.35F) + 1;
  for (int i = 0; i < seen->count; i++) {
    const float most = clamped(30 * (seen->of[i].ink / usual - 0.45F), -4, 6);
    self->walls[i] = clamped(seen->of[i].outline, -6, most);
  }
}

// A highlight changes colours within a cage, so a change is never strong evidence. It still rises
// with the contrast, so that a highlighted cell joins the neighbour that is most like it.
static void weigh_colours(cage_reading *self) {
  sample contrasts = {0};
  for (int i = 0; i < self->seen->count; i++) sample_add(&contrasts, self->seen->of[i].contrast);
  const float noise = 5 + 2 * sample_quantile(&contrasts, 0.25F);
  for (int i = 0; i < self->seen->count; i++) {
    const float rise = logf((self->seen->of[i].contrast + 1) / noise);
    self->walls[i] = rise < 0 ? greater(4 * rise, -5) : 0.8F * rise;
  }
}

static void weigh_lines(cage_reading *self) {
  cue weights;
  cue_begin(&weights, self->seen, BY_WEIGHT);
  const two_groups lines = cue_divide(&weights);
  const float gap = greater(lines.upper - lines.lower, 0.4F);
  for (int i = 0; i < self->seen->count; i++) {
    const float rise = weights.strengths[i] - (lines.lower + lines.upper) / 2;
    self->walls[i] = clamped(8 * rise / gap, -5, 5);
  }
}

// The log of how much likelier two groups are as one: their borders open, and one sum is enough.
static float gain_of_joining(const cage_reading *self, const grouping *groups, int a, int b) {
  const bool has_sum = greater(groups->presences[a], groups->presences[b]) > 0;
  if (has_sum && groups->counts[a] + groups->counts[b] > groups->size) return -INFINITY;
  float gain = -lesser(groups->presences[a], groups->presences[b]);
  for (int i = 0; i < self->seen->count; i++) {
    const int first = groups->heads[self->seen->of[i].first];
    const int second = groups->heads[self->seen->of[i].second];
    if ((first == a && second == b) || (first == b && second == a)) gain -= self->walls[i];
  }
  return gain;
}

static void join(grouping *groups, int a, int b) {
  const int first = a < b ? a : b;
  const int later = a + b - first;
  // The sum is nearly always in a cage's first cell. What is seen elsewhere may be a pencil mark.
  const int head = groups->presences[later] > groups->presences[first] + 3 ? later : first;
  groups->counts[head] = (int16_t)(groups->counts[a] + groups->counts[b]);
  for (int cell = 0; cell < groups->size * groups->size; cell++)
    if (groups->heads[cell] == a || groups->heads[cell] == b) groups->heads[cell] = (int16_t)head;
}

// Goes through the borders from the most open, and joins the groups on either side where that pays.
static void group_cells(const cage_reading *self, float trust_in_sums, grouping *groups) {
  const borders *seen = self->seen;
  groups->size = seen->size;
  for (int cell = 0; cell < SCAN_MAX_CELLS; cell++) {
    groups->heads[cell] = (int16_t)cell;
    groups->counts[cell] = 1;
    groups->presences[cell] = clamped(seen->sums[cell].presence, -trust_in_sums, trust_in_sums);
  }
  bool is_tried[MAX_BORDERS] = {0};
  for (int round = 0; round < seen->count; round++) {
    int next = -1;
    for (int i = 0; i < seen->count; i++)
      if (!is_tried[i] && (next < 0 || self->walls[i] < self->walls[next])) next = i;
    is_tried[next] = true;
    const int a = groups->heads[seen->of[next].first];
    const int b = groups->heads[seen->of[next].second];
    if (a != b && gain_of_joining(self, groups, a, b) > 0) join(groups, a, b);
  }
}

// A sum that the cage cannot have counts for a little, so that one that is clear still stands.
static int likeliest_sum(const cage_reading *self, int head) {
  int best = 1;
  float best_odds = 0;
  for (int sum = 1; sum <= MAX_SUM; sum++) {
    float odds = sum_probability(&self->seen->sums[head], sum);
    if (odds > best_odds && !cage_allows(self->heads, self->seen->size, head, sum)) odds /= 500;
    if (odds <= best_odds) continue;
    best_odds = odds;
    best = sum;
  }
  return best;
}

// What the groups amount to.
typedef struct {
  int with_sum;     // groups that show a sum
  int cells, total; // their cells, and their sums
  int sound;        // those that could have their sum, with several cells
  int unsound;      // those that could not
} tally;

static bool is_all_filled(const borders *seen, const grouping *groups, int head) {
  for (int cell = 0; cell < seen->size * seen->size; cell++)
    if (groups->heads[cell] == head && seen->cells->sights[cell].classes[NO_VALUE] > 0.5F)
      return false;
  return true;
}

// Groups with no sum are cells in no cage. But where few are left so, their sums were missed,
// unless they are clues, which some killers leave out of the cages.
static tally make_cages(cage_reading *self, const grouping *groups) {
  const int size = groups->size;
  tally found = {0};
  memcpy(self->heads, groups->heads, sizeof self->heads);
  memset(self->sums, 0, sizeof self->sums);
  for (int head = 0; head < size * size; head++) {
    if (groups->heads[head] != head) continue;
    self->sums[head] = likeliest_sum(self, head);
    if (groups->presences[head] < 0) continue;
    const bool is_allowed = cage_allows(self->heads, size, head, self->sums[head]);
    found.with_sum++;
    found.total += self->sums[head];
    found.cells += groups->counts[head];
    found.sound += is_allowed && groups->counts[head] > 1;
    found.unsound += !is_allowed;
  }
  const bool is_covered = found.cells > 0.85F * size * size;
  for (int cell = 0; cell < size * size; cell++) {
    const int head = groups->heads[cell];
    const bool is_missed = is_covered && !is_all_filled(self->seen, groups, head);
    const bool is_cage = groups->presences[head] >= 0 || is_missed;
    if (!is_cage || groups->counts[head] > size) self->heads[cell] = NO_CAGE;
  }
  return found;
}

// The share of the cages' borders that look like such. Pencil marks may pass for sums, but the
// groups around those are not enclosed.
static float enclosure_of(const cage_reading *self) {
  int dividing = 0;
  int seen_to = 0;
  for (int i = 0; i < self->seen->count; i++) {
    const border *side = &self->seen->of[i];
    if (self->heads[side->first] == self->heads[side->second]) continue;
    dividing++;
    seen_to += self->walls[i] > 0;
  }
  return seen_to / greater(dividing, 1);
}

static bool is_plausible(const cage_reading *self, tally found, int least) {
  const bool are_sums_sound =
      found.sound * 2 > found.with_sum && found.unsound * 5 <= found.with_sum;
  return found.sound >= least && are_sums_sound && enclosure_of(self) > 0.85F;
}

static int find_outlined(cage_reading *self) {
  if (borders_outlined(self->seen) <= 3) return CAGES_NONE;
  grouping groups;
  weigh_outlines(self);
  group_cells(self, 3, &groups);
  const tally found = make_cages(self, &groups);
  if (is_plausible(self, found, 2)) return CAGES_OUTLINED;
  return found.sound >= groups.size && enclosure_of(self) > 0.6F ? CAGES_UNCLEAR : CAGES_NONE;
}

// Many puzzles have colours or bold lines, so cages that are shown by those must cover the grid and
// about make its total.
static bool find_covering(cage_reading *self) {
  const int size = self->seen->size;
  grouping groups;
  group_cells(self, 9, &groups);
  const tally found = make_cages(self, &groups);
  const float mean_value = found.total / greater(found.cells, 1);
  const bool adds_up = fabsf(2 * mean_value / (size + 1) - 1) < 0.15F;
  return is_plausible(self, found, size) && found.cells > 0.85F * size * size && adds_up;
}

static bool find_coloured(cage_reading *self) {
  if (borders_coloured(self->seen) * 4 <= self->seen->count) return false;
  weigh_colours(self);
  return find_covering(self);
}

static bool find_ruled(cage_reading *self) {
  if (self->seen->sums[0].presence <= 0) return false;
  weigh_lines(self);
  return find_covering(self);
}

void cages_find(cage_reading *self, const borders *seen, bool is_wanted) {
  self->seen = seen;
  self->kind = is_wanted ? find_outlined(self) : CAGES_NONE;
  if (is_wanted && !cages_are_read(self) && find_coloured(self)) self->kind = CAGES_COLOURED;
  if (is_wanted && !cages_are_read(self) && find_ruled(self)) self->kind = CAGES_RULED;
  for (int cell = 0; !cages_are_read(self) && cell < SCAN_MAX_CELLS; cell++)
    self->heads[cell] = NO_CAGE;
}

float cages_cost_of_moving(const cage_reading *self, int cell, int head) {
  // A cage that shows no sum may be a piece of another, cut off by a cursor's frame.
  const bool is_head = self->heads[cell] == cell;
  float cost = is_head ? greater(self->seen->sums[cell].presence, -4) : 0;
  if (cost > 0) return INFINITY;
  for (int i = 0; i < self->seen->count; i++) {
    const border *side = &self->seen->of[i];
    const bool first_moves = side->first == cell || self->heads[side->first] == cell;
    const bool second_moves = side->second == cell || self->heads[side->second] == cell;
    if (first_moves == second_moves) continue;
    const int beyond = self->heads[first_moves ? side->second : side->first];
    if (beyond == head) cost += self->walls[i];
    if (beyond == self->heads[cell]) cost -= self->walls[i];
  }
  return cost;
}
