#include "scan/find/finder.h"

enum { MIN_PITCH = 7, SCALES = 3 };

// In grey levels. The second is for paper so rough that its grain would pass for faint lines.
enum { FAINT_LINE = 2, DARK_LINE = 14 };

static void begin_dividing(finder *self, quad outline, int rows, int columns) {
  self->dividing.outline = outline;
  self->dividing.rows = rows;
  self->dividing.columns = columns;
  self->dividing.size = rows;
  self->stage = FINDER_DIVIDING;
}

void finder_begin(finder *self, const image *picture, int size, const quad *pointed) {
  self->picture = picture;
  self->size = size;
  self->is_pointed = pointed;
  self->count = self->mended = self->next_seed = self->seeds.count = 0;

  // Seeds come from the finest levels that fit, the coarsest of them first.
  const plane *levels = picture->levels;
  self->finest_level = levels[0].width * levels[0].height > SEED_PIXELS;
  self->rounds = 0;

  self->stage = FINDER_PLANTING;
  if (!pointed) return;
  begin_dividing(self, *pointed, 1, 1);
  self->pointed = *pointed;
  self->finds[self->count++] = (find){.is_guess = true};
  mesh_divide(&self->finds[0].grid, pointed, size ? size : USUAL_SIZE);
}

static bool lies_on(const mesh *grid, const quad *pointed) {
  const quad outline = mesh_outline(grid);
  for (int i = 0; i < 4; i++) {
    float nearest = INFINITY;
    for (int j = 0; j < 4; j++)
      nearest = lesser(nearest, distance(pointed->corners[i], outline.corners[j]));
    if (nearest > 0.8F * mesh_pitch(grid)) return false;
  }
  return true;
}

// The score of an average cell: about 0.7 where every line is clear.
static float clarity(const mesh *grid, float score) {
  return score / (grid->rows * grid->columns * mesh_pitch(grid));
}

bool find_is_clear(const find *found) { return clarity(&found->grid, found->score) > 0.45F; }

static bool are_rivals(const find *a, const find *b) {
  const quad first = mesh_outline(&a->grid);
  const quad second = mesh_outline(&b->grid);
  return quad_holds(&first, quad_middle(&second)) || quad_holds(&second, quad_middle(&first));
}

// A mesh that was seen follows the page, so a guess of the same size must score much better.
static bool outranks(const find *next, const find *old) {
  if (next->grid.rows != old->grid.rows || next->is_guess == old->is_guess)
    return next->score > old->score;
  return next->is_guess ? 0.7F * next->score > old->score : next->score > 0.7F * old->score;
}

// Keeps the grid, unless a better one lies in the same place.
static void keep(finder *self, const mesh *grid, float score, bool is_guess) {
  if (mesh_pitch(grid) < MIN_PITCH || (self->is_pointed && !lies_on(grid, &self->pointed))) return;
  const quad outline = mesh_outline(grid);
  find next = {*grid, score, 1, is_guess};
  for (find *old = self->finds; old < self->finds + self->count; old++) {
    if (!are_rivals(old, &next)) continue;
    if (old->grid.rows == grid->rows && lies_on(&old->grid, &outline)) next.votes = ++old->votes;
    if (!outranks(&next, old)) return;
  }
  int place = 0;
  for (int i = 0; i < self->count; i++)
    if (!are_rivals(&self->finds[i], &next)) self->finds[place++] = self->finds[i];
  self->count = place < MAX_FINDS ? place + 1 : place;
  for (; place > 0 && self->finds[place - 1].score < score; place--)
    if (place < MAX_FINDS) self->finds[place] = self->finds[place - 1];
  if (place < MAX_FINDS) self->finds[place] = next;
}

// Whether the mesh often takes two cells for one.
static bool is_stretched(const mesh *grid) {
  int stretched = 0;
  for (int i = 0; i < grid->rows * grid->columns; i++) {
    const quad cell = mesh_cell(grid, i / grid->columns, i % grid->columns);
    const float width = distance(cell.corners[0], cell.corners[1]);
    const float height = distance(cell.corners[0], cell.corners[3]);
    stretched += greater(width, height) > 1.75F * lesser(width, height);
  }
  return stretched * 4 >= grid->rows * grid->columns;
}

// Keeps the grid within the mesh, if there is one.
static void offer(finder *self, mesh *grid) {
  const float score = lattice_crop(grid, self->picture, self->size);
  // The rarer sizes need more proof. A 4x4 with no frame has few lines to show, and a 6x6 is
  // common enough to be worth a guess.
  const bool is_rare = grid->rows != USUAL_SIZE && grid->rows != SCAN_MIN_SIZE;
  const float least = self->is_pointed ? 0.1F : is_rare ? 0.32F : 0.22F;
  if (!self->is_pointed && is_stretched(grid)) return;
  const bool is_seen = clarity(grid, score) > least;
  const bool is_worth_guess = grid->rows == 6 && clarity(grid, score) > 0.18F;
  if (is_seen || is_worth_guess) keep(self, grid, score, !is_seen);
}

