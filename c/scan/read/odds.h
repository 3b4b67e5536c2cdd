// From what was seen in the cells to the odds of each value.
#ifndef SCAN_READ_ODDS_H
#define SCAN_READ_ODDS_H

#include "scan/read/survey.h"

typedef struct {
  float values[SCAN_MAX_SIZE + 1]; // probabilities; the first is for no value
  bool is_foreign;                 // it looks like no symbol of the alphabet
} odds;

// Chooses among the alphabets, sets that choice in the result, whose size is known, and fills
// `out`. What is seen in a cell that `has_line` is hardly a symbol.
void odds_of_values(const sight *sights, const bool *has_line,
                    const uint8_t alphabets[][SCAN_MAX_SIZE], scan_result *result, odds *out);

// Makes a blank likelier where there is only a trace of a symbol, or a small one.
void odds_discount_traces(const survey *surveyed, odds *cells);

static inline bool is_filled(const odds *cell) { return cell->values[0] < 0.5F; }

// The likeliest value, or 0 for a blank.
int likeliest_value(const odds *cell, int size);

#endif
