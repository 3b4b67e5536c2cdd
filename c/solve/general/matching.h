// Pigeonhole arguments, which clause learning would need exponential time to make.
#ifndef SOLVE_GENERAL_MATCHING_H
#define SOLVE_GENERAL_MATCHING_H

#include "core/units.h"

// The cells of a unit must pair off with the values, and for each value the rows, columns and boxes
// must pair off with each other. Drops the candidates that no such pairing uses. False means that
// there is no pairing, and so no solution.
bool keep_matchable(const unit_table *units, value_set *candidates);

#endif
