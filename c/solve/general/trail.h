// The trail: the facts that the search has guessed and deduced, in order, and unit propagation
// through the groups. A fact's level is the number of guesses up to it.
#ifndef SOLVE_GENERAL_TRAIL_H
#define SOLVE_GENERAL_TRAIL_H

#include "solve/model/model.h"
#include "solve/step.h"

// Why a literal is true. A reason below BY_GROUP is itself a literal: the negation of a true rival.
enum {
  BY_GROUP = 2 * MAX_VARIABLES, // plus a group whose other members are all false
  BY_SUM =
      BY_GROUP + MAX_MODEL_GROUPS, // plus an equation; the detail is the facts it had processed
  BY_TABLE = 0xFFFD,               // the detail is for tables_explain
  BY_CLAUSE = 0xFFFE,              // the detail is the clause
  GIVEN = 0xFFFF,                  // a guess, or a fact of level 0
};

static_assert(BY_SUM + SUDOKU_MAX_CELLS + MAX_IMPLIED <= BY_TABLE, "a reason fits in 16 bits");

typedef struct {
  literal literal;
  uint16_t reason;
} fact;

typedef struct {
  uint16_t level, reason;
} origin;

// Where a level of guessing begins, in `facts` and in `losses`.
typedef struct {
  uint32_t fact, loss;
} level_start;

typedef struct {
  uint8_t *is_true; // by literal
  fact *facts;
  int fact_count;
  int propagated; // facts whose groups have been visited
  int level;      // guesses among the facts
  level_start *levels;

  origin *origins;     // by variable, once its fact is propagated
  uint16_t *detail_of; // by variable, where its reason has one

  // For each group, the members that are not false: one less than their number in the top byte,
  // and their sum below. With one member left, the tally is that member.
  uint32_t *tallies;
  membership *losses; // what has been taken off the tallies
  int loss_count;

  fact refuted; // after a dead end: a fact that follows, but whose negation is true
  uint16_t refuted_detail;
} trail;

static inline bool is_false(const trail *t, literal l) { return t->is_true[negation(l)]; }

static inline void trail_add(trail *t, literal l, uint16_t reason) {
  assert(!t->is_true[l] && !is_false(t, l));
  t->is_true[l] = true;
  t->facts[t->fact_count++] = (fact){l, reason};
}

// Adds a fact that has no cause, unless it is there already. False means that its negation is.
static inline bool trail_give(trail *t, literal l) {
  if (!t->is_true[l] && !is_false(t, l)) trail_add(t, l, GIVEN);
  return t->is_true[l];
}

// Adds a fact that a clause, an equation or a table forces. False means a dead end, and sets
// `refuted`.
static inline bool trail_force(trail *t, literal l, uint16_t reason, uint16_t detail) {
  if (is_false(t, l)) {
    t->refuted = (fact){l, reason};
    t->refuted_detail = detail;
    return false;
  }
  t->detail_of[variable_of(l)] = detail;
  trail_add(t, l, reason);
  return true;
}

static inline void trail_open_level(trail *t) {
  t->levels[++t->level] = (level_start){t->fact_count, t->loss_count};
}

// The level must have begun with a guess that was not already a fact.
static inline literal guess_at(const trail *t, int level) {
  return t->facts[t->levels[level].fact].literal;
}

// Starts with the members of one-member groups as facts. False means that these clash.
bool trail_start(trail *t, const model *m, arena *memory);

// Adds some of what the groups force: all of it, once `propagated` has reached `fact_count`. False
// means a dead end, and sets `refuted`.
bool trail_propagate(trail *t, const model *m);

// Fills in `origins` for the facts that a dead end kept from being propagated.
void trail_note_origins(trail *t);

// Takes back the levels above `level`.
void trail_undo(trail *t, int level);

#endif
