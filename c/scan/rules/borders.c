#include "scan/rules/borders.h"

#include "scan/find/smooth.h"
#include "scan/read/crop.h"

// The network's view and its outputs, as in c/scan/train/cage_networks.py.
enum { VIEW = 32 };
enum { HAS_OUTLINE, HAS_MARK };

void borders_begin(borders *self, const survey *cells) {
  self->cells = cells;
  self->grid = cells->grid;
  self->is_smoothed = false;
  self->size = cells->grid.rows;
  self->count = self->next_cell = self->next_sum = 0;
  for (int cell = 0; cell < SCAN_MAX_CELLS; cell++) self->sums[cell] = (sum_sight){.presence = -10};
}

static float variation_across(const float greys[VIEW * VIEW]) {
  float total = 0;
  for (int i = 1; i < VIEW * VIEW; i++)
    if (i % VIEW) total += fabsf(greys[i] - greys[i - 1]);
  return total / VIEW;
}

// The border is the left side of `shape`, which is the second cell, or that cell transposed.
static void add_border(borders *self, int first, int second, const quad *shape) {
  const survey *cells = self->cells;
  const quad strip = quad_part(shape, -0.25F, 0.125F, 0.5F, 0.75F);
  float ink[VIEW * VIEW];
  float logits[MAX_OUTPUTS];
  crop_sample(cells->picture, &strip, VIEW, VIEW, ink);
  const float variation = variation_across(ink);
  crop_standardise(ink, VIEW, VIEW);
  network_run(cells->nets, BORDER_NETWORK, ink, logits);
  const point *p = shape->corners;
  self->of[self->count++] = (border){
      .first = first,
      .second = second,
      .outline = logits[HAS_OUTLINE],
      .mark = logits[HAS_MARK],
      .ink = variation,
      .contrast = colour_difference(cells->sights[first].paper, cells->sights[second].paper),
      .line = line_measure(cells->picture, edge_between(p[0], p[3], distance(p[0], p[1]))),
  };
}

static quad shape_of(const borders *self, int cell) {
  return mesh_cell(&self->grid, cell / self->size, cell % self->size);
}

static void add_borders(borders *self, int cell) {
  const quad shape = shape_of(self, cell);
  const point *p = shape.corners;
  if (cell % self->size) add_border(self, cell - 1, cell, &shape);
  if (cell >= self->size)
    add_border(self, cell - self->size, cell, &(quad){{p[0], p[3], p[2], p[1]}});
}

// Cages that are not outlined cover the grid, so that its first cell has a sum.
static bool may_have_cages(const borders *self) {
  const bool is_colourful = borders_coloured(self) * 4 > self->count;
  return borders_outlined(self) > 3 || is_colourful || self->sums[0].presence > 0;
}

bool borders_step(borders *self) {
  const int cell_count = self->size * self->size;
  if (self->next_cell < cell_count) {
    add_borders(self, self->next_cell++);
    return false;
  }
  // Outlines draw the mesh off the ruled lines, to one side here and to the other there.
  if (!self->is_smoothed && borders_outlined(self) * 8 > self->count) {
    mesh_smooth(&self->grid);
    self->is_smoothed = true;
    self->count = self->next_cell = 0;
    return false;
  }
  if (self->next_sum > 0 && !may_have_cages(self)) return true;
  const quad shape = shape_of(self, self->next_sum);
  self->sums[self->next_sum] = sum_read(self->cells->picture, self->cells->nets, &shape);
  return ++self->next_sum == cell_count;
}

int borders_outlined(const borders *self) {
  int count = 0;
  for (int i = 0; i < self->count; i++) count += self->of[i].outline > 1;
  return count;
}

int borders_marked(const borders *self) {
  int count = 0;
  for (int i = 0; i < self->count; i++) count += is_marked(&self->of[i]);
  return count;
}

int borders_coloured(const borders *self) {
  int count = 0;
  for (int i = 0; i < self->count; i++) count += self->of[i].contrast > 12;
  return count;
}

void border_doubt(const border *between_cells, int right_flag, scan_result *result) {
  const bool is_below = between_cells->second != between_cells->first + 1;
  result->doubts[between_cells->first] |= is_below ? 2 * right_flag : right_flag;
}
