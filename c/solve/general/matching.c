#include "solve/general/matching.h"

#include <string.h>

// A bipartite graph: each of `size` askers accepts a set of the `size` slots.
typedef struct {
  uint32_t accepts[SUDOKU_MAX_SIZE];
  uint8_t holder[SUDOKU_MAX_SIZE];
  uint32_t held, tried;
} matching;

// Finds the asker a slot, moving others on where needed. Each level tries a new slot.
static bool seat(matching *m, int asker) { // NOLINT(misc-no-recursion)
  for (uint32_t untried; (untried = m->accepts[asker] & ~m->tried);) {
    const uint32_t vacant = untried & ~m->held;
    const int slot = lowest_bit(vacant ? vacant : untried);
    m->tried |= 1U << slot;
    if (vacant || seat(m, m->holder[slot])) {
      m->holder[slot] = asker;
      m->held |= 1U << slot;
      return true;
    }
  }
  return false;
}

static bool seats_all(matching *m, int size) {
  for (int asker = 0; asker < size; asker++) {
    m->tried = 0;
    if (!seat(m, asker)) return false;
  }
  return true;
}

static bool unit_matches(const unit_table *units, const value_set *candidates, int unit) {
  matching m = {0};
  for (int place = 0; place < units->size; place++)
    m.accepts[place] = candidates[units->cells[unit][place]];
  return seats_all(&m, units->size);
}

// Whether each value can pair off the units of one kind with those of another.
static bool values_match(const unit_table *units, const value_set *candidates,
                         sudoku_unit_kind askers, sudoku_unit_kind slots) {
  const int size = units->size;
  matching of_value[SUDOKU_MAX_SIZE];
  memset(of_value, 0, size * sizeof *of_value);
  for (int cell = 0; cell < units->cell_count; cell++) {
    const uint8_t *unit = units->of_cell[cell].unit;
    const int asker = unit[askers] % size, slot = unit[slots] % size;
    for (value_set left = candidates[cell]; left; left = without_lowest(left))
      of_value[lowest_bit(left)].accepts[asker] |= 1U << slot;
  }
  for (int k = 0; k < size; k++)
    if (!seats_all(&of_value[k], size)) return false;
  return true;
}

bool everything_matches(const unit_table *units, const value_set *candidates) {
  for (int unit = 0; unit < units->unit_count; unit++)
    if (!unit_matches(units, candidates, unit)) return false;
  return values_match(units, candidates, SUDOKU_ROW, SUDOKU_COLUMN) &&
         values_match(units, candidates, SUDOKU_ROW, SUDOKU_BOX) &&
         values_match(units, candidates, SUDOKU_COLUMN, SUDOKU_BOX);
}
