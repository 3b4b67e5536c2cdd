// What the tests of the engines share: random puzzles, and a plain solver for expected values.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "core/random.h"
#include "sudoku.h"

// A set of solutions. The digest does not depend on their order.
typedef struct {
  uint64_t count, digest;
} solution_set;

void add_solution(solution_set *set, const uint8_t *cells, int cell_count);
bool same_solutions(solution_set a, solution_set b);

// Whether the cells are full, obey the rules and keep the clues.
bool is_solution(sudoku_rules rules, const uint8_t *puzzle, const uint8_t *cells);

// By backtracking, with none of the product's code. Stops at `limit` solutions.
solution_set reference_solutions(sudoku_rules rules, const uint8_t *puzzle, uint64_t limit);

// Some of the cells of a random full grid. One puzzle in three also gets a random wrong clue.
void random_puzzle(sudoku_rules rules, int clue_percent, random_state *random, uint8_t *puzzle);

#endif
