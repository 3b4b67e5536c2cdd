// What a series of searches, on puzzles that are nearly the same, can pass on to the next: which
// candidates were in its solutions, and which in its dead ends. It only steers the guesses.
//
// Repairing a 25x25 with several solutions takes over a thousand searches. With experience each is
// about half as long.
#ifndef SOLVE_GENERAL_EXPERIENCE_H
#define SOLVE_GENERAL_EXPERIENCE_H

#include "solve/general/activity.h"

typedef struct {
  _Alignas(16) int searches;
  int solutions;
  // By cell and then by value. Both fade, so that recent searches count most.
  uint8_t in_solutions[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE];
  int16_t activities[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE];
} experience;

// Experience, as one model's variables see it.
typedef struct {
  const experience *past;
  const model *model;
  uint16_t *cell_of;  // by cell variable
  uint16_t *first_of; // by cell: the index of its first candidate in `of_candidate`
} guide;

// Steering helps to find a solution, and not to prove that there is none.
static inline bool expects_solutions(const experience *past) {
  return past->solutions > past->searches;
}

void note_solution_in(experience *past, const uint8_t *cells, int cell_count);
void note_activities_in(experience *past, const model *m, const activity *a);

// Also raises the activities to what they have been.
void guide_start(guide *g, const experience *past, const model *m, activity *a, arena *memory);

// Of the open candidates in the cell of `guess`, the one that most solutions had.
literal likeliest_in_cell(const guide *g, const trail *t, literal guess);

#endif
