#include "solve/general/engine.h"

#include "solve/general/analysis.h"
#include "solve/general/cells.h"
#include "solve/general/walk.h"
#include "solve/model/matching.h"

enum { FIRST_RUN = 20, LONGEST_RUN = 4096 }; // dead ends between restarts

enum { LEAST_RUN_TO_WALK = 200, STEPS_AT_ONCE = 256 };

// One guess on the way to the solutions that come next.
typedef struct {
  literal guess;
  bool is_second; // the solutions on its other side are all listed
} branch;

struct general_engine {
  enum { SEARCHING, AT_SOLUTION, EXHAUSTED } state;
  uint64_t *guesses;
  int run_length;    // dead ends from the last restart to the next
  int until_restart; // those still to come
  int matched;       // matching is due once level 0 has more facts than this

  // The guesses that led to the last solution, with the latest untried side turned over. The search
  // makes these before any of its own, so it lists each solution once without recording any.
  branch *path;
  int path_length;

  // The guesses that a restart has interrupted and that are to be made again, the first one last.
  literal *interrupted;
  int interrupted_count;

  model model;
  trail trail;
  clause_store clauses;
  sum_store sums;
  table_store tables;
  activity activity;
  analysis analysis;

  walk *walk; // NULL where it cannot help, and once a solution is found
  bool has_walked;
  int steps_due;

  experience *past; // or NULL
  bool is_guided;
  guide guide;
};

static bool can_walk(const general_engine *e, const arena *memory) {
  const unit_table *units = e->model.units;
  if (units->size < LARGE_SIZE || units->rules.cage_count) return false;
  return can_spare(memory, sizeof(walk));
}

COMPILED_APART general_engine *general_start(arena memory, const unit_table *units,
                                             const value_set *candidates, experience *past,
                                             uint64_t *guesses, int32_t *budget) {
  assert(arena_room(&memory) >= GENERAL_BYTES);
  general_engine *e = TAKE(&memory, general_engine, 1);
  e->state = EXHAUSTED;
  e->guesses = guesses;
  e->past = past;
  e->path_length = 0;
  e->until_restart = e->run_length = FIRST_RUN;
  e->matched = -1;
  e->clauses.pool = memory; // marks the end of the footprint
  if (!model_build(&e->model, units, candidates, &memory, budget)) return e;
  if (!trail_start(&e->trail, &e->model, &memory)) return e;
  activity_start(&e->activity, &e->model, &memory);
  e->is_guided = past && expects_solutions(past);
  if (e->is_guided) guide_start(&e->guide, past, &e->model, &e->activity, &memory);
  if (past) past->searches++;
  e->path = TAKE(&memory, branch, max_guesses(&e->model));
  e->interrupted = TAKE(&memory, literal, max_guesses(&e->model));
  e->interrupted_count = 0;
  sums_start(&e->sums, &e->model, &memory);
  analysis_start(&e->analysis, &e->model, &e->trail, &e->clauses, &e->sums, &e->tables, &memory);
  clauses_start(&e->clauses, &e->model, &memory);
  tables_start(&e->tables, &e->model, &memory, budget);
  e->walk = can_walk(e, &memory) ? TAKE(&memory, walk, 1) : NULL;
  e->has_walked = false;
  e->steps_due = 0;
  clauses_take_pool(&e->clauses, memory);
  e->state = SEARCHING;
  return e;
}

static void go_back(general_engine *e, int level) {
  trail_undo(&e->trail, level);
  sums_rewind(&e->sums, &e->trail, e->trail.fact_count);
  if (e->tables.processed > e->trail.fact_count) e->tables.processed = e->trail.fact_count;
  if (e->clauses.processed > e->trail.fact_count) e->clauses.processed = e->trail.fact_count;
}

