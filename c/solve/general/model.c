#include "solve/general/model.h"

#include "solve/general/twins.h"

// Writes each group's members, and sorts the memberships by literal.
static void index_groups(model *m, const group_list *list, arena scratch) {
  const membership *all = list->memberships;
  const int literals = 2 * m->variable_count, total = m->membership_count;
  for (int group = 0, at = 0; group < m->group_count; at += 2 * list->sizes[group++])
    m->groups[group] = (span){.count = list->sizes[group], .at = at};

  uint32_t *ends = TAKE_ZEROED(&scratch, uint32_t, literals);
  for (int i = 0; i < total; i++) ends[all[i].member]++;
  for (int l = 0, at = 0; l < literals; l++) {
    m->lists[l] = (span){.count = ends[l], .at = at};
    ends[l] = at += ends[l];
  }
  const model to = *m;
  for (int i = 0; i < total; i++) {
    const membership one = all[i];
    const span group = to.groups[one.group];
    // The i members before this one are written once, and those of earlier groups once more.
    const uint32_t at = group.at / 2 + i, entry = --ends[one.member];
    to.members[at] = to.members[at + group.count] = one.member;
    to.memberships[entry] = one;
    to.rivals[entry] = (span){.count = group.count - 1, .at = at + 1};
  }
}

void model_build(model *m, const unit_table *units, const value_set *candidates, arena *memory) {
  m->units = units;
  m->candidates = candidates;
  int open = 0;
  for (int cell = 0; cell < units->cell_count; cell++)
    open += count_bits(open_candidates(candidates[cell]));
  group_list list = {.of_candidate = m->of_candidate = TAKE(memory, literal, open)};

  // The list lies in the upper half of the memory, which the model never reaches.
  arena scratch = *memory;
  arena_take(&scratch, arena_room(memory) / 2);
  write_groups(&list, units, candidates, &scratch);
  merge_twins(&list, scratch);

  m->variable_count = list.variable_count;
  m->cell_variables = list.cell_variables;
  m->group_count = list.group_count;
  m->membership_count = list.membership_count;
  m->members = TAKE(memory, literal, 2 * m->membership_count + BLOCK);
  m->groups = TAKE(memory, span, m->group_count);
  m->lists = TAKE(memory, span, 2 * m->variable_count);
  m->memberships = TAKE(memory, membership, m->membership_count + BLOCK);
  m->rivals = TAKE(memory, span, m->membership_count + BLOCK);
  assert(memory->next <= list.sizes);
  index_groups(m, &list, scratch);
}
