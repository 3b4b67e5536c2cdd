// What lies on the border between each two cells, and in each cell's corner: all that shows a rule.
#ifndef SCAN_RULES_BORDERS_H
#define SCAN_RULES_BORDERS_H

#include "scan/read/sums.h"
#include "scan/read/survey.h"
#include "scan/rules/line.h"

enum { MAX_BORDERS = 2 * SCAN_MAX_SIZE * (SCAN_MAX_SIZE - 1) };

typedef struct {
  uint8_t first, second; // the cells: the second is to the right of the first, or below it
  float outline;         // the logit of a cage's outline running beside it
  float mark;            // and that of a line, a dot or a sign lying across it
  float ink;             // how much is drawn along it, as the rise and fall of brightness across it
  float contrast;        // how much the two cells' paper differs, in levels of red, green or blue
  ruled_line line;
} border;

static inline bool is_marked(const border *side) { return side->mark > 5; }

typedef struct {
  const survey *cells;
  mesh grid; // that of the survey, smoothed if there are outlines
  bool is_smoothed;
  int size, count;
  int next_cell, next_sum;
  border of[MAX_BORDERS];
  sum_sight sums[SCAN_MAX_CELLS];
} borders;

// The survey is complete.
void borders_begin(borders *self, const survey *cells);

// Deals with one cell. Returns true when all is seen.
bool borders_step(borders *self);

// How many surely have an outline, a mark, or another colour on each side.
int borders_outlined(const borders *self);
int borders_marked(const borders *self);
int borders_coloured(const borders *self);

// `right_flag` is SCAN_DOUBT_CAGE_RIGHT or SCAN_DOUBT_REGION_RIGHT.
void border_doubt(const border *between_cells, int right_flag, scan_result *result);

#endif
