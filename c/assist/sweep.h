// A sweep applies one technique everywhere at once: it looks for patterns on the board as it was
// before, and draws their conclusions on a copy. So the order of looking does not matter.
#ifndef ASSIST_SWEEP_H
#define ASSIST_SWEEP_H

#include "assist/pattern.h"

// The patterns that removed something, in order.
typedef struct {
  int count, capacity;
  pattern *patterns;
  uint16_t *removed_by; // for each candidate that one of them removed, the index of the first
} journal;

typedef struct {
  sudoku_technique technique;
  int order; // the premises of a subset or a fish, or the most that a chain may have
  int work;  // techniques add to this, in units of budget
  bool made_progress;
  journal *journal; // may be NULL; once it is full, sweeps make no more progress
  board before, after;
} sweep;

// Draws the conclusions of a pattern of the sweep's technique.
void sweep_report(sweep *self, pattern *found);

// Fills a cell, unless the sweep has done so already.
void sweep_place(sweep *self, candidate which);

#endif
