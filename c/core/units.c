#include "core/units.h"

bool rules_are_valid(sudoku_rules rules) {
  if (rules.box_rows < 1 || rules.box_rows > SUDOKU_MAX_SIZE) return false;
  if (rules.box_columns < 1 || rules.box_columns > SUDOKU_MAX_SIZE) return false;
  return rules_size(rules) >= SUDOKU_MIN_SIZE && rules_size(rules) <= SUDOKU_MAX_SIZE;
}

bool grids_are_valid(sudoku_rules rules, const uint8_t *cells, int count) {
  if (!rules_are_valid(rules)) return false;
  const int total = count * rules_cells(rules);
  uint8_t highest = 0;
  for (int i = 0; i < total; i++) highest = cells[i] > highest ? cells[i] : highest;
  return highest <= rules_size(rules);
}

static void join(unit_table *units, int unit, int place, int cell) {
  const int index = units->of_cell[cell].count++;
  units->of_cell[cell].unit[index] = unit;
  units->of_cell[cell].place[index] = place;
  units->cells[unit][place] = cell;
}

void units_build(unit_table *units, sudoku_rules rules) {
  const int size = rules_size(rules), high = rules.box_rows, wide = rules.box_columns;
  units->rules = rules;
  units->size = size;
  units->cell_count = size * size;
  units->unit_count = 3 * size + (rules.diagonal ? 2 : 0);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++) {
      const int cell = row * size + column, box = row / high * high + column / wide;
      units->of_cell[cell].count = 0;
      join(units, row, column, cell);
      join(units, size + column, row, cell);
      join(units, 2 * size + box, row % high * wide + column % wide, cell);
      if (rules.diagonal && row == column) join(units, 3 * size, row, cell);
      if (rules.diagonal && row + column == size - 1) join(units, 3 * size + 1, row, cell);
    }
}

value_set repeated_clues(const unit_table *units, int unit, const uint8_t *cells) {
  value_set once = 0, twice = 0;
  for (int place = 0; place < units->size; place++) {
    const value_set clue = only_value(cells[units->cells[unit][place]]);
    twice |= once & clue;
    once |= clue;
  }
  return twice;
}

bool clues_clash(const unit_table *units, const uint8_t *cells) {
  for (int unit = 0; unit < units->unit_count; unit++)
    if (repeated_clues(units, unit, cells)) return true;
  return false;
}