// Adds all that the groups, the tables, the clauses and the sums force, cheapest first. False means
// a dead end.
static bool propagate(general_engine *e, int32_t *budget) {
  const int before = e->trail.fact_count;
  bool alive;
  do {
    alive = trail_propagate(&e->trail, &e->model);
    if (alive && e->tables.count) alive = tables_propagate(&e->tables, &e->trail, budget);
    if (alive) alive = clauses_propagate(&e->clauses, &e->trail, budget);
    if (alive && e->sums.count && e->trail.propagated == e->trail.fact_count)
      alive = sums_propagate(&e->sums, &e->trail, budget);
  } while (alive && e->trail.propagated < e->trail.fact_count);
  *budget -= 2 * (e->trail.fact_count - before) + e->model.cell_variables / 64 + 4;
  return alive;
}

static void learn(general_engine *e) {
  if (e->trail.level == 0) {
    e->state = EXHAUSTED;
    return;
  }
  // With no room for a clause, skip to the restart that makes some.
  if (clauses_are_full(&e->clauses)) {
    go_back(e, 0);
    return;
  }
  trail_note_origins(&e->trail);
  analysis_run(&e->analysis, &e->activity);
  go_back(e, e->analysis.level);
  clauses_learn(&e->clauses, &e->trail, e->analysis.literals, e->analysis.size, e->analysis.glue);
  activity_age(&e->activity);
  e->until_restart--;
}

static void prune_by_matching(general_engine *e, int32_t *budget) {
  const unit_table *units = e->model.units;
  // It costs several dead ends, so while runs are short it waits for more news.
  e->matched = e->trail.fact_count + e->model.variable_count / (4 * e->run_length);
  *budget -= 2 * units->cell_count * units->size;
  value_set left[SUDOKU_MAX_CELLS];
  candidates_left(&e->model, &e->trail, left);
  if (!keep_matchable(units, &e->model.equations, left) ||
      !rule_out_others(&e->model, &e->trail, left))
    e->state = EXHAUSTED;
}

// The walk gains on the search as a grid gets emptier, so its share of the time grows likewise.
static int steps_after_run(const general_engine *e) {
  if (!e->walk || e->run_length < LEAST_RUN_TO_WALK) return 0;
  const unit_table *units = e->model.units;
  const int percent_open = 100 * e->model.cell_variables / (units->cell_count * units->size);
  const int steps_per_dead_end = percent_open * percent_open / 100;
  return e->run_length * steps_per_dead_end;
}

// A long search of a small grid is a proof, which loses by turning to other guesses.
static void note_interrupted(general_engine *e) {
  e->interrupted_count = 0;
  if (e->run_length < LONGEST_RUN || e->model.units->size >= LARGE_SIZE) return;
  for (int level = e->trail.level; level > e->path_length; level--)
    e->interrupted[e->interrupted_count++] = guess_at(&e->trail, level);
}

// Drops all guesses, so that an unlucky early one cannot hold the search for long.
static void restart(general_engine *e, int32_t *budget) {
  note_interrupted(e);
  go_back(e, 0);
  if (e->until_restart <= 0) {
    e->steps_due = steps_after_run(e);
    // With a guide, a fresh start is soon back on a likely track, so runs stay shorter.
    if (e->run_length < LONGEST_RUN) e->run_length += e->is_guided ? FIRST_RUN : e->run_length / 2;
    e->until_restart = e->run_length;
  }
  if (clauses_are_full(&e->clauses)) clauses_reduce(&e->clauses, &e->trail);
  if (e->matched < e->trail.fact_count) prune_by_matching(e, budget);
}

// Nothing more lies along the path: turns over its latest guess that has an untried side.
static void turn_aside(general_engine *e) {
  while (e->path_length > 0 && e->path[e->path_length - 1].is_second) e->path_length--;
  e->state = e->path_length > 0 ? SEARCHING : EXHAUSTED;
  if (e->state == EXHAUSTED) return;
  branch *last = &e->path[e->path_length - 1];
  *last = (branch){negation(last->guess), true};
  go_back(e, e->path_length - 1);
}

