// The candidates of a 16x16 grid, in two halves of sixteen vectors.
//
// A vector holds the same place of a half's eight boxes: at[r][c] is row r and column c within
// each. A box has a lane of 16 bits, with a bit for each value.
//
//              stack 0  stack 1  stack 2  stack 3
//            +--------+--------+--------+--------+
//     band 0 | lane 0 | lane 1 | lane 2 | lane 3 |  half 0
//     band 1 | lane 4 | lane 5 | lane 6 | lane 7 |
//            +--------+--------+--------+--------+
//     band 2 | lane 0 | lane 1 | lane 2 | lane 3 |  half 1
//     band 3 | lane 4 | lane 5 | lane 6 | lane 7 |
//            +--------+--------+--------+--------+
//
// Everything comes in fours, and the other three of four things are i ^ 1, i ^ 2 and i ^ 3.
#ifndef SOLVE_HEX_HEXBOARD_H
#define SOLVE_HEX_HEXBOARD_H

#include "core/values.h"
#include "core/vector.h"

enum { HEX_CELLS = 256 };

// A segment is the four cells that a box shares with a row or a column. These are the values that
// can lie in each of a box's four segments of one direction.
typedef struct {
  u16x8 at[4];
} hex_segments;

// Sixteen bits for each cell. A slot is a cell's number in this order. Its bits are those of the
// usual number, rearranged:
//
//     cell   [band   ][r r][stack][c c]
//     slot   [half][r r][c c][lane    ]      the band's high bit is the half
typedef union {
  u16x8 at[2][4][4]; // by half, r and c
  u16x8 vectors[32];
  uint16_t slots[HEX_CELLS];
} hex_cells;

static inline int slot_of(int cell) {
  return (cell & 0x80) | (cell & 0x30) << 1 | (cell & 3) << 3 | (cell >> 4 & 4) | (cell >> 2 & 3);
}

enum { OWN_NEWS = 1, NEWS_OF_COLUMNS = 2 }; // the second is from the other half

typedef struct {
  hex_cells cells;
  // By half. Until deduction ends, they may have values that the cells have lost.
  hex_segments rows[2], columns[2];
  int guess;       // the slot of the latest guess
  uint8_t news[2]; // by half: why deduction may find more there, or 0
} hexboard;

// Each box gets the lane of the box whose number is its own ^ bits. So 1, 2 and 3 reach the other
// boxes of the band, and 4 the box above or below.
#define ACROSS(x, bits)                                                                            \
  __builtin_shufflevector(x, x, 0 ^ (bits), 1 ^ (bits), 2 ^ (bits), 3 ^ (bits), 4 ^ (bits),        \
                          5 ^ (bits), 6 ^ (bits), 7 ^ (bits))

#define LANE_NUMBERS ((u16x8){0, 1, 2, 3, 4, 5, 6, 7})

// Drops the lowest value of each lane, if it has any.
static inline u16x8 less_one(u16x8 x) { return x & (x - 1); }

// All sixteen bits of each lane that is empty.
static inline u16x8 if_none(u16x8 x) { return (u16x8)(x == 0); }

// All sixteen bits of each lane that has one value at most.
static inline u16x8 if_filled(u16x8 x) { return if_none(less_one(x)); }

// These are `x & mask` and `x | if_none(x)`, which compilers would make into a slower choice.
static inline u16x8 masked(u16x8 x, u16x8 mask) { return min_u16(x, mask); }
static inline u16x8 own_or_all(u16x8 x) { return x + if_none(x); }

static inline bool any_value(u16x8 x) { return any_bit((u32x4)x); }

#endif
