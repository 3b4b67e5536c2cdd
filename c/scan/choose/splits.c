#include "scan/choose/splits.h"

#include "scan/choose/division.h"
#include "scan/choose/hand.h"
#include "scan/read/crop.h"
#include "scan/statistics.h"

// Never quite certain: an app may highlight a clue as it shows an entry.
static const float SURE = 0.98F;

// Tints that are nearer than this are one ink.
static const float SAME_INK = 0.14F;

// Keeps a split that is new. A puzzle seldom has clues in over half of its cells.
static void add_split(splits *self, const symbols *grid, split next, float cost) {
  for (const split *old = self->of; old < self->of + self->count; old++) {
    int differences = 0;
    for (int cell = 0; cell < grid->count; cell++)
      differences += is_clue(grid, old, cell) != is_clue(grid, &next, cell);
    if (!differences) return;
  }
  next.cost = cost + (clue_count(grid, &next) > 0.55F * grid->count ? 0.6F : 0);
  if (self->count < MAX_SPLITS) self->of[self->count++] = next;
}

// ---- By colour ----

typedef struct {
  point tint;
  float scatter;
} ink;

// Of the inks of these clues that enough cells share, the nearest to black.
static ink plainest_ink(const symbols *grid, const split *among) {
  const float enough = grid->is_killer ? 1 : 0.2F * grid->count;
  ink best = {0};
  float best_score = -INFINITY;
  for (int i = 0; i < grid->count; i++) {
    if (!is_clue(grid, among, i)) continue;
    const point tint = grid->sights[i].symbol.tint;
    point sum = {0, 0};
    float spread = 0;
    int alike = 0;
    for (int k = 0; k < grid->count; k++) {
      const float apart = distance(tint, grid->sights[k].symbol.tint);
      if (!is_clue(grid, among, k) || apart > SAME_INK) continue;
      sum = moved(sum, grid->sights[k].symbol.tint, 1);
      spread += apart;
      alike++;
    }
    const point mean = scaled(sum, 1 / greater(alike, 1));
    const float score = 2 * lesser(alike / enough, 1) + 0.5F * alike / grid->count - length(mean);
    if (score <= best_score) continue;
    best_score = score;
    best = (ink){mean, spread / greater(alike, 1)};
  }
  return best;
}

// Makes entries of the clues that are in another ink.
static split with_ink(const symbols *grid, split way, ink plain) {
  // A camera scatters the tints of one ink, and the more so the more colourful that ink is.
  const float limit = 0.13F + 4 * plain.scatter + 0.3F * length(plain.tint);
  for (int cell = 0; cell < grid->count; cell++) {
    const glyph *symbol = &grid->sights[cell].symbol;
    const float apart = grid->is_evenly_lit ? glyph_distance(symbol, plain.tint)
                                            : distance(symbol->tint, plain.tint);
    way.entries[cell] = greater(way.entries[cell], clamped(2 * apart / limit - 1.5F, 0, SURE));
  }
  return way;
}

static void split_by_colour(splits *self, const symbols *grid, const split *print) {
  ink plain = plainest_ink(grid, print);
  if (grid->is_killer && length(plain.tint) > 0.4F) plain = (ink){0};
  add_split(self, grid, with_ink(grid, *print, plain), 0);
  if (clue_count(grid, self->of) == clue_count(grid, print)) return;

  // The clues may be the colourful ones, or be printed in several colours.
  split others = *print;
  for (int cell = 0; cell < grid->count; cell++)
    if (is_clue(grid, self->of, cell)) others.entries[cell] = 1;
  if (clue_count(grid, &others) >= grid->size)
    add_split(self, grid, with_ink(grid, *print, plainest_ink(grid, &others)), 2.5F);
  add_split(self, grid, *print, 4.5F);
}

// ---- By the cell's shade ----

static bool has_same_paper(const symbols *grid, int a, int b) {
  return colour_difference(grid->sights[a].paper, grid->sights[b].paper) < SAME_PAPER;
}

