#include "scan/choose/choice.h"

#include "scan/choose/doubts.h"

// Looking for plain faults is much cheaper than solving, but not free.
enum { MAX_QUESTIONS = 64, MAX_TRIES = 400 };
static const float MAX_TOTAL_COST = 12;

void choice_begin(choice *self, const reading *read, bool may_add_rules, scan_result *result) {
  self->read = read;
  self->result = result;
  self->may_add_rules = may_add_rules;
  self->tries = self->questions = 0;
  self->is_trying_rules = false;
  self->fallback.way = self->fallback.set = 0;
  self->fallback.verdict = SCAN_UNSOLVABLE;
  for (int way = 0; way < read->splits.count; way++) {
    changes *list = &self->changes[way];
    changes_find(list, read->cells, &read->splits.of[way], &read->cages);
    for (int set = 0; set < 1 << list->count; set++)
      self->costs[way][set] = read->splits.of[way].cost + changes_cost(list, set);
  }
}

static bool has_plain_fault(const scan_result *result) {
  const int size = result->size;
  for (int cell = 0; cell < size * size; cell++) {
    if (regions_clash(result, cell)) return true;
    const bool is_head = result->heads[cell] == cell;
    if (is_head && !cage_allows(result->heads, size, cell, result->sums[cell])) return true;
  }
  return cages_shortfall(result->heads, result->sums, size) != 0;
}

// Takes the cheapest reading that is left, and returns its cost.
static float take_cheapest(choice *self) {
  float cost = INFINITY;
  for (int way = 0; way < self->read->splits.count; way++)
    for (int set = 0; set < 1 << self->changes[way].count; set++) {
      if (self->costs[way][set] >= cost) continue;
      cost = self->costs[way][set];
      self->way = way;
      self->set = set;
    }
  self->costs[self->way][self->set] = INFINITY;
  return cost;
}

choice_status choice_step(choice *self) {
  if (self->is_trying_rules) return CHOICE_ASKING;
  self->way = self->set = self->result->added_rules = 0;
  // A less likely reading must not win just by being quicker to solve.
  if (self->fallback.verdict == SCAN_UNKNOWN) return CHOICE_EXHAUSTED;
  if (self->questions == MAX_QUESTIONS || self->tries++ == MAX_TRIES) return CHOICE_EXHAUSTED;
  if (take_cheapest(self) > MAX_TOTAL_COST) return CHOICE_EXHAUSTED;
  changes_apply(&self->changes[self->way], self->set, &self->read->cages, self->result);
  if (has_plain_fault(self->result)) return CHOICE_WORKING;
  self->questions++;
  return CHOICE_ASKING;
}

// Diagonals come first, then windows, then both. Windows need square boxes.
static bool add_next_rules(scan_result *result) {
  const bool has_windows = result->box_rows == result->box_columns && result->size > 4;
  const int last = has_windows ? SCAN_WITH_DIAGONALS | SCAN_WITH_WINDOWS : SCAN_WITH_DIAGONALS;
  return result->added_rules++ < last;
}

// The fallback is the likeliest reading. But a killer's is the first whose sums add up and that may
// have solutions, since that is hardly ever so by chance, unless an unlikely split took its clues.
static void consider_fallback(choice *self, scan_verdict verdict) {
  const bool is_likeliest = self->way == 0 && self->set == 0;
  const bool is_likely_split = self->read->splits.of[self->way].cost < UNLIKELY_SPLIT;
  const bool is_sound_killer =
      cages_are_read(&self->read->cages) && verdict != SCAN_UNSOLVABLE && is_likely_split;
  if (self->fallback.verdict != SCAN_UNSOLVABLE || !(is_likeliest || is_sound_killer)) return;
  self->fallback.way = self->way;
  self->fallback.set = self->set;
  self->fallback.verdict = verdict;
}

bool choice_answer(choice *self, scan_verdict verdict) {
  if (verdict == SCAN_UNIQUE) return true;
  if (!self->is_trying_rules) {
    consider_fallback(self, verdict);
    self->is_trying_rules = verdict == SCAN_MULTIPLE && self->set == 0 && self->may_add_rules;
  }
  if (self->is_trying_rules) self->is_trying_rules = add_next_rules(self->result);
  return false;
}

// A player is usually right, so the solution decides between close readings of an entry.
// `fullness` is the odds that a cell which looks blank is not.
static int likeliest_entry(const odds *seen, int size, int answer, float fullness) {
  int best = 0;
  float best_odds = seen->values[0];
  for (int value = 1; value <= size; value++) {
    const float prior = !answer ? 1 : value == answer ? fullness : fullness / 20;
    if (seen->values[value] * prior <= best_odds) continue;
    best_odds = seen->values[value] * prior;
    best = value;
  }
  return best;
}

// In a grid that is nearly all filled in, a faint symbol is likelier than a blank.
static float fullness_of(const reading *read, const scan_result *result) {
  int entries = 0;
  int blanks = 0;
  for (int cell = 0; cell < result->size * result->size; cell++) {
    if (result->clues[cell]) continue;
    entries += is_filled(&read->cells[cell]);
    blanks += read->cells[cell].values[0] > 0.98F;
  }
  return clamped(0.5F * entries / (blanks + 0.5F), 1, 40);
}

void choice_end(choice *self, const uint8_t *solution) {
  scan_result *result = self->result;
  if (!solution) {
    self->way = self->fallback.way;
    result->added_rules = 0;
    changes_apply(&self->changes[self->way], self->fallback.set, &self->read->cages, result);
  }
  result->verdict = solution ? SCAN_UNIQUE : self->fallback.verdict;
  const split *way = &self->read->splits.of[self->way];
  const uint8_t *likeliest = self->changes[self->way].clues;
  const float fullness = fullness_of(self->read, result);
  for (int cell = 0; cell < result->size * result->size; cell++) {
    const odds *seen = &self->read->cells[cell];
    // A clue that was taken away is an entry or nothing, whichever is likelier.
    const float is_entry = (1 - seen->values[0]) * way->entries[cell];
    const bool may_have_entry =
        likeliest[cell] ? is_entry > seen->values[0] : way->entries[cell] > 0.5F;
    const int answer = solution ? solution[cell] : 0;
    result->entries[cell] = !result->clues[cell] && may_have_entry
                                ? likeliest_entry(seen, result->size, answer, fullness)
                                : 0;
  }
  doubts_mark(self->read, way, solution, result);
}
