#include "scan/read/survey.h"

#include <string.h>

#include "scan/read/crop.h"
#include "scan/read/sums.h"
#include "scan/statistics.h"

// So many of the inkiest cells vote on which way is up, unless one way leads by enough before that.
enum { MAX_VOTERS = 24, CLEAR_LEAD = 20 };

// The network reads pencil well if its peak is this share of the contrast.
static const float CLEAR_PENCIL = 0.7F;

void survey_begin(survey *self, const image *picture, networks *nets, const mesh *grid) {
  memset(self, 0, sizeof *self);
  self->picture = picture;
  self->nets = nets;
  self->grid = *grid;
  // Most pictures are upright, so the mesh starts that way and that way has a lead.
  for (int turn = 0; turn < 3; turn++) {
    const quad outline = mesh_outline(&self->grid);
    const point top = minus(outline.corners[1], outline.corners[0]);
    if (top.x < fabsf(top.y)) mesh_turn(&self->grid);
  }
  self->uprightness[0] = 3;
}

static int cell_count(const survey *self) { return self->grid.rows * self->grid.rows; }

static quad shape_of(const survey *self, int cell) {
  return mesh_cell(&self->grid, cell / self->grid.rows, cell % self->grid.rows);
}

// The part of a cell that the network is shown.
static quad middle_of(const survey *self, int cell) {
  const quad shape = shape_of(self, cell);
  const float rim = (1 - self->span) / 2;
  return quad_part(&shape, rim, rim, self->span, self->span);
}

static void begin_stage(survey *self, int stage) {
  self->stage = stage;
  self->next = 0;
}

// A grid that turns out to be light on dark is measured again.
static void measure(survey *self) {
  crop cut;
  const quad shape = shape_of(self, self->next);
  crop_cut(&cut, self->picture, &shape, self->inverted);
  self->peaks[self->next] = cut.peak;
  self->bulks[self->next] = cut.bulk;
  self->skew += copysignf(sqrtf(fabsf(cut.skew)), cut.skew);
  if (++self->next < cell_count(self)) return;

  if (self->skew < 0 && !self->inverted) {
    self->inverted = true;
    begin_stage(self, SURVEY_MEASURING);
    return;
  }
  // A killer may have too few symbols to fill a tenth of its cells.
  sample peaks = {0};
  for (int cell = 0; cell < cell_count(self); cell++) sample_add(&peaks, self->peaks[cell]);
  const float boldest = lesser(sample_quantile(&peaks, 1), 1);
  self->contrast = greater(greater(sample_quantile(&peaks, 0.9F), 0.6F * boldest), 0.08F);
  begin_stage(self, SURVEY_SIZING);
}

// The network takes a small symbol for a pencil mark. Where the largest symbols are small, it is
// shown only the middle of each cell.
static float span_for_symbols(const survey *self) {
  const float usual_height = 0.45F;
  sample heights = {0};
  int inked = 0;
  for (const sight *seen = self->sights; seen < self->sights + cell_count(self); seen++) {
    if (seen->symbol.height < 0.13F) continue;
    inked++;
    if (seen->symbol.is_alone) sample_add(&heights, seen->symbol.height);
  }
  if (heights.count * 5 <= inked) return 1;
  const float span = sample_quantile(&heights, 0.75F) / usual_height;
  return span < 0.85F ? greater(span, 0.45F) : 1;
}

static void size_up(survey *self) {
  const quad shape = shape_of(self, self->next);
  if (self->peaks[self->next] > 0.5F * self->contrast)
    self->sights[self->next].symbol = glyph_measure(self->picture, &shape);
  if (++self->next < cell_count(self)) return;
  self->span = span_for_symbols(self);
  begin_stage(self, SURVEY_TURNING_BY_SYMBOLS);
}

static void look_at(survey *self, const quad *shape, float contrast, float outputs[MAX_OUTPUTS]) {
  crop cut;
  crop_cut(&cut, self->picture, shape, self->inverted);
  crop_normalise(&cut, contrast);
  network_run(self->nets, CELL_NETWORK, cut.ink, outputs);
}

static int likeliest_turn(const survey *self) {
  int best = 0;
  for (int turn = 1; turn < 4; turn++)
    if (self->uprightness[turn] > self->uprightness[best]) best = turn;
  return best;
}

static bool is_turn_clear(const survey *self) {
  const int best = likeliest_turn(self);
  for (int turn = 0; turn < 4; turn++)
    if (turn != best && self->uprightness[turn] > self->uprightness[best] - CLEAR_LEAD)
      return false;
  return true;
}

static void turn_upright(survey *self) {
  for (int turns = likeliest_turn(self); turns > 0; turns--) mesh_turn(&self->grid);
  begin_stage(self, SURVEY_LOOKING);
}

// A cell's vote counts as far as it holds a symbol, seen from some side.
static void vote_by_symbol(survey *self) {
  int cell = 0;
  for (int i = 1; i < cell_count(self); i++)
    if (self->bulks[i] > self->bulks[cell]) cell = i;
  const bool has_ink = self->bulks[cell] > 2 * self->contrast * self->contrast;
  self->bulks[cell] = 0;
  quad shape = middle_of(self, cell);
  float votes[4] = {0};
  float filled = 0;
  for (int turn = 0; has_ink && turn < 4; turn++, shape = quad_turned(&shape)) {
    float outputs[MAX_OUTPUTS];
    float classes[CLASSES];
    look_at(self, &shape, self->contrast, outputs);
    softmax(outputs, CLASSES, classes);
    votes[turn] = clamped(outputs[IS_UPRIGHT], -4, 4);
    filled += (1 - classes[NO_VALUE]) / 4;
  }
  for (int turn = 0; turn < 4; turn++) self->uprightness[turn] += filled * votes[turn];
  if (is_turn_clear(self))
    turn_upright(self);
  else if (!has_ink || ++self->next == MAX_VOTERS)
    begin_stage(self, SURVEY_TURNING_BY_SUMS);
}

