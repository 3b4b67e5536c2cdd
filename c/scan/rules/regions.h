// Tells a grid's boxes, or a jigsaw's regions, from its lines and its colours.
#ifndef SCAN_RULES_REGIONS_H
#define SCAN_RULES_REGIONS_H

#include "scan/rules/cages.h"

typedef struct {
  bool is_shifted;          // whole lines are bold, but not those between the boxes
  bool is_unclear;          // pieces of line are bold out of place, but they enclose no regions
  bool is_odd[MAX_BORDERS]; // a border that looks otherwise than the regions have it
} region_reading;

// Sets the box and the regions in the result, whose size and clues are known. What shows the cages
// does not show regions.
void regions_find(region_reading *self, const cage_reading *cages, const scan_request *request,
                  scan_result *result);

// Whether another clue in the cell's row, column or region is the same as its own.
bool regions_clash(const scan_result *result, int cell);

#endif
