#include "solve/model/pieces.h"

enum { MAX_PIECES = 1536 };

INLINED void append(part_list *parts, const part *s) {
  parts->at[parts->count++] = s;
  parts->values |= s->values;
}

// Past its capacities the list has a margin, which is enough for what follows one such check.
enum {
  GROUP_MARGIN = 2 * SUDOKU_MAX_SIZE + 2,
  MEMBERSHIP_MARGIN = GROUP_MARGIN * (MAX_GROUP_SIZE + 1)
};

bool has_room(writer *w) {
  const group_list *list = w->list;
  w->is_full |= list->variable_count > MAX_VARIABLES || list->group_count > MAX_MODEL_GROUPS ||
                list->membership_count > MAX_MEMBERSHIPS ||
                w->next_piece == w->cells + w->units->cell_count + MAX_PIECES;
  return !w->is_full;
}

INLINED int draft_value(const group_list *list, const part_list *parts, int bit) {
  membership *next = draft(list);
  const uint16_t group = list->group_count;
  int size = 0;
  for (int i = 0; i < parts->count; i++) {
    next[size] = (membership){group, parts->at[i]->with_bit[bit]};
    size += parts->at[i]->values >> bit & 1;
  }
  return size;
}

void add_groups(writer *w, const part_list *parts, const part *whole, value_set values) {
  group_list *list = w->list;
  if (!has_room(w)) return;
  for (; values; values = without_lowest(values)) {
    const int bit = lowest_bit(values);
    int size = draft_value(list, parts, bit);
    if (whole) {
      if (size == 1 && draft(list)->member == whole->with_bit[bit]) continue;
      draft(list)[size++] = (membership){list->group_count, negation(whole->with_bit[bit])};
    }
    close_group(list, size);
  }
}

static void add_cell(group_list *list, value_set candidates, part *cell) {
  int size = 0;
  cell->values = open_candidates(candidates);
  cell->next = NULL;
  for (value_set left = cell->values; left; left = without_lowest(left)) {
    const literal l = cell->with_bit[lowest_bit(left)] = positive(list->variable_count++);
    list->of_candidate[variable_of(l)] = l;
    draft(list)[size++] = (membership){list->group_count, l};
  }
  close_group(list, size);
}

void writer_start(writer *w, arena *memory) {
  group_list *list = w->list;
  *list = (group_list){.of_candidate = list->of_candidate, .cage_values = list->cage_values};
  list->sizes = TAKE(memory, uint8_t, MAX_MODEL_GROUPS + GROUP_MARGIN);
  list->memberships = TAKE(memory, membership, MAX_MEMBERSHIPS + MEMBERSHIP_MARGIN);
  list->large_cages = TAKE(memory, large_cage, MAX_LARGE_CAGES);
  arena scratch = *memory;
  w->cells = TAKE(&scratch, part, w->units->cell_count + MAX_PIECES);
  w->next_piece = w->cells + w->units->cell_count;
  for (int cell = 0; cell < w->units->cell_count; cell++)
    add_cell(list, w->candidates[cell], &w->cells[cell]);
  list->cell_variables = list->variable_count;
}

static void list_parts(const writer *w, const cell_list *cells, part_list *parts) {
  parts->count = parts->values = 0;
  for (int i = 0; i < cells->count; i++) append(parts, &w->cells[cells->at[i]]);
}

void add_uncut(writer *w, const cell_list *cells) {
  part_list parts;
  list_parts(w, cells, &parts);
  add_groups(w, &parts, NULL, parts.values);
}

const part *piece_of(writer *w, const cell_list *cells) {
  part *first = &w->cells[cells->at[0]];
  if (cells->count == 1 || !has_room(w)) return first;
  for (const part *known = first->next; known; known = known->next) {
    int same = 0;
    while (same < cells->count && known->cells.at[same] == cells->at[same]) same++;
    if (same == cells->count && same == known->cells.count) return known;
  }
  part_list parts;
  list_parts(w, cells, &parts);
  part *piece = w->next_piece++;
  piece->values = parts.values;
  piece->cells = *cells;
  piece->next = first->next;
  first->next = piece;

  // Where a value has just one cell in the piece, that cell's variable serves for both, and no
  // group is needed. Which case holds is unpredictable, so `several` picks by arithmetic.
  group_list *list = w->list;
  for (value_set left = parts.values; left; left = without_lowest(left)) {
    const int size = draft_value(list, &parts, lowest_bit(left)), several = size > 1;
    const literal own = positive(list->variable_count), only = draft(list)->member;
    draft(list)[size] = (membership){list->group_count, negation(own)};
    piece->with_bit[lowest_bit(left)] = only + several * (own - only);
    close_group(list, several * (size + 1));
    list->variable_count += several;
  }
  return piece;
}

// Cells with the same label fall into one piece. A label of 0 leaves the cell by itself.
INLINED int label_of(const unit_table *units, int cell, int cut) {
  if (cut == BY_CAGE) return cage_of(units, cell);
  const int last = units->of_cell[cell].count - 1;
  if (cut == BY_LAST_UNIT) return last > BY_BOX ? units->of_cell[cell].unit[last] : 0;
  return 1 + units->of_cell[cell].unit[cut];
}

// Gives no pieces if the cut would leave the cells whole.
static void cut_up(writer *w, const cell_list *cells, int cut, part_list *pieces) {
  pieces->count = pieces->values = 0;
  for (cell_list piece, rest; cells->count > 0; cells = &rest) {
    const int label = label_of(w->units, cells->at[0], cut), count = cells->count;
    piece.at[0] = cells->at[0];
    piece.count = 1;
    rest.count = 0;
    for (int i = 1; i < count; i++) {
      const int cell = piece.at[piece.count] = rest.at[rest.count] = cells->at[i];
      const bool joins = label && label_of(w->units, cell, cut) == label;
      piece.count += joins;
      rest.count += !joins;
    }
    if (piece.count == count && pieces->count == 0 && count > 1) return;
    append(pieces, piece_of(w, &piece));
  }
}

bool add_cuts(writer *w, const cell_list *cells, const part *whole, unsigned cuts) {
  bool any = false;
  for (; cuts; cuts = without_lowest(cuts)) {
    part_list pieces;
    cut_up(w, cells, lowest_bit(cuts), &pieces);
    if (pieces.count == 0 || pieces.count == cells->count) continue;
    add_groups(w, &pieces, whole, pieces.values);
    any = true;
  }
  return any;
}
