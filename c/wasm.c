// The module's exports. JavaScript writes puzzles at `input`, starts a job, runs it, and reads the
// result at the address that the start gave. There is room for one job, and no heap: a job that
// must wait for another is copied out, so memory never grows and nothing needs freeing.
#include <assert.h>

#include "sudoku.h"

// Emscripten exports what is marked as used.
#define EXPORT __attribute__((used))

static uint8_t input[SUDOKU_BATCH_CELLS];
static _Alignas(16) unsigned char memory[SUDOKU_JOB_BYTES];
static sudoku_job *const job = (sudoku_job *)memory;

// web/lib/wasm/layout.js repeats these offsets, and the order of the enums in sudoku.h.
#define AT(type, field, offset) static_assert(offsetof(type, field) == (offset), "see layout.js")
#ifdef __wasm__
AT(sudoku_batch, statuses, 4);
AT(sudoku_batch, grids, 8);
AT(sudoku_repairs, edits, 12);
#endif
AT(sudoku_listing, solution, 4);
AT(sudoku_conflicts, conflicts[1], 4 + 56);
AT(sudoku_candidates, values, 8);
AT(sudoku_hint, steps, 16);
AT(sudoku_hint, marks, 1040);
AT(sudoku_rating, sweeps, 20);
AT(sudoku_generated, puzzle, 4);

// Rules travel as one number, with a byte for each field.
static sudoku_rules unpack(int rules) {
  return (sudoku_rules){rules & 0xFF, rules >> 8 & 0xFF, rules >> 16};
}

EXPORT void *input_address(void) { return input; }
EXPORT void *job_address(void) { return job; }
EXPORT size_t footprint(void) { return sudoku_footprint(job); }
EXPORT double guesses(void) { return (double)sudoku_guesses(job); }
EXPORT bool run(int budget) { return sudoku_run(job, budget); }

EXPORT const void *start_solve(int rules, int count) {
  return sudoku_start_solve(job, unpack(rules), input, count);
}

EXPORT const void *start_count(int rules, double limit) {
  return sudoku_start_count(job, unpack(rules), input, (uint64_t)limit);
}

EXPORT const void *start_listing(int rules) {
  return sudoku_start_listing(job, unpack(rules), input);
}

EXPORT const void *start_conflicts(int rules) {
  return sudoku_start_conflicts(job, unpack(rules), input);
}

EXPORT const void *start_candidates(int rules) {
  return sudoku_start_candidates(job, unpack(rules), input);
}

EXPORT const void *start_repairs(int rules) {
  return sudoku_start_repairs(job, unpack(rules), input);
}

EXPORT const void *start_hint(int rules) { return sudoku_start_hint(job, unpack(rules), input); }

EXPORT const void *start_rate(int rules) { return sudoku_start_rate(job, unpack(rules), input); }

EXPORT const void *start_generate(int rules, int level, int symmetry, double seed) {
  return sudoku_start_generate(job, unpack(rules), level, symmetry, (uint64_t)seed);
}
