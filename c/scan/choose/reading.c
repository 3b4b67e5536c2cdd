#include "scan/choose/reading.h"

// A line that comes into a cell across its border looks like a 1 or an I, but is too long or off
// centre.
static bool looks_like_line(const sight *seen) {
  const bool is_astray = seen->symbol.height > 0.78F || !seen->symbol.is_alone;
  float other_digit = 0;
  for (int digit = 2; digit <= 9; digit++) other_digit += seen->classes[SCAN_NUMBER_0 + digit];
  return is_astray && other_digit < 0.5F && seen->written < 4;
}

void reading_make(reading *self, const borders *seen, const scan_request *request, bool with_cages,
                  scan_result *result) {
  const sight *sights = seen->cells->sights;
  const int size = result->size = seen->size;
  bool has_line[SCAN_MAX_CELLS] = {0};
  for (const border *side = seen->of; side < seen->of + seen->count; side++) {
    if (!is_marked(side)) continue;
    has_line[side->first] = looks_like_line(&sights[side->first]);
    has_line[side->second] = looks_like_line(&sights[side->second]);
  }
  odds_of_values(sights, has_line, request->alphabets[size], result, self->cells);
  odds_discount_traces(seen->cells, self->cells);
  cages_find(&self->cages, seen, with_cages && !request->has_cages);
  const bool is_killer = request->has_cages || cages_are_read(&self->cages);
  splits_find(&self->splits, sights, self->cells, size, is_killer);
  // The likeliest clues help to tell the shape of the boxes.
  for (int cell = 0; cell < size * size; cell++) {
    const bool is_entry = self->splits.of[0].entries[cell] > 0.5F;
    result->clues[cell] = is_entry ? 0 : likeliest_value(&self->cells[cell], size);
  }
  regions_find(&self->regions, &self->cages, request, result);
}
