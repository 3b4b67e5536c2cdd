#include "scan/rules/line.h"

// The profile has SAMPLES colours, from REACH steps before the line to REACH steps beyond it. Each
// is the mean of CUTS places along the line.
enum { SAMPLES = 33, REACH = 5, CUTS = 4, DARK_FLOOR = 16 };
static const float STEPS_IN_SAMPLE = 2.0F * REACH / (SAMPLES - 1);

static void sample_profile(const image *picture, edge side, float profile[SAMPLES][3]) {
  for (int cut = 0; cut < CUTS; cut++) {
    const point middle = between(side.from, side.to, 0.35F + 0.3F * cut / (CUTS - 1));
    for (int i = 0; i < SAMPLES; i++) {
      float rgb[3];
      colour_at(picture, moved(middle, side.step, i * STEPS_IN_SAMPLE - REACH), rgb);
      for (int k = 0; k < 3; k++) profile[i][k] += rgb[k] / CUTS;
    }
  }
}

// The papers on the two sides may differ, and a level between theirs is no ink.
static float ink_at(float level, float paper, float other_paper) {
  return clamped(level, lesser(paper, other_paper), greater(paper, other_paper)) - level;
}

ruled_line line_measure(const image *picture, edge side) {
  float profile[SAMPLES][3] = {0};
  sample_profile(picture, side, profile);
  ruled_line line = {0};
  float area = 0;
  float deepest = 0;
  for (int i = 0; i < SAMPLES; i++) {
    float depth = 0;
    for (int k = 0; k < 3; k++) {
      const float ink = ink_at(profile[i][k], profile[0][k], profile[SAMPLES - 1][k]);
      line.ink[k] += ink * STEPS_IN_SAMPLE;
      depth += fabsf(ink);
    }
    area += depth * STEPS_IN_SAMPLE;
    deepest = greater(deepest, depth);
  }
  const float ink = brightness_of(line.ink);
  const float paper = (brightness_of(profile[0]) + brightness_of(profile[SAMPLES - 1])) / 2;
  line.weight = fabsf(ink) / ((ink > 0 ? paper : 255 - paper) + DARK_FLOOR);
  line.width = area / (deepest + 10) / STEPS_IN_CELL;
  return line;
}
