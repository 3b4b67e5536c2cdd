#include "scan/find/lattice.h"

#include "scan/statistics.h"

// The evidence at which a new row is taken, and at which a cell pays for itself.
static const float GROWTH = 0.3F;
static const float PRICE = 0.3F;

bool is_grid_size(int size) {
  return size >= SCAN_MIN_SIZE && size <= SCAN_MAX_SIZE && (size % 2 == 0 || size % 3 == 0);
}

// The best evidence within `sway` steps of the edge, and the offset at which it is.
static float evidence_near(const mesh *self, const image *picture, edge side, int sway, int *at) {
  float evidence[OFFSETS];
  edge_evidence(picture, side, self->polarity, evidence);
  *at = 0;
  for (int i = -sway; i <= sway; i++)
    if (evidence[SWAY + i] > evidence[SWAY + *at]) *at = i;
  return evidence[SWAY + *at];
}

// Adds a row at the bottom. Returns the mean evidence that the lines running down go on through it.
// The line beneath it does not count, because many apps draw no frame.
static float extend(mesh *self, const image *picture) {
  const int last = self->rows++;
  const int back = last > 1 ? 2 : 1;
  float total = 0;
  for (int k = 0; k <= self->columns; k++) {
    const point from = self->nodes[last][k];
    const point to = between(from, self->nodes[last - back][k], -1.0F / back);
    const edge stub = edge_between(from, to, distance(from, self->nodes[last][k ? k - 1 : 1]));
    int offset;
    const float evidence = evidence_near(self, picture, stub, 3, &offset);
    self->nodes[last + 1][k] = moved(to, stub.step, offset * evidence);
    total += evidence;
  }
  mesh_snap(self, picture, self->rows);
  return total / (self->columns + 1);
}

bool lattice_grow(mesh *self, const image *picture) {
  bool grown = false;
  if (self->rows * self->columns <= 25) mesh_relax(self, picture);
  for (int side = 0; side < 4; side++, mesh_turn(self)) {
    if (self->rows == MESH_SPAN - 2) continue;
    if (extend(self, picture) > GROWTH)
      grown = true;
    else
      self->rows--;
  }
  return grown;
}

void lattice_surround(mesh *self, const image *picture) {
  for (int side = 0; side < 4; side++, mesh_turn(self)) extend(self, picture);
}

// For each cell, the mean evidence for the lines above and below it.
static void weigh_rows(const mesh *self, const image *picture, float out[][MESH_SPAN]) {
  for (int k = 0; k < self->columns; k++) {
    float above = 0;
    for (int line = 0; line <= self->rows; line++) {
      int offset;
      const float below = evidence_near(self, picture, mesh_edge(self, line, k), 1, &offset);
      if (line) out[line - 1][k] = (above + below) / 2;
      above = below;
    }
  }
}

// For each row, the share of its worth that it keeps. An app's keys may lie in line with the grid's
// columns. They then make a row that is deeper than the others, or lie beyond one.
static void weigh_depths(const mesh *self, float *shares) {
  float aspects[MESH_SPAN] = {0};
  sample all = {0};
  for (int row = 0; row < self->rows; row++) {
    for (int k = 0; k < self->columns; k++) {
      const quad cell = mesh_cell(self, row, k);
      aspects[row] += quad_aspect(&cell) / self->columns;
    }
    sample_add(&all, aspects[row]);
  }
  for (int row = 0; row < self->rows; row++) shares[row] = 1;
  for (int row = 0; row < self->rows; row++) {
    const float excess = sample_median(&all) - aspects[row];
    const float share = clamped(1 - 4.5F * (excess - 0.1F), 0.2F, 1);
    const int beyond = 2 * row < self->rows ? row - 1 : row + 1;
    shares[row] = lesser(shares[row], share);
    if (beyond >= 0 && beyond < self->rows) shares[beyond] = lesser(shares[beyond], 1.3F * share);
  }
}

