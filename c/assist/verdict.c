#include "assist/verdict.h"

#include <string.h>

void verdict_start(verdict *self, search *solver, sudoku_rules rules, const uint8_t *puzzle) {
  self->known = false;
  memcpy(self->puzzle, puzzle, rules_cells(rules));
  units_build(&self->units, rules);
  search_start(solver, rules, self->puzzle);
}

bool verdict_run(verdict *self, search *solver, int32_t *status, int32_t *budget) {
  if (!self->known && search_until(solver, 2, self->solution, budget)) {
    self->known = true;
    *status = search_status(solver, self->puzzle);
  }
  return self->known;
}
