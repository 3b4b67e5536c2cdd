#include "scan/read/odds.h"

#include <string.h>

#include "scan/statistics.h"

// Many fonts give these the same shape, so each counts for the other where only one can occur.
static const uint8_t TWINS[][2] = {{SCAN_NUMBER_0, SCAN_LETTER_A + 'O' - 'A'},
                                   {SCAN_NUMBER_0 + 1, SCAN_LETTER_A + 'I' - 'A'}};

static float symbol_probability(const sight *seen, int symbol, const uint8_t *alphabet, int size) {
  const int letter = symbol - SCAN_LETTER_A;
  float total = seen->classes[symbol];
  if (letter >= 0 && letter < SMALL_LETTERS) total += seen->classes[SMALL_A + letter];
  for (int i = 0; i < 4; i++) {
    const int twin = TWINS[i / 2][1 - i % 2];
    if (TWINS[i / 2][i % 2] == symbol && !memchr(alphabet, twin, size))
      total += seen->classes[twin];
  }
  return total;
}

// Returns the probability that the cell is blank or holds one of these symbols.
static float spell(const sight *seen, const uint8_t *alphabet, int size, odds *out) {
  float total = out->values[0] = seen->classes[NO_VALUE] + 1e-9F;
  for (int value = 1; value <= size; value++)
    total += out->values[value] = symbol_probability(seen, alphabet[value - 1], alphabet, size);
  for (int value = 0; value <= size; value++) out->values[value] /= total;
  out->is_foreign = total < 0.05F;
  return total;
}

// Allows for a chance that what is seen in the cell is no value at all.
static void discount(odds *cell, int size, float chance) {
  for (int value = 0; value <= size; value++) cell->values[value] *= 1 - chance;
  cell->values[0] += chance;
}

void odds_of_values(const sight *sights, const bool *has_line,
                    const uint8_t alphabets[][SCAN_MAX_SIZE], scan_result *result, odds *out) {
  const int size = result->size;
  float best = -INFINITY;
  for (int i = 0; i < SCAN_MAX_ALPHABETS && alphabets[i][0]; i++) {
    float likelihood = -i;
    for (int cell = 0; cell < size * size; cell++)
      if (!has_line[cell])
        likelihood += logf(spell(&sights[cell], alphabets[i], size, out) + 0.003F);
    if (likelihood <= best) continue;
    best = likelihood;
    result->alphabet = i;
  }
  float smaller = 0;
  for (int cell = 0; cell < size * size; cell++) {
    spell(&sights[cell], alphabets[result->alphabet], size, &out[cell]);
    if (has_line[cell]) discount(&out[cell], size, 0.98F);
    out[cell].is_foreign &= !has_line[cell];
    for (int i = 0; i < SMALL_LETTERS; i++)
      smaller += sights[cell].classes[SMALL_A + i] - sights[cell].classes[SCAN_LETTER_A + i];
  }
  result->lower_case = smaller > 1;
}

int likeliest_value(const odds *cell, int size) {
  int best = 0;
  for (int value = 1; value <= size; value++)
    if (cell->values[value] > cell->values[best]) best = value;
  return best;
}

// Faint handwriting is the player's if the rest is as faint. Beside much stronger writing it was
// probably rubbed out, and with hardly any other it is print that shows through the page.
static float chance_of_trace(const sight *seen, const sample *hand) {
  const float alone = clamped(4 * (0.45F - seen->peak), 0, 0.85F);
  if (hand->count < 4) return alone;
  return clamped(2.5F * (0.48F - seen->peak / sample_median(hand)), 0, 0.85F);
}

// How most of a grid's printed symbols look.
typedef struct {
  float height, peak;
  float span; // as the survey has it: heights are in shares of this share of a cell
  bool is_on_screen;
} usual_print;

// An app may show entries in a colour as pale as a trace, which is grey.
static bool is_pale_print(const sight *seen, usual_print usual) {
  const bool is_as_tall = fabsf(seen->symbol.height - usual.height) < 0.15F * usual.height;
  const bool is_coloured = length(seen->symbol.tint) > 0.4F;
  return usual.is_on_screen && is_as_tall && is_coloured && seen->written < 3;
}

// An app's pencil mark is smaller and paler than its values, even where it is alone in its cell.
static bool is_app_mark(const sight *seen, usual_print usual) {
  const float height = seen->symbol.height;
  const bool is_small = height < 0.75F * usual.height && height * usual.span < 0.255F;
  return usual.is_on_screen && is_small && seen->peak < 0.85F * usual.peak && seen->written <= 0;
}

// A printed digit that is small, and much smaller than the others, is a pencil mark. But a blurred
// one may fall apart and measure so, and this only multiplies the odds that the network gave.
static float chance_of_mark(const sight *seen, usual_print usual) {
  float digit = 0;
  for (int i = 0; i <= 9; i++) digit += seen->classes[SCAN_NUMBER_0 + i];
  const float height = seen->symbol.height;
  if (digit < 0.5F || height > 0.33F || height * usual.span > 0.29F) return 0;
  const float share = height / (usual.height + 0.01F);
  const float added = clamped(500 * (0.7F - share), 0, 50) * seen->classes[NO_VALUE];
  return added / (1 + added);
}

static float chance_of_no_value(const sight *seen, usual_print usual, const sample *hand) {
  if (is_app_mark(seen, usual)) return 0.98F;
  const bool is_bold_print = seen->written <= 0 && seen->peak > 0.3F;
  if (is_bold_print) return chance_of_mark(seen, usual);
  return is_pale_print(seen, usual) ? 0 : chance_of_trace(seen, hand);
}

void odds_discount_traces(const survey *surveyed, odds *cells) {
  const sight *sights = surveyed->sights;
  const int size = surveyed->grid.rows;
  sample hand = {0};
  sample heights = {0};
  sample peaks = {0};
  for (int cell = 0; cell < size * size; cell++) {
    if (!is_filled(&cells[cell])) continue;
    if (sights[cell].written > 0) {
      sample_add(&hand, sights[cell].peak);
      continue;
    }
    sample_add(&heights, sights[cell].symbol.height);
    sample_add(&peaks, sights[cell].peak);
  }
  const usual_print usual = {
      .height = sample_median(&heights),
      .peak = sample_quantile(&peaks, 0.75F),
      .span = surveyed->span,
      .is_on_screen = is_evenly_lit(sights, size * size),
  };
  for (int cell = 0; cell < size * size; cell++)
    discount(&cells[cell], size, chance_of_no_value(&sights[cell], usual, &hand));
}
