// The geometry of the rules: the cells of each unit and of each cage.
#ifndef CORE_UNITS_H
#define CORE_UNITS_H

#include "core/rules.h"
#include "core/values.h"

// The centre of an odd grid lies on both diagonals.
enum { MAX_UNITS_OF_CELL = 5 + SUDOKU_MAX_EXTRA_OF_CELL };

// Rows come first, then columns, boxes or regions, diagonals and extra units, both among all units
// and among a cell's own. Cages count from 1, as in `rules.cages`.
typedef struct {
  sudoku_rules rules;
  int size, cell_count, unit_count;
  uint16_t cells[SUDOKU_MAX_UNITS][SUDOKU_MAX_SIZE]; // in reading order, or an extra unit's own
  struct {
    uint8_t count;
    uint8_t unit[MAX_UNITS_OF_CELL];
    uint8_t place[MAX_UNITS_OF_CELL]; // the cell's index in that unit's cells
  } of_cell[SUDOKU_MAX_CELLS];
  uint16_t caged[SUDOKU_MAX_CELLS];        // the cells of each cage in turn, in reading order
  uint16_t cage_end[SUDOKU_MAX_CELLS + 1]; // where each cage ends in `caged`
} unit_table;

// The engines and the techniques take a region for a box.
static inline sudoku_unit_kind unit_kind(const unit_table *units, int unit) {
  if (unit >= units->unit_count - units->rules.extra_count) return SUDOKU_EXTRA;
  return (sudoku_unit_kind)(unit / units->size);
}

// A box with a side of 1 only repeats a row or a column, so people are not told of it.
static inline bool is_repeat(const unit_table *units, int unit) {
  return unit_kind(units, unit) == SUDOKU_BOX && !units->rules.regions &&
         (units->rules.box_rows == 1 || units->rules.box_columns == 1);
}

// 0 for a cell that is in none.
static inline int cage_of(const unit_table *units, int cell) {
  return units->rules.cage_count ? units->rules.cages[cell] : 0;
}

static inline const uint16_t *cage_cells(const unit_table *units, int cage) {
  return units->caged + units->cage_end[cage - 1];
}

static inline int cage_size(const unit_table *units, int cage) {
  return units->cage_end[cage] - units->cage_end[cage - 1];
}

// 0 if it is not given.
static inline int cage_sum(const unit_table *units, int cage) {
  return units->rules.sums[cage - 1];
}

// The rules must be valid, and what they point to must last as long as the table.
void units_build(unit_table *units, sudoku_rules rules);

// Adds a further unit that the rules do not name, unless the table or one of its cells is full.
void units_add_extra(unit_table *units, const uint16_t *cells);

// Writes the cells of windoku's windows as extra units, and returns how many units that makes: none
// unless the boxes are square.
int write_windows(sudoku_rules rules, uint16_t *extra);

// The values that more than one of these `count` cells has in `grid`.
value_set repeated_values(const uint16_t *cells, int count, const uint8_t *grid);

// Whether distinct values in the cage's blanks could give it its sum, whatever the other rules say.
bool sum_is_possible(const unit_table *units, int cage, const uint8_t *grid);

// Whether some unit or cage has the same clue twice, or some sum is not possible.
bool clues_clash(const unit_table *units, const uint8_t *grid);

#endif
