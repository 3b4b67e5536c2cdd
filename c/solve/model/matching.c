#include "solve/model/matching.h"

#include "core/vector.h"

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

// The slots that each slot's holder can move to, or can set off a chain of moves to.
typedef union {
  uint32_t of_slot[SUDOKU_MAX_SIZE];
  u32x4 fours[(SUDOKU_MAX_SIZE + 3) / 4];
} reach_table;

// One step of Warshall's transitive closure: what reaches `via` reaches all that `via` does.
static void extend_reach(reach_table *reach, int size, int via) {
  const u32x4 beyond = splat(reach->of_slot[via]), bit = splat(1U << via);
  for (u32x4 *four = reach->fours; size > 0; size -= 4, four++)
    *four |= beyond & (u32x4)((*four & bit) == bit);
}

// Seats every asker, and leaves each accepting only the slots that it has in some full seating.
// An asker can move to another slot only if a chain of such moves ends in the slot that it left.
static bool settle(matching *m, int size) {
  for (int asker = 0; asker < size; asker++) {
    m->tried = 0;
    if (!seat(m, asker)) return false;
  }
  reach_table reach = {0};
  uint32_t loose = 0; // slots whose holder accepts others too
  for (int slot = 0; slot < size; slot++) {
    reach.of_slot[slot] = m->accepts[m->holder[slot]];
    loose |= (uint32_t)has_several(reach.of_slot[slot]) << slot;
  }
  for (uint32_t vias = loose; vias; vias = without_lowest(vias))
    extend_reach(&reach, size, lowest_bit(vias));
  for (; loose; loose = without_lowest(loose)) {
    const int slot = lowest_bit(loose);
    uint32_t *accepts = &m->accepts[m->holder[slot]];
    for (uint32_t others = *accepts; others; others = without_lowest(others))
      *accepts ^= (~reach.of_slot[lowest_bit(others)] >> slot & 1) << lowest_bit(others);
  }
  return true;
}

// Askers that accept anything make up the number.
static bool match_cells(int size, value_set *candidates, const uint16_t *cells, int count) {
  matching m = {0};
  for (int i = 0; i < size; i++) m.accepts[i] = i < count ? candidates[cells[i]] : all_values(size);
  if (!settle(&m, size)) return false;
  for (int i = 0; i < count; i++) candidates[cells[i]] = m.accepts[i];
  return true;
}

static bool match_values(const unit_table *units, value_set *candidates, sudoku_unit_kind askers,
                         sudoku_unit_kind slots) {
  const int size = units->size;
  matching of_value[SUDOKU_MAX_SIZE] = {0};
  for (int cell = 0; cell < units->cell_count; cell++) {
    const uint8_t *unit = units->of_cell[cell].unit;
    const int asker = unit[askers] - askers * size, slot = unit[slots] - slots * size;
    for (value_set left = candidates[cell]; left; left = without_lowest(left))
      of_value[lowest_bit(left)].accepts[asker] |= 1U << slot;
  }
  for (int bit = 0; bit < size; bit++)
    if (!settle(&of_value[bit], size)) return false;
  for (int cell = 0; cell < units->cell_count; cell++) {
    const uint8_t *unit = units->of_cell[cell].unit;
    const int asker = unit[askers] - askers * size, slot = unit[slots] - slots * size;
    for (value_set left = candidates[cell]; left; left = without_lowest(left))
      if (!(of_value[lowest_bit(left)].accepts[asker] >> slot & 1))
        candidates[cell] ^= 1U << lowest_bit(left);
  }
  return true;
}

bool keep_matchable(const unit_table *units, const equation_list *equations,
                    value_set *candidates) {
  for (int unit = 0; unit < units->unit_count; unit++)
    if (!match_cells(units->size, candidates, units->cells[unit], units->size)) return false;
  for (const equation *e = equations->at; e < equations->at + equations->count; e++)
    if (is_cage(e) && !match_cells(units->size, candidates, e->cells, e->count)) return false;
  return match_values(units, candidates, SUDOKU_ROW, SUDOKU_COLUMN) &&
         match_values(units, candidates, SUDOKU_ROW, SUDOKU_BOX) &&
         match_values(units, candidates, SUDOKU_COLUMN, SUDOKU_BOX);
}