// A cell is as good as the weaker of its two pairs of sides.
static void weigh_cells(const mesh *self, const image *picture, float gains[][MESH_SPAN]) {
  float down[MESH_SPAN][MESH_SPAN] = {0};
  float row_shares[MESH_SPAN] = {0};
  float column_shares[MESH_SPAN] = {0};
  mesh turned = *self;
  mesh_turn(&turned);
  weigh_rows(self, picture, gains);
  weigh_rows(&turned, picture, down);
  weigh_depths(self, row_shares);
  weigh_depths(&turned, column_shares);
  for (int row = 0; row < self->rows; row++)
    for (int k = 0; k < self->columns; k++) {
      const quad cell = mesh_cell(self, row, k);
      const float evidence = lesser(gains[row][k], down[k][self->rows - 1 - row]);
      gains[row][k] = (evidence - PRICE) * sqrtf(greater(quad_area(&cell), 0));
      if (gains[row][k] > 0) gains[row][k] *= row_shares[row] * column_shares[k];
    }
}

typedef struct {
  int top, left, size;
} square;

// The sum along one row, or one column, of the square. It may lie just outside.
static float strip_gain(float gains[][MESH_SPAN], square in, bool is_row, int index) {
  float total = 0;
  for (int k = 0; k < in.size; k++)
    total += is_row ? gains[in.top + index][in.left + k] : gains[in.top + k][in.left + index];
  return total;
}

// A strip that is hardly ruled at all costs extra, so that a square does not reach over the gap
// between two grids. The usual size has a head start.
static float square_score(float gains[][MESH_SPAN], square in) {
  float total = 0;
  float worst = 0;
  for (int i = 0; i < in.size; i++) {
    const float row = strip_gain(gains, in, true, i);
    total += row;
    worst = lesser(worst, lesser(row, strip_gain(gains, in, false, i)));
  }
  return (total + 2 * worst) * (in.size == USUAL_SIZE ? 1.12F : 1);
}

// Whether a strip beside the square is ruled about as well as those within.
static bool goes_on(const mesh *self, float gains[][MESH_SPAN], square in, float score) {
  float best = 0;
  if (in.top > 0) best = greater(best, strip_gain(gains, in, true, -1));
  if (in.left > 0) best = greater(best, strip_gain(gains, in, false, -1));
  if (in.top + in.size < self->rows) best = greater(best, strip_gain(gains, in, true, in.size));
  if (in.left + in.size < self->columns)
    best = greater(best, strip_gain(gains, in, false, in.size));
  return best * in.size > 0.6F * score;
}

// The weight of each piece of the lines that run across.
static void weigh_lines(const mesh *self, const image *picture, float out[][MESH_SPAN]) {
  for (int line = 0; line <= self->rows; line++)
    for (int k = 0; k < self->columns; k++)
      out[line][k] = fabsf(edge_weight(picture, mesh_edge(self, line, k)));
}

// From -1 to 1: how much bolder than the rest a 9x9's frame and box lines are, of those that run
// across.
static float boldness(float weights[][MESH_SPAN], int top, int left) {
  float means[2] = {0};
  for (int line = 0; line <= USUAL_SIZE; line++)
    for (int k = 0; k < USUAL_SIZE; k++)
      means[line % 3 == 0] += weights[top + line][left + k] / (line % 3 ? 6 : 4);
  return (means[1] - means[0]) / (means[1] + means[0] + 0.1F);
}

