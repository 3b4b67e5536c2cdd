// Under regions, extra units and cages, the general engine finds what the reference finds, however
// much detail its model has room for.
#include <assert.h>
#include <stdio.h>

#include "rules/valid.h"
#include "solve/model/groups.h"
#include "solve/search.h"
#include "support.h"

static model_detail most_detail;
static bool without_tables;

static bool write_fewer_groups(group_list *list, const unit_table *units,
                               const equation_list *equations, const value_set *candidates,
                               model_detail detail, arena *memory) {
  if (detail < most_detail) return false;
  const bool fits = write_groups(list, units, equations, candidates, detail, memory);
  if (without_tables) list->large_cage_count = 0;
  return fits;
}

#define write_groups write_fewer_groups
#include "solve/model/model.c" // NOLINT(bugprone-suspicious-include)

enum { LIMIT = 200 };

static _Alignas(16) unsigned char memory[SEARCH_BYTES];
static random_state randomness = 1;

static int below(int n) { return random_below(&randomness, n); }

static int cell_with(const uint8_t *full, int size, int value) {
  int cell = 0;
  do cell = below(size * size);
  while (full[cell] != value);
  return cell;
}

// The boxes, after some cells of equal value have changed places.
static void add_regions(sudoku_puzzle *p, const uint8_t *full, int swaps) {
  const int size = rules_size(p->rules), high = p->rules.box_rows, wide = p->rules.box_columns;
  for (int cell = 0; cell < size * size; cell++)
    p->regions[cell] = cell / size / high * high + cell % size / wide;
  while (swaps--) {
    const int a = below(size * size), b = cell_with(full, size, full[a]), region = p->regions[a];
    p->regions[a] = p->regions[b];
    p->regions[b] = region;
  }
  p->rules.regions = p->regions;
}

// Each cage is a random walk to the right and down. One in `odds` is left out, or has no sum.
static void add_cages(sudoku_puzzle *p, const uint8_t *full, int most, int odds) {
  const int size = rules_size(p->rules);
  memset(p->cages, 0, sizeof p->cages);
  for (int first = 0; first < size * size; first++) {
    if (p->cages[first] || !below(odds)) continue;
    int sum = 0, room = 2 + below(most - 1), used = 0;
    for (int cell = first;
         room-- && cell < size * size && !p->cages[cell] && !(used >> full[cell] & 1);
         cell += below(2) ? 1 : size) {
      p->cages[cell] = p->rules.cage_count + 1;
      used |= 1 << full[cell];
      sum += full[cell];
    }
    p->sums[p->rules.cage_count++] = below(odds) ? sum : 0;
  }
  p->rules.cages = p->cages;
  p->rules.sums = p->sums;
}

static void fill(sudoku_rules rules, uint8_t *full) {
  do random_puzzle(rules, 100, &randomness, full);
  while (!is_solution(rules, full, full));
}

static void make_puzzle(sudoku_puzzle *p, sudoku_rules shape, int clue_percent) {
  const int size = rules_size(shape);
  uint8_t full[SUDOKU_MAX_CELLS];
  p->rules = shape;
  p->rules.extra = p->extra;
  if (below(3) == 0) p->rules.extra_count = write_windows(shape, p->extra);
  fill(p->rules, full);
  if (below(2)) add_regions(p, full, 1 + below(size));
  for (int more = below(4) / 3 * 2; more > 0; more--, p->rules.extra_count++)
    for (int value = 1; value <= size; value++)
      p->extra[p->rules.extra_count * size + value - 1] = cell_with(full, size, value);
  if (below(4)) add_cages(p, full, 2 + below(size - 1), 3 + below(20));
  for (int cell = 0; cell < size * size; cell++)
    p->cells[cell] = below(100) < clue_percent ? full[cell] : 0;
  if (below(5) == 0) p->cells[below(size * size)] = 1 + below(size);
  if (below(5) == 0 && p->rules.cage_count) p->sums[below(p->rules.cage_count)] += 1;
  assert(rules_are_valid(p->rules));
}

// Adds the solutions in which `cell` has one of the `allowed` values.
static void add_solutions(const sudoku_puzzle *p, int cell, value_set allowed,
                          solution_set *found) {
  search *self = search_create(memory);
  search_start(self, p->rules, p->cells);
  search_restrict(self, cell, allowed);
  for (search_step step = SEARCH_PAUSED; step != SEARCH_EXHAUSTED && found->count < LIMIT;) {
    int32_t budget = 100;
    step = search_next(self, &budget);
    if (step != SEARCH_FOUND) continue;
    uint8_t cells[SUDOKU_MAX_CELLS];
    search_solution(self, cells);
    assert(is_solution(p->rules, p->cells, cells) && only_value(cells[cell]) & allowed);
    add_solution(found, cells, rules_cells(p->rules));
  }
}

// The reference is too slow for few clues. There the three models are compared with each other.
static void check_agreement(sudoku_rules shape, int clue_percent, int rounds, bool by_reference) {
  int with_none = 0, with_several = 0;
  for (int round = 0; round < rounds; round++) {
    static sudoku_puzzle p;
    make_puzzle(&p, shape, clue_percent);
    solution_set expected = {0};
    if (by_reference)
      expected = reference_solutions(p.rules, p.cells, LIMIT);
    else
      add_solutions(&p, 0, UINT32_MAX, &expected);
    with_none += expected.count == 0;
    with_several += expected.count > 1 && expected.count < LIMIT;
    for (model_detail detail = EVERY_PIECE; detail <= UNITS_ALONE; detail++) {
      most_detail = detail;
      const int cell = below(rules_cells(shape));
      const value_set some = below(1 << rules_size(shape));
      solution_set found = {0};
      add_solutions(&p, cell, some, &found);
      add_solutions(&p, cell, ~some, &found);
      assert(expected.count == LIMIT ? found.count == LIMIT : same_solutions(found, expected));
    }
    most_detail = EVERY_PIECE;
  }
  assert(with_none > 0 && with_several > 0);
}

