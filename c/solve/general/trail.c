// Most of the general engine's time is spent here. A loop over one literal's few groups would
// mispredict at every end, so facts spread in waves: each stage of a wave is one long loop that
// fills a flat list for the next. It writes every entry, and keeps one by advancing the end.
#include "solve/general/trail.h"

#include "core/vector.h"

enum {
  ONE_MEMBER = 1 << 24,
  WAVE = 64, // facts
  WAVES = 2, // in a row, before the clauses get their turn
};

bool trail_start(trail *t, const model *m, arena *memory) {
  const int variables = m->variable_count;
  *t = (trail){0};
  t->is_true = TAKE_ZEROED(memory, uint8_t, 2 * (variables + BLOCK));
  t->facts = TAKE(memory, fact, variables + 1);
  t->levels = TAKE(memory, level_start, m->cell_variables + 2);
  t->level_of = TAKE(memory, uint16_t, variables);
  t->reason_of = TAKE(memory, uint16_t, variables);
  t->clause_of = TAKE(memory, uint16_t, variables);
  t->tallies = TAKE_ZEROED(memory, uint32_t, m->group_count);
  t->losses = TAKE(memory, membership, m->membership_count + BLOCK);
  for (int i = 0; i < m->membership_count; i++)
    t->tallies[m->memberships[i].group] += ONE_MEMBER + m->memberships[i].member;
  for (int group = 0; group < m->group_count; group++) {
    if (group_size(m, group) > 1) continue;
    const literal only = group_members(m, group)[0];
    if (is_false(t, only)) return false;
    if (!t->is_true[only]) trail_add(t, only, BY_GROUP + group);
  }
  return true;
}

// Lists the rivals of the next facts, and adds their negations' memberships to the losses.
static int gather(trail *t, const model *m, rivals *beaten) {
  const int end = t->fact_count < t->spread + WAVE ? t->fact_count : t->spread + WAVE;
  const uint32_t *start = m->list_start;
  const rivals *all_rivals = m->rivals;
  const membership *memberships = m->memberships;
  membership *losses = t->losses + t->loss_count;
  int count = 0;
  for (const fact *f = t->facts + t->spread, *last = t->facts + end; f < last; f++) {
    const literal won = f->literal, lost = negation(won);
    const uint32_t a = start[won], b = start[lost], na = start[won + 1] - a,
                   nb = start[lost + 1] - b;
    memcpy(beaten + count, all_rivals + a, BLOCK * sizeof(rivals));
    memcpy(losses, memberships + b, BLOCK * sizeof(membership));
    count += na;
    losses += nb;
  }
  t->loss_count = losses - t->losses;
  t->spread = end;
  return count;
}

// The rivals of a true member are false.
static fact *deny(const literal *members, const rivals *beaten, int count, fact *news) {
  for (int i = 0; i < count; i++) {
    const rivals run = beaten[i];
    const i16x8 reason = splat_16(negation(members[run.at - 1]));
    int done = 0;
    do {
      const i16x8 denied = load_16(members + run.at + done) ^ 1;
      store_16(news + done, __builtin_shufflevector(denied, reason, 0, 8, 1, 9, 2, 10, 3, 11));
      store_16(news + done + 4,
               __builtin_shufflevector(denied, reason, 4, 12, 5, 13, 6, 14, 7, 15));
    } while ((done += BLOCK) < run.count);
    news += run.count;
  }
  return news;
}

// The last member of a group is true.
static fact *count_down(uint32_t *tallies, const membership *loss, const membership *end,
                        fact *news) {
  for (; loss < end; loss++) {
    const int group = loss->group;
    const uint32_t tally = tallies[group] -= ONE_MEMBER + loss->member;
    *news = (fact){(literal)tally, BY_GROUP + group};
    news += tally / ONE_MEMBER == 1;
  }
  return news;
}

// Adds the news that is really new, up to the first that is false.
static bool accept(trail *t, const fact *news, const fact *end) {
  uint8_t *is_true = t->is_true;
  fact *first = t->facts + t->fact_count, *next = first;
  for (; news < end; news++) {
    const fact f = *news;
    if (is_true[negation(f.literal)]) {
      t->refuted = f;
      break;
    }
    const bool known = is_true[f.literal];
    is_true[f.literal] = true;
    *next = f;
    next += !known;
  }
  t->fact_count = next - t->facts;
  return news == end;
}

bool trail_spread(trail *t, const model *m) {
  rivals beaten[(WAVE + 1) * BLOCK];
  fact news[WAVE * BLOCK * SUDOKU_MAX_SIZE];
  const int first = t->fact_count;
  bool alive = true;
  for (int wave = 0; wave < WAVES && alive && t->spread < t->fact_count; wave++) {
    const membership *losses = t->losses + t->loss_count;
    const int count = gather(t, m, beaten);
    fact *end = deny(m->members, beaten, count, news);
    end = count_down(t->tallies, losses, t->losses + t->loss_count, end);
    alive = accept(t, news, end);
  }
  const int level = t->level;
  uint16_t *level_of = t->level_of, *reason_of = t->reason_of;
  for (const fact *f = t->facts + first, *end = t->facts + t->fact_count; f < end; f++) {
    const fact g = *f;
    level_of[variable_of(g.literal)] = level;
    reason_of[variable_of(g.literal)] = g.reason;
  }
  return alive;
}

void trail_undo(trail *t, int level) {
  if (t->level <= level) return;
  const level_start start = t->levels[level + 1];
  uint8_t *is_true = t->is_true;
  uint32_t *tallies = t->tallies;
  for (const fact *f = t->facts + start.fact, *end = t->facts + t->fact_count; f < end; f++)
    is_true[f->literal] = false;
  for (const membership *l = t->losses + start.loss, *end = t->losses + t->loss_count; l < end; l++)
    tallies[l->group] += ONE_MEMBER + l->member;
  t->fact_count = t->spread = start.fact;
  t->loss_count = start.loss;
  t->level = level;
}
