// The ways in which a grid's symbols may divide into clues and the player's entries.
//
// Handwriting is the player's. Beyond that, an app may show entries by colour, by the cell's shade,
// or by weight, grey or size, and may use any of these for a mere highlight. So each that is seen
// gives a split, and the solver chooses: the clues alone are a proper puzzle.
#ifndef SCAN_CHOOSE_SPLITS_H
#define SCAN_CHOOSE_SPLITS_H

#include "scan/choose/symbols.h"

enum { MAX_SPLITS = 8 };

// A split that costs this much or more stands only if it gives a proper puzzle.
static const float UNLIKELY_SPLIT = 5.5F;

// The first is by hand and colour alone. It stands if none gives a proper puzzle.
typedef struct {
  int count;
  split of[MAX_SPLITS];
} splits;

// A killer may have few clues, or none.
void splits_find(splits *self, const sight *sights, const odds *cells, int size, bool is_killer);

#endif
