// Names the clues that clash.
#include "solve/job.h"

static bool already_complete(void *state, search *search, int32_t *budget) {
  (void)state, (void)search, (void)budget;
  return true;
}

static void add_conflicts(sudoku_conflicts *list, const unit_table *units, int unit,
                          const uint8_t *puzzle) {
  const uint16_t *cells = units->cells[unit];
  for (value_set twice = repeated_clues(units, unit, puzzle); twice;
       twice = without_lowest(twice)) {
    sudoku_conflict *conflict = &list->conflicts[list->count++];
    *conflict =
        (sudoku_conflict){.unit_kind = unit_kind(units, unit), .value = lowest_value(twice)};
    for (int place = 0; place < units->size; place++)
      if (puzzle[cells[place]] == conflict->value)
        conflict->cells[conflict->cell_count++] = cells[place];
  }
}

const sudoku_conflicts *sudoku_start_conflicts(sudoku_job *job, sudoku_rules rules,
                                               const uint8_t *puzzle) {
  if (!grids_are_valid(rules, puzzle, 1)) return NULL;
  sudoku_conflicts *list = job_begin(job, already_complete, sizeof(sudoku_conflicts));
  search_start(job->search, rules, puzzle);
  const unit_table *units = search_units(job->search);
  list->count = 0;
  for (int unit = 0; unit < units->unit_count; unit++)
    if (!is_repeat(units, unit)) add_conflicts(list, units, unit, puzzle);
  return list;
}
