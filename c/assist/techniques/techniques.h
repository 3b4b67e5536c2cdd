// The techniques. None assumes that the puzzle has only one solution.
#ifndef ASSIST_TECHNIQUES_H
#define ASSIST_TECHNIQUES_H

#include "assist/sweep.h"

// Reports to the sweep every pattern that starts from `group`. The ladder says which groups those
// can be, and calls a finder for no others.
typedef void finder(sweep *self, int group);

finder find_single;
finder find_intersection;
finder find_naked_subset, find_hidden_subset, find_fish;
finder find_wing;
finder find_chain;

#endif
