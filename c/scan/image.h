// The picture that is being read: its colours, and its brightness at several scales.
#ifndef SCAN_IMAGE_H
#define SCAN_IMAGE_H

#include <stdint.h>

#include "scan/geometry.h"
#include "scan/scan.h"

// A picture of more than KEPT_PIXELS is shrunk by a whole factor as it comes in.
enum { KEPT_PIXELS = 3200 * 1000, LEVELS = 5 };

typedef struct {
  int width, height;
  float scale; // its pixels for one of level 0
  uint8_t *pixels;
} plane;

typedef struct {
  int given_width, rows_given, shrink;
  plane levels[LEVELS]; // each is half as wide as the last
  uint32_t sums[SCAN_MAX_SIDE][3];
  uint8_t colours[KEPT_PIXELS][3];
  uint8_t greys[KEPT_PIXELS / 3 * 4 + LEVELS * SCAN_MAX_SIDE];
} image;

void image_begin(image *self, int width, int height);
void image_add_row(image *self, const uint8_t *rgba);

// The coarsest level that has the detail for samples this far apart.
const plane *image_level(const image *self, float spacing);

static inline bool image_holds(const image *self, point at) {
  return at.x >= 0 && at.y >= 0 && at.x <= self->levels[0].width && at.y <= self->levels[0].height;
}

static inline float brightness_of(const float rgb[3]) {
  return 0.3F * rgb[0] + 0.59F * rgb[1] + 0.11F * rgb[2];
}

// Both interpolate. Beyond the picture, its edge goes on.
float brightness_at(const plane *level, point at);
void colour_at(const image *self, point at, float rgb[3]);

#endif
