// Lists the single edits that leave exactly one solution. Each clue gets a survey, which settles
// most of its edits, and any other edit that cannot be dismissed gets a search of its own.
#include "assist/nearby.h"
#include "assist/survey.h"
#include "solve/job.h"

#include <assert.h>

// The turns that each cell gets. The two switches have theirs before the first cell's.
enum {
  DIAGONAL_TURN = -2,
  WINDOKU_TURN,
  SURVEY_TURN,
  SWAP_TURNS,                           // one for each direction
  CAGE_TURNS = SWAP_TURNS + DIRECTIONS, // likewise
  SUM_TURNS = CAGE_TURNS + DIRECTIONS,  // for the first cell of a cage: no sum, and then each sum
};

// A 4x4 has one window, which would often mend it by chance.
enum { LEAST_WINDOKU = 9 };

typedef struct {
  sudoku_repairs result;
  verdict verdict;
  int32_t status;
  int turn; // the next, of the cell `result.done`
  enum { CHOOSING, SURVEYING, SEARCHING } stage;
  int nearby_credit, reach;
  survey survey;
  sudoku_edit edit; // the one on trial
  sudoku_puzzle edited;
  sudoku_edit edits[];
} repairs_task;

static void make_edit(repairs_task *self, sudoku_edit_kind kind, int cell, int operand) {
  self->edit = (sudoku_edit){kind, cell, operand};
  sudoku_apply_edit(self->verdict.units.rules, self->verdict.puzzle, self->edit, &self->edited);
}

static int place_in_list(sudoku_edit edit) {
  const bool is_swap = edit.kind == SUDOKU_SWAP;
  const int last = is_swap ? edit.operand : edit.cell;
  return edit.rank << 20 | last << 10 | (is_swap ? last - edit.cell : edit.operand);
}

static void add_repair(repairs_task *self) {
  self->edit.rank = edit_rank(self->edit, self->verdict.puzzle, &self->edited);
  int at = self->result.count++;
  for (; at > 0 && place_in_list(self->edits[at - 1]) > place_in_list(self->edit); at--)
    self->edits[at] = self->edits[at - 1];
  self->edits[at] = self->edit;
}

static void start_trial(repairs_task *self, search *search, int reach) {
  const sudoku_rules rules = self->edited.rules;
  if (total_is_wrong(rules) || is_loose(rules, self->edited.cells)) return;
  search_start(search, rules, self->edited.cells);
  if (clues_clash(search_units(search), self->edited.cells)) return;
  self->stage = SEARCHING;
  self->reach = reach;
  if (reach != WHOLE_GRID) keep_far_cells(search, &self->verdict, self->edited.cells, reach);
}

static void next_cell(repairs_task *self) {
  self->result.done++;
  self->turn = SURVEY_TURN;
}

static void end_trial(repairs_task *self, search *search) {
  const uint64_t solutions = search_found(search);
  self->stage = CHOOSING;
  if (self->reach != WHOLE_GRID) {
    score_nearby(&self->nearby_credit, solutions == 2);
    if (solutions < 2) start_trial(self, search, next_reach(&self->verdict, self->reach));
  } else if (self->edit.kind == SUDOKU_CHANGE_SUM && !self->edit.operand) {
    if (!solutions) next_cell(self); // what no sum at all cannot mend, no other sum will
  } else if (solutions == 1) {
    add_repair(self);
  }
}

static void end_survey(repairs_task *self) {
  const survey *seen = &self->survey;
  self->stage = CHOOSING;
  for (value_set left = seen->once & ~seen->twice; left; left = without_lowest(left)) {
    make_edit(self, SUDOKU_CHANGE, seen->cell, lowest_value(left));
    add_repair(self);
  }
  if (self->status != SUDOKU_MULTIPLE && !seen->twice && count_bits(seen->once) == 1) {
    make_edit(self, SUDOKU_REMOVE, seen->cell, 0);
    if (!is_loose(self->edited.rules, self->edited.cells)) add_repair(self);
  }
}

// Only a further rule can mend several solutions, and only one fewer can mend none.
static void try_switch(repairs_task *self, search *search, sudoku_edit_kind kind, bool is_on) {
  if (is_on == (self->status == SUDOKU_MULTIPLE)) return;
  make_edit(self, kind, 0, 0);
  start_trial(self, search, WHOLE_GRID);
}

static void try_windoku(repairs_task *self, search *search) {
  const sudoku_rules rules = self->verdict.units.rules;
  const bool could_be = rules.box_rows == rules.box_columns && !rules.regions && !rules.extra_count;
  if (rules_size(rules) >= LEAST_WINDOKU && (could_be || is_windoku(rules)))
    try_switch(self, search, SUDOKU_SWITCH_WINDOKU, !could_be);
}

