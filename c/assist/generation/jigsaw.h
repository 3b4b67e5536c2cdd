// Draws the regions of a jigsaw, by having neighbouring regions exchange cells.
#ifndef ASSIST_JIGSAW_H
#define ASSIST_JIGSAW_H

#include "core/random.h"
#include "sudoku.h"

// Starts from the boxes, or from something like them where there are none.
void regions_start(uint8_t *regions, sudoku_rules rules);

// Makes `tries` attempts at an exchange that keeps each region in one piece. If a `solution` is
// given, only cells of equal value are exchanged, so that it stays a solution.
void regions_shuffle(uint8_t *regions, int size, const uint8_t *solution, int tries,
                     random_state *random);

#endif
