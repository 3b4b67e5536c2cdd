// Which guess to make: the open variable that recent dead ends have involved most. This is Chaff's
// VSIDS, with a vector scan where solvers of larger problems have a heap.
#ifndef SOLVE_GENERAL_ACTIVITY_H
#define SOLVE_GENERAL_ACTIVITY_H

#include "solve/general/trail.h"

typedef struct {
  int16_t *of_variable; // above 0
  int variable_count;   // rounded up to whole blocks
  int bump, bump_growth;
  bool weighs_dead_ends;
  int weighted_bump; // for the dead end at hand
  float usual_depth; // of recent dead ends
  uint8_t *damping;  // by variable: its bumps are halved so many times
  int fatigue;       // a guess loses so many quarters of its activity

  // The first variable of each block. Only the first open_blocks[level] can have
  // an open one, so deep in the search a choice looks at few.
  uint16_t *blocks, *open_blocks;
} activity;

// At first, candidates in small groups lead.
void activity_start(activity *a, const model *m, arena *memory);

// Call it before the bumps of the dead end that the trail is at.
void activity_weigh(activity *a, const trail *t);

enum { MAX_ACTIVITY = INT16_MAX - 1 };

static inline void activity_bump(activity *a, int variable) {
  const int raised = a->of_variable[variable] + (a->weighted_bump >> a->damping[variable]);
  a->of_variable[variable] = raised < MAX_ACTIVITY ? raised : MAX_ACTIVITY;
}

// Call it on reaching each new level.
static inline void activity_descend(activity *a, int level) {
  a->open_blocks[level] = a->open_blocks[level - 1];
}

// Makes later bumps count for more. Call it after each dead end.
void activity_age(activity *a);

// For a search that is steered by experience: a guess loses nothing, and dead ends fade sooner.
void activity_hurry(activity *a);

// Some cell must be open. The choice loses some activity, so that the search does not keep
// coming back to a guess that has taught it nothing.
literal take_most_active(activity *a, const trail *t);

#endif
