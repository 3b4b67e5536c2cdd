#include "assist/pattern.h"

static bool rules_out(const pattern *self, const board *pencil, candidate suspect) {
  for (int i = 1; i < self->end_count; i++)
    if (!are_rivals(pencil, suspect, self->ends[i])) return false;
  for (int i = 0; i < self->cover_count; i++)
    if (is_in_group(pencil, suspect, self->premises[i].group)) return false;
  return true;
}

int pattern_apply(const pattern *self, board *pencil, candidate removed[MAX_ELIMINATIONS]) {
  int suspects = self->end_count ? rivals_of(pencil, self->ends[0], removed) : 0;
  for (int i = 0; i < self->cover_count; i++)
    suspects += group_members(pencil, self->covers[i], removed + suspects);

  int count = 0;
  for (int i = 0; i < suspects; i++)
    if (board_has(pencil, removed[i]) && rules_out(self, pencil, removed[i])) {
      board_toggle(pencil, removed[i]);
      removed[count++] = removed[i];
    }
  return count;
}
