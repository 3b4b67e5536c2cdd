#include "solve/model/implied.h"

#include <string.h>

// In cells. A longer sum seldom rules anything out, unless its total is near a limit.
static int longest_sum(int size) { return size < 12 ? 4 : 6; }

typedef struct {
  equation_list *list;
  const unit_table *units;
  value_set *candidates;

  int area[SUDOKU_MAX_SIZE], count; // units that share no cell

  // What is left of the area: how often each cell counts, and what their values then add up to.
  int8_t weights[SUDOKU_MAX_CELLS];
  int total;
} balance;

static void weigh(balance *b, const uint16_t *cells, int count, int total, int weight) {
  for (int i = 0; i < count; i++) b->weights[cells[i]] += weight;
  b->total += weight * total;
}

static void fill_area(balance *b) {
  const int size = b->units->size;
  memset(b->weights, 0, b->units->cell_count);
  b->total = 0;
  for (int i = 0; i < b->count; i++) weigh(b, b->units->cells[b->area[i]], size, triangle(size), 1);
}

static void take_if_mostly_inside(balance *b, const uint16_t *cells, int count, int total) {
  int inside = 0;
  for (int i = 0; i < count; i++) inside += b->weights[cells[i]] > 0;
  if (2 * inside > count) weigh(b, cells, count, total, -1);
}

// Writes what is left as a SUM, with the first cell's side as the added one. False means that it
// has more than `most` cells, or one that counts twice. Filled cells can go into the total.
static bool write_sum(const balance *b, equation *e, int most, bool with_filled) {
  uint16_t subtracted[SUDOKU_MAX_SIZE];
  int sign = 0, total = b->total;
  *e = (equation){SUM, 0, 0, 0, {0}};
  for (int cell = 0; cell < b->units->cell_count; cell++) {
    const int weight = b->weights[cell]; // NOLINT(bugprone-signed-char-misuse)
    if (!weight) continue;
    if (!with_filled && !has_several(b->candidates[cell])) {
      total -= weight * lowest_value(b->candidates[cell]);
      continue;
    }
    if (weight * weight > 1 || e->count == most) return false;
    if (!sign) sign = weight;
    if (weight == sign)
      e->cells[e->added++] = cell;
    else
      subtracted[e->count - e->added] = cell;
    e->count++;
  }
  memcpy(e->cells + e->added, subtracted, (e->count - e->added) * sizeof *subtracted);
  e->total = sign < 0 ? -total : total;
  return true;
}

static bool share_a_unit(const unit_table *units, const uint16_t *cells, int count) {
  uint8_t cells_in[SUDOKU_MAX_UNITS] = {0};
  for (int i = 0; i < count; i++)
    for (int k = 0; k < units->of_cell[cells[i]].count; k++)
      if (++cells_in[units->of_cell[cells[i]].unit[k]] == count) return true;
  return false;
}

static void keep(balance *b, const equation *e) {
  equation_list *list = b->list;
  for (int i = 0; i < list->count; i++)
    if (list->at[i].cells[0] == e->cells[0] && memcmp(&list->at[i], e, sizeof *e) == 0) return;
  if (list->count < b->units->rules.cage_count + MAX_IMPLIED) list->at[list->count++] = *e;
}

// Cells in one unit differ, so three in a box make at most 9 + 8 + 7. If the total needs all but 1
// of that, none of them is below 6. Drops such candidates, with the cells grouped by units of one
// kind, and returns how far the total is from the nearer limit.
static int squeeze(balance *b, const equation *e, sudoku_unit_kind kind) {
  const int size = b->units->size;
  uint8_t in_unit[2][3 * SUDOKU_MAX_SIZE] = {0}; // subtracted cells, and added ones
  int room[2] = {-e->total, e->total};           // up to the greatest sum, and down to the least
  for (int i = 0; i < e->count; i++) {
    const bool added = i < e->added;
    const int before = in_unit[added][b->units->of_cell[e->cells[i]].unit[kind]]++;
    room[!added] += size - before;
    room[added] -= 1 + before;
  }
  for (int i = 0; i < e->count; i++) {
    const bool added = i < e->added;
    const int together = in_unit[added][b->units->of_cell[e->cells[i]].unit[kind]];
    const value_set left =
        b->candidates[e->cells[i]] &
        values_between(size + 1 - together - room[!added], together + room[added]);
    if (!left) return -1;
    b->candidates[e->cells[i]] = left;
  }
  return room[room[1] < room[0]];
}

