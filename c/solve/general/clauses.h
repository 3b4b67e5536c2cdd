// The learned clauses: sets of literals of which at least one is true in every solution.
// All follow from the rules, so forgetting one costs time and never changes an answer.
#ifndef SOLVE_GENERAL_CLAUSES_H
#define SOLVE_GENERAL_CLAUSES_H

#include "solve/general/trail.h"

// A clause is looked at only when one of its two watched literals, the first two, turns false.
typedef struct {
  uint16_t size;
  uint8_t glue; // the number of levels among its literals when it was learned; also called LBD
  uint8_t uses; // as a cause of a dead end; reductions make them fade
  literal literals[];
} clause;

static inline void note_use(clause *c) { c->uses += c->uses < UINT8_MAX; }

typedef struct {
  literal blocker; // another literal of the clause; while it is true, the clause needs no look
  uint16_t clause;
} watch;

typedef struct {
  uint16_t at, count;
} watch_list;

// Clauses and watch lists share one pool, and are named by their offset there, in grains.
enum { GRAIN = 32 };

typedef struct {
  unsigned char *base;
  arena pool;
  watch_list *watches; // by literal
  uint16_t *room;      // by literal: how many watches its list can hold
  uint16_t *all;       // every clause, oldest first
  int count, limit, limit_growth;
  int processed; // facts whose watches have been visited
  int literal_count;
  bool is_killer;
} clause_store;

static inline clause *clause_at(const clause_store *store, int offset) {
  return (clause *)(store->base + GRAIN * offset);
}

void clauses_start(clause_store *store, const model *m, arena *memory);

// Completes the start. Takes the rest of the memory, or as much as it can use.
void clauses_take_pool(clause_store *store, arena memory);

// Keeps a clause whose literals are all false but the first, and makes that one true. The second
// must be of the latest level among the others.
void clauses_learn(clause_store *store, trail *t, const literal *literals, int size, int glue);

// Adds some of what the clauses force, or nothing if they force nothing. False means a dead end,
// and sets the trail's `refuted`.
bool clauses_propagate(clause_store *store, trail *t, int32_t *budget);

// While this is false, there is room for another clause.
bool clauses_are_full(const clause_store *store);

// Keeps at most half: those that are short, of little glue, and much used. The trail must be at
// level 0, and fully propagated.
void clauses_reduce(clause_store *store, const trail *t);

#endif
