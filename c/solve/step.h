// What the engines have in common.
#ifndef SOLVE_STEP_H
#define SOLVE_STEP_H

typedef enum {
  SEARCH_PAUSED,    // the budget is spent
  SEARCH_FOUND,     // one more solution
  SEARCH_EXHAUSTED, // no more solutions
} search_step;

// Browsers compile a function when it is first called, and again when it is hot. Keeping each
// engine in functions of its own makes both quick.
#define COMPILED_APART __attribute__((noinline))

// For the inner loops of code that is otherwise built for size.
#define INLINED __attribute__((always_inline)) static inline

#endif
