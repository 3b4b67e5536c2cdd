// The groups of a model while they are being written. groups.h says what they stand for.
#ifndef SOLVE_MODEL_GROUP_LIST_H
#define SOLVE_MODEL_GROUP_LIST_H

#include <assert.h>

#include "core/values.h"
#include "solve/model/equation.h"
#include "solve/model/literal.h"
#include "solve/step.h"

// A cage with a sum, whose combinations are too many to be variables.
typedef struct {
  const equation *equation;
  value_set values;                  // the candidates of its open cells
  literal with_bit[SUDOKU_MAX_SIZE]; // for each of those, "the cage has this value"
} large_cage;

enum { MAX_LARGE_CAGES = 128 };

typedef struct {
  int variable_count, group_count, membership_count;
  int cell_variables;      // these come first
  int guess_variables;     // the cells' and then the cages'; a guess at those speaks for many cells
  membership *memberships; // group by group
  uint8_t *sizes;          // by group
  literal *of_candidate;   // cell by cell, and then by value

  // In a killer with compact cages, "this cage has this value", for the cages whose combinations
  // are variables.
  literal *cage_values;
  int cage_value_count;

  large_cage *large_cages;
  int large_cage_count;
} group_list;

// A filled cell has no variables.
static inline value_set open_candidates(value_set candidates) {
  return has_several(candidates) ? candidates : 0;
}

// A new group is written here, and counts once it is closed.
static inline membership *draft(const group_list *list) {
  return list->memberships + list->membership_count;
}

// A size of 0 drops the draft.
INLINED void close_group(group_list *list, int size) {
  assert(size <= MAX_GROUP_SIZE);
  list->sizes[list->group_count] = size;
  list->membership_count += size;
  list->group_count += size > 0;
}

#endif
