// What both engines report.
#ifndef SOLVE_STEP_H
#define SOLVE_STEP_H

typedef enum {
  SEARCH_PAUSED,    // the budget is spent
  SEARCH_FOUND,     // one more solution
  SEARCH_EXHAUSTED, // no more solutions
} search_step;

#endif
