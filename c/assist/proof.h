// Picks out of a journal the patterns that one single rests on, and writes them as a hint's steps.
#ifndef ASSIST_PROOF_H
#define ASSIST_PROOF_H

#include "assist/sweep.h"

typedef struct {
  int count;
  uint16_t entries[SUDOKU_MAX_STEPS - 1]; // indexes into the journal, latest first
  pattern last;                           // the step that fills the cell
} proof;

// Finds the patterns that `self->last` needs, so that none can be left out, given the board at the
// journal's `start`. Returns false if there are too many for a hint.
bool proof_trace(proof *self, const journal *log, const board *start);

// Returns false if the marks are too many for a hint.
bool proof_write(const proof *self, const journal *log, const board *start, sudoku_hint *hint);

#endif
