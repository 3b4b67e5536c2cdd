// Equations that follow from the rules, and that the search would be slow to find for itself.
//
// Take an area of whole units, such as three rows or two boxes, and take away the cages or the
// units that lie mostly inside it. That leaves some cells of the area, the innies, and owes some
// outside it, the outies.
//
//   cages taken                     the innies less the outies have a known sum: the rule of 45
//   as many units as the area has   innies and outies have the same values: the law of leftovers
//   one unit fewer, and no outies   the innies are a unit, as between the windows of a windoku
//
// Interactive-Sudoku-Solver showed how much a solver gains from these three.
#ifndef SOLVE_MODEL_IMPLIED_H
#define SOLVE_MODEL_IMPLIED_H

#include "solve/model/equation.h"

typedef enum { SINGLE_UNITS, RUNS_OF_LINES, BLOCKS_OF_BOXES } area_kind;

// Whether the rules have anything that add_implied works from.
static inline bool can_imply(sudoku_rules rules) {
  return rules.cage_count || rules.regions || rules.extra_count;
}

// The list begins with the puzzle's cages. No cell is without candidates. Drops those that a sum
// near its limit cannot use. False means that some sum cannot be made.
bool add_implied(equation_list *list, const unit_table *units, value_set *candidates,
                 area_kind areas, int32_t *budget);

#endif
