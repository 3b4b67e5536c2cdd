// Deduction from the combinations of a cage that has too many for each to be a variable, such as
// five cells of a 16x16. A table has a bit for each combination. The values that the cage is known
// to have or to lack rule out some, and the rest may agree about a further value. As with sums, the
// literals behind such a fact are worked out only when a dead end asks for them.
#ifndef SOLVE_GENERAL_TABLES_H
#define SOLVE_GENERAL_TABLES_H

#include "solve/general/trail.h"

typedef struct cage_table cage_table;

typedef struct {
  cage_table *tables;
  int count;            // 0 if there is nothing to do
  int processed;        // facts that have woken their tables
  uint32_t *wakes, due; // by variable, and in all: bit k stands for tables k, k + 32 and so on
  literal explanation[SUDOKU_MAX_SIZE];
} table_store;

// Tables are only an aid. A cage gets none if the memory is short, or if it has no combinations
// or more than MAX_COMBINATIONS.
void tables_start(table_store *s, const model *m, arena *memory, int32_t *budget);

// Adds what the tables force. False means a dead end, and sets the trail's `refuted`.
bool tables_propagate(table_store *s, trail *t, int32_t *budget);

// Writes to `explanation` a clause behind the fact with this detail, and returns its size.
int tables_explain(table_store *s, const trail *t, uint16_t detail);

#endif
