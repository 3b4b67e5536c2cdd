// The scanner under the sanitizers: odd sizes, noise, lines that lead nowhere and wild corners.
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "scan/scan.h"

typedef enum { FLAT, NOISE, CHEQUERS, RULED, RULED_WITH_BARS, PATTERNS } pattern;

typedef struct {
  pattern kind;
  int pitch, margin;
  float slope;
} scene;

static random_state randomness = 1;
static scanner *memory;

static int below(int limit) { return random_below(&randomness, limit); }

// The bars are ones, in every other cell.
static int grey_at(scene view, const scan_request *request, int x, int y) {
  const int across = abs((int)(x + view.slope * y) - view.margin);
  const int down = abs((int)(y - view.slope * x) - view.margin);
  const bool is_odd = (across / view.pitch + down / view.pitch) % 2;
  if (view.kind == FLAT) return view.pitch;
  if (view.kind == NOISE) return below(256);
  if (view.kind == CHEQUERS) return is_odd * 255;
  if (x < view.margin || x > request->width - view.margin) return 240;
  if (y < view.margin || y > request->height - view.margin) return 240;
  const int u = across % view.pitch;
  const int v = down % view.pitch;
  const bool is_bar = abs(u - view.pitch / 2) < 2 && abs(v - view.pitch / 2) < view.pitch * 0.3;
  return u == 0 || v == 0 || (view.kind == RULED_WITH_BARS && is_odd && is_bar) ? 30 : 240;
}

static scan_request request_for(int width, int height) {
  scan_request request = {.width = width, .height = height};
  for (int size = 0; size <= SCAN_MAX_SIZE; size++)
    for (int i = 0; i < size; i++) request.alphabets[size][0][i] = SCAN_NUMBER_0 + 1 + i;
  return request;
}

static void check_result(const scan_result *result) {
  assert(result->size >= SCAN_MIN_SIZE && result->size <= SCAN_MAX_SIZE);
  assert(result->box_rows * result->box_columns == result->size);
  for (int cell = 0; cell < result->size * result->size; cell++) {
    assert(result->clues[cell] + result->entries[cell] <= result->size);
    assert(!result->clues[cell] || !result->entries[cell]);
    assert(result->regions[cell] < result->size);
    assert(result->heads[cell] < 0 || result->heads[result->heads[cell]] == result->heads[cell]);
  }
  for (int i = 0; i < 4; i++) assert(isfinite(result->corners[i][0] + result->corners[i][1]));
}

// Each row has an allocation of its own, so that reading past it is caught.
static scan_status run(const scan_request *request, scene view, const scan_result **result) {
  *result = scan_begin(memory, request);
  assert(*result);
  uint8_t *row = malloc(4 * request->width);
  for (int y = 0; y < request->height; y++) {
    for (int x = 0; x < request->width; x++) {
      memset(row + 4 * x, grey_at(view, request, x, y), 3);
      row[4 * x + 3] = view.kind == NOISE ? below(256) : 255;
    }
    scan_add_rows(memory, row, 1);
  }
  free(row);
  scan_status status = SCAN_WORKING;
  for (int steps = 0; status <= SCAN_ASKING; steps++) {
    assert(steps < 50000);
    status = scan_step(memory);
    if (status == SCAN_ASKING)
      scan_answer(memory, steps % 2 ? SCAN_MULTIPLE : SCAN_UNSOLVABLE, NULL);
  }
  if (status == SCAN_READ) check_result(*result);
  assert(scan_step(memory) == status);
  return status;
}

static void pictures_of_odd_sizes_have_no_grid(void) {
  static const int SIZES[][2] = {{1, 1},
                                 {2, 3},
                                 {7, 7},
                                 {1, SCAN_MAX_SIDE},
                                 {17, 33},
                                 {255, 129},
                                 {SCAN_MAX_SIDE, 9},
                                 {SCAN_MAX_SIDE - 1, 197}};
  for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
    const scan_request request = request_for(SIZES[i][0], SIZES[i][1]);
    const scan_result *result;
    assert(run(&request, (scene){FLAT, 200}, &result) == SCAN_NO_GRID);
    assert(run(&request, (scene){NOISE, 1}, &result) == SCAN_NO_GRID);
  }
}

static void any_pattern_and_any_corners_come_to_an_end(void) {
  for (int round = 0; round < 40; round++) {
    scan_request request = request_for(1 + below(300), 1 + below(300));
    request.has_corners = round % 2;
    const int reach = round % 8 == 1 ? 30000 : 200;
    for (int i = 0; i < 4; i++) {
      request.corners[i][0] = 100 + (i % 2 ? 1 : -1) * (reach + below(reach / 2)) / 2.0F;
      request.corners[i][1] = 100 + (i / 2 ? 1 : -1) * (reach + below(reach / 2)) / 2.0F;
    }
    const scene view = {round % PATTERNS, 2 + below(40), below(20), (below(100) - 50) / 100.0F};
    const scan_result *result;
    run(&request, view, &result);
  }
}

static void a_grid_of_ones_is_read_whatever_the_memory_held(void) {
  const scan_request request = request_for(9 * 30 + 21, 9 * 30 + 21);
  for (int fill = 0; fill <= 0xFF; fill += 0xFF) {
    memset(memory, fill, SCAN_BYTES);
    const scan_result *result;
    assert(run(&request, (scene){RULED_WITH_BARS, 30, 10}, &result) == SCAN_READ);
    assert(result->size == 9);
    for (int cell = 0; cell < 81; cell++)
      assert(result->clues[cell] + result->entries[cell] == cell % 2);
  }
}

static void requests_out_of_range_are_refused(void) {
  scan_request bad[8] = {request_for(0, 5), request_for(5, SCAN_MAX_SIDE + 1),
                         request_for(SCAN_MAX_SIDE, SCAN_MAX_SIDE)};
  for (int i = 3; i < 8; i++) bad[i] = request_for(100, 100);
  bad[3].size = 7;
  bad[4].alphabets[9][0][0] = SCAN_SYMBOL_END;
  bad[5].has_corners = bad[6].has_corners = true;
  bad[6].corners[0][0] = NAN;
  bad[7].box_rows = 3;
  for (int i = 0; i < 8; i++) assert(!scan_begin(memory, &bad[i]));
}

int main(void) {
  memory = malloc(SCAN_BYTES);
  pictures_of_odd_sizes_have_no_grid();
  any_pattern_and_any_corners_come_to_an_end();
  a_grid_of_ones_is_read_whatever_the_memory_held();
  requests_out_of_range_are_refused();
  free(memory);
  puts("scan: ok");
}
