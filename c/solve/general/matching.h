// The pigeonhole check, which clause learning would need exponential time to make.
#ifndef SOLVE_GENERAL_MATCHING_H
#define SOLVE_GENERAL_MATCHING_H

#include "core/units.h"

// False if the cells of some unit cannot all get different values, or if some value cannot be
// spread one to a row over the columns or the boxes. Then there is no solution.
bool everything_matches(const unit_table *units, const value_set *candidates);

#endif
