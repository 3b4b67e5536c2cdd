// The ways in which a picture may show regions, and how well each agrees with some regions.
#ifndef SCAN_RULES_CUE_H
#define SCAN_RULES_CUE_H

#include "scan/rules/borders.h"
#include "scan/statistics.h"

// Three traits of the ruled lines, and the change of paper across them.
typedef enum { BY_WEIGHT, BY_WIDTH, BY_INK, BY_PAPER, CUE_KINDS } cue_kind;

// The higher a border's strength, the more it divides.
typedef struct {
  const borders *seen;
  float strengths[MAX_BORDERS];
  uint16_t order[MAX_BORDERS]; // weakest first
} cue;

typedef struct {
  int errors;      // the borders that are on the wrong side of the best threshold
  float threshold; // the strength above which a border is taken to divide
  float gap;       // how much stronger the dividing borders are, on average
} fit;

void cue_begin(cue *self, const borders *seen, cue_kind kind);

// Whether the border with this index lies between two of the regions.
static inline bool divides(const cue *self, int index, const uint8_t *regions) {
  return regions[self->seen->of[index].first] != regions[self->seen->of[index].second];
}

fit fit_of(const cue *self, const uint8_t *regions);

// The weak borders and the strong ones.
two_groups cue_divide(const cue *self);

#endif
