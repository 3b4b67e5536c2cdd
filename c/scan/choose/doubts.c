#include "scan/choose/doubts.h"

#include <string.h>

// A few clues that clash are likely to hold a misreading. Many are no puzzle.
enum { MAX_CLASHES_SHOWN = 8 };

// In a reading that is no puzzle, so many of the least sure things are doubts, however sure.
enum { LEAST_SURE_SHOWN = 2 };

// Whether some other value is at all possible.
static bool has_rival(const odds *seen, int size, int value) {
  for (int other = 1; other <= size; other++)
    if (other != value && seen->values[other] > 0.001F) return true;
  return false;
}

// An entry is read as it stands, right or wrong. The solution only says how sure that must be.
static bool is_symbol_unsure(const reading *read, const split *way, const uint8_t *solution,
                             const scan_result *result, int cell) {
  const odds *seen = &read->cells[cell];
  const int value = result->clues[cell] + result->entries[cell];
  if (seen->is_foreign || value != likeliest_value(seen, result->size)) return true;
  const float of_its_kind = result->clues[cell] ? 1 - way->entries[cell] : way->entries[cell];
  if (value && of_its_kind < 0.75F) return true;
  const bool is_unconfirmed_entry = result->entries[cell] && (!solution || value != solution[cell]);
  if (is_unconfirmed_entry && has_rival(seen, result->size, value)) return true;
  float needed = 0.9F;
  if (solution && value) needed = value == solution[cell] ? 0.6F : 0.995F;
  return seen->values[value] < needed;
}

static void mark_symbols(const reading *read, const split *way, const uint8_t *solution,
                         scan_result *result) {
  const int count = result->size * result->size;
  int clashes = 0;
  int entries = 0;
  int blanks = 0;
  for (int cell = 0; cell < count; cell++) {
    clashes += regions_clash(result, cell);
    entries += result->entries[cell] > 0;
    blanks += !result->clues[cell] && !result->entries[cell];
  }
  for (int cell = 0; cell < count; cell++) {
    const bool clashes_shown = clashes <= MAX_CLASHES_SHOWN && regions_clash(result, cell);
    // In a grid that is all but filled in, the least trace may be an entry.
    const bool is_blank = !result->clues[cell] && !result->entries[cell];
    const bool is_gap = is_blank && entries > 15 * blanks && read->cells[cell].values[0] < 0.9999F;
    if (clashes_shown || is_gap || is_symbol_unsure(read, way, solution, result, cell))
      result->doubts[cell] |= SCAN_DOUBT_SYMBOL;
  }
}

// The two cages whose sums could best be the one that spoils the total.
static void mark_shortfall(const cage_reading *cages, scan_result *result) {
  const int size = result->size;
  const int shortfall = cages_shortfall(result->heads, result->sums, size);
  float last = INFINITY;
  for (int round = 0; shortfall && round < 2; round++) {
    int best = NO_CAGE;
    float best_odds = 0;
    for (int head = 0; head < size * size; head++) {
      const int sum = result->sums[head] + shortfall;
      if (result->heads[head] != head || !cage_allows(result->heads, size, head, sum)) continue;
      const float odds = sum_probability(&cages->seen->sums[head], sum);
      if (odds <= best_odds || odds >= last) continue;
      best_odds = odds;
      best = head;
    }
    if (best != NO_CAGE) result->doubts[best] |= SCAN_DOUBT_SUM;
    last = best_odds;
  }
}

// A killer with one solution has checked itself, so there only what the solver chose is a doubt.
static void mark_cages(const cage_reading *cages, bool is_proper, scan_result *result) {
  const borders *seen = cages->seen;
  const int16_t *heads = result->heads;
  for (int head = 0; head < seen->size * seen->size; head++) {
    if (heads[head] != head) continue;
    const int sum = result->sums[head];
    const bool is_unsure = sum_probability(&seen->sums[head], sum) < (is_proper ? 0.5F : 0.95F);
    if (is_unsure || !cage_allows(heads, seen->size, head, sum))
      result->doubts[head] |= SCAN_DOUBT_SUM;
  }
  mark_shortfall(cages, result);
  for (int i = 0; i < seen->count; i++) {
    const border *side = &seen->of[i];
    const bool divides = heads[side->first] != heads[side->second];
    const bool divided = cages->heads[side->first] != cages->heads[side->second];
    const float support = divides ? cages->walls[i] : -cages->walls[i];
    const float needed = cages->kind == CAGES_OUTLINED ? 1.5F : 0;
    if (divides != divided || (!is_proper && support < needed))
      border_doubt(side, SCAN_DOUBT_CAGE_RIGHT, result);
  }
}

static void mark_least_sure(const reading *read, scan_result *result) {
  int least = 0;
  int flag = 0;
  float lowest = INFINITY;
  for (int cell = 0; cell < result->size * result->size; cell++) {
    if (result->doubts[cell]) continue;
    const float symbol = read->cells[cell].values[result->clues[cell] + result->entries[cell]];
    const float sum = result->heads[cell] == cell
                          ? sum_probability(&read->cages.seen->sums[cell], result->sums[cell])
                          : INFINITY;
    if (lesser(symbol, sum) >= lowest) continue;
    lowest = lesser(symbol, sum);
    least = cell;
    flag = sum < symbol ? SCAN_DOUBT_SUM : SCAN_DOUBT_SYMBOL;
  }
  result->doubts[least] |= flag;
}

void doubts_mark(const reading *read, const split *way, const uint8_t *solution,
                 scan_result *result) {
  const borders *seen = read->cages.seen;
  memset(result->doubts, 0, sizeof result->doubts);
  mark_symbols(read, way, solution, result);
  if (cages_are_read(&read->cages)) mark_cages(&read->cages, solution, result);
  if (solution) return;

  for (int i = 0; i < seen->count; i++)
    if (read->regions.is_odd[i]) border_doubt(&seen->of[i], SCAN_DOUBT_REGION_RIGHT, result);
  int count = 0;
  for (int cell = 0; cell < result->size * result->size; cell++) count += result->doubts[cell] != 0;
  for (; count < LEAST_SURE_SHOWN; count++) mark_least_sure(read, result);
}
