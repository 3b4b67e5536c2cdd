// A puzzle as logic: yes-or-no variables, and groups of literals of which exactly one is true.
//
// There is a variable "this cell has this value" for each candidate of an open cell, and a variable
// "this segment has this value", where a segment is the cells that a box shares with a line (a row
// or a column). The groups are:
//
//   a cell              its candidates
//   a segment, a value  its cells, and the negation of the segment's own variable
//   a line, a value     its segments
//   a box, a value      its segments along the rows; and again, along the columns
//   any other unit      its cells, for each value
//
// Segment variables make pointing and claiming part of plain propagation, and let one literal of a
// learned clause speak for several cells. That halves the dead ends of a hard puzzle.
#ifndef SOLVE_GENERAL_MODEL_H
#define SOLVE_GENERAL_MODEL_H

#include "core/arena.h"
#include "core/units.h"

// 2v says that variable v is true, and 2v + 1 that it is false.
typedef uint16_t literal;

static inline literal positive(int variable) { return 2 * variable; }
static inline literal negation(literal l) { return l ^ 1; }
static inline int variable_of(literal l) { return l >> 1; }

// A literal's place in a group.
typedef struct {
  uint16_t group;
  literal member;
} membership;

// The other members of a literal's group: `count` literals from members[at].
typedef struct {
  uint32_t count : 8, at : 24;
} rivals;

// A cell's own group, two for its row, two for its column and the diagonals make 7. Lists of
// memberships, rivals and members can be read this far past their end, and so copied in blocks.
enum { BLOCK = 8 };

// The empty 24x24 grid with boxes of 2x12 has the most of both; a test builds every shape.
enum { MOST_VARIABLES = 22 * 1024, MOST_GROUPS = 11 * 1024 };

typedef struct {
  const unit_table *units;
  value_set candidates[SUDOKU_MAX_CELLS];
  uint16_t first_variable[SUDOKU_MAX_CELLS + 1]; // a cell's variables are in order of value
  int cell_variables;                            // these come first
  int variable_count, group_count, membership_count;

  // Each group is written twice over, so that any member's rivals follow it in one run:
  //   a b c a b c      the rivals of b are "c a"
  literal *members;
  uint32_t *group_start;

  // A literal l has the entries from list_start[l] up to list_start[l + 1] of both lists.
  uint32_t *list_start;
  membership *memberships;
  rivals *rivals;
} model;

static inline const literal *group_members(const model *m, int group) {
  return m->members + m->group_start[group];
}

static inline int group_size(const model *m, int group) {
  return (m->group_start[group + 1] - m->group_start[group]) / 2;
}

// Fills in the rest from `units` and `candidates`, which have been through place_singles.
void model_build(model *m, arena *memory);

#endif
