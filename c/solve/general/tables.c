#include "solve/general/tables.h"

#include "core/vector.h"
#include "solve/model/cages.h"

enum { VECTOR_BITS = 128, MAX_VECTORS = MAX_COMBINATIONS / VECTOR_BITS };

typedef struct {
  u32x4 at[MAX_VECTORS];
} combination_set;

// Values that a cage is taken to have, and to lack.
typedef struct {
  value_set present, absent;
} contents;

// A fact's detail is SLOTS * table + slot. The slot is the bit of the fact's value, or DEAD_END.
enum { DEAD_END = SUDOKU_MAX_SIZE, SLOTS };

struct cage_table {
  const large_cage *cage;
  int vectors; // of each set, that are in use
  combination_set all, with_bit[SUDOKU_MAX_SIZE];
  contents impossible[SLOTS]; // what no combination has: the causes, and the opposite of the fact
};

static void add_to_set(combination_set *set, int index) {
  set->at[index / VECTOR_BITS][index % VECTOR_BITS / 32] |= 1U << index % 32;
}

static void add_table(table_store *s, const large_cage *cage, const combination_list *all) {
  cage_table *table = &s->tables[s->count];
  *table = (cage_table){cage, (all->count + VECTOR_BITS - 1) / VECTOR_BITS};
  for (int i = 0; i < all->count; i++) {
    add_to_set(&table->all, i);
    for (value_set left = all->at[i]; left; left = without_lowest(left))
      add_to_set(&table->with_bit[lowest_bit(left)], i);
  }
  for (value_set left = cage->values; left; left = without_lowest(left))
    s->wakes[variable_of(cage->with_bit[lowest_bit(left)])] |= 1U << s->count % 32;
  s->count++;
}

void tables_start(table_store *s, const model *m, arena *memory, int32_t *budget) {
  *s = (table_store){.due = UINT32_MAX};
  if (!m->large_cage_count || !can_spare(memory, m->variable_count * sizeof *s->wakes)) return;
  s->wakes = TAKE_ZEROED(memory, uint32_t, m->variable_count);
  s->tables = TAKE(memory, cage_table, 0);
  for (int i = 0; i < m->large_cage_count && can_spare(memory, sizeof(cage_table)); i++) {
    combination_list all;
    list_combinations(&all, m->large_cages[i].equation, m->candidates, MAX_COMBINATIONS);
    *budget -= 8 * all.count;
    if (all.count == 0 || all.count > MAX_COMBINATIONS) continue;
    TAKE(memory, cage_table, 1);
    add_table(s, &m->large_cages[i], &all);
  }
}

// Keeps the combinations that have the value, or else those that lack it.
INLINED void narrow(const cage_table *table, combination_set *set, int bit, bool has) {
  for (int i = 0; i < table->vectors; i++) set->at[i] &= table->with_bit[bit].at[i] ^ splat(-!has);
}

INLINED bool overlap(const cage_table *table, const combination_set *a, const combination_set *b) {
  u32x4 both = splat(0);
  for (int i = 0; i < table->vectors; i++) both |= a->at[i] & b->at[i];
  return any_bit(both);
}

INLINED bool all_have(const cage_table *table, const combination_set *set, int bit) {
  u32x4 without = splat(0);
  for (int i = 0; i < table->vectors; i++) without |= set->at[i] & ~table->with_bit[bit].at[i];
  return !any_bit(without);
}

INLINED contents known_contents(const large_cage *cage, const trail *t) {
  contents known = {0};
  for (value_set left = cage->values; left; left = without_lowest(left)) {
    const int bit = lowest_bit(left);
    known.present |= (value_set)t->is_true[cage->with_bit[bit]] << bit;
    known.absent |= (value_set)is_false(t, cage->with_bit[bit]) << bit;
  }
  return known;
}

