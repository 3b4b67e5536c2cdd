#include "solve/general/walk.h"

enum {
  NO_CELL = SUDOKU_MAX_CELLS,
  TABU_STEPS = 3, // a value that was pushed out of a cell stays out so long
};

typedef struct {
  int cell, value;
  int pushed_out; // the values that must leave the grid for this one
  uint16_t age;   // steps since it was itself pushed out
} move;

static void open_gap(walk *w, int gap) {
  w->index_in_gaps[gap] = w->gap_count;
  w->gaps[w->gap_count++] = gap;
}

static void close_gap(walk *w, int gap) {
  const int last = w->gaps[--w->gap_count], index = w->index_in_gaps[gap];
  w->gaps[index] = last;
  w->index_in_gaps[last] = index;
}

void walk_start(walk *w, const model *m) {
  memset(w, 0, sizeof *w);
  w->step = TABU_STEPS;
  w->candidates = m->candidates;
  w->units = *m->units;
  unit_table *units = &w->units;
  for (const equation *e = m->equations.at; e < m->equations.at + m->equations.count; e++)
    if (is_cage(e) && e->count == units->size) units_add_extra(units, e->cells);

  for (int cell = 0; cell < units->cell_count; cell++) open_gap(w, FIRST_CELL_GAP + cell);
  for (int unit = 0; unit < units->unit_count; unit++)
    for (int value = 1; value <= units->size; value++) {
      open_gap(w, VALUE_SLOTS * unit + value);
      w->holders[unit][value] = NO_CELL;
      for (int place = 0; place < units->size; place++)
        if (w->candidates[units->cells[unit][place]] & only_value(value))
          w->places[unit][value] |= 1U << place;
    }
}

static void push_out(walk *w, int cell) {
  const int value = w->cells[cell];
  w->cells[cell] = 0;
  w->pushed_at[cell][value] = w->step;
  open_gap(w, FIRST_CELL_GAP + cell);
  for (int i = 0; i < w->units.of_cell[cell].count; i++) {
    const int unit = w->units.of_cell[cell].unit[i];
    w->holders[unit][value] = NO_CELL;
    open_gap(w, VALUE_SLOTS * unit + value);
  }
}

static void put(walk *w, int cell, int value) {
  if (w->cells[cell]) push_out(w, cell);
  w->cells[cell] = value;
  close_gap(w, FIRST_CELL_GAP + cell);
  for (int i = 0; i < w->units.of_cell[cell].count; i++) {
    const int unit = w->units.of_cell[cell].unit[i];
    if (w->holders[unit][value] != NO_CELL) push_out(w, w->holders[unit][value]);
    w->holders[unit][value] = cell;
    close_gap(w, VALUE_SLOTS * unit + value);
  }
}

// A cell that shares only two further units with this one is counted twice, which does no harm.
INLINED int count_pushed_out(const walk *w, int cell, int value) {
  const uint8_t *unit = w->units.of_cell[cell].unit;
  const int in_row = w->holders[unit[SUDOKU_ROW]][value];
  const int in_column = w->holders[unit[SUDOKU_COLUMN]][value];
  int count = (w->cells[cell] != 0) + (in_row != NO_CELL) + (in_column != NO_CELL);
  int previous = NO_CELL;
  for (int i = SUDOKU_BOX; i < w->units.of_cell[cell].count; i++) {
    const int holder = w->holders[unit[i]][value];
    count += holder != NO_CELL && holder != in_row && holder != in_column && holder != previous;
    previous = holder;
  }
  return count;
}

// Of moves that push out equally many, the one that has waited longest is best.
INLINED void consider(const walk *w, int cell, int value, move *best) {
  const move next = {cell, value, count_pushed_out(w, cell, value),
                     w->step - w->pushed_at[cell][value]};
  if (next.age < TABU_STEPS || next.pushed_out > best->pushed_out) return;
  if (next.pushed_out < best->pushed_out || next.age > best->age) *best = next;
}

// Gives a value of 0 if each move is tabu, or pushes out more than two.
static move best_move(const walk *w, int gap, int32_t *budget) {
  move best = {.pushed_out = 2};
  const int cell = gap - FIRST_CELL_GAP, unit = gap / VALUE_SLOTS, value = gap % VALUE_SLOTS;
  if (gap >= FIRST_CELL_GAP) {
    *budget -= count_bits(w->candidates[cell]);
    for (value_set left = w->candidates[cell]; left; left = without_lowest(left))
      consider(w, cell, lowest_value(left), &best);
  } else {
    *budget -= count_bits(w->places[unit][value]);
    for (uint32_t left = w->places[unit][value]; left; left = without_lowest(left))
      consider(w, w->units.cells[unit][lowest_bit(left)], value, &best);
  }
  return best;
}

// A move that loses ground is the way out of a trap. It is taken less often the more gaps there
// are, which keeps them to a few dozen.
static bool dares_to_lose(walk *w) {
  const int chances = 36, out_of = 400 + w->gap_count * w->gap_count;
  return random_below(&w->random, out_of) < chances;
}

COMPILED_APART bool walk_on(walk *w, int steps, int32_t *budget) {
  for (; steps > 0 && w->gap_count > 0; steps--) {
    w->step++;
    const move best = best_move(w, w->gaps[random_below(&w->random, w->gap_count)], budget);
    if (best.value && (best.pushed_out < 2 || dares_to_lose(w))) put(w, best.cell, best.value);
  }
  return w->gap_count == 0;
}
