#include "solve/general/lesson.h"

// What is known of a variable while a lesson is drawn.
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

void lesson_start(lesson *l, const model *m, const trail *t, const clause_store *clauses,
                  sum_store *sums, arena *memory) {
  *l = (lesson){.model = m, .trail = t, .clauses = clauses, .sums = sums};
  l->literals = TAKE(memory, literal, m->variable_count + 1);
  l->marks = TAKE_ZEROED(memory, uint8_t, m->variable_count);
  l->marked = TAKE(memory, literal, m->variable_count + 1);
}

// The false literals behind a fact that is not GIVEN. A group or a clause also holds its own.
static inline literal_run causes(const lesson *l, int variable, const uint16_t *reason,
                                 uint16_t detail) {
  assert(*reason != GIVEN);
  if (*reason < BY_GROUP) return (literal_run){reason, 1};
  if (*reason < BY_SUM) {
    const span group = l->model->groups[*reason - BY_GROUP];
    return (literal_run){l->model->members + group.at, group.count};
  }
  if (*reason == BY_CLAUSE) {
    const clause *c = clause_at(l->clauses, detail);
    return (literal_run){c->literals, c->size};
  }
  const int count = sums_explain(l->sums, l->trail, *reason - BY_SUM, variable, detail);
  return (literal_run){l->sums->explanation, count};
}

// Marks the literals, and returns how many of the current level were not marked before.
static inline int mark(lesson *l, literal_run run) {
  const origin *origins = l->trail->origins;
  const int level = l->trail->level;
  uint8_t *marks = l->marks;
  literal *next = l->marked + l->marked_count;
  int current = 0;
  for (int i = 0; i < run.count; i++) {
    const int v = variable_of(*next = run.at[i]), fresh = !marks[v];
    marks[v] = COVERED;
    next += fresh;
    current += fresh & (origins[v].level == level);
  }
  l->marked_count = next - l->marked;
  return current;
}

// Walks back from the dead end, swapping facts of the current level for their causes until only one
// is left, and returns it: the first UIP, or unique implication point. That fact and the marked
// ones of earlier levels cannot all hold.
static literal find_first_uip(lesson *l) {
  const trail *t = l->trail;
  const fact *f = &t->refuted, *behind = t->facts + t->fact_count;
  uint16_t detail = t->refuted_detail;
  int open = mark(l, (literal_run){&f->literal, 1});
  do {
    open += mark(l, causes(l, variable_of(f->literal), &f->reason, detail));
    if (f->reason == BY_CLAUSE) clause_at(l->clauses, detail)->used = true;
    assert(open > 0);
    do f = --behind;
    while (!l->marks[variable_of(f->literal)]);
    detail = t->detail_of[variable_of(f->literal)];
  } while (--open > 0);
  return f->literal;
}

static uint64_t level_bit(const lesson *l, int variable) {
  return 1ULL << l->trail->origins[variable].level % 64;
}

// Lists the marked literals of earlier levels. A candidate that a rival ruled out gives way to that
// rival, which often stands for many. Returns the set of their levels.
static uint64_t list_earlier(lesson *l) {
  uint64_t levels = 0;
  l->size = 1;
  for (int i = 0; i < l->marked_count; i++) {
    const int v = variable_of(l->marked[i]);
    const origin *from = &l->trail->origins[v];
    if (from->level == l->trail->level) continue;
    levels |= level_bit(l, v);
    if (from->reason < BY_GROUP)
      mark(l, (literal_run){&from->reason, 1});
    else
      l->literals[l->size++] = l->marked[i];
  }
  return levels;
}

// Whether the clause's other literals force the variable's value, so that it can do without it.
// This is MiniSat's recursive minimisation. A cause at none of the clause's `levels` cannot follow.
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_redundant(lesson *l, int variable, uint64_t levels, int depth) {
  const uint16_t *reason = &l->trail->origins[variable].reason;
  const bool is_stored = *reason < BY_SUM || *reason == BY_CLAUSE; // sums explain only in order
  if (!is_stored || !(levels & level_bit(l, variable)) || depth == 0) return false;
  const literal_run run = causes(l, variable, reason, l->trail->detail_of[variable]);
  for (int i = 0; i < run.count; i++) {
    const int v = variable_of(run.at[i]);
    if (l->marks[v] == COVERED || v == variable) continue;
    if (l->marks[v] == UNCOVERED) return false;
    const bool covered = is_redundant(l, v, levels, depth - 1);
    l->marks[v] = covered ? COVERED : UNCOVERED;
    l->marked[l->marked_count++] = run.at[i];
    if (!covered) return false;
  }
  return true;
}

// Drops the redundant literals, counts the levels of the rest, and puts second one of the latest.
static void minimise(lesson *l, uint64_t levels) {
  const int size = l->size;
  uint64_t kept_levels = 0;
  l->size = 1;
  l->level = 0;
  for (int i = 1; i < size; i++) {
    const literal next = l->literals[i];
    const int v = variable_of(next), level = l->trail->origins[v].level;
    if (is_redundant(l, v, levels, l->drawn < SHORT_SEARCH ? 1 : DEEPEST_PROOF)) continue;
    kept_levels |= level_bit(l, v);
    l->literals[l->size++] = next;
    if (level <= l->level) continue;
    l->level = level;
    l->literals[l->size - 1] = l->literals[1];
    l->literals[1] = next;
  }
  l->glue = __builtin_popcountll(kept_levels);
}

COMPILED_APART void lesson_draw(lesson *l, activity *a) {
  const trail *t = l->trail;
  while (l->settled < t->levels[1].fact)
    l->marks[variable_of(t->facts[l->settled++].literal)] = COVERED;

  l->literals[0] = negation(find_first_uip(l));
  activity_bump(a, variable_of(l->literals[0]));
  for (int i = 0; i < l->marked_count; i++) activity_bump(a, variable_of(l->marked[i]));
  minimise(l, list_earlier(l));
  for (int i = 0; i < l->marked_count; i++) l->marks[variable_of(l->marked[i])] = UNSEEN;
  l->marked_count = 0;
  l->drawn += l->drawn < SHORT_SEARCH;
}
