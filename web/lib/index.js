// `sudoku-wasm`. The contracts are in ../types/index.d.ts.

import { findingCandidates } from './assist/candidates.js';
import { generating } from './assist/generate.js';
import { hinting } from './assist/hint.js';
import { rating } from './assist/rate.js';
import { repairing } from './assist/repairs.js';
import { solvingAll } from './batch.js';
import { conflictsOf } from './conflicts.js';
import { counting, listing, solving } from './search.js';
import { peek } from './text/index.js';
import { complete } from './work.js';

/** @import * as Api from '../types/index.js' */

export { PuzzleError } from './error.js';
export { format, parse, parseAll, toRows } from './text/index.js';

const USUAL_TIMEOUT = 10_000;

/** @type {typeof Api.solve} */
export const solve = (puzzle, options) => complete(solving(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.solutions} */
export function solutions(puzzle, options) {
  const next = listing(puzzle, options, USUAL_TIMEOUT);
  return (function* () {
    for (let grid; (grid = complete(next()));) yield grid;
  })();
}

/** @type {typeof Api.count} */
export const count = (puzzle, options) => complete(counting(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.conflicts} */
export const conflicts = (puzzle, options) => conflictsOf(peek(puzzle, options));

/** @type {typeof Api.solveBatch} */
export const solveBatch = (puzzles, options) =>
  complete(solvingAll(puzzles, options, USUAL_TIMEOUT));

/** @type {typeof Api.candidates} */
export const candidates = (puzzle, options) =>
  complete(findingCandidates(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.repairs} */
export const repairs = (puzzle, options) => complete(repairing(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.hint} */
export const hint = (puzzle, options) => complete(hinting(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.rate} */
export const rate = (puzzle, options) => complete(rating(puzzle, options, USUAL_TIMEOUT));

/** @type {typeof Api.generate} */
export const generate = (options) => complete(generating(options, USUAL_TIMEOUT));
