// Yes-or-no variables, and statements about them.
#ifndef SOLVE_GENERAL_LITERAL_H
#define SOLVE_GENERAL_LITERAL_H

#include <stdint.h>

// 2v says that variable v is true, and 2v + 1 that it is false.
typedef uint16_t literal;

static inline literal positive(int variable) { return 2 * variable; }
static inline literal negation(literal l) { return l ^ 1; }
static inline int variable_of(literal l) { return l >> 1; }

// A literal's place in a group, of whose members exactly one is true.
typedef struct {
  uint16_t group;
  literal member;
} membership;

// Empty grids have the most: of variables with 5x5 boxes, and of groups with 2x12. A test builds
// every shape.
enum { MAX_VARIABLES = 22 * 1024, MAX_MODEL_GROUPS = 11 * 1024 };

// As many 16-bit numbers as a vector holds. Short lists are copied a block at a time, so their
// arrays have a block to spare at the end. A literal's groups fit in one: its cell, four for its
// row, column and box, and two diagonals.
enum { BLOCK = 8 };

#endif
