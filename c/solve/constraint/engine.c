#include "solve/constraint/engine.h"

#include "solve/constraint/choose.h"
#include "solve/constraint/combine.h"
#include "solve/constraint/propagate.h"
#include "solve/model/matching.h"
#include "solve/model/presolve.h"

enum { FIRST_RUN = 20, LONGEST_RUN = 4096 }; // clauses between restarts

// A guess, and whether its other side is done with.
typedef struct {
  cell_literal guess;
  bool is_second;
} branch;

struct constraint_engine {
  enum { SEARCHING, AT_SOLUTION, EXHAUSTED } state;
  uint64_t *guesses;
  int64_t learned, next_restart; // in clauses
  int run_length;
  int matched; // matching is due once level 0 has more removals than this
  int settled; // removals that `at_root` has had

  // The guesses, by level. The first `path_length` record how far backtracking has come: all that
  // lies before them is done with. The search makes these before any of its own, so it lists each
  // solution once without recording any.
  branch *path;
  int path_length;

  equation_list equations;
  network network;
  cell_trail trail;
  agenda due;     // new propagators, which no removal has woken
  void *combined; // memory for combined sums, until they are made
  cell_analysis analysis;
  cell_activity activity;
  cell_clauses clauses;
};

static void start_trail(constraint_engine *e, int cell_count, arena *memory) {
  cell_trail *t = &e->trail;
  int removable = 0;
  for (int cell = 0; cell < cell_count; cell++) removable += count_bits(t->candidates[cell]) - 1;
  t->at_root =
      memcpy(TAKE(memory, value_set, cell_count), t->candidates, cell_count * sizeof(value_set));
  t->latest = TAKE(memory, int32_t, cell_count);
  for (int cell = 0; cell < cell_count; cell++) t->latest[cell] = NO_REMOVAL;
  t->removals = TAKE(memory, removal, removable);
  t->level_starts = TAKE(memory, int32_t, removable + 1);
  e->path = TAKE(memory, branch, removable);
}

COMPILED_APART constraint_engine *constraint_start(arena memory, const unit_table *units,
                                                   primitive_list primitives,
                                                   const value_set *candidates, uint64_t *guesses,
                                                   int32_t *budget) {
  assert(arena_room(&memory) >= CONSTRAINT_BYTES);
  constraint_engine *e = TAKE(&memory, constraint_engine, 1);
  *e = (constraint_engine){EXHAUSTED, guesses, .next_restart = FIRST_RUN, .run_length = FIRST_RUN,
                           .matched = -1};
  e->trail.candidates = TAKE(&memory, value_set, units->cell_count);
  memcpy(e->trail.candidates, candidates, units->cell_count * sizeof *candidates);
  if (!presolve(&e->equations, units, e->trail.candidates, &memory, budget)) return e;
  candidates = e->trail.candidates;
  e->network.propagators = propagators_list(units, primitives, &e->equations, candidates, &memory);
  network_build(&e->network, units, primitives, candidates, &memory);
  network_connect(&e->network, 0, &e->due);
  start_trail(e, units->cell_count, &memory);
  e->combined = arena_take(&memory, COMBINED_BYTES);
  cell_analysis_start(&e->analysis, &e->network, &e->trail, &e->clauses, &memory);
  cell_activity_start(&e->activity, &e->network, &memory);
  cell_clauses_start(&e->clauses, units->size, memory);
  *budget -= 4 * primitives.count;
  if (propagate_every_pair(&e->network, &e->trail)) e->state = SEARCHING;
  return e;
}

// Nothing more lies beyond the first `length` guesses of the path: turns over the latest of them
// that has an untried side.
static void backtrack(constraint_engine *e, int length) {
  while (length > 0 && e->path[length - 1].is_second) length--;
  e->path_length = length;
  e->state = length > 0 ? SEARCHING : EXHAUSTED;
  if (e->state == EXHAUSTED) return;
  branch *last = &e->path[length - 1];
  last->guess.values = ~last->guess.values;
  last->is_second = true;
  trail_go_back(&e->trail, length - 1);
}

// In a small grid a long clause hardly ever serves again. Backtracking then meets few more dead
// ends than learning does, at half the cost of each. The first dead ends all teach, so that
// restarts can settle where to guess before the path holds the search to it.
static bool is_worth_learning(const constraint_engine *e) {
  enum { FIRST_DEAD_ENDS = 100, MOST_GLUE = 2, MOST_LITERALS = 8 };
  if (e->network.units->size >= LARGE_SIZE || e->learned < FIRST_DEAD_ENDS) return true;
  return e->analysis.glue <= MOST_GLUE || e->analysis.size <= MOST_LITERALS;
}

