// Deduction on a board, for all cells and all values at once, with no branch inside a sweep.
//
// A segment is the three cells that a box shares with a row or a column.
#ifndef SOLVE_VECTOR_DEDUCE_H
#define SOLVE_VECTOR_DEDUCE_H

#include "solve/vector/board.h"

// The values that can lie in each of a box's three segments of one direction.
typedef struct {
  u32x4 at[3];
} segments;

static inline segments row_segments(const board *b) {
  segments s;
  for (int r = 0; r < 3; r++) s.at[r] = b->at[r][0] | b->at[r][1] | b->at[r][2];
  return s;
}

static inline segments column_segments(const board *b) {
  segments s;
  for (int c = 0; c < 3; c++) s.at[c] = b->at[0][c] | b->at[1][c] | b->at[2][c];
  return s;
}

// Takes from each segment the values that `taken` has in the box's other two.
static inline segments outside_others(segments s, segments taken) {
  for (int i = 0; i < 3; i++) s.at[i] &= ~(taken.at[(i + 1) % 3] | taken.at[(i + 2) % 3]);
  return s;
}

// A value lies once in each of a band's three rows and once in each of its three boxes. So it can
// lie in a segment only if the other two boxes can take it in the other two rows, one way round or
// the other. This covers pointing, claiming and the hidden singles of a row. Stacks are alike.
static inline segments fitting(segments s, u32x4 next_box(u32x4)) {
  segments fit;
  for (int i = 0; i < 3; i++) {
    const u32x4 a = s.at[(i + 1) % 3], b = s.at[(i + 2) % 3];
    fit.at[i] = s.at[i] & next_box((a & next_box(b)) | (b & next_box(a)));
  }
  return fit;
}

typedef enum { BOARD_DEAD, BOARD_OPEN, BOARD_SOLVED } board_state;

// Sweeps until nothing changes, and counts the sweeps.
static inline board_state deduce(board *b, int *sweeps) {
  for (;;) {
    ++*sweeps;
    // A cell with one candidate holds that value, so the box's other segments do not.
    board filled;
    u32x4 borrows = splat(0);
    for (int r = 0; r < 3; r++)
      for (int c = 0; c < 3; c++) {
        borrows |= b->at[r][c] - ONES;
        filled.at[r][c] = b->at[r][c] & full_if_empty(without_lowest_each(b->at[r][c]));
      }
    const segments filled_rows = row_segments(&filled);
    const segments rows = fitting(outside_others(row_segments(b), filled_rows), next_in_band);
    const segments columns =
        fitting(outside_others(column_segments(b), column_segments(&filled)), next_in_stack);

    const u32x4 possible =
        (rows.at[0] | rows.at[1] | rows.at[2]) & (columns.at[0] | columns.at[1] | columns.at[2]);
    if (any_bit((borrows & GUARDS) | (possible ^ VALUES))) return BOARD_DEAD;

    // A value that is bound to one row and one column of a box takes the cell where they cross.
    const segments bound_rows = outside_others(rows, rows);
    const segments bound_columns = outside_others(columns, columns);
    u32x4 changed = splat(0);
    for (int r = 0; r < 3; r++)
      for (int c = 0; c < 3; c++) {
        const u32x4 bound = bound_rows.at[r] & bound_columns.at[c];
        const u32x4 kept =
            b->at[r][c] & rows.at[r] & columns.at[c] & (bound | full_if_empty(bound));
        changed |= kept ^ b->at[r][c];
        b->at[r][c] = kept;
      }
    if (any_bit(changed)) continue;
    const u32x4 placed = filled_rows.at[0] | filled_rows.at[1] | filled_rows.at[2];
    return any_bit(placed ^ VALUES) ? BOARD_OPEN : BOARD_SOLVED;
  }
}

#endif
