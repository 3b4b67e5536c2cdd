// Measures the ruled line on one side of a cell. Apps set regions off by any of its traits.
#ifndef SCAN_RULES_LINE_H
#define SCAN_RULES_LINE_H

#include "scan/find/edge.h"

typedef struct {
  float weight; // how much ink it has
  float width;  // in shares of a cell, however faint it is
  float ink[3]; // how much red, green and blue it takes from the paper, or adds if negative
} ruled_line;

ruled_line line_measure(const image *picture, edge side);

#endif