// A clue and a blank are swapped in the clue's turn, and two clues in the later one's.
static void try_swap(repairs_task *self, search *search, int cell, int way) {
  const uint8_t *puzzle = self->verdict.puzzle;
  const int other = neighbour_of(self->verdict.units.size, cell, way);
  if (!puzzle[cell] || other == NO_CELL || puzzle[other] == puzzle[cell]) return;
  if (puzzle[other] ? other > cell : self->survey.moved[way] == 2) return;
  make_edit(self, SUDOKU_SWAP, other < cell ? other : cell, other < cell ? cell : other);
  if (puzzle[other] || !self->survey.is_whole)
    start_trial(self, search, first_reach(self->nearby_credit));
  else if (self->survey.moved[way] == 1)
    add_repair(self);
}

static void try_cage(repairs_task *self, search *search, int cell, int way) {
  const unit_table *units = &self->verdict.units;
  const int other = neighbour_of(units->size, cell, way);
  if (other == NO_CELL || cage_of(units, other) == cage_of(units, cell)) return;
  while (way--) {
    const int earlier = neighbour_of(units->size, cell, way);
    if (earlier != NO_CELL && cage_of(units, earlier) == cage_of(units, other)) return;
  }
  make_edit(self, SUDOKU_CHANGE_CAGE, cell, other);
  if (rules_are_valid(self->edited.rules)) start_trial(self, search, WHOLE_GRID);
}

static void try_sum(repairs_task *self, search *search, int cell, int sum) {
  const unit_table *units = &self->verdict.units;
  const int cage = cage_of(units, cell);
  if (!cage || cage_cells(units, cage)[0] != cell || !cage_sum(units, cage) ||
      sum > cage_size(units, cage) * units->size) {
    next_cell(self);
  } else if (sum ? sum != cage_sum(units, cage) : !sums_cover_grid(units->rules)) {
    make_edit(self, SUDOKU_CHANGE_SUM, cell, sum);
    start_trial(self, search, WHOLE_GRID);
  }
}

static void take_turn(repairs_task *self, search *search) {
  const sudoku_rules rules = self->verdict.units.rules;
  const int cell = self->result.done, turn = self->turn++;
  if (turn == DIAGONAL_TURN) {
    try_switch(self, search, SUDOKU_SWITCH_DIAGONAL, rules.diagonal);
  } else if (turn == WINDOKU_TURN) {
    try_windoku(self, search);
  } else if (turn >= SUM_TURNS) {
    try_sum(self, search, cell, turn - SUM_TURNS);
  } else if (turn >= CAGE_TURNS) {
    try_cage(self, search, cell, turn - CAGE_TURNS);
  } else if (!self->verdict.puzzle[cell] || total_is_wrong(rules)) {
    self->turn = CAGE_TURNS;
  } else if (turn >= SWAP_TURNS) {
    try_swap(self, search, cell, turn - SWAP_TURNS);
  } else {
    if (self->status != SUDOKU_MULTIPLE || rules.regions) self->nearby_credit = 0;
    survey_start(&self->survey, search, &self->verdict, cell, &self->nearby_credit);
    self->stage = SURVEYING;
  }
}

static bool run_repairs(void *task, search *search, int32_t *budget) {
  repairs_task *self = task;
  sudoku_repairs *result = &self->result;
  if (!verdict_run(&self->verdict, search, &self->status, budget)) return false;
  if (self->status == SUDOKU_UNIQUE) result->done = result->total;

  while (result->done < result->total) {
    if (*budget <= 0) return false;
    if (self->stage == CHOOSING) {
      take_turn(self, search);
      *budget -= result->total / 2;
    } else if (self->stage == SURVEYING) {
      if (survey_run(&self->survey, search, budget)) end_survey(self);
    } else if (search_until(search, 2, NULL, budget)) {
      end_trial(self, search);
    }
  }
  return true;
}

// A cell has an edit for each value and two swaps; with cages, as many sums and four moves besides.
#define EDITS_BYTES(size, has_cages)                                                               \
  ((2 + (size) * (size) * ((size) + 2 + (has_cages) * ((size) + DIRECTIONS))) * sizeof(sudoku_edit))
static_assert(sizeof(repairs_task) + EDITS_BYTES(SUDOKU_MAX_SIZE, true) <= MAX_TASK_BYTES, "room");

const sudoku_repairs *sudoku_start_repairs(sudoku_job *job, sudoku_rules rules,
                                           const uint8_t *puzzle) {
  if (!grids_are_valid(rules, puzzle, 1)) return NULL;
  const size_t edits_bytes = EDITS_BYTES(rules_size(rules), rules.cage_count > 0);
  repairs_task *self = job_begin(job, &rules, run_repairs, sizeof *self + edits_bytes);
  *self = (repairs_task){
      .result = {.total = rules_cells(rules), .edits = self->edits},
      .nearby_credit = FIRST_CREDIT,
      .turn = DIAGONAL_TURN,
  };
  search_expect_similar(job->search);
  verdict_start(&self->verdict, job->search, rules, puzzle);
  return &self->result;
}
