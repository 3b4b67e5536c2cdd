// The engines and the reference find the same solutions, on random grids, valid or not.
#include <assert.h>
#include <stdio.h>

// These are included whole, so that the tests can force their rare paths.
#include "solve/general/engine.c" // NOLINT(bugprone-suspicious-include)
#include "solve/search.c"         // NOLINT(bugprone-suspicious-include)
#include "support.h"

enum { LIMIT = 300 };
typedef enum { AS_CHOSEN, CRAMPED, WALKING } engine_use;

static _Alignas(16) unsigned char memory[SEARCH_BYTES];
static random_state randomness = 1;

static int reductions, walks;

// Takes a step as if far into a long search, with few clauses allowed, and now and then with no
// room in their pool at all.
static search_step cramped_step(search *self, int steps) {
  general_engine *general = self->stage == GENERAL ? self->general : NULL;
  int32_t budget = 1;
  if (!general || general->state == EXHAUSTED) return search_next(self, &budget);
  clause_store *store = &general->clauses;
  unsigned char *const end = store->pool.end;
  const int before = store->count;
  general->run_length = LONGEST_RUN;
  store->limit = 8 + steps / 32;
  if (random_below(&randomness, 16 + steps / 4) == 0) store->pool.end = store->pool.next;
  const search_step step = search_next(self, &budget);
  store->pool.end = end;
  reductions += store->count > 0 && store->count < before;
  return step;
}

// Takes a step, having let the walk go first.
static search_step walking_step(search *self) {
  general_engine *general = self->stage == GENERAL ? self->general : NULL;
  int32_t budget = 1;
  if (!general || general->state == EXHAUSTED || !general->walk) return search_next(self, &budget);
  if (!general->has_walked) general->steps_due = 5000;
  const search_step step = search_next(self, &budget);
  walks += step == SEARCH_FOUND && general->has_walked && general->walk->gap_count == 0;
  return step;
}

static search_step step_by(engine_use use, search *self, int steps) {
  if (use == CRAMPED) return cramped_step(self, steps);
  if (use == WALKING) return walking_step(self);
  int32_t budget = 1;
  return search_next(self, &budget);
}

static solution_set solutions_by(engine_use use, sudoku_rules rules, const uint8_t *puzzle) {
  search *self = search_create(memory);
  search_start(self, rules, puzzle);
  solution_set found = {0};
  int steps = 0;
  for (search_step step = SEARCH_PAUSED; step != SEARCH_EXHAUSTED && found.count < LIMIT;) {
    if (use == CRAMPED) self->nine.since_solution = NINE_STALL;
    if (use != AS_CHOSEN && self->stage == HEX_DUE) self->stage = GENERAL_DUE;
    step = step_by(use, self, steps++);
    if (step != SEARCH_FOUND) continue;
    uint8_t cells[SUDOKU_MAX_CELLS];
    search_solution(self, cells);
    assert(is_solution(rules, puzzle, cells));
    add_solution(&found, cells, rules_cells(rules));
  }
  assert(use != CRAMPED || self->nine.guesses == 0);
  return found;
}

static void check_agreement(sudoku_rules rules, int clue_percent, int rounds) {
  int with_none = 0, with_several = 0;
  for (int round = 0; round < rounds; round++) {
    uint8_t puzzle[SUDOKU_MAX_CELLS];
    random_puzzle(rules, clue_percent + random_below(&randomness, 15), &randomness, puzzle);
    const solution_set expected = reference_solutions(rules, puzzle, LIMIT);
    with_none += expected.count == 0;
    with_several += expected.count > 1 && expected.count < LIMIT;
    for (engine_use use = AS_CHOSEN; use <= WALKING; use++) {
      const solution_set found = solutions_by(use, rules, puzzle);
      assert(expected.count == LIMIT ? found.count == LIMIT : same_solutions(found, expected));
    }
  }
  assert(with_none > 0 && with_several > 0);
}

// Puzzles that are too hard for the reference, and so give the clauses real work.
static void check_reductions(sudoku_rules rules, int clue_percent) {
  for (int round = 0, compared = 0; compared < 12; round++) {
    assert(round < 2000);
    uint8_t puzzle[SUDOKU_MAX_CELLS];
    random_puzzle(rules, clue_percent, &randomness, puzzle);
    const solution_set expected = solutions_by(AS_CHOSEN, rules, puzzle);
    if (expected.count == 0 || expected.count == LIMIT) continue;
    const int before = reductions;
    assert(same_solutions(solutions_by(CRAMPED, rules, puzzle), expected));
    compared += reductions >= before + 3;
  }
}

// Restricting a cell to each value in turn parts the solutions.
static void check_restriction(sudoku_rules rules) {
  for (int round = 0; round < 40; round++) {
    uint8_t puzzle[SUDOKU_MAX_CELLS];
    random_puzzle(rules, 42, &randomness, puzzle);
    const int cell = random_below(&randomness, rules_cells(rules));
    const value_set some = random_below(&randomness, 1 << rules_size(rules));
    uint64_t total = 0;
    for (int side = 0; side < 2; side++) {
      search *self = search_create(memory);
      search_start(self, rules, puzzle);
      search_restrict(self, cell, side ? some : ~some);
      int32_t budget = INT32_MAX;
      assert(search_until(self, UINT64_MAX, NULL, &budget));
      total += search_found(self);
    }
    assert(total == reference_solutions(rules, puzzle, UINT64_MAX).count);
  }
}

// A lone clue on a diagonal, with every peer open, has the highest rank that a cell can have.
static void check_lone_clues(void) {
  const char *line =
      "000000000000001007006000000000000200000000040000000000000050000000030800000000000";
  uint8_t puzzle[81];
  for (int cell = 0; cell < 81; cell++) puzzle[cell] = line[cell] - '0';
  assert(solutions_by(AS_CHOSEN, (sudoku_rules){3, 3, true}, puzzle).count == LIMIT);
}

int main(void) {
  check_lone_clues();
  check_agreement((sudoku_rules){3, 3, false}, 28, 400);
  check_agreement((sudoku_rules){3, 3, true}, 28, 100);
  check_agreement((sudoku_rules){2, 2, false}, 10, 200);
  check_agreement((sudoku_rules){2, 2, true}, 10, 200);
  check_agreement((sudoku_rules){1, 5, true}, 15, 100);
  check_agreement((sudoku_rules){2, 3, false}, 20, 200);
  check_agreement((sudoku_rules){3, 2, true}, 20, 200);
  check_agreement((sudoku_rules){7, 1, false}, 35, 100);
  check_agreement((sudoku_rules){2, 5, false}, 38, 60);
  check_agreement((sudoku_rules){4, 3, true}, 42, 40);
  check_agreement((sudoku_rules){4, 4, false}, 52, 30);
  check_agreement((sudoku_rules){5, 5, false}, 62, 15);
  assert(walks > 20);
  check_reductions((sudoku_rules){3, 3, true}, 26);
  check_reductions((sudoku_rules){3, 4, true}, 32);
  check_restriction((sudoku_rules){3, 3, false});
  check_restriction((sudoku_rules){2, 3, false});
  puts("engines: ok");
}
