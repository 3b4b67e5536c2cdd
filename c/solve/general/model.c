#include "solve/general/model.h"

#include "core/vector.h"

// A cell or a segment, with the literal that says "this value lies here" for each of its values.
typedef struct {
  value_set values;
  literal with_bit[SUDOKU_MAX_SIZE];
} spot;

// The spots that make up a segment or a unit.
typedef struct {
  int count;
  value_set values;
  uint16_t index[SUDOKU_MAX_SIZE];
} spot_list;

typedef literal literal_buffer[SUDOKU_MAX_SIZE + BLOCK];

static void copy_literals(literal *to, const literal *from, int count) {
  int i = 0;
  do store_16(to + i, load_16(from + i));
  while ((i += BLOCK) < count);
}

static void add_group(model *m, const literal *members, int count) {
  const uint32_t start = m->group_start[m->group_count];
  copy_literals(m->members + start, members, count);
  copy_literals(m->members + start + count, members, count);
  m->group_start[m->group_count + 1] = start + 2 * count;
  m->group_count += count > 0;
}

static void append(spot_list *list, const spot *spots, int index) {
  list->index[list->count++] = index;
  list->values |= spots[index].values;
}

static int literals_with_bit(const spot *spots, const spot_list *list, int bit, literal *found) {
  int count = 0;
  for (int i = 0; i < list->count; i++) {
    const spot *s = &spots[list->index[i]];
    found[count] = s->with_bit[bit];
    count += s->values >> bit & 1;
  }
  return count;
}

// Each value lies in exactly one of the spots.
static void add_unit(model *m, const spot *spots, const spot_list *list) {
  literal_buffer members = {0};
  for (value_set left = list->values; left; left = without_lowest(left))
    add_group(m, members, literals_with_bit(spots, list, lowest_bit(left), members));
}

static void add_cell(model *m, int cell, spot *out) {
  literal_buffer members = {0};
  int count = 0;
  out->values = has_several(m->candidates[cell]) ? m->candidates[cell] : 0;
  for (value_set left = out->values; left; left = without_lowest(left))
    out->with_bit[lowest_bit(left)] = members[count++] = positive(m->variable_count++);
  m->first_variable[cell + 1] = m->variable_count;
  add_group(m, members, count);
}

// Where a value has just one cell in the segment, that cell's variable serves for both.
static void add_segment(model *m, const spot *cells, const spot_list *list, spot *out) {
  literal_buffer members = {0};
  out->values = list->values;
  for (value_set left = list->values; left; left = without_lowest(left)) {
    const int count = literals_with_bit(cells, list, lowest_bit(left), members);
    const bool several = count > 1;
    members[count] = negation(positive(m->variable_count));
    out->with_bit[lowest_bit(left)] = several ? positive(m->variable_count) : members[0];
    add_group(m, members, several * (count + 1));
    m->variable_count += several;
  }
}

// Cuts the rows or the columns into segments, and adds the groups of those lines and of the boxes.
static void add_lines(model *m, const spot *cells, sudoku_unit_kind kind) {
  const unit_table *units = m->units;
  spot segments[SUDOKU_MAX_CELLS];
  spot_list boxes[SUDOKU_MAX_SIZE] = {0};
  int count = 0;
  for (int unit = kind * units->size; unit_kind(units, unit) == kind; unit++) {
    const uint16_t *cell = units->cells[unit], *end = cell + units->size;
    spot_list line = {0};
    while (cell < end) {
      const int box = units->of_cell[*cell].unit[SUDOKU_BOX];
      spot_list shared = {0};
      while (cell < end && units->of_cell[*cell].unit[SUDOKU_BOX] == box)
        append(&shared, cells, *cell++);
      add_segment(m, cells, &shared, &segments[count]);
      append(&line, segments, count);
      append(&boxes[box - SUDOKU_BOX * units->size], segments, count++);
    }
    add_unit(m, segments, &line);
  }
  for (int box = 0; box < units->size; box++) add_unit(m, segments, &boxes[box]);
}

static void add_groups(model *m) {
  const unit_table *units = m->units;
  spot cells[SUDOKU_MAX_CELLS];
  for (int cell = 0; cell < units->cell_count; cell++) add_cell(m, cell, &cells[cell]);
  m->cell_variables = m->variable_count;
  add_lines(m, cells, SUDOKU_ROW);
  add_lines(m, cells, SUDOKU_COLUMN);
  for (int unit = SUDOKU_DIAGONAL * units->size; unit < units->unit_count; unit++) {
    spot_list list = {0};
    for (int place = 0; place < units->size; place++)
      append(&list, cells, units->cells[unit][place]);
    add_unit(m, cells, &list);
  }
}

// A counting sort of the groups' members, by literal.
static void list_memberships(model *m, arena *memory) {
  const int literals = 2 * m->variable_count, total = m->membership_count;
  uint32_t *start = m->list_start = TAKE_ZEROED(memory, uint32_t, literals + 1);
  m->memberships = TAKE(memory, membership, total + BLOCK);
  m->rivals = TAKE(memory, rivals, total + BLOCK);
  for (int i = 0; i < 2 * total; i++) start[m->members[i]]++;
  for (int l = 0, sum = 0; l <= literals; l++) start[l] = sum += start[l] / 2;
  for (int group = 0; group < m->group_count; group++) {
    const int first = m->group_start[group], size = group_size(m, group);
    for (int at = first; at < first + size; at++) {
      const uint32_t entry = --start[m->members[at]];
      m->memberships[entry] = (membership){group, m->members[at]};
      m->rivals[entry] = (rivals){.count = size - 1, .at = at + 1};
    }
  }
}

void model_build(model *m, arena *memory) {
  m->group_start = TAKE(memory, uint32_t, MOST_GROUPS + 2);
  m->variable_count = m->group_count = m->group_start[0] = m->first_variable[0] = 0;
  m->members = (literal *)memory->next; // taken once their number is known
  add_groups(m);
  assert(m->variable_count <= MOST_VARIABLES && m->group_count <= MOST_GROUPS);
  m->membership_count = m->group_start[m->group_count] / 2;
  TAKE(memory, literal, 2 * m->membership_count + BLOCK);
  list_memberships(m, memory);
}