// False means that what is left of the area cannot make its total.
static bool apply_rule_of_45(balance *b) {
  const int size = b->units->size;
  fill_area(b);
  for (const equation *e = b->list->at; e < b->list->at + b->units->rules.cage_count; e++)
    if (e->kind == CAGE) take_if_mostly_inside(b, e->cells, e->count, e->total);
  equation e;
  const bool took_any = b->total < b->count * triangle(size);
  if (!took_any || !write_sum(b, &e, SUDOKU_MAX_SIZE, false)) return true;
  if (e.count == 0) return e.total == 0;
  const bool is_short = e.count <= (b->count == size ? size : longest_sum(size));
  bool is_telling = is_short;
  for (sudoku_unit_kind kind = SUDOKU_ROW; kind <= SUDOKU_BOX; kind++) {
    const int slack = squeeze(b, &e, kind);
    if (slack < 0) return false;
    is_telling |= 3 * slack <= 2 * size;
  }
  if (!is_telling) return true;
  if (is_short && e.added == e.count && share_a_unit(b->units, e.cells, e.count)) e.kind = CAGE;
  keep(b, &e);
  return true;
}

// Takes away the units from `first` to before `end`, and any that have been found implied.
static void find_leftovers(balance *b, int first, int end) {
  const int size = b->units->size, whole = triangle(size);
  fill_area(b);
  for (int unit = first; unit < end; unit++)
    take_if_mostly_inside(b, b->units->cells[unit], size, whole);
  for (const equation *e = b->list->at; e < b->list->at + b->list->count; e++)
    if (e->kind == CAGE && e->count == size && e->total == whole)
      take_if_mostly_inside(b, e->cells, size, whole);
  equation e;
  if (b->total > whole || !write_sum(b, &e, size, true) || e.count == 0) return;
  if (b->total == whole && e.added == size)
    e.kind = CAGE;
  else if (b->total == 0 && (share_a_unit(b->units, e.cells, e.added) ||
                             share_a_unit(b->units, e.cells + e.added, e.added)))
    e.kind = SAME_VALUES;
  if (e.kind != SUM && !share_a_unit(b->units, e.cells, e.count)) keep(b, &e);
}

static bool examine_area(balance *b) {
  const unit_table *units = b->units;
  const int boxes = SUDOKU_BOX * units->size, extra = units->unit_count - units->rules.extra_count;
  if (units->rules.cage_count && !apply_rule_of_45(b)) return false;
  if (b->area[0] >= boxes) return true;
  if (units->rules.regions && b->area[0] % units->size == 0)
    find_leftovers(b, boxes, boxes + units->size);
  if (units->rules.extra_count) find_leftovers(b, extra, units->unit_count);
  return true;
}

// The area is `high` runs of `wide` units that follow each other. In a block of boxes, each run
// begins a band after the one before.
static bool examine_block(balance *b, int first, int wide, int high, int32_t *budget) {
  const int boxes_in_band = b->units->rules.box_rows;
  b->count = wide * high;
  for (int i = 0; i < b->count; i++) b->area[i] = first + i / wide * boxes_in_band + i % wide;
  *budget -= b->units->cell_count / 4;
  return examine_area(b);
}

// Short runs say most, and go first.
static bool examine_runs_of_lines(balance *b, int32_t *budget) {
  const int size = b->units->size;
  for (int count = 2; count <= size; count++)
    for (int first = 0; first < 2 * size; first++)
      if (first % size + count <= size && !examine_block(b, first, count, 1, budget)) return false;
  return true;
}

// A block that spans the grid is a run of lines, and is left out.
static bool examine_blocks_of_boxes(balance *b, int32_t *budget) {
  const int size = b->units->size, across = b->units->rules.box_rows, down = size / across;
  for (int high = 1; high < down; high++)
    for (int wide = high == 1 ? 2 : 1; wide < across; wide++)
      for (int box = 0; box < size; box++) {
        const bool fits = box % across + wide <= across && box / across + high <= down;
        if (fits && !examine_block(b, SUDOKU_BOX * size + box, wide, high, budget)) return false;
      }
  return true;
}

bool add_implied(equation_list *list, const unit_table *units, value_set *candidates,
                 area_kind areas, int32_t *budget) {
  balance b = {.list = list, .units = units, .candidates = candidates};
  if (areas == RUNS_OF_LINES) return examine_runs_of_lines(&b, budget);
  if (areas == BLOCKS_OF_BOXES)
    return !units->rules.cage_count || examine_blocks_of_boxes(&b, budget);
  for (int unit = 0; unit < units->unit_count; unit++)
    if (!examine_block(&b, unit, 1, 1, budget)) return false;
  return true;
}
