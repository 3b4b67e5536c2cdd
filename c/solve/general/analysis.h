// Conflict analysis: works out from a dead end a clause that would have avoided it.
#ifndef SOLVE_GENERAL_ANALYSIS_H
#define SOLVE_GENERAL_ANALYSIS_H

#include "solve/general/activity.h"
#include "solve/general/clauses.h"
#include "solve/general/sums.h"
#include "solve/general/tables.h"

typedef struct {
  literal *literals; // as clauses_learn wants them, once the trail is back at `level`
  int size, level;
  int glue; // the number of levels among the others

  const model *model;
  const trail *trail;
  const clause_store *clauses;
  sum_store *sums;
  table_store *tables;
  uint8_t *marks;  // by variable
  literal *marked; // those whose marks must be wiped
  int marked_count;
  int runs;         // analyses so far, while they are few
  uint32_t settled; // facts of level 0, which are marked for good
} analysis;

void analysis_start(analysis *self, const model *m, const trail *t, const clause_store *clauses,
                    sum_store *sums, table_store *tables, arena *memory);

// The trail is at a dead end above level 0. Bumps the variables involved, and the UIP twice.
void analysis_run(analysis *self, activity *scores);

#endif
