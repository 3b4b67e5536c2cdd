// One deduction, in a form that all techniques share: what it rests on, and what follows.
#ifndef ASSIST_PATTERN_H
#define ASSIST_PATTERN_H

#include "assist/board.h"

enum {
  MAX_PREMISES = 12, // the longest chain
  MAX_COVERS = 4,
  MAX_ENDS = 3,
  MAX_ELIMINATIONS = MAX_RIVALS,
};

// A group has no members but those allowed.
typedef struct {
  uint32_t allowed;
  uint16_t group;
  candidate lead; // the member to speak of first, or 0
} premise;

// A pattern has covers or ends, never both.
typedef struct {
  uint8_t technique, premise_count, cover_count, end_count;
  // Groups whose true member lies in a premise, so that their other members are false.
  uint16_t covers[MAX_COVERS];
  // Candidates of which at least one is true, so that a rival of them all is false.
  candidate ends[MAX_ENDS];
  premise premises[MAX_PREMISES];
} pattern;

// The premise that a group has just the members that it has now.
static inline premise premise_of(const board *pencil, int group, candidate lead) {
  return (premise){pencil->members[group], group, lead};
}

// Removes the candidates that the pattern rules out, writes them, and returns how many there were.
int pattern_apply(const pattern *self, board *pencil, candidate removed[MAX_ELIMINATIONS]);

#endif
