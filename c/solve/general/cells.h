// Translates between the facts on the trail and the candidates of the grid's cells.
#ifndef SOLVE_GENERAL_CELLS_H
#define SOLVE_GENERAL_CELLS_H

#include "solve/general/trail.h"

// Writes each cell's candidates that are not false.
void candidates_left(const model *m, const trail *t, value_set *left);

// Makes facts of the candidates that are not left. False means that one of them was true.
bool rule_out_others(const model *m, trail *t, const value_set *left);

#endif
