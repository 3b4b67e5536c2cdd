#include "solve/general/clauses.h"

enum {
  POOL_BYTES = GRAIN * 65536,
  SPARE_BYTES = 96 * 1024,    // half of this holds the longest clause
  FIRST_LIMIT = 1000,         // on the number of clauses
  LIMIT_GROWTH = 200,         // at each reduction
  KILLER_LIMIT_GROWTH = 1500, // a killer's groups cost more than its clauses, so more clauses pay
  MAX_CLAUSES = 16384,
  CHUNK = 64, // facts that are checked for watches in one go
};

static watch *watches_of(const clause_store *store, literal l) {
  return (watch *)(store->base + GRAIN * store->watches[l].at);
}

static int take_offset(clause_store *store, size_t bytes) {
  const unsigned char *piece = arena_take(&store->pool, (bytes + GRAIN - 1) / GRAIN * GRAIN);
  return (size_t)(piece - store->base) / GRAIN;
}

static size_t clause_bytes(int size) { return sizeof(clause) + size * sizeof(literal); }

static void drop_watches(clause_store *store) {
  memset(store->watches, 0, store->literal_count * sizeof *store->watches);
  memset(store->room, 0, store->literal_count * sizeof *store->room);
}

void clauses_start(clause_store *store, const model *m, arena *memory) {
  *store = (clause_store){.limit = FIRST_LIMIT, .literal_count = 2 * m->variable_count};
  store->is_killer = m->units->rules.cage_count > 0;
  store->limit_growth = m->cage_value_count ? KILLER_LIMIT_GROWTH : LIMIT_GROWTH;
  store->watches = TAKE(memory, watch_list, store->literal_count);
  store->room = TAKE(memory, uint16_t, store->literal_count);
  store->all = TAKE(memory, uint16_t, MAX_CLAUSES);
  drop_watches(store);
}

void clauses_take_pool(clause_store *store, arena memory) {
  store->base = memory.next;
  store->pool = memory;
  if (arena_room(&memory) > POOL_BYTES) store->pool.end = store->base + POOL_BYTES;
}

// A full list moves to a place twice the size. If the pool has none, the clause goes unwatched
// until the reduction that is then due.
static void add_watch(clause_store *store, literal l, watch w) {
  watch_list *list = &store->watches[l];
  if (list->count == store->room[l]) {
    const int room = list->count ? 2 * list->count : GRAIN / sizeof(watch);
    if (arena_room(&store->pool) < room * sizeof(watch) + SPARE_BYTES / 2) return;
    const watch *old = watches_of(store, l);
    list->at = take_offset(store, room * sizeof(watch));
    store->room[l] = room;
    memcpy(watches_of(store, l), old, list->count * sizeof(watch));
  }
  watches_of(store, l)[list->count++] = w;
}

static void watch_clause(clause_store *store, int offset) {
  const literal *literals = clause_at(store, offset)->literals;
  add_watch(store, literals[0], (watch){literals[1], offset});
  add_watch(store, literals[1], (watch){literals[0], offset});
}

static int keep(clause_store *store, const literal *literals, int size, int glue, int uses) {
  assert(size > 1 && store->count < MAX_CLAUSES);
  const int offset = store->all[store->count++] = take_offset(store, clause_bytes(size));
  clause *c = clause_at(store, offset);
  memmove(c->literals, literals, size * sizeof(literal));
  c->size = size;
  c->uses = uses;
  c->glue = glue;
  return offset;
}

void clauses_learn(clause_store *store, trail *t, const literal *literals, int size, int glue) {
  for (int i = 1; i < size; i++) assert(is_false(t, literals[i]));
  if (size > 1) {
    const int offset = keep(store, literals, size, glue, 1);
    watch_clause(store, offset);
    t->detail_of[variable_of(literals[0])] = offset;
  }
  trail_add(t, literals[0], size > 1 ? BY_CLAUSE : GIVEN);
}

// Visits the clauses that watch a literal which has turned false.
static bool visit(clause_store *store, trail *t, literal lost) {
  const uint8_t *is_true = t->is_true;
  watch *first = watches_of(store, lost), *end = first + store->watches[lost].count;
  bool alive = true;
  for (watch *w = first; w < end; w++) {
    if (is_true[w->blocker]) continue;
    clause *c = clause_at(store, w->clause);
    assert(c->literals[0] == lost || c->literals[1] == lost);
    // XOR gives the other watched literal with no branch, as in Kissat.
    const literal other = w->blocker = c->literals[0] ^ c->literals[1] ^ lost;
    if (is_true[other]) continue;
    literal *spare = c->literals + 2, *last = c->literals + c->size;
    while (spare < last && is_true[negation(*spare)]) spare++;
    if (spare == last) {
      alive = trail_force(t, other, BY_CLAUSE, w->clause);
      if (!alive) break;
    } else if (is_true[*spare]) {
      w->blocker = *spare;
    } else {
      c->literals[0] = other;
      c->literals[1] = *spare;
      *spare = lost;
      add_watch(store, c->literals[1], *w);
      *w-- = *--end;
    }
  }
  store->watches[lost].count = end - first;
  return alive;
}

COMPILED_APART bool clauses_propagate(clause_store *store, trail *t, int32_t *budget) {
  const int known = t->fact_count;
  if (!store->count) store->processed = known;
  while (store->processed < known && t->fact_count == known) {
    literal watched[CHUNK];
    int count = 0, end = store->processed + CHUNK < known ? store->processed + CHUNK : known;
    for (int i = store->processed; i < end; i++) {
      const literal lost = watched[count] = negation(t->facts[i].literal);
      count += store->watches[lost].count != 0;
    }
    store->processed = end;
    for (int i = 0; i < count; i++) {
      *budget -= store->watches[watched[i]].count;
      if (!visit(store, t, watched[i])) return false;
    }
  }
  return true;
}

bool clauses_are_full(const clause_store *store) {
  return store->count >= store->limit || arena_room(&store->pool) < SPARE_BYTES;
}

// From 0 to 255. A killer gains by the clauses that have long been useful, and a plain grid by
// those that were useful of late.
static int badness(const clause_store *store, const clause *c) {
  const int score = store->is_killer ? 8 * (c->glue + c->size) / (2 + c->uses)
                                     : (16 * c->glue + c->size) / (c->uses ? 12 : 4);
  return score < 255 ? score : 255;
}

// Drops the false literals of a clause, and returns how many are left; none if one is true.
static int shorten(clause *c, const trail *t) {
  int size = 0;
  for (int i = 0; i < c->size; i++) {
    if (t->is_true[c->literals[i]]) return 0;
    if (!is_false(t, c->literals[i])) c->literals[size++] = c->literals[i];
  }
  return size;
}

void clauses_reduce(clause_store *store, const trail *t) {
  assert(t->level == 0);
  const int before = store->count;
  int with_badness[256] = {0}, cut = 0;
  for (int i = 0; i < before; i++) with_badness[badness(store, clause_at(store, store->all[i]))]++;
  for (int better = 0; cut < 255 && (better += with_badness[cut]) <= before / 2;) cut++;

  store->pool.next = store->base;
  store->count = 0;
  for (int i = 0; i < before; i++) {
    clause *c = clause_at(store, store->all[i]);
    const int size = badness(store, c) < cut ? shorten(c, t) : 0;
    if (size > 1) keep(store, c->literals, size, c->glue, store->is_killer ? c->uses / 2 : 0);
  }
  drop_watches(store);
  for (int i = 0; i < store->count; i++) watch_clause(store, store->all[i]);
  if (store->limit + store->limit_growth <= MAX_CLAUSES) store->limit += store->limit_growth;
}
