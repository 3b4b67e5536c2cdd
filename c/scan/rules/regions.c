#include "scan/rules/regions.h"

#include <string.h>

#include "scan/rules/cue.h"

bool regions_clash(const scan_result *result, int cell) {
  const int size = result->size;
  for (int other = 0; result->clues[cell] && other < size * size; other++) {
    if (other == cell || result->clues[other] != result->clues[cell]) continue;
    const bool is_in_line = other / size == cell / size || other % size == cell % size;
    if (is_in_line || result->regions[other] == result->regions[cell]) return true;
  }
  return false;
}

static void set_boxes(scan_result *result, int rows) {
  const int size = result->size;
  const int columns = size / rows;
  result->box_rows = rows;
  result->box_columns = columns;
  for (int cell = 0; cell < size * size; cell++)
    result->regions[cell] = cell / size / rows * rows + cell % size / columns;
}

// How clearly the picture shows these boxes. Where the lines show cages, only shades can.
static float evidence_for_boxes(const cue *cues, const cage_reading *cages, const uint8_t *boxes) {
  if (cages->kind == CAGES_RULED) return fit_of(&cues[BY_PAPER], boxes).gap;
  return (fit_of(&cues[BY_WEIGHT], boxes).gap + fit_of(&cues[BY_WIDTH], boxes).gap) / 2;
}

static void choose_boxes(const cue *cues, const cage_reading *cages, scan_result *result) {
  const int size = result->size;
  int best = 2;
  float best_score = -INFINITY;
  for (int rows = 2; rows <= size / 2; rows++) {
    if (size % rows) continue;
    set_boxes(result, rows);
    // Where neither the lines nor the clues tell, boxes are as usual: nearly square, and wide.
    float score = evidence_for_boxes(cues, cages, result->regions);
    score -= 0.02F * fabsf(result->box_columns - rows - 0.9F);
    for (int cell = 0; cell < size * size; cell++)
      score -= 0.5F / size * regions_clash(result, cell);
    if (score <= best_score) continue;
    best_score = score;
    best = rows;
  }
  set_boxes(result, best);
}

static int root_of(const uint8_t *parents, int cell) {
  while (parents[cell] != cell) cell = parents[cell];
  return cell;
}

// Joins cells across the weakest borders first, but for `kept`, and never past a region's size
// (Kruskal's algorithm). Returns whether that leaves every region whole.
static bool grow_regions(const cue *self, int kept, uint8_t *regions) {
  const int size = self->seen->size;
  uint8_t parents[SCAN_MAX_CELLS];
  uint8_t sizes[SCAN_MAX_CELLS];
  for (int cell = 0; cell < SCAN_MAX_CELLS; cell++) {
    parents[cell] = cell;
    sizes[cell] = 1;
  }
  int pieces = size * size;
  for (int rank = 0; rank < self->seen->count; rank++) {
    const border *next = &self->seen->of[self->order[rank]];
    const int a = root_of(parents, next->first);
    const int b = root_of(parents, next->second);
    if (self->order[rank] == kept || a == b || sizes[a] + sizes[b] > size) continue;
    const int first = a < b ? a : b;
    parents[a] = parents[b] = first;
    sizes[first] = sizes[a] + sizes[b];
    pieces--;
  }
  for (int cell = 0, number = 0; cell < size * size; cell++)
    regions[cell] = parents[cell] == cell ? number++ : regions[root_of(parents, cell)];
  return pieces == size;
}

// One border that is too faint would join two regions, so each is kept closed in turn.
static bool find_jigsaw(region_reading *self, const cue *sign, float least_gap,
                        scan_result *result) {
  const int count = sign->seen->count;
  fit best = {.errors = fit_of(sign, result->regions).errors - 2};
  if (best.errors > count / 14) best.errors = count / 14;
  for (int kept = -1; kept < count && best.errors > 0; kept++) {
    uint8_t regions[SCAN_MAX_CELLS] = {0};
    if (!grow_regions(sign, kept, regions)) continue;
    const fit next = fit_of(sign, regions);
    if (next.errors >= best.errors || next.gap < least_gap) continue;
    best = next;
    memcpy(result->regions, regions, sizeof regions);
    result->is_jigsaw = true;
  }
  for (int i = 0; result->is_jigsaw && i < count; i++)
    self->is_odd[i] = divides(sign, i, result->regions) != (sign->strengths[i] > best.threshold);
  return result->is_jigsaw;
}

// Where the lines are plainly of two weights: are the bold ones those of the boxes?
typedef enum { LINES_UNTELLING, LINES_BOXED, LINES_SHIFTED, LINES_IRREGULAR } ruling;

static ruling ruling_of(const cue *lines, const scan_result *result) {
  const int size = result->size;
  const int border_count = lines->seen->count;
  const two_groups weights = cue_divide(lines);
  if (weights.upper - weights.lower < greater(0.4F, 4.5F * weights.spread)) return LINES_UNTELLING;
  // A line or two that the mesh has missed are no fine lines.
  if (weights.lower_count < border_count / 5) return LINES_UNTELLING;

  int missing = 0;
  int bold_in_line[2][SCAN_MAX_SIZE] = {0};
  for (int i = 0; i < border_count; i++) {
    const border *side = &lines->seen->of[i];
    const bool is_bold = lines->strengths[i] > (weights.lower + weights.upper) / 2;
    const bool is_vertical = side->second == side->first + 1;
    missing += !is_bold && divides(lines, i, result->regions);
    bold_in_line[is_vertical][is_vertical ? side->first % size : side->first / size] += is_bold;
  }
  if (missing <= size / 3) return LINES_BOXED;
  int bold = 0;
  int in_whole_lines = 0;
  for (int i = 0; i < 2 * SCAN_MAX_SIZE; i++) {
    const int count = bold_in_line[i % 2][i / 2];
    bold += count;
    if (count >= size - 1) in_whole_lines += count;
  }
  if (missing <= size || bold < 3 * size) return LINES_UNTELLING;
  return in_whole_lines > 0.85F * bold ? LINES_SHIFTED : LINES_IRREGULAR;
}

void regions_find(region_reading *self, const cage_reading *cages, const scan_request *request,
                  scan_result *result) {
  const borders *seen = cages->seen;
  memset(self, 0, sizeof *self);
  result->is_jigsaw = false;
  cue cues[CUE_KINDS];
  for (int kind = 0; kind < CUE_KINDS; kind++) cue_begin(&cues[kind], seen, kind);
  if (request->box_rows)
    set_boxes(result, request->box_rows);
  else
    choose_boxes(cues, cages, result);
  if (request->has_regions) memcpy(result->regions, request->regions, sizeof result->regions);
  if (request->has_regions || cages->kind == CAGES_RULED) return;

  // Other lines may be bold too, as a windoku's windows are.
  const ruling bold_lines = ruling_of(&cues[BY_WEIGHT], result);
  if (bold_lines == LINES_BOXED || find_jigsaw(self, &cues[BY_WEIGHT], 0.25F, result)) return;
  const bool has_bold_boxes = fit_of(&cues[BY_WEIGHT], result->regions).errors <= seen->count / 20;
  if (!has_bold_boxes && !request->has_cages && !cages_are_read(cages)) {
    if (find_jigsaw(self, &cues[BY_WIDTH], 0.2F, result)) return;
    if (find_jigsaw(self, &cues[BY_INK], 0.5F, result)) return;
    if (find_jigsaw(self, &cues[BY_PAPER], 0.8F, result)) return;
  }
  self->is_shifted = bold_lines == LINES_SHIFTED;
  self->is_unclear = bold_lines == LINES_IRREGULAR;
}
