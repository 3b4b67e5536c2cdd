// `sudoku-wasm/async`. The contracts are in ../types/async.d.ts.

import { solvingAll } from './batch.js';
import { counting, listing, solving } from './search.js';
import { inSlices } from './slices.js';

/** @import * as Api from '../types/async.js' */

export { PuzzleError } from './error.js';

/** @type {typeof Api.solve} */
export const solve = (puzzle, options) => inSlices(solving(puzzle, options, Infinity), options);

/** @type {typeof Api.solutions} */
export function solutions(puzzle, options) {
  const next = listing(puzzle, options, Infinity);
  return (async function* () {
    for (let grid; (grid = await inSlices(next(), options));) yield grid;
  })();
}

/** @type {typeof Api.count} */
export const count = (puzzle, options) => inSlices(counting(puzzle, options, Infinity), options);

/** @type {typeof Api.solveBatch} */
export const solveBatch = (puzzles, options) =>
  inSlices(solvingAll(puzzles, options, Infinity), options);
