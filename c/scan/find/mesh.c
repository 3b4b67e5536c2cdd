#include "scan/find/mesh.h"

#include <string.h>

void mesh_divide(mesh *self, const quad *shape, int size) {
  // Perspective is bilinear in homogeneous coordinates, where a corner's weight is the area of the
  // triangle that the other three make.
  const point *p = shape->corners;
  float weights[4];
  for (int i = 0; i < 4; i++)
    weights[i] = greater(triangle_area(p[(i + 1) % 4], p[(i + 2) % 4], p[(i + 3) % 4]), 1);
  self->rows = self->columns = size;
  self->polarity = 1;
  for (int row = 0; row <= size; row++)
    for (int column = 0; column <= size; column++) {
      const int shares[4] = {(size - row) * (size - column), (size - row) * column, row * column,
                             row * (size - column)};
      point sum = {0, 0};
      float total = 0;
      for (int i = 0; i < 4; i++) {
        sum = moved(sum, p[i], shares[i] * weights[i]);
        total += shares[i] * weights[i];
      }
      self->nodes[row][column] = scaled(sum, 1 / total);
    }
}

void mesh_turn(mesh *self) {
  const mesh old = *self;
  self->rows = old.columns;
  self->columns = old.rows;
  for (int row = 0; row <= self->rows; row++)
    for (int column = 0; column <= self->columns; column++)
      self->nodes[row][column] = old.nodes[old.rows - column][row];
}

void mesh_crop(mesh *self, int top, int left, int size) {
  self->rows = self->columns = size;
  for (int row = 0; row <= size; row++)
    for (int column = 0; column <= size; column++)
      self->nodes[row][column] = self->nodes[top + row][left + column];
}

static quad block(const mesh *self, int top, int left, int bottom, int right) {
  return (quad){{self->nodes[top][left], self->nodes[top][right], self->nodes[bottom][right],
                 self->nodes[bottom][left]}};
}

quad mesh_outline(const mesh *self) { return block(self, 0, 0, self->rows, self->columns); }

quad mesh_cell(const mesh *self, int row, int column) {
  return block(self, row, column, row + 1, column + 1);
}

float mesh_pitch(const mesh *self) {
  const quad outline = mesh_outline(self);
  return sqrtf(greater(quad_area(&outline), 0) / (self->rows * self->columns));
}

edge mesh_edge(const mesh *self, int line, int column) {
  const int above = line > 0 ? line - 1 : line;
  const int below = line < self->rows ? line + 1 : line;
  const float width = distance(self->nodes[above][column], self->nodes[below][column]);
  return edge_between(self->nodes[line][column], self->nodes[line][column + 1],
                      width / (below - above));
}

void mesh_sense(mesh *self, const image *picture) {
  float darker = 0;
  for (int line = 0; line <= self->rows; line++)
    for (int polarity = -1; polarity <= 1; polarity += 2) {
      float evidence[OFFSETS];
      const edge side = mesh_edge(self, line, self->columns / 2);
      darker += polarity * edge_evidence(picture, side, polarity, evidence);
    }
  self->polarity = darker < 0 ? -1 : 1;
}

// The offsets, one for each edge, that have the most evidence and bend the line least (Viterbi).
static float best_path(float gains[][OFFSETS], int count, int *path) {
  const float stray = 0.003F;
  const float bend = 0.07F;
  uint8_t before[MESH_SPAN][OFFSETS] = {0};
  for (int k = 0; k < count; k++)
    for (int i = 0; i < OFFSETS; i++) {
      float best = k ? -INFINITY : 0;
      for (int j = 0; k && j < OFFSETS; j++) {
        const float gain = gains[k - 1][j] - bend * (i - j) * (i - j);
        if (gain <= best) continue;
        best = gain;
        before[k][i] = j;
      }
      gains[k][i] += best - stray * (i - SWAY) * (i - SWAY);
    }
  int at = SWAY;
  for (int i = 0; i < OFFSETS; i++)
    if (gains[count - 1][i] > gains[count - 1][at]) at = i;
  const float total = gains[count - 1][at];
  for (int k = count - 1; k >= 0; at = before[k--][at]) path[k] = at - SWAY;
  return total;
}

float mesh_snap(mesh *self, const image *picture, int line) {
  const int count = self->columns;
  float evidence[MESH_SPAN][OFFSETS];
  point middles[MESH_SPAN];
  point steps[MESH_SPAN];
  int path[MESH_SPAN];
  if (count < 1) return 0;
  for (int k = 0; k < count; k++) {
    const edge side = mesh_edge(self, line, k);
    edge_evidence(picture, side, self->polarity, evidence[k]);
    middles[k] = between(side.from, side.to, 0.5F);
    steps[k] = side.step;
  }
  const float gain = best_path(evidence, count, path);
  for (int k = 0; k < count; k++) middles[k] = moved(middles[k], steps[k], path[k]);

  // Each node moves across, onto the line through the two nearest middles.
  for (int k = 0; k <= count; k++) {
    point *node = &self->nodes[line][k];
    const int first = (int)clamped(k - 1, 0, greater(count - 2, 0));
    const point step = steps[first];
    float offset = path[0];
    if (count > 1) {
      const float here = triangle_area(middles[first], middles[first + 1], *node);
      const float next = triangle_area(middles[first], middles[first + 1], moved(*node, step, 1));
      offset = -here / greater(next - here, 1e-3F);
    }
    *node = moved(*node, step, clamped(offset, -SWAY - 2, SWAY + 2));
  }
  return gain;
}

void mesh_relax(mesh *self, const image *picture) {
  for (int turn = 0; turn < 2; turn++) {
    for (int line = 0; line <= self->rows; line++) mesh_snap(self, picture, line);
    mesh_turn(self);
  }
}

// How far a line that runs across is from another, at their middles.
static float gap_between(const mesh *self, int line, int other) {
  const int middle = self->columns / 2;
  return distance(self->nodes[line][middle], self->nodes[other][middle]);
}

// Starts the line again from where its neighbours say it should be, and keeps that unless it is
// clearly worse. Where a grid has no frame, its last line may have caught on something beyond.
static void mend(mesh *self, const image *picture, int line) {
  const float gain = mesh_snap(self, picture, line);
  point old[MESH_SPAN + 1];
  memcpy(old, self->nodes[line], sizeof old);
  const int near = line ? line - 1 : 1;
  const int far = line == self->rows ? line - 2 : line ? line + 1 : 2;
  const float old_gap = gap_between(self, line, near);
  for (int k = 0; k <= self->columns; k++)
    self->nodes[line][k] = between(self->nodes[near][k], self->nodes[far][k],
                                   (float)(line - near) / (float)(far - near));
  const bool is_outer = line == 0 || line == self->rows;
  const bool was_beyond = is_outer && old_gap > 1.25F * gap_between(self, line, near);
  mesh_snap(self, picture, line);
  const bool is_worse = mesh_snap(self, picture, line) < 0.93F * gain;
  if (is_worse && !was_beyond) memcpy(self->nodes[line], old, sizeof old);
}

void mesh_mend(mesh *self, const image *picture) {
  mesh_sense(self, picture);
  for (int line = 1; line < self->rows; line++) mend(self, picture, line);
  mend(self, picture, 0);
  mend(self, picture, self->rows);
}