float lattice_crop(mesh *self, const image *picture, int size) {
  float gains[MESH_SPAN][MESH_SPAN] = {0};
  weigh_cells(self, picture, gains);
  // On squared paper, or beside a crossword, only the bold lines tell where a 9x9 lies.
  float across[MESH_SPAN + 1][MESH_SPAN] = {0};
  float down[MESH_SPAN + 1][MESH_SPAN] = {0};
  if (size == USUAL_SIZE) {
    mesh turned = *self;
    mesh_turn(&turned);
    weigh_lines(self, picture, across);
    weigh_lines(&turned, picture, down);
  }
  square best = {0};
  float best_score = 0;
  for (int n = SCAN_MIN_SIZE; n <= SCAN_MAX_SIZE; n++) {
    if (!is_grid_size(n) || (size && n != size)) continue;
    for (int top = 0; top + n <= self->rows; top++)
      for (int left = 0; left + n <= self->columns; left++) {
        float score = square_score(gains, (square){top, left, n});
        if (size == USUAL_SIZE)
          score *=
              1 + (boldness(across, top, left) + boldness(down, left, self->rows - top - n)) / 2;
        if (score <= best_score) continue;
        best = (square){top, left, n};
        best_score = score;
      }
  }
  // A square of a rarer size, among more of the same lines, is a piece of a grid that is cut off.
  const bool is_rare = best.size != USUAL_SIZE && best.size != SCAN_MAX_SIZE;
  if (!best.size || (is_rare && goes_on(self, gains, best, best_score))) return 0;
  mesh_crop(self, best.top, best.left, best.size);
  return best_score;
}

// Whether the three columns from `left` are ruled in the two rows above the grid.
static bool is_ruled_above(float gains[][MESH_SPAN], int left) {
  float total = 0;
  for (int k = left; k < left + 3; k++) total += gains[0][k] + gains[1][k];
  return total > 0;
}

bool lattice_is_overlapped(const mesh *self, const image *picture) {
  enum { RING = 2 };
  if (self->rows != USUAL_SIZE) return false;
  mesh wider = *self;
  for (int i = 0; i < RING; i++) lattice_surround(&wider, picture);
  bool goes_on_at[4][2]; // beyond the first and the last box of each side, and not the middle one
  for (int side = 0; side < 4; side++, mesh_turn(&wider)) {
    float gains[MESH_SPAN][MESH_SPAN] = {0};
    weigh_cells(&wider, picture, gains);
    const bool has_gap = !is_ruled_above(gains, RING + 3);
    goes_on_at[side][0] = has_gap && is_ruled_above(gains, RING);
    goes_on_at[side][1] = has_gap && is_ruled_above(gains, RING + 6);
  }
  for (int side = 0; side < 4; side++)
    if (goes_on_at[side][0] && goes_on_at[(side + 1) % 4][1]) return true;
  return false;
}

// The mesh of which this is the middle box, with the polarity of that box's lines.
static void divide_around(mesh *self, const image *picture, quad box) {
  mesh_divide(self, &box, 3);
  mesh_sense(self, picture);
  const float polarity = self->polarity;
  quad outline;
  for (int i = 0; i < 4; i++) outline.corners[i] = between(quad_middle(&box), box.corners[i], 3);
  mesh_divide(self, &outline, USUAL_SIZE);
  self->polarity = polarity;
}

// The evidence that the lines between boxes go on below the mesh.
static float overrun(const mesh *self, const image *picture) {
  float total = 0;
  for (int k = 3; k <= 6; k += 3) {
    const point end = self->nodes[USUAL_SIZE][k];
    const point beyond = between(self->nodes[USUAL_SIZE - 1][k], end, 2);
    int offset;
    total +=
        evidence_near(self, picture, edge_between(end, beyond, distance(end, beyond)), 2, &offset);
  }
  return total / 2;
}

// Only the lines around the middle box are sure to be there, so the rest follows from them.
float lattice_around_box(mesh *self, const image *picture, quad box) {
  float weakest = 1;
  divide_around(self, picture, box);
  for (int round = 0; round < 3 && weakest > 0.15F; round++) {
    weakest = 1;
    for (int side = 0; side < 4; side++, mesh_turn(self))
      weakest = lesser(weakest, mesh_snap(self, picture, 3) / USUAL_SIZE);
    box = (quad){{self->nodes[3][3], self->nodes[3][6], self->nodes[6][6], self->nodes[6][3]}};
    divide_around(self, picture, box);
  }
  for (int side = 0; side < 4; side++, mesh_turn(self)) weakest -= overrun(self, picture) / 2;
  return weakest;
}
