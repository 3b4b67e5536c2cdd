// What the engines have in common.
#ifndef SOLVE_STEP_H
#define SOLVE_STEP_H

#include "core/inline.h"

// From this size up, most of the work is to find a solution, and not to show that there is no
// other.
enum { LARGE_SIZE = 12 };

typedef enum {
  SEARCH_PAUSED,    // the budget is spent
  SEARCH_FOUND,     // one more solution
  SEARCH_EXHAUSTED, // no more solutions
} search_step;

#endif
