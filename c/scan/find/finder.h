// Finds the meshes in a picture that are most like a Sudoku grid.
#ifndef SCAN_FIND_FINDER_H
#define SCAN_FIND_FINDER_H

#include "scan/find/lattice.h"
#include "scan/find/seeds.h"

enum { MAX_FINDS = 4 };

typedef struct {
  mesh grid;
  float score;
  int votes;     // how many seeds led here
  bool is_guess; // its cells were hardly seen, so it stands only if it holds a proper puzzle
} find;

typedef struct {
  const image *picture;
  int size;        // or 0 for any
  bool is_pointed; // a person has said where the grid is
  quad pointed;

  enum {
    FINDER_SEEDING,
    FINDER_PLANTING,
    FINDER_GROWING,
    FINDER_DIVIDING,
    FINDER_MENDING,
    FINDER_DONE
  } stage;
  int finest_level, rounds, next_seed, mended;
  mesh growing;
  // A lattice of few cells may be one of boxes. Its outline is cut by each multiple of its sides.
  struct {
    quad outline;
    int rows, columns, size;
  } dividing;

  int count;
  find finds[MAX_FINDS]; // best first; none overlaps another
  seeds seeds;
} finder;

// With `pointed` there is exactly one find, and it lies there.
void finder_begin(finder *self, const image *picture, int size, const quad *pointed);

// Returns true when the finds are complete.
bool finder_step(finder *self);

// Whether nearly all of its lines are plain to see.
bool find_is_clear(const find *found);

#endif
