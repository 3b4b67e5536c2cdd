#include "assist/proof.h"

#include <string.h>

// Adds to `owed` the candidates that must be gone for the pattern to hold.
static void owe_premises(board *owed, const pattern *step, const board *start) {
  for (int i = 0; i < step->premise_count; i++) {
    const int group = step->premises[i].group;
    uint32_t extra = start->members[group] & ~step->premises[i].allowed & ~owed->members[group];
    for (; extra; extra = without_lowest(extra))
      board_toggle(owed, group_member(start, group, lowest_bit(extra)));
  }
}

// The latest pattern that was the first to remove an owed candidate, or -1 if nothing is owed.
static int latest_needed(const board *owed, const journal *log) {
  int latest = -1;
  for (int cell = 0; cell < owed->units->cell_count; cell++)
    for (value_set left = owed->members[cell]; left; left = without_lowest(left)) {
      const int entry = log->removed_by[candidate_at(cell, lowest_value(left))];
      if (entry > latest) latest = entry;
    }
  return latest;
}

// Works backwards. A pattern that is needed anyway pays off all that it can, which may spare an
// earlier one.
bool proof_trace(proof *self, const journal *log, const board *start) {
  board owed;
  board_copy(&owed, start);
  memset(owed.members, 0, owed.group_count * sizeof *owed.members);
  owe_premises(&owed, &self->last, start);
  self->count = 0;
  for (int entry; (entry = latest_needed(&owed, log)) >= 0;) {
    if (self->count == SUDOKU_MAX_STEPS - 1) return false;
    self->entries[self->count++] = entry;
    candidate paid[MAX_ELIMINATIONS];
    pattern_apply(&log->patterns[entry], &owed, paid);
    owe_premises(&owed, &log->patterns[entry], start);
  }
  return true;
}

static sudoku_mark mark_of(candidate which, int unit) {
  return (sudoku_mark){cell_of(which), value_of(which), unit};
}

static int write_pattern(const pattern *step, const board *pencil, sudoku_mark *out) {
  int count = 0;
  for (int i = 0; i < step->premise_count; i++) {
    const premise *fact = &step->premises[i];
    const int unit = group_unit(pencil, fact->group);
    if (fact->lead) out[count++] = mark_of(fact->lead, unit);
    for (uint32_t left = pencil->members[fact->group] & fact->allowed; left;
         left = without_lowest(left)) {
      const candidate member = group_member(pencil, fact->group, lowest_bit(left));
      if (member != fact->lead) out[count++] = mark_of(member, unit);
    }
  }
  return count;
}

bool proof_write(const proof *self, const journal *log, const board *start, sudoku_hint *hint) {
  enum { MAX_MARKS_OF_STEP = 2 * MAX_PREMISES + MAX_ELIMINATIONS };
  board pencil;
  board_copy(&pencil, start);
  sudoku_mark *out = hint->marks;
  hint->step_count = 0;
  for (int i = self->count; i >= 0; i--) {
    if (out - hint->marks > SUDOKU_MAX_MARKS - MAX_MARKS_OF_STEP) return false;
    const pattern *step = i ? &log->patterns[self->entries[i - 1]] : &self->last;
    const int pattern_count = write_pattern(step, &pencil, out);
    out += pattern_count;
    candidate removed[MAX_ELIMINATIONS];
    const int count = pattern_apply(step, &pencil, removed);
    for (int j = 0; j < count; j++) *out++ = mark_of(removed[j], SUDOKU_NO_UNIT);
    const int unit = step->cover_count ? group_unit(start, step->covers[0]) : SUDOKU_NO_UNIT;
    hint->steps[hint->step_count++] = (sudoku_step){step->technique, unit, pattern_count, count};
  }
  return true;
}
