#include "assist/sweep.h"

enum { REPORT_WORK = 20 };

void sweep_report(sweep *self, pattern *found) {
  journal *log = self->journal;
  if (log && log->count == log->capacity) return;
  self->work += REPORT_WORK;
  found->technique = self->technique;

  candidate removed[MAX_ELIMINATIONS];
  const int count = pattern_apply(found, &self->after, removed);
  if (count == 0) return;
  self->made_progress = true;
  if (!log) return;
  for (int i = 0; i < count; i++) log->removed_by[removed[i]] = log->count;
  log->patterns[log->count++] = *found;
}

void sweep_place(sweep *self, candidate which) {
  if (!board_has(&self->after, which)) return;
  self->work += REPORT_WORK;
  self->made_progress = true;
  board_place(&self->after, which);
}
