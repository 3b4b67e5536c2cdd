// Climbs through the techniques, easiest first, until a sweep makes progress.
#ifndef ASSIST_LADDER_H
#define ASSIST_LADDER_H

#include "assist/sweep.h"

typedef struct {
  sudoku_technique easiest;
  int rung, group; // where the climb goes on
  sweep sweep;     // between climbs, `sweep.before` is the board
} ladder;

typedef enum {
  CLIMB_PAUSED,   // the budget is spent
  CLIMB_ADVANCED, // by `sweep.technique`
  CLIMB_STUCK,
} climb_step;

// Turns to a puzzle that has a solution. Techniques below `easiest` are left out.
void ladder_start(ladder *self, const unit_table *units, const uint8_t *puzzle,
                  sudoku_technique easiest, journal *log);

// Uses no technique above the level `ceiling`, and takes the work done off `*budget`.
climb_step ladder_climb(ladder *self, sudoku_level ceiling, int32_t *budget);

// The cell for the last resort, once the ladder is stuck: the first with the fewest candidates.
int ladder_trial_cell(const ladder *self);

// Fills a cell between climbs.
void ladder_place(ladder *self, candidate which);

sudoku_level technique_level(sudoku_technique technique);

#endif