// A killer has its sums at the top left of their cells.
static void vote_by_sum(survey *self) {
  quad shape = shape_of(self, self->next);
  for (int turn = 0; turn < 4; turn++, shape = quad_turned(&shape))
    self->uprightness[turn] += clamped(sum_presence(self->picture, self->nets, &shape), 0, 4);
  if (is_turn_clear(self) || ++self->next == cell_count(self)) turn_upright(self);
}

// Averages the logits with those of four more crops, each a little off.
static void look_again(survey *self, const quad *shape, float contrast, float logits[MAX_OUTPUTS]) {
  enum { GLANCES = 4 };
  static const struct {
    float left, top, side;
  } FRAMES[GLANCES] = {
      {-0.06F, -0.03F, 1.06F}, {0, -0.03F, 1.06F}, {0.03F, 0, 0.94F}, {0.03F, 0.06F, 0.94F}};
  for (int i = 0; i < GLANCES; i++) {
    const float side = FRAMES[i].side;
    const quad framed = quad_part(shape, FRAMES[i].left, FRAMES[i].top, side, side);
    float more[MAX_OUTPUTS];
    look_at(self, &framed, contrast, more);
    for (int k = 0; k < MAX_OUTPUTS; k++) logits[k] += (more[k] - logits[k]) / (i + 2);
  }
}

static void name_symbol(survey *self, int cell, float contrast) {
  sight *seen = &self->sights[cell];
  const quad shape = middle_of(self, cell);
  float logits[MAX_OUTPUTS];
  look_at(self, &shape, contrast, logits);
  if (softmax(logits, CLASSES, seen->classes) < 0.95F) {
    look_again(self, &shape, contrast, logits);
    softmax(logits, CLASSES, seen->classes);
  }
  seen->written = logits[IS_WRITTEN];
  if (seen->classes[NO_VALUE] < 0.99F) seen->symbol = glyph_measure(self->picture, &shape);
}

// The usual peak of the handwriting, or 1 if there is hardly any.
static float peak_of_handwriting(const survey *self) {
  sample peaks = {0};
  for (const sight *seen = self->sights; seen < self->sights + cell_count(self); seen++)
    if (seen->classes[NO_VALUE] < 0.1F && seen->written > 0) sample_add(&peaks, seen->peak);
  return peaks.count < 6 ? 1 : sample_median(&peaks);
}

static void look(survey *self) {
  sight *seen = &self->sights[self->next];
  const quad whole = shape_of(self, self->next);
  const quad shape = middle_of(self, self->next);
  crop cut;
  crop_cut(&cut, self->picture, &shape, self->inverted);
  *seen = (sight){.classes[NO_VALUE] = 1, .peak = cut.peak / self->contrast};
  crop_paper(self->picture, &whole, seen->paper);
  if (seen->peak > 0.06F) name_symbol(self, self->next, self->contrast);
  if (++self->next < cell_count(self)) return;
  self->pencil = peak_of_handwriting(self);
  begin_stage(self, self->pencil < CLEAR_PENCIL ? SURVEY_LOOKING_AT_PENCIL : SURVEY_DONE);
}

// Beside bold print, the network takes faint pencil for a trace. So where all the handwriting is
// faint, it is shown again as if the print were fainter too.
static void look_at_pencil(survey *self) {
  const sight *seen = &self->sights[self->next];
  const bool is_like_pencil = seen->peak > 0.55F * self->pencil && seen->peak < CLEAR_PENCIL;
  if (is_like_pencil && seen->classes[NO_VALUE] > 0.02F)
    name_symbol(self, self->next, self->contrast * self->pencil / CLEAR_PENCIL);
  if (++self->next == cell_count(self)) self->stage = SURVEY_DONE;
}

bool survey_step(survey *self) {
  switch (self->stage) {
  case SURVEY_MEASURING:
    measure(self);
    break;
  case SURVEY_SIZING:
    size_up(self);
    break;
  case SURVEY_TURNING_BY_SYMBOLS:
    vote_by_symbol(self);
    break;
  case SURVEY_TURNING_BY_SUMS:
    vote_by_sum(self);
    break;
  case SURVEY_LOOKING:
    look(self);
    break;
  case SURVEY_LOOKING_AT_PENCIL:
    look_at_pencil(self);
    break;
  case SURVEY_DONE:
    break;
  }
  return self->stage == SURVEY_DONE;
}

// Neighbours then often have the very same paper. Where JPEG spoils that, cells that lie opposite
// each other still all but agree.
bool is_evenly_lit(const sight *sights, int count) {
  int like_neighbour = 0;
  int like_opposite = 0;
  for (int cell = 1; cell < count; cell++) {
    like_neighbour += colour_difference(sights[cell].paper, sights[cell - 1].paper) == 0;
    like_opposite += colour_difference(sights[cell].paper, sights[count - 1 - cell].paper) <= 1;
  }
  return like_neighbour * 4 > count || like_opposite * 5 > 2 * count;
}
