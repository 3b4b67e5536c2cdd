#include "solve/vector/engine.h"

#include "solve/vector/deduce.h"

enum { SWEEP_COST = 4 };

static int field_shift(int cell) { return cell % 9 / 3 * FIELD_BITS; }

static value_set candidates_of(const board *b, int cell) {
  return b->at[cell / 9 % 3][cell % 3][cell / 27] >> field_shift(cell) & FIELD_VALUES;
}

static void keep_only(board *b, int cell, value_set allowed) {
  b->at[cell / 9 % 3][cell % 3][cell / 27] &= ~((FIELD_VALUES & ~allowed) << field_shift(cell));
}

void vector_start(vector_engine *engine, const uint8_t *puzzle) {
  engine->depth = 1;
  engine->barren = 0;
  for (int i = 0; i < 9; i++) engine->waiting[0].at[i / 3][i % 3] = VALUES;
  for (int cell = 0; cell < 81; cell++)
    if (puzzle[cell]) keep_only(&engine->waiting[0], cell, only_value(puzzle[cell]));
}

void vector_restrict(vector_engine *engine, int cell, value_set allowed) {
  keep_only(&engine->waiting[0], cell, allowed);
}

search_step vector_next(vector_engine *engine, int32_t *budget) {
  while (engine->depth > 0) {
    if (*budget <= 0 || vector_stalled(engine)) return SEARCH_PAUSED;
    board *b = &engine->waiting[--engine->depth];
    int sweeps = 0;
    const board_state state = deduce(b, &sweeps);
    *budget -= sweeps * SWEEP_COST;
    if (state == BOARD_DEAD) continue;
    if (state == BOARD_SOLVED) {
      engine->barren = 0;
      return SEARCH_FOUND;
    }
    int best = 0, fewest = 10;
    for (int cell = 0; cell < 81; cell++) {
      const int count = count_bits(candidates_of(b, cell));
      if (count > 1 && count < fewest) fewest = count, best = cell;
    }
    const value_set others = without_lowest(candidates_of(b, best));
    b[1] = b[0];
    keep_only(&b[0], best, others);
    keep_only(&b[1], best, ~others);
    engine->depth += 2;
    engine->barren++;
    engine->guesses++;
  }
  return SEARCH_EXHAUSTED;
}

void vector_solution(const vector_engine *engine, uint8_t *cells) {
  const board *solved = &engine->waiting[engine->depth];
  for (int cell = 0; cell < 81; cell++) cells[cell] = lowest_value(candidates_of(solved, cell));
}

void vector_hand_over(vector_engine *engine, value_set *candidates) {
  const board *next = &engine->waiting[--engine->depth];
  for (int cell = 0; cell < 81; cell++) candidates[cell] = candidates_of(next, cell);
}
