// Which guess to make: the open candidate that recent dead ends have involved most.
#ifndef SOLVE_GENERAL_ACTIVITY_H
#define SOLVE_GENERAL_ACTIVITY_H

#include "solve/general/trail.h"

typedef struct {
  int16_t *of_variable; // above 0
  int count;            // rounded up to whole vectors
  int bump;
} activity;

// At first, candidates in small groups lead.
void activity_start(activity *a, const model *m, arena *memory);

static inline void activity_bump(activity *a, int variable) { a->of_variable[variable] += a->bump; }

// Makes later bumps count for more. Call it after each dead end, which bumps a variable only once.
void activity_age(activity *a);

// Some cell must be open.
literal most_active(const activity *a, const model *m, const trail *t);

#endif
