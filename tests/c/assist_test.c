// Assisting jobs give the same result however their work is cut up and whatever their memory held,
// and keep within that memory on any grid.
#include "core/random.h"
#include "core/units.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef enum { CANDIDATES, PENCIL_MARKS, CHECK, TRACE, REPAIRS, HINT, RATE, GENERATE } function;

typedef struct {
  sudoku_rules rules;
  sudoku_level level;
  uint8_t puzzle[SUDOKU_MAX_CELLS];
  unsigned draw;
} request;

// The meaningful bytes of a result, end to end.
typedef struct {
  size_t length;
  unsigned char bytes[64 * 1024];
} answer;

static _Alignas(16) unsigned char memory[SUDOKU_JOB_BYTES];
static sudoku_job *const job = (sudoku_job *)memory;

static const void *start_on(function called, const request *asked, sudoku_rules rules,
                            const uint8_t *puzzle) {
  switch (called) {
  case CANDIDATES:
    return sudoku_start_candidates(job, rules, puzzle);
  case PENCIL_MARKS:
    return sudoku_start_pencil_marks(job, rules, puzzle);
  case CHECK:
    return sudoku_start_check(job, rules, puzzle, (sudoku_play){.entries = puzzle});
  case TRACE:
    return sudoku_start_trace(job, rules, puzzle, SUDOKU_PLAIN);
  case REPAIRS:
    return sudoku_start_repairs(job, rules, puzzle);
  case HINT:
    return sudoku_start_hint(job, rules, puzzle, (sudoku_play){0});
  case RATE:
    return sudoku_start_rate(job, rules, puzzle);
  default:
    return sudoku_start_generate(job, rules, asked->draw, asked->level, SUDOKU_MIRROR_SYMMETRY, 1);
  }
}

static const void *start(function called, const request *asked) {
  return start_on(called, asked, asked->rules, asked->puzzle);
}

static void append(answer *out, const void *bytes, size_t length) {
  memcpy(out->bytes + out->length, bytes, length);
  out->length += length;
}

static void append_hint(answer *out, const sudoku_hint *hint) {
  int marks = 0;
  for (int i = 0; i < hint->step_count; i++) marks += hint->steps[i].mark_count;
  append(out, hint, offsetof(sudoku_check, mistakes));
  append(out, hint->steps, hint->step_count * sizeof *hint->steps);
  append(out, hint->marks, marks * sizeof *hint->marks);
}

static void read_result(function called, const void *result, int cell_count, answer *out) {
  const sudoku_candidates *candidates = result;
  const sudoku_repairs *repairs = result;
  const sudoku_trace *trace = result;
  const sudoku_generated *made = result;
  out->length = 0;
  if (called == CANDIDATES || called == PENCIL_MARKS)
    append(out, candidates->values, cell_count * sizeof *candidates->values);
  if (called == CHECK) append(out, result, sizeof(sudoku_check));
  if (called == TRACE) append(out, trace->moves, trace->count * sizeof *trace->moves);
  if (called == REPAIRS) append(out, repairs->edits, repairs->count * sizeof *repairs->edits);
  if (called == HINT) append_hint(out, result);
  if (called == RATE) append(out, result, sizeof(sudoku_rating));
  if (called == GENERATE) append(out, made->puzzle.cells, cell_count);
}

static bool are_same(const answer *one, const answer *other) {
  return one->length == other->length && memcmp(one->bytes, other->bytes, one->length) == 0;
}

// Between the first steps, all that lies beyond the footprint is overwritten.
static const void *run(function called, const request *asked, int32_t budget, answer *out) {
  memset(memory, budget, sizeof memory);
  const void *result = start(called, asked);
  for (int step = 0; !sudoku_run(job, budget); step++)
    if (step < 3)
      memset(memory + sudoku_footprint(job), step, sizeof memory - sudoku_footprint(job));
  read_result(called, result, rules_cells(asked->rules), out);
  return result;
}

static const void *run_both_ways(function called, const request *asked) {
  static answer whole, cut;
  run(called, asked, 1, &cut);
  const void *result = run(called, asked, INT32_MAX, &whole);
  assert(are_same(&whole, &cut));
  return result;
}

