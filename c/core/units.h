// The rules as data: which cells must hold each value exactly once.
#ifndef CORE_UNITS_H
#define CORE_UNITS_H

#include "core/values.h"
#include "sudoku.h"

enum { MAX_UNITS_OF_CELL = 5 }; // the centre of an odd grid lies on both diagonals

// Rows come first, then columns, boxes and diagonals, both among all units and among a cell's own.
typedef struct {
  sudoku_rules rules;
  int size, cell_count, unit_count;
  uint16_t cells[SUDOKU_MAX_UNITS][SUDOKU_MAX_SIZE]; // in reading order
  struct {
    uint8_t count;
    uint8_t unit[MAX_UNITS_OF_CELL];
    uint8_t place[MAX_UNITS_OF_CELL]; // the cell's index in that unit's cells
  } of_cell[SUDOKU_MAX_CELLS];
} unit_table;

static inline int rules_size(sudoku_rules rules) { return rules.box_rows * rules.box_columns; }
static inline int rules_cells(sudoku_rules rules) { return rules_size(rules) * rules_size(rules); }

static inline sudoku_unit_kind unit_kind(const unit_table *units, int unit) {
  return (sudoku_unit_kind)(unit / units->size);
}

// A box with a side of 1 only repeats a row or a column, so people are not told of it.
static inline bool is_repeat(const unit_table *units, int unit) {
  return unit_kind(units, unit) == SUDOKU_BOX &&
         (units->rules.box_rows == 1 || units->rules.box_columns == 1);
}

bool rules_are_valid(sudoku_rules rules);

// Whether the rules are valid and no cell of `count` grids is above the size.
bool grids_are_valid(sudoku_rules rules, const uint8_t *cells, int count);

void units_build(unit_table *units, sudoku_rules rules);

// The values that more than one clue of the unit has.
value_set repeated_clues(const unit_table *units, int unit, const uint8_t *cells);

// Whether some unit has the same clue twice.
bool clues_clash(const unit_table *units, const uint8_t *cells);

#endif
