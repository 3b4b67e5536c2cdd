// The course of a scan: find meshes, read each in turn until one holds a puzzle, and straighten it.
#include "scan/scan.h"

#include <assert.h>

#include "scan/choose/choice.h"
#include "scan/choose/outcome.h"
#include "scan/straighten.h"

struct scanner {
  scan_request request;
  enum { FINDING, SURVEYING, INSPECTING_BORDERS, CHOOSING, STRAIGHTENING } stage;
  scan_status status;
  bool is_second_search, saw_shifted_boxes;
  bool with_cages; // whether this reading of the mesh takes in what look like cages
  int next_find, next_cell;
  // The best that has come of any mesh so far.
  struct {
    scan_status status;
    scan_result result;
    mesh grid;
  } kept;
  reading read;
  borders borders;
  choice choice;
  survey survey;
  networks nets;
  finder finder;
  image picture;
  scan_result result;
  uint8_t straightened[STRAIGHTENED_BYTES];
};
static_assert(sizeof(scanner) <= SCAN_BYTES, "SCAN_BYTES is too small");

// Of the six ways round four points, finds the one that is convex and clockwise.
static bool order_corners(const scan_request *request, quad *out) {
  static const uint8_t ORDERS[][4] = {{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3},
                                      {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}};
  for (int way = 0; way < 6; way++) {
    point *p = out->corners;
    for (int i = 0; i < 4; i++)
      p[i] = (point){request->corners[ORDERS[way][i]][0], request->corners[ORDERS[way][i]][1]};
    int turns = 0;
    for (int i = 0; i < 4; i++)
      turns += length(p[i]) < 4 * SCAN_MAX_SIDE &&
               triangle_area(p[i], p[(i + 1) % 4], p[(i + 2) % 4]) > 1;
    if (turns == 4) return true;
  }
  return false;
}

static bool is_valid(const scan_request *request) {
  if (request->width < 1 || request->width > SCAN_MAX_SIDE) return false;
  if (request->height < 1 || request->height > SCAN_MAX_SIDE) return false;
  const uint8_t *symbols = (const uint8_t *)request->alphabets;
  for (size_t i = 0; i < sizeof request->alphabets; i++)
    if (symbols[i] >= SCAN_SYMBOL_END) return false;
  if (request->box_rows &&
      (request->box_rows < 0 || !request->size || request->size % request->box_rows))
    return false;
  return request->width * request->height <= SCAN_MAX_PIXELS &&
         (!request->size || is_grid_size(request->size));
}

const scan_result *scan_begin(scanner *self, const scan_request *request) {
  quad pointed = {0};
  if (!is_valid(request) || (request->has_corners && !order_corners(request, &pointed)))
    return NULL;
  self->request = *request;
  self->stage = FINDING;
  self->status = SCAN_WORKING;
  self->is_second_search = self->saw_shifted_boxes = false;
  self->next_find = self->next_cell = 0;
  self->result = self->kept.result = (scan_result){0};
  self->kept.status = SCAN_NO_GRID;
  networks_load(&self->nets);
  image_begin(&self->picture, request->width, request->height);
  for (int i = 0; i < 4; i++)
    pointed.corners[i] = scaled(pointed.corners[i], 1.0F / self->picture.shrink);
  finder_begin(&self->finder, &self->picture, request->size,
               request->has_corners ? &pointed : NULL);
  return &self->result;
}

void scan_add_rows(scanner *self, const uint8_t *rgba, int count) {
  for (int i = 0; i < count; i++) image_add_row(&self->picture, rgba + 4 * i * self->request.width);
}

static bool has_reading(scan_status status) {
  return status == SCAN_READ || status == SCAN_UNREAD_RULES;
}

static void finish(scanner *self) {
  scan_result *result = &self->result;
  if (!has_reading(self->kept.status)) {
    self->status = self->kept.status;
    return;
  }
  *result = self->kept.result;
  const quad outline = mesh_outline(&self->kept.grid);
  for (int i = 0; i < 4; i++) {
    result->corners[i][0] = outline.corners[i].x * self->picture.shrink;
    result->corners[i][1] = outline.corners[i].y * self->picture.shrink;
  }
  result->picture = self->straightened;
  self->stage = STRAIGHTENING;
}

