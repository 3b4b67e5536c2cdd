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

// The empty 24x24 grid with boxes of 2x12 has the most of both; a test builds every shape.
enum { MOST_VARIABLES = 22 * 1024, MOST_GROUPS = 11 * 1024 };

// Short lists are copied a block at a time, so their arrays have a block to spare at the end.
// No literal is in more groups than this: a cell, four for its row, column and box, two diagonals.
enum { BLOCK = 8 };

#endif
