// Naked and hidden singles.
//
// Sound because one member of every group is true: the last value left for a cell (naked), or the
// last place left for a value in a unit (hidden).
#include "assist/techniques/techniques.h"

void find_single(sweep *self, int group) {
  sweep_place(self, group_member(&self->before, group, lowest_bit(self->before.members[group])));
}
