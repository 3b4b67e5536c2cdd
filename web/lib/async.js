// `sudoku-wasm/async`. The contracts are in ../types/async.d.ts.

import { findingCandidates } from './assist/candidates.js';
import { generating } from './assist/generate.js';
import { hinting } from './assist/hint.js';
import { rating } from './assist/rate.js';
import { repairing } from './assist/repairs.js';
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
  const start = performance.now();
  return (async function* () {
    for (let grid; (grid = await inSlices(next(), options, start));) yield grid;
  })();
}

/** @type {typeof Api.count} */
export const count = (puzzle, options) => inSlices(counting(puzzle, options, Infinity), options);

/** @type {typeof Api.solveBatch} */
export const solveBatch = (puzzles, options) =>
  inSlices(solvingAll(puzzles, options, Infinity), options);

/** @type {typeof Api.candidates} */
export const candidates = (puzzle, options) =>
  inSlices(findingCandidates(puzzle, options, Infinity), options);

/** @type {typeof Api.repairs} */
export const repairs = (puzzle, options) => inSlices(repairing(puzzle, options, Infinity), options);

/** @type {typeof Api.hint} */
export const hint = (puzzle, options) => inSlices(hinting(puzzle, options, Infinity), options);

/** @type {typeof Api.rate} */
export const rate = (puzzle, options) => inSlices(rating(puzzle, options, Infinity), options);

/** @type {typeof Api.generate} */
export const generate = (options) => inSlices(generating(options, Infinity), options);
