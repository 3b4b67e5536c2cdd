// Shows each cell of a mesh to the cell network, once it is known which way is up.
#ifndef SCAN_READ_SURVEY_H
#define SCAN_READ_SURVEY_H

#include "scan/find/mesh.h"
#include "scan/read/glyph.h"
#include "scan/read/network.h"

// The network's outputs: one for no value, one for each symbol of scan.h and for the small letters
// from a to g, and then two that each answer a question of their own.
enum {
  NO_VALUE,
  SMALL_A = SCAN_SYMBOL_END,
  SMALL_LETTERS = 7,
  CLASSES = SMALL_A + SMALL_LETTERS,
  IS_WRITTEN = CLASSES, // by hand
  IS_UPRIGHT,
};

// What was seen in a cell.
typedef struct {
  float classes[CLASSES]; // probabilities
  float written;          // a logit
  float peak;             // of its ink, as a share of that of the grid's bold symbols
  float paper[3];
  glyph symbol;
} sight;

typedef struct {
  const image *picture;
  networks *nets;
  mesh grid; // upright, once the survey is complete
  enum {
    SURVEY_MEASURING,
    SURVEY_SIZING,
    SURVEY_TURNING_BY_SYMBOLS,
    SURVEY_TURNING_BY_SUMS,
    SURVEY_LOOKING,
    SURVEY_LOOKING_AT_PENCIL,
    SURVEY_DONE
  } stage;
  int next;
  bool inverted;
  float skew, contrast;
  float pencil; // the usual peak of the handwriting, as a share of the contrast
  float span;   // the share of a cell's side that the network is shown
  float peaks[SCAN_MAX_CELLS], bulks[SCAN_MAX_CELLS];
  float uprightness[4]; // after so many quarter turns
  sight sights[SCAN_MAX_CELLS];
} survey;

void survey_begin(survey *self, const image *picture, networks *nets, const mesh *grid);

// Deals with one cell. Returns true when all have their sights.
bool survey_step(survey *self);

// Whether the light is that of a screenshot, and not of a photo.
bool is_evenly_lit(const sight *sights, int count);

#endif
