#include "solve/model/groups.h"

#include "solve/model/cages.h"
#include "solve/model/pieces.h"

static_assert((int)FEW_COMBINATIONS < MAX_GROUP_SIZE, "a cage's combinations fit in a group");

// Lists the open cells, and returns the values of the others.
static value_set list_open(const writer *w, const uint16_t *cells, int count, cell_list *open) {
  value_set placed = 0;
  open->count = 0;
  for (int i = 0; i < count; i++) {
    const value_set left = w->candidates[open->at[open->count] = cells[i]];
    open->count += has_several(left);
    placed |= left * !has_several(left);
  }
  return placed;
}

static void add_unit(writer *w, int unit, unsigned cuts) {
  const sudoku_unit_kind kind = unit_kind(w->units, unit);
  if (kind <= SUDOKU_COLUMN) cuts &= ~(1 << BY_ROW | 1 << BY_COLUMN);
  if (kind == SUDOKU_BOX) cuts &= ~(1 << BY_BOX);
  cell_list open;
  list_open(w, w->units->cells[unit], w->units->size, &open);
  if (!add_cuts(w, &open, NULL, cuts)) add_uncut(w, &open);
}

// Either `otherwise` holds, or one of the combinations that have a value, or of those that lack it.
// Their variables start at `first`.
INLINED void add_either(group_list *list, const combination_list *all, int first, int bit, bool has,
                        literal otherwise) {
  int size = 0;
  for (int i = 0; i < all->count; i++) {
    draft(list)[size] = (membership){list->group_count, positive(first + i)};
    size += (all->at[i] >> bit & 1) == has;
  }
  draft(list)[size] = (membership){list->group_count, otherwise};
  close_group(list, size < all->count ? size + 1 : 0);
}

static void add_large_cage(group_list *list, const equation *e, const part *cage) {
  if (e->kind != CAGE || list->large_cage_count == MAX_LARGE_CAGES) return;
  large_cage *large = &list->large_cages[list->large_cage_count++];
  large->equation = e;
  large->values = cage->values;
  memcpy(large->with_bit, cage->with_bit, sizeof large->with_bit);
}

// Exactly one combination holds, and it has just those values that lie in the cage.
static void add_combinations(writer *w, const equation *e, const part *cage) {
  group_list *list = w->list;
  combination_list all;
  list_combinations(&all, e, w->candidates, FEW_COMBINATIONS);
  if (!has_room(w)) return;
  if (all.count > FEW_COMBINATIONS) {
    add_large_cage(list, e, cage);
    return;
  }
  const int first = list->variable_count;
  list->variable_count += all.count;
  for (int i = 0; i < all.count; i++)
    draft(list)[i] = (membership){list->group_count, positive(first + i)};
  close_group(list, all.count);
  for (value_set left = cage->values; left; left = without_lowest(left)) {
    const int bit = lowest_bit(left);
    const literal in_cage = cage->with_bit[bit];
    add_either(list, &all, first, bit, false, in_cage);
    add_either(list, &all, first, bit, true, negation(in_cage));
    if (list->cage_values) list->cage_values[list->cage_value_count++] = in_cage;
  }
}

static void add_cage(writer *w, const equation *e, unsigned cuts) {
  cell_list open;
  list_open(w, e->cells, e->count, &open);
  if (open.count < 2) return;
  const part *cage = piece_of(w, &open);
  add_cuts(w, &open, cage, cuts);
  add_combinations(w, e, cage);
}

// A value that is placed on either side gets no groups: they are only an aid.
static void add_same_values(writer *w, const equation *e) {
  cell_list a, b;
  const value_set placed =
      list_open(w, e->cells, e->added, &a) | list_open(w, e->cells + e->added, e->added, &b);
  if (!a.count || !b.count) return;
  const part *one = piece_of(w, &a), *other = piece_of(w, &b);
  const part_list just_one = {1, one->values, {one}}, none = {0};
  add_groups(w, &just_one, other, other->values & ~placed);
  add_groups(w, &none, one, one->values & ~other->values & ~placed);
}

// A cage that holds every value serves as a unit, while there is room. Those that lie between a
// windoku's windows make an empty 25x25 several times quicker to fill.
static void add_full_cages(writer *w, const equation_list *equations) {
  const int size = w->units->size;
  for (const equation *e = equations->at; e < equations->at + equations->count; e++) {
    if (w->list->membership_count + size * size > MAX_MEMBERSHIPS) return;
    if (!is_cage(e) || e->count < size) continue;
    cell_list open;
    list_open(w, e->cells, e->count, &open);
    add_uncut(w, &open);
  }
}

// Whether cages mostly hang together. If their cells lie scattered, a cage's values say little.
static bool has_compact_cages(const unit_table *units) {
  const int size = units->size, cages = units->rules.cage_count;
  if (!cages) return false;
  int joins = 0; // a connected cage has at least one fewer than it has cells
  for (int cell = 0; cell < units->cell_count; cell++) {
    const int cage = cage_of(units, cell);
    if (!cage) continue;
    if (cell % size > 0 && cage_of(units, cell - 1) == cage) joins++;
    if (cell >= size && cage_of(units, cell - size) == cage) joins++;
  }
  return 2 * joins >= units->cage_end[cages] - cages;
}

bool write_groups(group_list *list, const unit_table *units, const equation_list *equations,
                  const value_set *candidates, model_detail detail, arena *memory) {
  writer w = {.list = list, .units = units, .candidates = candidates};
  if (detail != UNITS_ALONE && has_compact_cages(units))
    list->cage_values = TAKE(memory, literal, equations->count * units->size);
  writer_start(&w, memory);
  if (list->cell_variables == 0) return true;
  unsigned cuts = detail == UNITS_ALONE ? 0 : 1 << BY_ROW | 1 << BY_COLUMN | 1 << BY_BOX;
  if (detail == EVERY_PIECE) {
    if (units->unit_count > 3 * units->size) cuts |= 1 << BY_LAST_UNIT;
    if (units->rules.cage_count) cuts |= 1 << BY_CAGE;
  }
  for (int i = 0; i < equations->count && detail != UNITS_ALONE; i++) {
    const equation *e = &equations->at[i];
    if (is_cage(e)) add_cage(&w, e, detail == EVERY_PIECE ? cuts : 0);
    if (e->kind == SAME_VALUES) add_same_values(&w, e);
  }
  list->guess_variables = list->variable_count;
  // Where cages cover nearly all the grid, segments cost more than they find.
  if (cuts >> BY_CAGE && 5 * units->cage_end[units->rules.cage_count] > 4 * units->cell_count)
    cuts &= 1 << BY_CAGE | 1 << BY_LAST_UNIT;
  for (int unit = 0; unit < units->unit_count; unit++) add_unit(&w, unit, cuts);
  if (detail == UNITS_ALONE) add_full_cages(&w, equations);
  return has_room(&w);
}
