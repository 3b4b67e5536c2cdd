#include "solve/model/model.h"

#include "solve/model/implied.h"
#include "solve/model/presolve.h"
#include "solve/model/twins.h"

// The list of groups is written this far from the end of the memory, which the model never reaches.
enum { SCRATCH_BYTES = 704 * 1024 };

// With fewer than these open, the search of a regular grid is too short to pay for pieces.
enum { FEW_CANDIDATES = 450 };

// Writes each group's members, and sorts the memberships by literal. False means that some literal
// is in too many groups.
static bool index_groups(model *m, const group_list *list, arena scratch) {
  const membership *all = list->memberships;
  const int literals = 2 * m->variable_count, total = m->membership_count;
  for (int group = 0, at = 0; group < m->group_count; at += 2 * list->sizes[group++])
    m->groups[group] = (span){.count = list->sizes[group], .at = at};

  uint32_t *ends = TAKE_ZEROED(&scratch, uint32_t, literals);
  for (int i = 0; i < total; i++) ends[all[i].member]++;
  uint32_t longest = 1;
  for (int l = 0, at = 0; l < literals; l++) {
    longest = ends[l] > longest ? ends[l] : longest;
    m->lists[l] = (span){.count = ends[l], .at = at};
    ends[l] = at += ends[l];
  }
  if (longest > MAX_GROUPS_OF_LITERAL) return false;
  m->list_blocks = (longest + BLOCK - 1) / BLOCK;
  const model to = *m;
  for (int i = 0; i < total; i++) {
    const membership one = all[i];
    const span group = to.groups[one.group];
    // `all` has each group once and `members` twice, so a group begins half as far into `all`:
    //   all       a b c  d e              e is at i = 4, and its group begins at 6 / 2
    //   members   a b c a b c  d e d e    so e has place 4 - 3 in the group, and goes to 6 + 1
    const uint32_t at = group.at + (i - group.at / 2), entry = --ends[one.member];
    to.members[at] = to.members[at + group.count] = one.member;
    to.memberships[entry] = one;
    to.rivals[entry] = (span){.count = group.count - 1, .at = at + 1};
  }
  return true;
}

// Whether the model and the search's own arrays would leave enough room for learned clauses.
static bool leaves_room(const group_list *list, const arena *memory) {
  enum { PER_MEMBERSHIP = 16, PER_GROUP = 8, PER_VARIABLE = 61 };
  const size_t needed = PER_MEMBERSHIP * list->membership_count + PER_GROUP * list->group_count +
                        PER_VARIABLE * list->variable_count +
                        sizeof(literal) * list->cage_value_count +
                        sizeof(large_cage) * list->large_cage_count + LEAST_POOL;
  return needed <= arena_room(memory);
}

// Takes memory only if the model fits.
static bool try_to_build(model *m, model_detail detail, arena *memory) {
  arena rest = *memory, scratch = {rest.end - SCRATCH_BYTES, rest.end};
  rest.end = scratch.next;
  group_list list = {.of_candidate = m->of_candidate};
  if (!write_groups(&list, m->units, &m->equations, m->candidates, detail, &scratch)) return false;
  if (!leaves_room(&list, memory)) return false;
  // Sums need a variable of its own for each candidate.
  if (!m->units->rules.cage_count) merge_twins(&list, scratch);

  m->has_cages = detail != UNITS_ALONE;
  m->variable_count = list.variable_count;
  m->cell_variables = list.cell_variables;
  m->guess_variables = m->units->rules.cage_count ? list.guess_variables : list.cell_variables;
  m->group_count = list.group_count;
  m->membership_count = list.membership_count;
  m->cage_value_count = list.cage_value_count;
  m->cage_values = TAKE(&rest, literal, m->cage_value_count);
  for (int i = 0; i < m->cage_value_count; i++) m->cage_values[i] = list.cage_values[i];
  m->large_cage_count = list.large_cage_count;
  m->large_cages = TAKE(&rest, large_cage, m->large_cage_count);
  memcpy(m->large_cages, list.large_cages, m->large_cage_count * sizeof(large_cage));
  m->members = TAKE(&rest, literal, 2 * m->membership_count + BLOCK);
  m->groups = TAKE(&rest, span, m->group_count);
  m->lists = TAKE(&rest, span, 2 * m->variable_count);
  m->memberships = TAKE(&rest, membership, m->membership_count + MAX_GROUPS_OF_LITERAL);
  m->rivals = TAKE(&rest, span, m->membership_count + MAX_GROUPS_OF_LITERAL);
  if (!index_groups(m, &list, scratch)) return false;
  memory->next = rest.next;
  return true;
}

bool model_build(model *m, const unit_table *units, const value_set *candidates, arena *memory,
                 int32_t *budget) {
  const bool regular = !can_imply(units->rules);
  m->units = units;
  m->candidates = TAKE(memory, value_set, units->cell_count);
  memcpy(m->candidates, candidates, units->cell_count * sizeof *candidates);
  if (!presolve(&m->equations, units, m->candidates, memory, budget)) return false;

  const int open = count_open_candidates(m->candidates, units->cell_count);
  m->of_candidate = TAKE(memory, literal, open);
  model_detail detail = regular && open < FEW_CANDIDATES ? UNITS_ALONE : EVERY_PIECE;
  for (; !try_to_build(m, detail, memory); detail++) assert(detail < UNITS_ALONE);
  *budget -= m->membership_count;
  return true;
}
