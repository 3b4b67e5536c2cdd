// How much a dead end should count in the choice of later guesses. One that comes after few guesses
// and few deductions cuts off more of the search, so it counts for more. That shortens a proof by
// about a quarter. It does not help to find a solution of a large grid.
#ifndef SOLVE_EARLINESS_H
#define SOLVE_EARLINESS_H

// Gives 1 for a dead end of the usual depth. `*usual_depth` starts at 0, and follows the recent
// dead ends. There is at least one guess and one deduction.
static inline float weigh_dead_end(float *usual_depth, int guesses, int deductions) {
  const float depth = (float)guesses * (float)deductions, memory = 50, most_weight = 8;
  *usual_depth += *usual_depth > 0 ? (depth - *usual_depth) / memory : depth;
  const float earliness = *usual_depth / depth, weight = earliness * earliness * earliness;
  return weight < most_weight ? weight : most_weight;
}

#endif
