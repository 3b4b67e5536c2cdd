// The slips that people make when they copy a puzzle.

import { solve } from '../../web/lib/index.js';

/** For each kind of repair, how to make the slip that it undoes. `drop` leaves a clue out. */
const SLIPS = {
  change: ({ cells }, cell, value) => cells[cell] && (cells[cell] = value),
  remove: ({ cells }, cell, value) => (cells[cell] ||= value),
  swap({ cells, size }, cell, value) {
    const other = cell + (value % 2 && (cell + 1) % size ? 1 : size);
    if (other < cells.length) [cells[cell], cells[other]] = [cells[other], cells[cell]];
  },
  diagonal: (grid) => (grid.diagonal = !grid.diagonal),
  drop: ({ cells }, cell) => (cells[cell] = 0),
};

/** A copy of a unique puzzle with one slip, after which it is not unique. */
export function slipped(puzzle, kind, random) {
  for (;;) {
    const grid = structuredClone(puzzle);
    SLIPS[kind](grid, random(grid.cells.length), 1 + random(grid.size));
    if (solve(grid).status !== 'unique') return grid;
  }
}