// Tables of combinations change how long a search takes, and never what it finds.
static void check_large_cages(sudoku_rules shape, int rounds) {
  static sudoku_puzzle p;
  int with_several = 0;
  for (int round = 0; round < rounds; round++) {
    uint8_t full[SUDOKU_MAX_CELLS];
    fill(shape, full);
    p.rules = shape;
    add_cages(&p, full, 7, 1000);
    solution_set found = {0}, expected = {0};
    add_solutions(&p, 0, UINT32_MAX, &found);
    if (found.count == LIMIT) continue;
    without_tables = true;
    add_solutions(&p, 0, UINT32_MAX, &expected);
    without_tables = false;
    assert(found.count > 0 && same_solutions(found, expected));
    with_several += found.count > 1;
  }
  assert(with_several > 0);
}

// Backtracking alone would need more than this budget.
static void check_empty_grid(sudoku_rules rules) {
  const uint8_t blanks[SUDOKU_MAX_CELLS] = {0};
  uint8_t first[SUDOKU_MAX_CELLS];
  search *self = search_create(memory);
  search_start(self, rules, blanks);
  int32_t budget = 50 * 1000 * 1000;
  assert(search_until(self, 2, first, &budget) && search_found(self) == 2);
  assert(is_solution(rules, blanks, first));
}

static void check_empty_grids(sudoku_rules shape) {
  static sudoku_puzzle p;
  p.rules = shape;
  p.rules.extra = p.extra;
  p.rules.extra_count = write_windows(shape, p.extra);
  check_empty_grid(p.rules);

  uint8_t full[SUDOKU_MAX_CELLS];
  fill(shape, full);
  p.rules = shape;
  add_regions(&p, full, 2 * rules_size(shape));
  check_empty_grid(p.rules);
}

// The most rules that a grid can have, and no clue. The arena and the model assert their bounds.
static void check_capacities(sudoku_rules shape) {
  static sudoku_puzzle p;
  const int size = rules_size(shape);
  uint8_t full[SUDOKU_MAX_CELLS];
  fill(shape, full);
  for (int rules = 1; rules < 16; rules++) {
    p.rules = shape;
    p.rules.diagonal = rules & 1;
    if (rules & 2) add_regions(&p, full, size * size);
    if (rules & 4) add_cages(&p, full, 2 + rules % 4, rules & 8 ? 2 : 1000);
    p.rules.extra = p.extra;
    p.rules.extra_count = rules & 8 ? SUDOKU_MAX_EXTRA : 0;
    for (int i = 0; i < p.rules.extra_count * size; i++) p.extra[i] = i * 7 % (size * size);
    assert(rules_are_valid(p.rules));
    search *self = search_create(memory);
    search_start(self, p.rules, p.cells);
    int32_t budget = 300000;
    search_next(self, &budget);
    assert(search_footprint(self) + 200 * 1024 < SEARCH_BYTES);
  }
}

// Experience changes the guesses of later searches, and never what they find.
static void check_experience(sudoku_rules shape, int rounds) {
  static sudoku_puzzle p;
  const int cells = rules_cells(shape);
  p.rules = shape;
  solution_set expected = {0};
  while (expected.count <= 2 || expected.count == LIMIT) {
    fill(shape, p.cells);
    for (int cell = 0; cell < cells; cell++)
      if (below(100) < 42) p.cells[cell] = 0;
    expected = (solution_set){0};
    add_solutions(&p, 0, UINT32_MAX, &expected);
  }

  search *self = search_create(memory);
  search_expect_similar(self);
  for (int round = 0; round < rounds; round++) {
    solution_set found = {0};
    search_start(self, p.rules, p.cells);
    for (int32_t budget = INT32_MAX; search_next(self, &budget) == SEARCH_FOUND;) {
      uint8_t solution[SUDOKU_MAX_CELLS];
      search_solution(self, solution);
      add_solution(&found, solution, cells);
    }
    assert(same_solutions(found, expected));
  }
}

int main(void) {
  check_agreement((sudoku_rules){2, 2, false}, 5, 400, true);
  check_agreement((sudoku_rules){1, 5, true}, 8, 150, true);
  check_agreement((sudoku_rules){2, 3, false}, 15, 200, true);
  check_agreement((sudoku_rules){7, 1, false}, 33, 60, true);
  check_agreement((sudoku_rules){3, 3, false}, 36, 80, true);
  check_agreement((sudoku_rules){4, 4, false}, 55, 30, true);
  check_agreement((sudoku_rules){3, 3, false}, 12, 40, false);
  check_agreement((sudoku_rules){3, 4, false}, 30, 40, false);
  check_large_cages((sudoku_rules){4, 4, false}, 14);
  check_empty_grids((sudoku_rules){5, 5, false});
  check_capacities((sudoku_rules){4, 4, false});
  check_capacities((sudoku_rules){2, 12, false});
  check_capacities((sudoku_rules){5, 5, false});
  check_experience((sudoku_rules){5, 5, false}, 20);
  puts("variants: ok");
}
