#include "solve/general/groups.h"

// A cell or a segment, with the literal that says "this value lies here" for each of its values.
typedef struct {
  value_set values;
  literal with_bit[SUDOKU_MAX_SIZE];
} spot;

// The spots that make up a segment or a unit.
typedef struct {
  int count;
  value_set values;
  const spot *at[SUDOKU_MAX_SIZE];
} spot_list;

static void append(spot_list *spots, const spot *s) {
  spots->at[spots->count++] = s;
  spots->values |= s->values;
}

// A new group is written here, and counts once it is closed.
static membership *draft(const group_list *list) {
  return list->memberships + list->membership_count;
}

// A size of 0 drops the draft.
static void close_group(group_list *list, int size) {
  list->sizes[list->group_count] = size;
  list->membership_count += size;
  list->group_count += size > 0;
}

static int draft_value(const group_list *list, const spot_list *spots, int bit) {
  membership *next = draft(list);
  const uint16_t group = list->group_count;
  int size = 0;
  for (int i = 0; i < spots->count; i++) {
    next[size] = (membership){group, spots->at[i]->with_bit[bit]};
    size += spots->at[i]->values >> bit & 1;
  }
  return size;
}

// Each value lies in exactly one of the spots.
static void add_unit(group_list *list, const spot_list *spots) {
  for (value_set left = spots->values; left; left = without_lowest(left))
    close_group(list, draft_value(list, spots, lowest_bit(left)));
}

static void add_cell(group_list *list, value_set candidates, spot *cell) {
  int size = 0;
  cell->values = open_candidates(candidates);
  for (value_set left = cell->values; left; left = without_lowest(left)) {
    const literal l = cell->with_bit[lowest_bit(left)] = positive(list->variable_count++);
    list->of_candidate[variable_of(l)] = l;
    draft(list)[size++] = (membership){list->group_count, l};
  }
  close_group(list, size);
}

// Where a value has just one cell in the segment, that cell's variable serves for both, and no
// group is needed. Which case holds is unpredictable, so `several` picks by arithmetic.
static void add_segment(group_list *list, const spot_list *cells, spot *segment) {
  segment->values = cells->values;
  for (value_set left = cells->values; left; left = without_lowest(left)) {
    const int size = draft_value(list, cells, lowest_bit(left)), several = size > 1;
    const literal own = positive(list->variable_count), first = draft(list)->member;
    draft(list)[size] = (membership){list->group_count, negation(own)};
    segment->with_bit[lowest_bit(left)] = first + several * (own - first);
    close_group(list, several * (size + 1));
    list->variable_count += several;
  }
}

// Cuts the rows or the columns into segments, and adds the groups of those lines and of the boxes.
static void add_lines(group_list *list, const unit_table *units, const spot *cells, spot *segment,
                      sudoku_unit_kind kind) {
  spot_list boxes[SUDOKU_MAX_SIZE] = {0}, line, shared;
  for (int unit = kind * units->size; unit_kind(units, unit) == kind; unit++) {
    const uint16_t *cell = units->cells[unit], *end = cell + units->size;
    for (line.count = line.values = 0; cell < end; segment++) {
      const int box = units->of_cell[*cell].unit[SUDOKU_BOX];
      shared.count = shared.values = 0;
      while (cell < end && units->of_cell[*cell].unit[SUDOKU_BOX] == box)
        append(&shared, &cells[*cell++]);
      add_segment(list, &shared, segment);
      append(&line, segment);
      append(&boxes[box - SUDOKU_BOX * units->size], segment);
    }
    add_unit(list, &line);
  }
  for (int box = 0; box < units->size; box++) add_unit(list, &boxes[box]);
}

void write_groups(group_list *list, const unit_table *units, const value_set *candidates,
                  arena *memory) {
  *list = (group_list){.of_candidate = list->of_candidate};
  list->sizes = TAKE(memory, uint8_t, MAX_MODEL_GROUPS + 1);
  spot *cells = TAKE(memory, spot, units->cell_count),
       *segments = TAKE(memory, spot, units->cell_count);
  list->memberships = (membership *)memory->next; // taken once their number is known

  for (int cell = 0; cell < units->cell_count; cell++)
    add_cell(list, candidates[cell], &cells[cell]);
  list->cell_variables = list->variable_count;
  add_lines(list, units, cells, segments, SUDOKU_ROW);
  add_lines(list, units, cells, segments, SUDOKU_COLUMN);
  for (int unit = SUDOKU_DIAGONAL * units->size; unit < units->unit_count; unit++) {
    spot_list spots = {0};
    for (int place = 0; place < units->size; place++)
      append(&spots, &cells[units->cells[unit][place]]);
    add_unit(list, &spots);
  }
  assert(list->variable_count <= MAX_VARIABLES && list->group_count <= MAX_MODEL_GROUPS);
  TAKE(memory, membership, list->membership_count);
}
