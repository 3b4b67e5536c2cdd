// Groups a killer's cells into cages, by outlines, colours or bold lines, with one sum each.
#ifndef SCAN_RULES_CAGES_H
#define SCAN_RULES_CAGES_H

#include "scan/rules/borders.h"

enum { NO_CAGE = -1 };

typedef struct {
  const borders *seen;
  enum { CAGES_NONE, CAGES_UNCLEAR, CAGES_OUTLINED, CAGES_COLOURED, CAGES_RULED } kind;
  float walls[MAX_BORDERS]; // for each border, the logit of its parting two cages
  // The likeliest cages, as a scan_result has them.
  int16_t heads[SCAN_MAX_CELLS];
  uint8_t sums[SCAN_MAX_CELLS];
} cage_reading;

// Without `is_wanted`, it finds none.
void cages_find(cage_reading *self, const borders *seen, bool is_wanted);

static inline bool cages_are_read(const cage_reading *self) { return self->kind > CAGES_UNCLEAR; }

// Whether the cage with this head could have that sum, by the number of its cells.
bool cage_allows(const int16_t *heads, int size, int head, int sum);

// What the sums lack of the grid's total, or 0 if some cells are in no cage.
int cages_shortfall(const int16_t *heads, const uint8_t *sums, int size);

// The log of how much less likely the cages are with the cell in that of another head. A head
// takes its whole cage along.
float cages_cost_of_moving(const cage_reading *self, int cell, int head);

#endif
