// A puzzle as logic: variables, and groups of literals of which exactly one is true.
//
// There is a variable "this cell has this value" for each candidate of an open cell, and a variable
// "this piece has this value". A piece is a cage, or the cells that a unit or a cage shares with
// another. In a plain grid the pieces are the segments, where a box meets a row or a column:
//
//   a a a | b b b | c c c      a row, cut by the boxes into pieces a, b and c
//
// The groups are:
//
//   a cell                    its candidates
//   a piece, a value          its cells, and the negation of the piece's own variable
//   a unit, a cut, a value    its pieces
//   a cage, a cut, a value    its pieces, and the negation of the cage's own variable
//
// A combination is a set of values that makes a cage's sum. If they are few, each has a variable.
//
//   a cage                    its combinations
//   a cage, a value           those with the value, and the negation of the cage's variable for it;
//                             and again those without the value, and the variable itself
//
// Pieces make pointing and claiming follow from the groups alone, and let one literal of a learned
// clause speak for several cells. That halves the dead ends of a hard puzzle. The idea is that of
// the triads in Tom Dillon's tdoku.
#ifndef SOLVE_MODEL_GROUPS_H
#define SOLVE_MODEL_GROUPS_H

#include "core/arena.h"
#include "solve/model/equation.h"
#include "solve/model/group_list.h"

// How much goes into the groups. The last always fits, and leaves the cages to
// solve/general/sums.h.
typedef enum { EVERY_PIECE, SEGMENTS_AND_CAGES, UNITS_ALONE } model_detail;

// The candidates have been through narrow_by_cages. `of_candidate` is the caller's to provide.
// False means that so much detail does not fit.
bool write_groups(group_list *list, const unit_table *units, const equation_list *equations,
                  const value_set *candidates, model_detail detail, arena *memory);

#endif