// Some apps rule only the boxes. This guess scores as a grid with very faint lines would.
static void offer_boxes(finder *self, quad middle_box) {
  if (self->size && self->size != USUAL_SIZE) return;
  // The box of a 6x6 is oblong.
  if (fabsf(quad_aspect(&middle_box)) > 0.28F) return;
  mesh grid;
  const float evidence = lattice_around_box(&grid, self->picture, middle_box);
  if (evidence > 0.45F)
    keep(self, &grid, 0.42F * evidence * grid.rows * grid.rows * mesh_pitch(&grid), true);
}

static bool is_large(const finder *self, const mesh *grid, float share) {
  const quad outline = mesh_outline(grid);
  return quad_area(&outline) > share * self->picture->levels->width * self->picture->levels->height;
}

// Several seeds have led to it, and nearly all of its lines are clear.
static bool is_certain(const find *found) { return found->votes >= 4 && find_is_clear(found); }

// Whether the seed is a cell or a box of a grid that needs no more of them.
static bool is_known(const finder *self, const quad *shape) {
  for (const find *old = self->finds; old < self->finds + self->count; old++) {
    const quad outline = mesh_outline(&old->grid);
    const float cells = sqrtf(quad_area(shape)) / mesh_pitch(&old->grid);
    if ((is_certain(old) || old->votes >= 12) && cells > 0.6F && cells < 1.1F * old->grid.rows &&
        quad_holds(&outline, quad_middle(shape)))
      return true;
  }
  return false;
}

// Finer levels are for small cells, so they are spared once a large grid is certain.
static void next_level(finder *self) {
  const find *best = self->finds;
  const bool is_settled = self->count && is_certain(best) && is_large(self, &best->grid, 0.15F);
  const bool has_clear_find = self->count && find_is_clear(best);
  const int round = self->rounds++;
  if (is_settled || round >= (has_clear_find ? SCALES : 2 * SCALES)) {
    self->stage = FINDER_MENDING;
    return;
  }
  const plane *level = &self->picture->levels[self->finest_level + SCALES - 1 - round % SCALES];
  seeds_begin(&self->seeds, level, round < SCALES ? FAINT_LINE : DARK_LINE);
  self->stage = FINDER_SEEDING;
  self->next_seed = 0;
}

static void plant(finder *self) {
  if (self->next_seed == self->seeds.count) {
    next_level(self);
    return;
  }
  const quad *shape = &self->seeds.best[self->next_seed++].shape;
  if (is_known(self, shape)) return;
  if (self->is_pointed && !quad_holds(&self->pointed, quad_middle(shape))) return;
  mesh_divide(&self->growing, shape, 1);
  mesh_sense(&self->growing, self->picture);
  if (is_large(self, &self->growing, 0.005F)) offer_boxes(self, *shape);
  self->stage = FINDER_GROWING;
}

static void grow(finder *self) {
  mesh *grid = &self->growing;
  if (lattice_grow(grid, self->picture)) return;
  self->stage = FINDER_PLANTING;
  if (grid->rows * grid->columns <= SCAN_MAX_SIZE && is_large(self, grid, 0.05F))
    begin_dividing(self, mesh_outline(grid), grid->rows, grid->columns);
  if (grid->rows < SCAN_MIN_SIZE - 1 || grid->columns < SCAN_MIN_SIZE - 1) return;
  mesh_relax(grid, self->picture);
  if (grid->rows == 3 && grid->columns == 3) offer_boxes(self, mesh_cell(grid, 1, 1));
  lattice_surround(grid, self->picture);
  offer(self, grid);
}

static void divide(finder *self) {
  const int size = self->dividing.size += self->dividing.rows;
  if (size > SCAN_MAX_SIZE) self->stage = FINDER_PLANTING;
  if (!is_grid_size(size) || size % self->dividing.columns) return;
  // Boxes are whole only if they tile the grid as a Sudoku's do.
  const int boxes = self->dividing.rows * self->dividing.columns;
  if ((boxes > 1 && boxes != size) || (self->size && size != self->size)) return;
  mesh *grid = &self->growing;
  mesh_divide(grid, &self->dividing.outline, size);
  mesh_sense(grid, self->picture);
  mesh_relax(grid, self->picture);
  if (boxes > 1 || self->is_pointed) mesh_relax(grid, self->picture);
  offer(self, grid);
}

// Each find is mended from each of its sides in turn.
static void mend(finder *self) {
  if (self->mended == 4 * self->count) {
    self->stage = FINDER_DONE;
    return;
  }
  find *found = &self->finds[self->mended++ / 4];
  if (found->is_guess) return;
  mesh_mend(&found->grid, self->picture);
  mesh_turn(&found->grid);
}

bool finder_step(finder *self) {
  switch (self->stage) {
  case FINDER_SEEDING:
    if (seeds_step(&self->seeds)) self->stage = FINDER_PLANTING;
    break;
  case FINDER_PLANTING:
    plant(self);
    break;
  case FINDER_GROWING:
    grow(self);
    break;
  case FINDER_DIVIDING:
    divide(self);
    break;
  case FINDER_MENDING:
    mend(self);
    break;
  case FINDER_DONE:
    break;
  }
  return self->stage == FINDER_DONE;
}
