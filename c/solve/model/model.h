// A puzzle as the general engine searches it: the groups of groups.h, indexed, and the equations.
#ifndef SOLVE_MODEL_MODEL_H
#define SOLVE_MODEL_MODEL_H

#include "solve/model/groups.h"

// `count` entries of some array, from the one at `at`.
typedef struct {
  uint32_t count : 8, at : 24;
} span;

typedef struct {
  const unit_table *units;
  equation_list equations;
  value_set *candidates; // as singles and cages left them
  bool has_cages;        // the groups keep values from repeating in a cage
  int variable_count, group_count, membership_count;
  int cell_variables, guess_variables; // as in group_list
  literal *cage_values;                // likewise
  int cage_value_count;
  large_cage *large_cages; // likewise
  int large_cage_count;
  literal *of_candidate; // for the open cells, cell by cell and then by value

  // Each group is written twice over, so that a member's rivals, the other members, follow it:
  //   a b c a b c      the rivals of b are "c a"
  literal *members;
  span *groups; // in `members`, once over

  int list_blocks; // the longest of the lists fits in so many
  span *lists;     // by literal: its entries in both of these
  membership *memberships;
  span *rivals; // in `members`
} model;

// A few variables more can be guessed at, as they share a block with the last.
static inline int max_guesses(const model *m) { return m->guess_variables + BLOCK; }

// The model leaves room for the search's arrays, and for so many bytes of learned clauses.
enum { LEAST_POOL = 256 * 1024 };

// Whether an aid to the search can have so many bytes, once the search has its arrays.
static inline bool can_spare(const arena *memory, size_t bytes) {
  return arena_room(memory) >= bytes + LEAST_POOL;
}

// `units` must last as long as the model. False means that there is plainly no solution.
bool model_build(model *m, const unit_table *units, const value_set *candidates, arena *memory,
                 int32_t *budget);

#endif
