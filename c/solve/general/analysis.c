#include "solve/general/analysis.h"

// What is known of a variable during one analysis.
enum {
  UNSEEN,
  COVERED,   // it is in the clause, or its value follows from those that are
  UNCOVERED, // its value does not
};

// A short search gains too little from short clauses to pay for long proofs.
enum { SHORT_SEARCH = 300, DEEPEST_PROOF = 32 };

typedef struct {
  const literal *at;
  int count;
} literal_run;

void analysis_start(analysis *self, const model *m, const trail *t, const clause_store *clauses,
                    sum_store *sums, table_store *tables, arena *memory) {
  *self = (analysis){.model = m, .trail = t, .clauses = clauses, .sums = sums, .tables = tables};
  self->literals = TAKE(memory, literal, m->variable_count + 1);
  self->marks = TAKE_ZEROED(memory, uint8_t, m->variable_count);
  self->marked = TAKE(memory, literal, m->variable_count + 1);
}

// The false literals behind a fact that is not GIVEN. All but a rival and a sum also hold its own.
static inline literal_run causes(const analysis *self, int variable, const uint16_t *reason,
                                 uint16_t detail) {
  assert(*reason != GIVEN);
  if (*reason < BY_GROUP) return (literal_run){reason, 1};
  if (*reason < BY_SUM) {
    const span group = self->model->groups[*reason - BY_GROUP];
    return (literal_run){self->model->members + group.at, group.count};
  }
  if (*reason == BY_CLAUSE) {
    const clause *c = clause_at(self->clauses, detail);
    return (literal_run){c->literals, c->size};
  }
  if (*reason == BY_TABLE) {
    const int count = tables_explain(self->tables, self->trail, detail);
    return (literal_run){self->tables->explanation, count};
  }
  const int count = sums_explain(self->sums, self->trail, *reason - BY_SUM, variable, detail);
  return (literal_run){self->sums->explanation, count};
}

// Marks the literals, and returns how many of the current level were not marked before.
static inline int mark(analysis *self, literal_run run) {
  const origin *origins = self->trail->origins;
  const int level = self->trail->level;
  uint8_t *marks = self->marks;
  literal *next = self->marked + self->marked_count;
  int current = 0;
  for (int i = 0; i < run.count; i++) {
    const int v = variable_of(*next = run.at[i]), fresh = !marks[v];
    marks[v] = COVERED;
    next += fresh;
    current += fresh & (origins[v].level == level);
  }
  self->marked_count = next - self->marked;
  return current;
}

// Walks back from the dead end, swapping facts of the current level for their causes until only one
// is left, and returns it: the first UIP, or unique implication point. That fact and the marked
// ones of earlier levels cannot all hold.
static literal find_first_uip(analysis *self) {
  const trail *t = self->trail;
  const fact *f = &t->refuted, *behind = t->facts + t->fact_count;
  uint16_t detail = t->refuted_detail;
  int open = mark(self, (literal_run){&f->literal, 1});
  do {
    open += mark(self, causes(self, variable_of(f->literal), &f->reason, detail));
    if (f->reason == BY_CLAUSE) note_use(clause_at(self->clauses, detail));
    assert(open > 0);
    do f = --behind;
    while (!self->marks[variable_of(f->literal)]);
    detail = t->detail_of[variable_of(f->literal)];
  } while (--open > 0);
  return f->literal;
}

static uint64_t level_bit(const analysis *self, int variable) {
  return 1ULL << self->trail->origins[variable].level % 64;
}

// Lists the marked literals of earlier levels. A candidate that a rival ruled out gives way to that
// rival, which often stands for many. Returns the set of their levels.
static uint64_t list_earlier(analysis *self) {
  uint64_t levels = 0;
  self->size = 1;
  for (int i = 0; i < self->marked_count; i++) {
    const int v = variable_of(self->marked[i]);
    const origin *from = &self->trail->origins[v];
    if (from->level == self->trail->level) continue;
    levels |= level_bit(self, v);
    if (from->reason < BY_GROUP)
      mark(self, (literal_run){&from->reason, 1});
    else
      self->literals[self->size++] = self->marked[i];
  }
  return levels;
}

// Whether the clause's other literals force the variable's value, so that it can do without it.
// This is MiniSat's recursive minimisation. A cause at none of the clause's `levels` cannot follow.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_redundant(analysis *self, int variable, uint64_t levels, int depth) {
  const uint16_t *reason = &self->trail->origins[variable].reason;
  const bool is_stored = *reason < BY_SUM || *reason == BY_CLAUSE; // sums explain only in order
  if (!is_stored || !(levels & level_bit(self, variable)) || depth == 0) return false;
  const literal_run run = causes(self, variable, reason, self->trail->detail_of[variable]);
  for (int i = 0; i < run.count; i++) {
    const int v = variable_of(run.at[i]);
    if (self->marks[v] == COVERED || v == variable) continue;
    if (self->marks[v] == UNCOVERED) return false;
    const bool covered = is_redundant(self, v, levels, depth - 1);
    self->marks[v] = covered ? COVERED : UNCOVERED;
    self->marked[self->marked_count++] = run.at[i];
    if (!covered) return false;
  }
  return true;
}

// Drops the redundant literals, counts the levels of the rest, and puts second one of the latest.
static void minimise(analysis *self, uint64_t levels) {
  const int size = self->size;
  uint64_t kept_levels = 0;
  self->size = 1;
  self->level = 0;
  for (int i = 1; i < size; i++) {
    const literal next = self->literals[i];
    const int v = variable_of(next), level = self->trail->origins[v].level;
    if (is_redundant(self, v, levels, self->runs < SHORT_SEARCH ? 1 : DEEPEST_PROOF)) continue;
    kept_levels |= level_bit(self, v);
    self->literals[self->size++] = next;
    if (level <= self->level) continue;
    self->level = level;
    self->literals[self->size - 1] = self->literals[1];
    self->literals[1] = next;
  }
  self->glue = __builtin_popcountll(kept_levels);
}

COMPILED_APART void analysis_run(analysis *self, activity *scores) {
  const trail *t = self->trail;
  while (self->settled < t->levels[1].fact)
    self->marks[variable_of(t->facts[self->settled++].literal)] = COVERED;

  self->literals[0] = negation(find_first_uip(self));
  activity_weigh(scores, t);
  activity_bump(scores, variable_of(self->literals[0]));
  for (int i = 0; i < self->marked_count; i++) activity_bump(scores, variable_of(self->marked[i]));
  minimise(self, list_earlier(self));
  for (int i = 0; i < self->marked_count; i++) self->marks[variable_of(self->marked[i])] = UNSEEN;
  self->marked_count = 0;
  self->runs += self->runs < SHORT_SEARCH;
}
