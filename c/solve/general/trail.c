// Most of the general engine's time is spent here. A loop over one literal's few groups would
// mispredict at every end, so facts spread in waves: each stage of a wave is one long loop that
// fills a flat list for the next. It writes every entry, and keeps one by advancing the end.
#include "solve/general/trail.h"

#include "core/vector.h"

enum {
  WAVE = 32, // facts, if their lists are a block long
  WAVES = 4, // in a row, before the clauses get their turn
};

static const uint32_t ONE_MEMBER = 1 << 24, NO_MEMBER = -(1 << 24);

static void count_up(uint32_t *tallies, const membership *gain, const membership *end) {
  for (; gain < end; gain++) tallies[gain->group] += ONE_MEMBER + gain->member;
}

bool trail_start(trail *t, const model *m, arena *memory) {
  *t = (trail){0};
  t->is_true = TAKE_ZEROED(memory, uint8_t, 2 * (m->variable_count + BLOCK));
  t->facts = TAKE(memory, fact, m->variable_count + 1);
  t->levels = TAKE(memory, level_start, max_guesses(m) + 1);
  t->origins = TAKE(memory, origin, m->variable_count);
  t->detail_of = TAKE(memory, uint16_t, m->variable_count);
  t->losses = TAKE(memory, membership, m->membership_count + MAX_GROUPS_OF_LITERAL);
  t->tallies = TAKE(memory, uint32_t, m->group_count);
  for (int group = 0; group < m->group_count; group++) t->tallies[group] = NO_MEMBER;
  count_up(t->tallies, m->memberships, m->memberships + m->membership_count);
  for (const span *group = m->groups; group < m->groups + m->group_count; group++)
    if (group->count == 1 && !trail_give(t, m->members[group->at])) return false;
  return true;
}

static_assert(sizeof(span) == sizeof(membership), "both are copied alike");
static void copy_block(void *to, const void *from) { memcpy(to, from, BLOCK * sizeof(span)); }

// Lists the rivals of the next facts, and adds their negations' memberships to the losses.
static span *gather(trail *t, const model *m, span *beaten) {
  const model from = *m;
  origin *origins = t->origins;
  const uint16_t level = t->level;
  membership *losses = t->losses + t->loss_count;
  const int most = t->propagated + WAVE / m->list_blocks;
  const int end = t->fact_count < most ? t->fact_count : most;
  for (const fact *f = t->facts + t->propagated, *last = t->facts + end; f < last; f++) {
    const fact next = *f;
    const span won = from.lists[next.literal], lost = from.lists[negation(next.literal)];
    origins[variable_of(next.literal)] = (origin){level, next.reason};
    copy_block(beaten, from.rivals + won.at);
    copy_block(losses, from.memberships + lost.at);
    if (__builtin_expect((won.count | lost.count) > BLOCK, false))
      for (int i = BLOCK; i < won.count || i < lost.count; i += BLOCK) {
        copy_block(beaten + i, from.rivals + won.at + i);
        copy_block(losses + i, from.memberships + lost.at + i);
      }
    beaten += won.count;
    losses += lost.count;
  }
  t->loss_count = losses - t->losses;
  t->propagated = end;
  return beaten;
}

// The rivals of a true member are false.
static fact *deny(const literal *members, const span *beaten, const span *end, fact *news) {
  for (; beaten < end; beaten++) {
    const span rivals = *beaten;
    // The analyser does not see that gather has written every span up to `end`.
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult)
    const literal *first = members + rivals.at;
    const i16x8 reason = splat_16(first[-1]) ^ 1;
    uint32_t done = 0;
    do store_pairs_16(news + done, load_16(first + done) ^ 1, reason);
    while ((done += BLOCK) < rivals.count);
    news += rivals.count;
  }
  return news;
}

// The last member of a group is true.
static fact *count_down(uint32_t *tallies, const membership *loss, const membership *end,
                        fact *news) {
  for (; loss < end; loss++) {
    const int group = loss->group;
    assert(tallies[group] != NO_MEMBER);
    const uint32_t tally = tallies[group] -= ONE_MEMBER + loss->member;
    *news = (fact){(literal)tally, BY_GROUP + group};
    news += tally < ONE_MEMBER;
  }
  return news;
}

// Adds the news that is really new, up to the first that is false.
static bool accept(trail *t, const fact *news, const fact *end) {
  uint8_t *is_true = t->is_true;
  fact *next = t->facts + t->fact_count;
  for (; news < end && !is_true[negation(news->literal)]; news++) {
    const literal l = news->literal;
    const int known = is_true[l];
    memcpy(next, news, sizeof *next);
    is_true[l] = 1;
    next += known ^ 1;
  }
  t->fact_count = next - t->facts;
  if (news < end) t->refuted = *news;
  return news == end;
}

COMPILED_APART bool trail_propagate(trail *t, const model *m) {
  span beaten[WAVE * BLOCK];
  fact news[WAVE * BLOCK * MAX_GROUP_SIZE + BLOCK];
  bool alive = true;
  for (int wave = 0; wave < WAVES && alive && t->propagated < t->fact_count; wave++) {
    const membership *losses = t->losses + t->loss_count;
    const span *last = gather(t, m, beaten);
    fact *end = deny(m->members, beaten, last, news);
    end = count_down(t->tallies, losses, t->losses + t->loss_count, end);
    assert(end + BLOCK <= news + sizeof news / sizeof *news);
    alive = accept(t, news, end);
  }
  return alive;
}

void trail_note_origins(trail *t) {
  for (const fact *f = t->facts + t->propagated; f < t->facts + t->fact_count; f++)
    t->origins[variable_of(f->literal)] = (origin){t->level, f->reason};
}

COMPILED_APART void trail_undo(trail *t, int level) {
  if (t->level <= level) return;
  const level_start start = t->levels[level + 1];
  uint8_t *is_true = t->is_true;
  for (const fact *f = t->facts + start.fact, *end = t->facts + t->fact_count; f < end; f++)
    is_true[f->literal] = 0;
  count_up(t->tallies, t->losses + start.loss, t->losses + t->loss_count);
  t->fact_count = t->propagated = start.fact;
  t->loss_count = start.loss;
  t->level = level;
}
