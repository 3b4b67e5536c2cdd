#include "core/units.h"

#include <string.h>

static void join(unit_table *units, int unit, int place, int cell) {
  const int index = units->of_cell[cell].count++;
  units->of_cell[cell].unit[index] = unit;
  units->of_cell[cell].place[index] = place;
  units->cells[unit][place] = cell;
}

// A counting sort: each entry of `cage_end` starts at its cage's beginning, and ends at its end.
static void list_cages(unit_table *units) {
  uint8_t sizes[SUDOKU_MAX_CELLS + 1] = {0};
  const uint16_t *cages = units->rules.cages;
  for (int cell = 0; cell < units->cell_count; cell++) sizes[cages[cell]] += cages[cell] != 0;
  units->cage_end[0] = 0;
  for (int cage = 1; cage <= units->rules.cage_count; cage++)
    units->cage_end[cage] = units->cage_end[cage - 1] + sizes[cage - 1];
  for (int cell = 0; cell < units->cell_count; cell++)
    if (cages[cell]) units->caged[units->cage_end[cages[cell]]++] = cell;
}

void units_build(unit_table *units, sudoku_rules rules) {
  const int size = rules_size(rules), high = rules.box_rows, wide = rules.box_columns;
  const int first_extra = 3 * size + (rules.diagonal ? 2 : 0);
  uint8_t box_sizes[SUDOKU_MAX_SIZE] = {0};
  units->rules = rules;
  units->size = size;
  units->cell_count = size * size;
  units->unit_count = first_extra + rules.extra_count;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++) {
      const int cell = row * size + column;
      const int box = rules.regions ? rules.regions[cell] : row / high * high + column / wide;
      units->of_cell[cell].count = 0;
      join(units, row, column, cell);
      join(units, size + column, row, cell);
      join(units, 2 * size + box, box_sizes[box]++, cell);
      if (rules.diagonal && row == column) join(units, 3 * size, row, cell);
      if (rules.diagonal && row + column == size - 1) join(units, 3 * size + 1, row, cell);
    }
  for (int i = 0; i < rules.extra_count * size; i++)
    join(units, first_extra + i / size, i % size, rules.extra[i]);
  if (rules.cage_count) list_cages(units);
}

void units_add_extra(unit_table *units, const uint16_t *cells) {
  if (units->unit_count == SUDOKU_MAX_UNITS) return;
  for (int place = 0; place < units->size; place++)
    if (units->of_cell[cells[place]].count == MAX_UNITS_OF_CELL) return;
  for (int place = 0; place < units->size; place++)
    join(units, units->unit_count, place, cells[place]);
  units->unit_count++;
}

// Windows are the size of a box, with a line of cells between them and around them.
int write_windows(sudoku_rules rules, uint16_t *extra) {
  const int side = rules.box_rows, size = rules_size(rules);
  if (rules.box_columns != side) return 0;
  for (int top = 1; top < size; top += side + 1)
    for (int left = 1; left < size; left += side + 1)
      for (int place = 0; place < size; place++)
        *extra++ = (top + place / side) * size + left + place % side;
  return (side - 1) * (side - 1);
}

value_set repeated_values(const uint16_t *cells, int count, const uint8_t *grid) {
  value_set once = 0, twice = 0;
  for (int place = 0; place < count; place++) {
    const value_set value = only_value(grid[cells[place]]);
    twice |= once & value;
    once |= value;
  }
  return twice;
}

bool sum_is_possible(const unit_table *units, int cage, const uint8_t *grid) {
  enum { MAX_SUM = SUDOKU_MAX_SIZE * (SUDOKU_MAX_SIZE + 1) / 2 };
  int rest = cage_sum(units, cage), blanks = 0;
  if (!rest) return true;
  value_set unused = all_values(units->size);
  for (int place = 0; place < cage_size(units, cage); place++) {
    const int value = grid[cage_cells(units, cage)[place]];
    unused &= ~only_value(value);
    rest -= value;
    blanks += !value;
  }
  if (rest < 0 || rest > MAX_SUM) return false;
  uint32_t counts[MAX_SUM + 1]; // bit k of counts[s]: some k unused values add up to s
  memset(counts, 0, (rest + 1) * sizeof *counts);
  counts[0] = 1;
  for (; unused; unused = without_lowest(unused))
    for (int sum = rest; sum >= lowest_value(unused); sum--)
      counts[sum] |= counts[sum - lowest_value(unused)] << 1;
  return counts[rest] >> blanks & 1;
}

bool clues_clash(const unit_table *units, const uint8_t *grid) {
  for (int unit = 0; unit < units->unit_count; unit++)
    if (repeated_values(units->cells[unit], units->size, grid)) return true;
  for (int cage = 1; cage <= units->rules.cage_count; cage++)
    if (repeated_values(cage_cells(units, cage), cage_size(units, cage), grid) ||
        !sum_is_possible(units, cage, grid))
      return true;
  return false;
}