// Makes a puzzle, follows hints until one has several steps, and then spoils the puzzle by degrees.
static void check_rules(sudoku_rules rules, sudoku_level level, int slips) {
  request asked = {.rules = rules, .level = level};
  const sudoku_generated *made = run_both_ways(GENERATE, &asked);
  assert(made->found);
  memcpy(asked.puzzle, made->puzzle.cells, rules_cells(rules));
  const sudoku_rating *rating = run_both_ways(RATE, &asked);
  assert(rating->status == SUDOKU_UNIQUE && rating->level == (int)level);

  for (;;) {
    const sudoku_hint *hint = start(HINT, &asked);
    assert(sudoku_run(job, INT32_MAX));
    if (hint->step_count != 1) break;
    asked.puzzle[hint->marks[0].cell] = hint->marks[0].value;
  }
  const sudoku_hint *hint = run_both_ways(HINT, &asked);
  assert((hint->step_count > 1) == (level != SUDOKU_EASY));

  random_state random = 1;
  for (int slip = 0; slip < slips; slip++) {
    const int cell = random_below(&random, rules_cells(rules));
    for (int i = 0; i < 2 * rules_size(rules) && slip < slips - 1; i++)
      asked.puzzle[random_below(&random, rules_cells(rules))] = 0;
    if (slip == slips - 1) asked.puzzle[cell] = asked.puzzle[cell] % rules_size(rules) + 1;
    for (function called = CANDIDATES; called <= RATE; called++) run_both_ways(called, &asked);
  }
}

// Debug builds assert after each hint and each sweep that the solution is still on the board.
static void check_walkthrough(const request *asked) {
  run_both_ways(RATE, asked);
  run_both_ways(HINT, asked);
  const sudoku_hint *hint = start(HINT, asked);
  int hints = -1;
  do {
    while (!sudoku_run(job, 1000)) continue;
    hints++;
  } while (hint->step_count);
  assert(hint->check.status == SUDOKU_UNIQUE && hints == hint->check.blank_count);
}

static void check_line(sudoku_rules rules, const char *line) {
  request asked = {.rules = rules};
  for (int cell = 0; line[cell]; cell++)
    asked.puzzle[cell] = line[cell] == '.' ? 0 : line[cell] - '0';
  check_walkthrough(&asked);
}

static void check_kind(sudoku_rules rules, unsigned draw, sudoku_level level) {
  static sudoku_puzzle kept;
  request asked = {.rules = rules, .level = level, .draw = draw};
  const sudoku_generated *made = run_both_ways(GENERATE, &asked);
  assert(made->found && !is_regular(made->puzzle.rules));
  asked.rules = keep_rules(&kept, made->puzzle.rules);
  memcpy(asked.puzzle, made->puzzle.cells, rules_cells(rules));
  check_walkthrough(&asked);
}

static void finish(void) {
  while (!sudoku_run(job, INT32_MAX)) continue;
}

// tests/lib/assist-generate.test.js expects the same of the WebAssembly build.
static void check_seed(void) {
  const char *line =
      ".95....8.2.....9....7.65.1..8.34.1.....6.7.....9.21.4..2.47.6....1.....4.7....39.";
  const sudoku_generated *made = sudoku_start_generate(job, (sudoku_rules){3, 3}, 0, SUDOKU_MEDIUM,
                                                       SUDOKU_ROTATIONAL_SYMMETRY, 185443949538561);
  finish();
  for (int cell = 0; line[cell]; cell++)
    assert(made->puzzle.cells[cell] == (line[cell] == '.' ? 0 : line[cell] - '0'));
}

static const sudoku_constraint CONSTRAINTS[] = {
    {SUDOKU_THERMO, 0, 3, 0, (const uint16_t[]){0, 1, 7}},
    {SUDOKU_ODD, 0, 1, 0, (const uint16_t[]){35}},
    {SUDOKU_ARROW, 0, 3, 0, (const uint16_t[]){14, 21, 28}},
    {SUDOKU_BETWEEN, 0, 4, 0, (const uint16_t[]){5, 11, 17, 23}},
    {SUDOKU_SANDWICH, 5, 6, 0, (const uint16_t[]){24, 25, 26, 27, 28, 29}},
};
static const sudoku_rules CONSTRAINED = {
    2, 3, .constraint_count = sizeof CONSTRAINTS / sizeof *CONSTRAINTS, .constraints = CONSTRAINTS};

