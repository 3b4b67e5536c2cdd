// `sudoku-wasm/async`. The contracts are in ../types/async.d.ts.

import { counting, listing, solving } from '../core/search.js';
import { wasm } from '../wasm/full.js';
import { findingCandidates } from './assist/candidates.js';
import { checking } from './assist/check.js';
import { generating } from './assist/generate.js';
import { hinting, walking } from './assist/hint.js';
import { rating } from './assist/rate.js';
import { repairing } from './assist/repairs.js';
import { solvingAll } from './batch.js';
import { isRead, startReading } from './read.js';
import { eachInSlices, inSlices } from './slices.js';

/** @import * as Api from '../types/async.js' */
/** @import { Call, Series, Setup, Work } from '../core/work.js' */
/** @import { Grid, Puzzle } from '../types/index.js' */

export { PuzzleError } from '../messages/error.js';

/** @type {Setup} Each call reads its puzzle first, where it can pause, and passes on the grid. */
const setup = { wasm, peek: (grid) => /** @type {Grid} */ (grid), timeout: Infinity };

/**
 * @template T
 * @param {(...call: Call) => Work<T>} search
 * @param {Puzzle} puzzle
 * @param {Call[1]} options
 * @returns {Work<T>}
 */
function* readingThen(search, puzzle, options) {
  const started = startReading(puzzle, options);
  if (isRead(started)) return yield* search(started, options, setup);
  const optionsAtCall = { ...options };
  return yield* search(yield* started, optionsAtCall, setup);
}

/**
 * As `readingThen`, but it starts to read at once, and so throws at once for most bad puzzles.
 * @template T
 * @param {(...call: Call) => Series<T>} list
 * @param {Puzzle} puzzle
 * @param {Call[1]} options
 * @returns {Series<T>}
 */
function readingThenEach(list, puzzle, options) {
  const started = startReading(puzzle, options);
  if (isRead(started)) return list(started, options, setup);
  const optionsAtCall = { ...options };
  /** @type {Series<T> | undefined} */
  let series;
  return {
    *next() {
      series ??= list(yield* started, optionsAtCall, setup);
      return yield* series.next();
    },
    end: () => series?.end(),
  };
}

/** @type {typeof Api.solve} */
export const solve = (puzzle, options) => inSlices(readingThen(solving, puzzle, options), options);

/** @type {typeof Api.solutions} */
export const solutions = (puzzle, options) =>
  eachInSlices(readingThenEach(listing, puzzle, options), options);

/** @type {typeof Api.count} */
export const count = (puzzle, options) => inSlices(readingThen(counting, puzzle, options), options);

export const solveBatch = /** @type {typeof Api.solveBatch} */ (
  (/** @type {string} */ puzzles, /** @type {Api.BatchOptions} */ options) =>
    inSlices(solvingAll(puzzles, options, setup), options)
);

/** @type {typeof Api.candidates} */
export const candidates = (puzzle, options) =>
  inSlices(readingThen(findingCandidates, puzzle, options), options);

/** @type {typeof Api.repairs} */
export const repairs = (puzzle, options) =>
  inSlices(readingThen(repairing, puzzle, options), options);

/** @type {typeof Api.check} */
export const check = (puzzle, options) => inSlices(readingThen(checking, puzzle, options), options);

/** @type {typeof Api.hint} */
export const hint = (puzzle, options) => inSlices(readingThen(hinting, puzzle, options), options);

/** @type {typeof Api.walkthrough} */
export const walkthrough = (puzzle, options) =>
  eachInSlices(readingThenEach(walking, puzzle, options), options);

/** @type {typeof Api.rate} */
export const rate = (puzzle, options) => inSlices(readingThen(rating, puzzle, options), options);

/** @type {typeof Api.generate} */
export const generate = (options) => inSlices(generating(options, setup), options);
