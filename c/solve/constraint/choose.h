// Which guess to make: the candidate that recent dead ends have involved most, for the number that
// its cell has. This is VSIDS, with a score for the cell as well as for the value.
#ifndef SOLVE_CONSTRAINT_CHOOSE_H
#define SOLVE_CONSTRAINT_CHOOSE_H

#include "solve/constraint/analysis.h"

typedef struct {
  const network *network;
  int size, cell_count;
  float *of_cell;
  float *of_value; // by cell, and then by value
  float *highest;  // by cell: the most that any of its values has
  float bump;
  float usual_depth;     // of recent dead ends
  value_set *last_value; // by cell: the one that it was last filled with, or none
} cell_activity;

// At first, the cells with most constraints lead.
void cell_activity_start(cell_activity *a, const network *n, arena *memory);

// Call it after each dead end.
void cell_activity_bump(cell_activity *a, const cell_analysis *analysis, const cell_trail *t);

// Its cell is NO_CELL if all are filled.
cell_literal choose_guess(cell_activity *a, const value_set *candidates);

#endif
