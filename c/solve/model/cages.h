// What a cage allows, before the search begins.
#ifndef SOLVE_MODEL_CAGES_H
#define SOLVE_MODEL_CAGES_H

#include "solve/model/equation.h"

enum {
  FEW_COMBINATIONS = 32,  // any cage of a 9x9, which has at most 12, or three cells of a 16x16
  MAX_COMBINATIONS = 512, // up to seven cells of a 16x16, or four of a 25x25
};

// The sets of values that the open cells of a cage can have between them.
typedef struct {
  int count; // above the `most` that was asked for, if they could not all be listed
  value_set at[MAX_COMBINATIONS + 1];
} combination_list;

// Writes the equation of each of the puzzle's cages.
void list_cages(equation_list *list, const unit_table *units);

void list_combinations(combination_list *list, const equation *cage, const value_set *candidates,
                       int most);

// Places singles, and drops the candidates that a cage has placed or that are in none of its
// combinations, until neither finds more. False means that there is no solution.
bool narrow_by_cages(const equation_list *list, const unit_table *units, value_set *candidates,
                     int32_t *budget);

#endif
