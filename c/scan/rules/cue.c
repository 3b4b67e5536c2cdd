#include "scan/rules/cue.h"

#include "scan/read/crop.h"

// Most borders lie within a region, so this is the ink of the fine lines.
static void find_usual_ink(const borders *seen, float ink[3]) {
  for (int k = 0; k < 3; k++) {
    sample all = {0};
    for (int i = 0; i < seen->count; i++) sample_add(&all, seen->of[i].line.ink[k]);
    ink[k] = sample_median(&all);
  }
}

static float strength_of(const border *side, cue_kind kind, const float usual_ink[3]) {
  if (kind == BY_WEIGHT) return logf(side->line.weight + 0.15F);
  if (kind == BY_WIDTH) return logf(side->line.width + 0.01F);
  if (kind == BY_INK) return logf(colour_difference(side->line.ink, usual_ink) + 20);
  return logf(side->contrast + 3);
}

void cue_begin(cue *self, const borders *seen, cue_kind kind) {
  *self = (cue){.seen = seen};
  float usual_ink[3] = {0};
  if (kind == BY_INK) find_usual_ink(seen, usual_ink);
  for (int i = 0; i < seen->count; i++) {
    const float strength = strength_of(&seen->of[i], kind, usual_ink);
    self->strengths[i] = strength;
    int place = i;
    for (; place > 0 && self->strengths[self->order[place - 1]] > strength; place--)
      self->order[place] = self->order[place - 1];
    self->order[place] = i;
  }
}

fit fit_of(const cue *self, const uint8_t *regions) {
  const int count = self->seen->count;
  float sums[2] = {0};
  int counts[2] = {0};
  for (int i = 0; i < count; i++) {
    sums[divides(self, i, regions)] += self->strengths[i];
    counts[divides(self, i, regions)]++;
  }
  fit best = {counts[0], -INFINITY,
              sums[1] / greater(counts[1], 1) - sums[0] / greater(counts[0], 1)};
  for (int rank = 0, errors = counts[0]; rank < count; rank++) {
    errors += divides(self, self->order[rank], regions) ? 1 : -1;
    if (errors >= best.errors) continue;
    best.errors = errors;
    best.threshold = self->strengths[self->order[rank]];
  }
  return best;
}

two_groups cue_divide(const cue *self) {
  sample all = {0};
  for (int i = 0; i < self->seen->count; i++) sample_add(&all, self->strengths[i]);
  return sample_divide(&all);
}
