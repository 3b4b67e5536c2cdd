// Deduction on a hexboard. A pass works on one half, for all its cells and all values at once: it
// reasons about the segments, narrows the cells to what is left, and gathers the segments anew.
#ifndef SOLVE_HEX_DEDUCE_H
#define SOLVE_HEX_DEDUCE_H

#include "solve/hex/diagonals.h"
#include "solve/hex/hexboard.h"

static inline u16x8 in_any(hex_segments s) { return (s.at[0] | s.at[1]) | (s.at[2] | s.at[3]); }

// Takes from each segment the values that `taken` has in the box's other three.
static inline hex_segments outside_others(hex_segments s, hex_segments taken) {
  for (int i = 0; i < 4; i++) s.at[i] &= ~(taken.at[i ^ 1] | (taken.at[i ^ 2] | taken.at[i ^ 3]));
  return s;
}

// The values that two boxes can take in lines i and j, one way round or the other.
static inline u16x8 shared_out(hex_segments a, hex_segments b, int i, int j) {
  return (a.at[i] & b.at[j]) | (a.at[j] & b.at[i]);
}

// A value lies once in each of a band's four rows and once in each of its four boxes. So it can lie
// in a segment only if the box's neighbour can take it in another row, and the far two boxes in the
// two rows that remain. This covers pointing, claiming and the hidden singles of a row.
//
//              own    neighbour     far two
//     row i  |  v  |           |     |     |
//     row j  |     |     v     |     |     |     j is any of the other three
//            |     |           |  v  |     |     or the other
//            |     |           |     |  v  |     way round
static inline hex_segments fitting_rows(hex_segments s) {
  hex_segments neighbour, fit;
  for (int i = 0; i < 4; i++) neighbour.at[i] = ACROSS(s.at[i], 1);
  u16x8 far[4][4];
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < i; j++) {
      const u16x8 near = shared_out(s, neighbour, i, j);
      far[i][j] = far[j][i] = ACROSS(near, 2);
    }
  for (int i = 0; i < 4; i++)
    fit.at[i] = s.at[i] & ((neighbour.at[i ^ 1] & far[i ^ 2][i ^ 3]) |
                           (neighbour.at[i ^ 2] & far[i ^ 1][i ^ 3]) |
                           (neighbour.at[i ^ 3] & far[i ^ 1][i ^ 2]));
  return fit;
}

// Likewise for a stack, whose far two boxes are in the other half.
static inline hex_segments fitting_columns(hex_segments s, hex_segments other_half) {
  hex_segments neighbour, far, fit;
  for (int i = 0; i < 4; i++) {
    neighbour.at[i] = ACROSS(s.at[i], 4);
    far.at[i] = ACROSS(other_half.at[i], 4);
  }
  for (int i = 0; i < 4; i++)
    fit.at[i] = s.at[i] & ((neighbour.at[i ^ 1] & shared_out(other_half, far, i ^ 2, i ^ 3)) |
                           (neighbour.at[i ^ 2] & shared_out(other_half, far, i ^ 1, i ^ 3)) |
                           (neighbour.at[i ^ 3] & shared_out(other_half, far, i ^ 1, i ^ 2)));
  return fit;
}

static inline u16x8 less_three(u16x8 x) { return less_one(less_one(less_one(x))); }

// A segment keeps from the box's other three the values of its filled cells, and all its values if
// it has only four.
static inline hex_segments unclaimed(hex_segments s, hex_segments filled) {
  for (int i = 0; i < 4; i++) filled.at[i] |= masked(s.at[i], if_filled(less_three(s.at[i])));
  return outside_others(s, filled);
}

static inline u16x8 lost(hex_segments before, hex_segments after) {
  for (int i = 0; i < 4; i++) before.at[i] ^= after.at[i];
  return in_any(before);
}

// What fits in the segments of one direction, and what follows from that.
typedef struct {
  hex_segments bound; // values that have no other segment in the box
  hex_segments kept;
} limits;

// A segment holds four values. If four are bound to it, it has room for no other, and five are a
// fault. So is a value that fits nowhere in a box.
static inline limits limits_of(hex_segments fit, u16x8 *faults) {
  limits l = {.bound = outside_others(fit, fit)};
  *faults |= ~in_any(fit);
  for (int i = 0; i < 4; i++) {
    const u16x8 from_fourth = less_three(l.bound.at[i]);
    l.kept.at[i] = (fit.at[i] & l.bound.at[i]) | masked(fit.at[i], if_none(from_fourth));
    *faults |= less_one(from_fourth);
  }
  return l;
}

// Narrows a half's cells, and gathers its segments from them. False means a dead end.
static inline bool narrow(hexboard *b, int h, limits rows, limits columns) {
  hex_segments in_rows = {0}, in_columns = {0}, filled_rows = {0}, filled_columns = {0};
  u16x8 least = ~(u16x8){0};
  for (int r = 0; r < 4; r++)
    for (int c = 0; c < 4; c++) {
      // A value that is bound to one row and one column of a box takes the cell where they cross.
      const u16x8 bound = rows.bound.at[r] & columns.bound.at[c];
      const u16x8 cell =
          b->cells.at[h][r][c] & rows.kept.at[r] & columns.kept.at[c] & own_or_all(bound);
      const u16x8 filled = masked(cell, if_filled(cell));
      b->cells.at[h][r][c] = cell;
      least = min_u16(least, cell);
      in_rows.at[r] |= cell, in_columns.at[c] |= cell;
      filled_rows.at[r] |= filled, filled_columns.at[c] |= filled;
    }
  b->rows[h] = unclaimed(in_rows, filled_rows);
  b->columns[h] = unclaimed(in_columns, filled_columns);
  return !any_value(if_none(least));
}

// False means a dead end.
static inline bool pass(hexboard *b, int h) {
  const hex_segments old_columns = b->columns[h];
  const hex_segments fit_columns = fitting_columns(old_columns, b->columns[h ^ 1]);
  const bool is_idle = b->news[h] == NEWS_OF_COLUMNS && !any_value(lost(old_columns, fit_columns));
  b->news[h] = 0;
  if (is_idle) return true;

  const hex_segments fit_rows = fitting_rows(b->rows[h]);
  u16x8 faults = {0};
  const limits rows = limits_of(fit_rows, &faults), columns = limits_of(fit_columns, &faults);
  if (any_value(faults) || !narrow(b, h, rows, columns)) return false;
  // Segments that fitted would fit again.
  b->news[h] = OWN_NEWS * any_value(lost(fit_rows, b->rows[h]) | lost(fit_columns, b->columns[h]));
  b->news[h ^ 1] |= NEWS_OF_COLUMNS * any_value(lost(old_columns, b->columns[h]));
  return true;
}

// Makes passes until there is no news, and counts them. False means a dead end.
static inline bool deduce(hexboard *b, bool diagonal, int *passes) {
  for (int h = b->guess >> 7; b->news[h]; ++*passes) {
    if (!pass(b, h)) return false;
    if (diagonal && (h == 1 || !b->news[1])) narrow_diagonals(b); // once for both halves
    h ^= b->news[h ^ 1] != 0;
  }
  return true;
}

#endif