static void guess(general_engine *e, literal l) {
  assert(e->trail.level < max_guesses(&e->model) && !is_false(&e->trail, l));
  trail_open_level(&e->trail);
  activity_descend(&e->activity, e->trail.level);
  trail_give(&e->trail, l);
}

static void guess_freely(general_engine *e) {
  const literal l = take_most_active(&e->activity, &e->trail);
  guess(e, e->is_guided ? likeliest_in_cell(&e->guide, &e->trail, l) : l);
  ++*e->guesses;
}

static void guess_again(general_engine *e) {
  const literal l = e->interrupted[--e->interrupted_count];
  if (!e->trail.is_true[l] && !is_false(&e->trail, l)) guess(e, l);
}

// Guesses the way to the walk's solution, so that the listing can go on from there.
static void follow_walk(general_engine *e, int32_t *budget) {
  const model *m = &e->model;
  const literal *candidates = m->of_candidate;
  for (int cell = 0; cell < m->units->cell_count; cell++) {
    const value_set open = open_candidates(m->candidates[cell]);
    if (!open) continue;
    const literal chosen = candidates[count_bits(open & (only_value(e->walk->cells[cell]) - 1))];
    candidates += count_bits(open);
    if (e->trail.is_true[chosen]) continue;
    guess(e, chosen);
    const bool alive = propagate(e, budget);
    assert(alive);
    (void)alive;
  }
}

static void take_steps(general_engine *e, int32_t *budget) {
  if (!e->has_walked) walk_start(e->walk, &e->model);
  e->has_walked = true;
  e->steps_due -= STEPS_AT_ONCE;
  if (!walk_on(e->walk, STEPS_AT_ONCE, budget)) return;
  e->steps_due = 0;
  follow_walk(e, budget);
}

// Only the path's last guess can be false, since a solution lay beyond each of the others.
static void follow_path(general_engine *e) {
  const literal next = e->path[e->trail.level].guess;
  if (is_false(&e->trail, next))
    turn_aside(e);
  else
    guess(e, next);
}

static void leave_solution(general_engine *e) {
  const trail *t = &e->trail;
  e->walk = NULL;
  for (; e->path_length < t->level; e->path_length++)
    e->path[e->path_length] = (branch){guess_at(t, e->path_length + 1), false};
  turn_aside(e);
}

static void add_to_experience(general_engine *e) {
  uint8_t cells[SUDOKU_MAX_CELLS];
  general_solution(e, cells);
  note_solution_in(e->past, cells, e->model.units->cell_count);
  const bool has_restarted = e->run_length > FIRST_RUN;
  if (has_restarted) note_activities_in(e->past, &e->model, &e->activity);
}

COMPILED_APART search_step general_next(general_engine *e, int32_t *budget) {
  if (e->state == AT_SOLUTION) leave_solution(e);
  while (e->state == SEARCHING) {
    if (*budget <= 0) return SEARCH_PAUSED;
    if (!propagate(e, budget))
      learn(e);
    else if (e->until_restart <= 0 || clauses_are_full(&e->clauses))
      restart(e, budget);
    else if (e->steps_due > 0)
      take_steps(e, budget);
    else if (e->trail.level < e->path_length)
      follow_path(e);
    else if (e->trail.fact_count == e->model.variable_count)
      e->state = AT_SOLUTION;
    else if (e->interrupted_count > 0)
      guess_again(e);
    else
      guess_freely(e);
  }
  if (e->past && e->state == AT_SOLUTION) add_to_experience(e);
  return e->state == AT_SOLUTION ? SEARCH_FOUND : SEARCH_EXHAUSTED;
}

void general_solution(const general_engine *e, uint8_t *cells) {
  value_set left[SUDOKU_MAX_CELLS];
  candidates_left(&e->model, &e->trail, left);
  for (int cell = 0; cell < e->model.units->cell_count; cell++)
    cells[cell] = lowest_value(left[cell]);
}

size_t general_footprint(const general_engine *e) {
  return e->clauses.pool.next - (const unsigned char *)e;
}
