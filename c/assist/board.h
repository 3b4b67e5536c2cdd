// A grid with pencil marks, as a person keeps it.
//
// A group is a set of candidates of which exactly one is true: the values left for a cell, or the
// places left for a value in a unit. Techniques reason about groups, and so serve for both kinds.
//
//   group:   0 ... cell_count - 1   | cell_count + unit * size + value - 1
//   bit k:   the value k + 1        | the unit's cell number k
//
// The groups of a filled cell are empty.
#ifndef ASSIST_BOARD_H
#define ASSIST_BOARD_H

#include "core/units.h"
#include "core/values.h"

enum {
  MAX_GROUPS = SUDOKU_MAX_CELLS + SUDOKU_MAX_UNITS * SUDOKU_MAX_SIZE,
  MAX_GROUPS_OF_CANDIDATE = 1 + MAX_UNITS_OF_CELL,
  MAX_RIVALS = MAX_GROUPS_OF_CANDIDATE * SUDOKU_MAX_SIZE,
};

// A value in a cell: cell * 32 + value, and so never 0.
typedef uint16_t candidate;
enum { CANDIDATES_PER_CELL = 32 };

static inline candidate candidate_at(int cell, int value) { return cell << 5 | value; }
static inline int cell_of(candidate which) { return which >> 5; }
static inline int value_of(candidate which) { return which & 31; }

typedef struct {
  const unit_table *units;
  int group_count, blank_count;
  uint8_t cells[SUDOKU_MAX_CELLS];
  uint32_t members[MAX_GROUPS];
} board;

static inline bool is_cell_group(const board *self, int group) {
  return group < self->units->cell_count;
}

static inline int unit_group(const board *self, int unit, int value) {
  return self->units->cell_count + unit * self->units->size + value - 1;
}

static inline bool board_has(const board *self, candidate which) {
  return self->members[cell_of(which)] & only_value(value_of(which));
}

// Pencils in every value that no clue rules out. `units` must outlive the board.
void board_load(board *self, const unit_table *units, const uint8_t *cells);

// Costs less than assignment for small grids.
void board_copy(board *self, const board *from);

// Removes the candidate if the board has it, and else adds it.
void board_toggle(board *self, candidate which);

// Fills a cell with one of its candidates, and removes the rivals.
void board_place(board *self, candidate which);

// The unit of a group, or SUDOKU_NO_UNIT for a cell's.
int group_unit(const board *self, int group);

// The candidate that a group's bit stands for, whether or not the board still has it.
candidate group_member(const board *self, int group, int bit);

// Writes a group's candidates, and returns how many there are.
int group_members(const board *self, int group, candidate *members);

// Writes the groups that a candidate belongs to, its cell's first, and returns how many there are.
int groups_of(const board *self, candidate which, int *groups);

bool is_in_group(const board *self, candidate which, int group);

// Rivals share a group, so they are never both true.
bool are_rivals(const board *self, candidate one, candidate other);

// Writes a candidate's rivals, once for each group shared, and returns how many that makes.
int rivals_of(const board *self, candidate which, candidate rivals[MAX_RIVALS]);

// The candidate that is left in a group of two when `which` is false.
candidate other_member(const board *self, int group, candidate which);

#endif