// A 9x9 among other ruled lines looks like a larger grid or is found a row off, and one with few
// lines looks like a smaller. So the picture is then searched again, for a 9x9 alone.
static void end_search(scanner *self) {
  const bool saw_other_size = self->finder.count && self->finder.finds->grid.rows != USUAL_SIZE;
  const bool may_be_misplaced = saw_other_size || self->saw_shifted_boxes;
  const bool is_settled = self->request.size || self->request.has_corners;
  if (self->is_second_search || is_settled || !may_be_misplaced) {
    finish(self);
    return;
  }
  self->is_second_search = true;
  self->next_find = 0;
  finder_begin(&self->finder, &self->picture, USUAL_SIZE, NULL);
  self->stage = FINDING;
}

static const find *present_find(const scanner *self) {
  return &self->finder.finds[self->next_find - 1];
}

// The fault of the best find is the one to report, unless that was a mere guess.
static void refuse(scanner *self, scan_status fault) {
  const bool is_seen = self->finder.is_pointed || !present_find(self)->is_guess;
  if (self->next_find == 1 && is_seen && self->kept.status == SCAN_NO_GRID)
    self->kept.status = fault;
}

static void survey_next_find(scanner *self) {
  while (self->next_find < self->finder.count) {
    const mesh *grid = &self->finder.finds[self->next_find++].grid;
    const scan_status fault = fault_of_mesh(grid, &self->picture);
    if (fault == SCAN_WORKING) {
      survey_begin(&self->survey, &self->picture, &self->nets, grid);
      self->stage = SURVEYING;
      return;
    }
    refuse(self, fault);
  }
  end_search(self);
}

static void begin_choosing(scanner *self, bool with_cages) {
  self->with_cages = with_cages;
  reading_make(&self->read, &self->borders, &self->request, with_cages, &self->result);
  choice_begin(&self->choice, &self->read, !self->request.has_other_rules, &self->result);
  self->stage = CHOOSING;
}

static void keep(scanner *self, scan_status status) {
  self->kept.status = status;
  self->kept.result = self->result;
  self->kept.result.cell_pixels =
      straightened_pitch(self->result.size, cages_are_read(&self->read.cages));
  self->kept.grid = self->borders.grid;
}

// No reading of this mesh is a proper puzzle.
static void give_up_choosing(scanner *self) {
  if (!self->with_cages) {
    end_search(self);
    return;
  }
  choice_end(&self->choice, NULL);
  self->saw_shifted_boxes |= self->read.regions.is_shifted;
  const scan_status outcome =
      outcome_of_improper(&self->read, &self->result, present_find(self), &self->request);
  if (!has_reading(outcome)) {
    refuse(self, outcome);
    survey_next_find(self);
    return;
  }
  // What the second search finds may be a mere part of what the first did.
  if (!self->is_second_search || self->kept.status == SCAN_NO_GRID) keep(self, outcome);
  // Creases or pencil marks may pass for a cage or two, in a puzzle that is proper without.
  if (cages_are_read(&self->read.cages))
    begin_choosing(self, false);
  else
    end_search(self);
}

void scan_answer(scanner *self, scan_verdict verdict, const uint8_t *solution) {
  if (self->status != SCAN_ASKING) return;
  self->status = SCAN_WORKING;
  if (!choice_answer(&self->choice, verdict)) return;
  choice_end(&self->choice, solution);
  keep(self, SCAN_READ);
  finish(self);
}

static void choose(scanner *self) {
  // A few cells of a larger grid may make a proper puzzle by chance.
  const bool is_piece = !self->request.size && is_piece_of_grid(&self->read);
  const choice_status status = is_piece ? CHOICE_EXHAUSTED : choice_step(&self->choice);
  if (status == CHOICE_ASKING) self->status = SCAN_ASKING;
  if (status == CHOICE_EXHAUSTED) give_up_choosing(self);
}

scan_status scan_step(scanner *self) {
  if (self->status != SCAN_WORKING) return self->status;
  switch (self->stage) {
  case FINDING:
    if (finder_step(&self->finder)) survey_next_find(self);
    break;
  case SURVEYING:
    if (!survey_step(&self->survey)) break;
    borders_begin(&self->borders, &self->survey);
    self->stage = INSPECTING_BORDERS;
    break;
  case INSPECTING_BORDERS:
    if (borders_step(&self->borders)) begin_choosing(self, true);
    break;
  case CHOOSING:
    choose(self);
    break;
  case STRAIGHTENING:
    straighten_cell(&self->picture, &self->kept.grid, self->next_cell++, self->result.cell_pixels,
                    self->straightened);
    if (self->next_cell == self->result.size * self->result.size) self->status = self->kept.status;
    break;
  }
  return self->status;
}
