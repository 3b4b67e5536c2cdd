// Points of a picture, in pixels: x to the right and y down, from the picture's top left corner.
#ifndef SCAN_GEOMETRY_H
#define SCAN_GEOMETRY_H

#include <math.h>
#include <stdbool.h>

typedef struct {
  float x, y;
} point;

// Clockwise, as the picture is seen.
typedef struct {
  point corners[4];
} quad;

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }
// NaN becomes `low`.
static inline float clamped(float x, float low, float high) {
  return lesser(greater(x, low), high);
}

static inline point minus(point a, point b) { return (point){a.x - b.x, a.y - b.y}; }
static inline point scaled(point a, float by) { return (point){a.x * by, a.y * by}; }
static inline point moved(point a, point step, float times) {
  return (point){a.x + step.x * times, a.y + step.y * times};
}
static inline point between(point a, point b, float share) { return moved(a, minus(b, a), share); }
static inline float length(point a) { return sqrtf(a.x * a.x + a.y * a.y); }
static inline float distance(point a, point b) { return length(minus(a, b)); }

// The triangle's area, which is negative if it runs anticlockwise.
static inline float triangle_area(point a, point b, point c) {
  return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
}

static inline float quad_area(const quad *shape) {
  const point *p = shape->corners;
  return triangle_area(p[0], p[1], p[2]) + triangle_area(p[0], p[2], p[3]);
}

// The log of its width over its height.
static inline float quad_aspect(const quad *shape) {
  const point *p = shape->corners;
  const float width = distance(p[0], p[1]) + distance(p[3], p[2]);
  const float height = distance(p[0], p[3]) + distance(p[1], p[2]);
  return logf((width + 1) / (height + 1));
}

// Bilinear: u runs from the first corner to the second, and v from the first to the last.
static inline point quad_at(const quad *shape, float u, float v) {
  const point *p = shape->corners;
  return between(between(p[0], p[1], u), between(p[3], p[2], u), v);
}

// The part from (left, top) that is `width` by `height`, all in shares of the shape.
static inline quad quad_part(const quad *shape, float left, float top, float width, float height) {
  return (quad){{quad_at(shape, left, top), quad_at(shape, left + width, top),
                 quad_at(shape, left + width, top + height), quad_at(shape, left, top + height)}};
}

// The same shape, starting from the corner that mesh_turn would bring to the top left.
static inline quad quad_turned(const quad *shape) {
  const point *p = shape->corners;
  return (quad){{p[3], p[0], p[1], p[2]}};
}

static inline point quad_middle(const quad *shape) { return quad_at(shape, 0.5F, 0.5F); }

static inline bool quad_holds(const quad *shape, point inside) {
  for (int i = 0; i < 4; i++)
    if (!(triangle_area(shape->corners[i], shape->corners[(i + 1) % 4], inside) >= 0)) return false;
  return true;
}

#endif