// An entry has the paper of the blank that it was. A shade that only one symbol has is a highlight,
// and hides which that symbol is.
static float entry_by_shade(const symbols *grid, int cell) {
  int alike = 0;
  bool is_varied = false;
  for (int other = 0; other < grid->count; other++) {
    if (!has_same_paper(grid, cell, other)) continue;
    if (!is_filled(&grid->cells[other])) return SURE;
    alike++;
    is_varied |= value_at(grid, other) != value_at(grid, cell);
  }
  if (is_varied) return 0;
  return alike == 1 ? 0.3F : 0.2F;
}

static float step_from_blanks(const symbols *grid, int cell) {
  float least = 255;
  for (int other = 0; other < grid->count; other++)
    if (!is_filled(&grid->cells[other]))
      least = lesser(least, colour_difference(grid->sights[cell].paper, grid->sights[other].paper));
  return least;
}

// A clue's shade outweighs its colour, which may show that it clashes.
static void split_by_shade(splits *self, const symbols *grid, const split *print) {
  split way = self->of[0];
  sample steps = {0};
  for (int cell = 0; cell < grid->count; cell++) {
    if (!is_clue(grid, print, cell)) continue;
    const float entry = entry_by_shade(grid, cell);
    if (entry == 0) sample_add(&steps, step_from_blanks(grid, cell));
    way.entries[cell] = entry == 0 ? print->entries[cell] : greater(way.entries[cell], entry);
  }
  // Uneven light and bold symbols also make papers that no blank has, but not one distinct shade.
  const float step = sample_median(&steps);
  int alike = 0;
  for (int i = 0; i < steps.count; i++) alike += fabsf(steps.values[i] - step) <= 1 + step / 16;
  if (steps.count >= grid->size && step > 1.6F * SAME_PAPER && alike > 0.4F * steps.count)
    add_split(self, grid, way, -1.5F);
}

// ---- By how the symbols are set ----

// `sign` is 1 if the group that measures lower is the entries, and -1 if the other is.
static split with_division(const symbols *grid, split way, const division *cut, float sign) {
  const float steepness = sign * 14 / (cut->groups.upper - cut->groups.lower);
  for (int cell = 0; cell < grid->count; cell++) {
    const float entry = logistic(steepness * (division_middle(cut) - cut->values[cell]));
    way.entries[cell] = greater(way.entries[cell], lesser(entry, SURE));
  }
  return way;
}

// A division that is none too clear, or may be due to light or focus, is tried only once the
// symbols together have proved no puzzle.
static void split_by_measure(splits *self, const symbols *grid) {
  const split *base = self->of;
  const division best = division_find(grid, base);
  if (best.clarity < 0.75F) return;
  const float cost = best.clarity >= (grid->is_evenly_lit ? 1 : 2) ? -1 : UNLIKELY_SPLIT;
  add_split(self, grid, with_division(grid, *base, &best, 1), cost);
  if (!grid->is_killer) add_split(self, grid, with_division(grid, *base, &best, -1), cost + 0.3F);
}

// A killer often has no clues, and then nothing sets its entries apart.
static void split_without_clues(splits *self, const symbols *grid) {
  split way = {0};
  for (int cell = 0; cell < grid->count; cell++) way.entries[cell] = 1;
  add_split(self, grid, way, UNLIKELY_SPLIT + 1.5F);
}

void splits_find(splits *self, const sight *sights, const odds *cells, int size, bool is_killer) {
  const symbols grid = {sights,      cells,     size,
                        size * size, is_killer, is_evenly_lit(sights, size * size)};
  split print = {0};
  hand_judge(sights, cells, grid.count, print.entries);
  // With too little print for a puzzle, it was copied by hand or set in a font that looks so.
  const int printed = clue_count(&grid, &print);
  const int written = clue_count(&grid, &(split){0}) - printed;
  if (!is_killer && 6 * printed < grid.count && printed < written) print = (split){0};

  self->count = 0;
  split_by_colour(self, &grid, &print);
  // A player who writes by hand does not also type.
  if (written >= 4) return;
  split_by_shade(self, &grid, &print);
  split_by_measure(self, &grid);
  if (is_killer) split_without_clues(self, &grid);
}