static void leave_dead_end(constraint_engine *e, int32_t *budget) {
  cell_analysis *a = &e->analysis;
  // With no room for a clause, skip to the restart that makes some.
  if (e->trail.level > 0 && cell_clauses_are_full(&e->clauses)) {
    trail_go_back(&e->trail, 0);
    return;
  }
  if (!cell_analysis_run(a, budget)) {
    e->state = EXHAUSTED;
    return;
  }
  cell_activity_bump(&e->activity, a, &e->trail);
  if (!is_worth_learning(e)) {
    backtrack(e, e->trail.level + 1);
    return;
  }
  trail_go_back(&e->trail, a->level);
  cell_clauses_learn(&e->clauses, &e->trail, a->literals, a->size, a->glue);
  e->learned++;
}

static void prune_by_matching(constraint_engine *e, int32_t *budget) {
  const unit_table *units = e->network.units;
  value_set left[SUDOKU_MAX_CELLS];
  memcpy(left, e->trail.candidates, units->cell_count * sizeof *left);
  *budget -= 2 * units->cell_count * units->size;
  if (!keep_matchable(units, &e->equations, left)) {
    e->state = EXHAUSTED;
    return;
  }
  for (int cell = 0; cell < units->cell_count; cell++)
    trail_keep(&e->trail, cell, left[cell], (cause){FOR_NO_CAUSE});
  e->matched = e->trail.count;
}

static void combine(constraint_engine *e, int32_t *budget) {
  network *n = &e->network;
  const int before = n->propagators.count;
  combine_sums(&n->propagators, n->units, e->trail.candidates, e->combined, budget);
  network_connect(n, before, &e->due);
  e->combined = NULL;
}

// Drops the guesses beyond the path, so that an unlucky early one cannot hold the search for long.
static void restart(constraint_engine *e, int32_t *budget) {
  trail_go_back(&e->trail, 0);
  if (e->learned >= e->next_restart) {
    if (e->run_length < LONGEST_RUN) e->run_length += e->run_length / 2;
    e->next_restart = e->learned + e->run_length;
  }
  if (cell_clauses_are_full(&e->clauses)) cell_clauses_reduce(&e->clauses, &e->trail);
  if (e->combined && e->learned >= combining_cost(e->network.propagators)) combine(e, budget);
  if (e->matched < e->trail.count) prune_by_matching(e, budget);
}

// Makes the next guess of the path.
static void descend(constraint_engine *e) {
  cell_trail *t = &e->trail;
  const cell_literal guess = e->path[t->level].guess;
  if (!(t->candidates[guess.cell] & guess.values)) {
    backtrack(e, t->level + 1);
    return;
  }
  for (; t->level == 0 && e->settled < t->count; e->settled++)
    t->at_root[t->removals[e->settled].cell] &= ~t->removals[e->settled].values;
  t->level_starts[++t->level] = t->count;
  trail_keep(t, guess.cell, guess.values, (cause){FOR_NO_CAUSE});
}

static void guess(constraint_engine *e, int32_t *budget) {
  const cell_literal choice = choose_guess(&e->activity, e->trail.candidates);
  *budget -= e->network.units->cell_count / 8;
  if (choice.cell == NO_CELL) {
    e->state = AT_SOLUTION;
    return;
  }
  e->path[e->trail.level] = (branch){choice, false};
  ++*e->guesses;
  descend(e);
}

COMPILED_APART search_step constraint_next(constraint_engine *e, int32_t *budget) {
  if (e->state == AT_SOLUTION) backtrack(e, e->trail.level);
  while (e->state == SEARCHING) {
    if (*budget <= 0) return SEARCH_PAUSED;
    const agenda due = e->due;
    e->due = (agenda){0};
    if (!propagate_removals(&e->network, &e->trail, &e->clauses, due, budget))
      leave_dead_end(e, budget);
    else if (e->learned >= e->next_restart || cell_clauses_are_full(&e->clauses))
      restart(e, budget);
    else if (e->trail.level < e->path_length)
      descend(e);
    else
      guess(e, budget);
  }
  return e->state == AT_SOLUTION ? SEARCH_FOUND : SEARCH_EXHAUSTED;
}

void constraint_solution(const constraint_engine *e, uint8_t *cells) {
  for (int cell = 0; cell < e->network.units->cell_count; cell++)
    cells[cell] = lowest_value(e->trail.candidates[cell]);
}

size_t constraint_footprint(const constraint_engine *e) {
  if (e->state == EXHAUSTED) return sizeof *e;
  return (const char *)cell_clauses_end(&e->clauses) - (const char *)e;
}