static const sudoku_puzzle *make_killer(void) {
  const sudoku_generated *made = sudoku_start_generate_with_clues(
      job, CONSTRAINED, SUDOKU_DRAW_CAGES, SUDOKU_MEDIUM, SUDOKU_NO_SYMMETRY, 1, 2);
  finish();
  assert(made->found);
  return &made->puzzle;
}

// Each start gives the same for a puzzle that lies in the job's last result as for a copy of it.
static void check_result_as_argument(void) {
  static sudoku_puzzle copy;
  static answer direct, copied;
  const sudoku_puzzle *made = make_killer();
  keep_rules(&copy, made->rules);
  memcpy(copy.cells, made->cells, sizeof copy.cells);
  for (function called = CANDIDATES; called <= GENERATE; called++) {
    const request asked = {.rules = copy.rules};
    made = make_killer();
    const void *result = start_on(called, &asked, made->rules, made->cells);
    finish();
    read_result(called, result, rules_cells(copy.rules), &direct);
    result = start_on(called, &asked, copy.rules, copy.cells);
    finish();
    read_result(called, result, rules_cells(copy.rules), &copied);
    assert(are_same(&direct, &copied));
  }
}

static void check_refusals(void) {
  const sudoku_rules usual = {3, 3};
  const uint8_t blanks[SUDOKU_MAX_CELLS] = {0}, entries[SUDOKU_MAX_CELLS] = {10};
  const uint32_t marks[SUDOKU_MAX_CELLS] = {1 << 9};
  assert(!sudoku_start_check(job, usual, blanks, (sudoku_play){.entries = entries}));
  assert(!sudoku_start_hint(job, usual, blanks, (sudoku_play){.marks = marks}));
  assert(!sudoku_start_pencil_marks(job, usual, entries));
  const request no_box = {.rules = {0, 9, false}}, too_large = {.rules = {5, 6, false}};
  const request bad_value = {{3, 3, false}, SUDOKU_EXPERT + 1, {10}};
  for (function called = CANDIDATES; called <= GENERATE; called++)
    assert(!start(called, &no_box) && !start(called, &too_large) && !start(called, &bad_value));
  assert(!sudoku_start_generate(job, bad_value.rules, 0, SUDOKU_EASY, SUDOKU_DIAGONAL_SYMMETRY + 1,
                                1));
}

int main(void) {
  check_rules((sudoku_rules){2, 2, true}, SUDOKU_EASY, 3);
  check_rules((sudoku_rules){1, 7, true}, SUDOKU_HARD, 3);
  check_rules((sudoku_rules){3, 2, false}, SUDOKU_HARD, 3);
  check_rules((sudoku_rules){3, 3, false}, SUDOKU_EXPERT, 5);
  check_rules((sudoku_rules){3, 3, true}, SUDOKU_MEDIUM, 5);
  check_rules((sudoku_rules){3, 4, false}, SUDOKU_EXPERT, 3);
  check_rules((sudoku_rules){5, 5, true}, SUDOKU_EXPERT, 1);
  check_line((sudoku_rules){3, 3},
             "9..........7.2..6....4......95.....7....4.2..4..31......6.8...1.241..8...8....73.");
  check_line((sudoku_rules){3, 3, true},
             "....7.........68..........57.3............4.2...914..8.6.........9...3..52.......");
  check_kind((sudoku_rules){3, 3}, SUDOKU_DRAW_CAGES, SUDOKU_EXPERT);
  check_kind((sudoku_rules){2, 3, true}, SUDOKU_DRAW_CAGES, SUDOKU_MEDIUM);
  check_kind((sudoku_rules){1, 7}, SUDOKU_DRAW_REGIONS, SUDOKU_EXPERT);
  check_kind((sudoku_rules){3, 4}, SUDOKU_DRAW_REGIONS, SUDOKU_MEDIUM);
  check_rules(CONSTRAINED, SUDOKU_MEDIUM, 3);
  check_kind(CONSTRAINED, SUDOKU_DRAW_REGIONS, SUDOKU_EXPERT);
  check_result_as_argument();
  check_seed();
  check_refusals();
  puts("assist: ok");
}