// Any literal of the explanation can stand as the one that is refuted.
static bool report_dead_end(table_store *s, trail *t, int index, contents known) {
  const uint16_t detail = SLOTS * index + DEAD_END;
  s->tables[index].impossible[DEAD_END] = known;
  trail_note_origins(t);
  tables_explain(s, t, detail);
  return trail_force(t, s->explanation[0], BY_TABLE, detail);
}

static bool propagate_table(table_store *s, trail *t, int index) {
  cage_table *table = &s->tables[index];
  const contents known = known_contents(table->cage, t);
  const value_set settled = known.present | known.absent;
  combination_set possible = table->all;
  for (value_set left = settled; left; left = without_lowest(left))
    narrow(table, &possible, lowest_bit(left), known.present & only_lowest(left));
  if (!overlap(table, &possible, &possible)) return report_dead_end(s, t, index, known);

  for (value_set left = table->cage->values & ~settled; left; left = without_lowest(left)) {
    const int bit = lowest_bit(left);
    const literal in_cage = table->cage->with_bit[bit];
    if (!overlap(table, &possible, &table->with_bit[bit])) {
      table->impossible[bit] = (contents){known.present | 1U << bit, known.absent};
      trail_force(t, negation(in_cage), BY_TABLE, SLOTS * index + bit);
    } else if (all_have(table, &possible, bit)) {
      table->impossible[bit] = (contents){known.present, known.absent | 1U << bit};
      trail_force(t, in_cage, BY_TABLE, SLOTS * index + bit);
    }
  }
  return true;
}

COMPILED_APART bool tables_propagate(table_store *s, trail *t, int32_t *budget) {
  uint32_t due = s->due;
  for (const fact *f = t->facts + s->processed; f < t->facts + t->fact_count; f++)
    due |= s->wakes[variable_of(f->literal)];
  s->processed = t->fact_count;
  s->due = 0;
  for (; due; due = without_lowest(due))
    for (int index = lowest_bit(due); index < s->count; index += 32) {
      *budget -= 16;
      if (!propagate_table(s, t, index)) return false;
    }
  return true;
}

// Lists the bits of the values, by the level of their facts, and returns how many they are.
static int sort_by_level(const large_cage *cage, const trail *t, value_set values, int *bits) {
  int levels[SUDOKU_MAX_SIZE], count = 0;
  for (; values; values = without_lowest(values)) {
    const int bit = lowest_bit(values), level = t->origins[variable_of(cage->with_bit[bit])].level;
    int at = count++;
    for (; at > 0 && levels[at - 1] > level; at--) {
      levels[at] = levels[at - 1];
      bits[at] = bits[at - 1];
    }
    levels[at] = level;
    bits[at] = bit;
  }
  return count;
}

// From the latest fact back, leaves out each one without which there would still be no combination.
COMPILED_APART int tables_explain(table_store *s, const trail *t, uint16_t detail) {
  const cage_table *table = &s->tables[detail / SLOTS];
  const contents clash = table->impossible[detail % SLOTS];
  int bits[SUDOKU_MAX_SIZE], size = 0;
  const int count = sort_by_level(table->cage, t, clash.present | clash.absent, bits);

  combination_set left_by_earlier[SUDOKU_MAX_SIZE], left_by_kept = table->all;
  left_by_earlier[0] = table->all;
  for (int i = 1; i < count; i++) {
    left_by_earlier[i] = left_by_earlier[i - 1];
    narrow(table, &left_by_earlier[i], bits[i - 1], clash.present >> bits[i - 1] & 1);
  }
  for (int i = count - 1; i >= 0; i--) {
    if (!overlap(table, &left_by_earlier[i], &left_by_kept)) continue;
    const bool has = clash.present >> bits[i] & 1;
    const literal in_cage = table->cage->with_bit[bits[i]];
    narrow(table, &left_by_kept, bits[i], has);
    s->explanation[size++] = has ? negation(in_cage) : in_cage;
  }
  return size;
}
