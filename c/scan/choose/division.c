#include "scan/choose/division.h"

// Each is a log, and higher for the symbols that are more likely clues.
enum { BY_DEPTH, BY_STROKE, BY_INK, BY_HEIGHT, BY_PAPER, MEASURES };

// Whether a symbol that is on no highlight differs from the usual much as this depth does.
static bool is_seen_on_plain(const symbols *grid, float paper, float usual, float depth) {
  for (int cell = 0; cell < grid->count; cell++) {
    const sight *seen = &grid->sights[cell];
    if (!is_filled(&grid->cells[cell]) || fabsf(brightness_of(seen->paper) - paper) > SAME_PAPER)
      continue;
    if (fabsf(seen->symbol.depth - depth) < fabsf(depth - usual) / 3) return true;
  }
  return false;
}

// On a highlight, the same ink has either the same depth or the same grey as elsewhere. So a depth
// that is seen only there counts as far as the grey agrees.
static void measure_depths(const symbols *grid, float *depths) {
  sample papers = {0};
  sample all = {0};
  sample greys = {0};
  for (int cell = 0; cell < grid->count; cell++) {
    if (!is_filled(&grid->cells[cell])) continue;
    sample_add(&papers, brightness_of(grid->sights[cell].paper));
    sample_add(&all, grid->sights[cell].symbol.depth);
    sample_add(&greys, grid->sights[cell].symbol.grey);
  }
  const float paper = sample_median(&papers);
  const float usual = sample_median(&all) + 0.01F;
  for (int cell = 0; cell < grid->count; cell++) {
    const glyph *symbol = &grid->sights[cell].symbol;
    const float own = logf((symbol->depth + 0.01F) / usual);
    const float by_grey =
        logf((fabsf(symbol->grey - paper) + 2) / (fabsf(sample_median(&greys) - paper) + 2));
    const bool is_plain = is_seen_on_plain(grid, paper, usual, symbol->depth);
    depths[cell] = is_plain ? own : clamped(0, lesser(own, by_grey), greater(own, by_grey));
  }
}

static void measure_all(const symbols *grid, int measure, float *values) {
  measure_depths(grid, values);
  for (int cell = 0; cell < grid->count; cell++) {
    const sight *seen = &grid->sights[cell];
    const float stroke = logf(seen->symbol.stroke + 0.001F);
    if (measure == BY_STROKE) values[cell] = stroke;
    if (measure == BY_INK) values[cell] += stroke;
    if (measure == BY_HEIGHT) values[cell] = logf(seen->symbol.height + 0.01F);
    if (measure == BY_PAPER) values[cell] = -2 * logf(brightness_of(seen->paper) + 10);
  }
}

static two_groups divide_clues(const symbols *grid, const split *base, const float *values) {
  sample all = {0};
  for (int cell = 0; cell < grid->count; cell++)
    if (is_clue(grid, base, cell)) sample_add(&all, values[cell]);
  return sample_divide(&all);
}

// How badly the symbols of one value fit the two groups, once an offset is taken from them.
static float misfit(const symbols *grid, const split *base, const division *cut, int value,
                    float offset) {
  float squares = 0.5F * offset * offset;
  for (int cell = 0; cell < grid->count; cell++) {
    if (!is_clue(grid, base, cell) || value_at(grid, cell) != value) continue;
    const float measured = cut->values[cell] - offset;
    const float off =
        lesser(fabsf(measured - cut->groups.lower), fabsf(measured - cut->groups.upper));
    squares += off * off;
  }
  return squares;
}

// Each symbol's shape adds an error of its own to a measure. This takes most of it away.
static void discount_shapes(const symbols *grid, const split *base, division *cut) {
  enum { STEPS = 6 };
  const float step = (cut->groups.upper - cut->groups.lower) / 10;
  for (int value = 1; value <= grid->size; value++) {
    float best = 0;
    float least = INFINITY;
    for (int i = -STEPS; i <= STEPS; i++) {
      const float next = misfit(grid, base, cut, value, i * step);
      if (next >= least) continue;
      least = next;
      best = i * step;
    }
    for (int cell = 0; cell < grid->count; cell++)
      if (value_at(grid, cell) == value) cut->values[cell] -= best;
  }
}

// A difference that goes with the value is that of the symbols' shapes, or a highlight.
static bool is_regardless_of_value(const symbols *grid, const split *base, const division *cut) {
  int counts[2][SCAN_MAX_SIZE + 1] = {0};
  int totals[2] = {0};
  for (int cell = 0; cell < grid->count; cell++) {
    if (!is_clue(grid, base, cell)) continue;
    const bool is_upper = cut->values[cell] > division_middle(cut);
    counts[is_upper][value_at(grid, cell)]++;
    totals[is_upper]++;
  }
  const int fewer = totals[1] < totals[0];
  int shared = 0;
  for (int value = 1; value <= grid->size; value++)
    if (counts[!fewer][value]) shared += counts[fewer][value];
  return shared > 0.55F * totals[fewer];
}

static division divide_by(const symbols *grid, const split *base, int measure) {
  division cut = {0};
  measure_all(grid, measure, cut.values);
  cut.groups = divide_clues(grid, base, cut.values);
  discount_shapes(grid, base, &cut);
  cut.groups = divide_clues(grid, base, cut.values);
  if (!is_regardless_of_value(grid, base, &cut)) return cut;
  // Values that are spread evenly give about 3.5 spreads, and a stray one or two give more.
  const int lower = cut.groups.lower_count;
  const float fewer = greater(lesser(lower, clue_count(grid, base) - lower), 1);
  const float needed = (4.2F + 3 / fewer) * (cut.groups.spread + 0.01F);
  cut.clarity = (cut.groups.upper - cut.groups.lower) / greater(needed, 0.12F);
  return cut;
}

division division_find(const symbols *grid, const split *base) {
  const bool is_full = clue_count(grid, &(split){0}) == grid->count;
  division best = {.clarity = 0};
  for (int measure = 0; measure < MEASURES; measure++) {
    // Where there are blanks, they tell more about the paper.
    if (measure == BY_PAPER && !is_full) continue;
    const division next = divide_by(grid, base, measure);
    if (next.clarity > best.clarity) best = next;
  }
  return best;
}
