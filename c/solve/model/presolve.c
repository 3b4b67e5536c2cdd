#include "solve/model/presolve.h"

#include "solve/model/cages.h"
#include "solve/model/implied.h"

int count_open_candidates(const value_set *candidates, int cell_count) {
  int open = 0;
  for (int cell = 0; cell < cell_count; cell++)
    open += has_several(candidates[cell]) ? count_bits(candidates[cell]) : 0;
  return open;
}

bool presolve(equation_list *equations, const unit_table *units, value_set *candidates,
              arena *memory, int32_t *budget) {
  const bool implies = can_imply(units->rules);
  equations->at = TAKE(memory, equation, units->rules.cage_count + (implies ? MAX_IMPLIED : 0));
  list_cages(equations, units);
  if (!narrow_by_cages(equations, units, candidates, budget)) return false;
  // Most everyday killers are full after the first of these.
  for (area_kind areas = SINGLE_UNITS; implies && areas <= BLOCKS_OF_BOXES; areas++) {
    if (count_open_candidates(candidates, units->cell_count) == 0) break;
    if (!add_implied(equations, units, candidates, areas, budget)) return false;
    if (!narrow_by_cages(equations, units, candidates, budget)) return false;
  }
  return true;
}
