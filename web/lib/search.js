// Solving, counting and listing for one puzzle.

import { gridLike } from './grid.js';
import { limitOf, timeoutOf } from './options.js';
import { resultOf } from './result.js';
import { parse } from './text/index.js';
import { Job } from './wasm/job.js';
import { BATCH, TIMED_OUT } from './wasm/layout.js';

/** @import { Count, CountOptions, Grid, Options, Puzzle, Result } from '../types/index.js' */
/** @import { Work } from './work.js' */

/**
 * @param {Puzzle} puzzle
 * @param {Options | undefined} options
 * @param {number} usualTimeout
 * @returns {Work<Result>}
 */
export function* solving(puzzle, options, usualTimeout) {
  const timeout = timeoutOf(options, usualTimeout);
  const grid = parse(puzzle, options);
  // Most puzzles take one step and a microsecond, in which two more generators would show.
  yield;
  const job = new Job('start_solve', grid, 1);
  const finished = job.step() || (yield* job.runFor(timeout));
  job.end();
  grid.cells.set(job.view(job.uint32(job.result + BATCH.grids), grid.cells.length));
  return resultOf(finished ? job.uint8(job.uint32(job.result + BATCH.statuses)) : TIMED_OUT, grid);
}

/**
 * @param {Puzzle} puzzle
 * @param {CountOptions | undefined} options
 * @param {number} usualTimeout
 * @returns {Work<Count>}
 */
export function* counting(puzzle, options, usualTimeout) {
  const timeout = timeoutOf(options, usualTimeout);
  const limit = limitOf(options);
  const job = yield* Job.start('start_count', parse(puzzle, options), limit);
  const tally = () => ({
    done: job.uint32(job.result) + job.uint32(job.result + 4) * 2 ** 32,
    total: null,
  });
  const finished = yield* job.runFor(timeout, tally);
  job.end();
  const last = tally();
  yield last;
  return { count: last.done, exact: finished && last.done < limit };
}

/**
 * Reads the puzzle at once, and returns a function that works out the next solution, or null.
 * @param {Puzzle} puzzle
 * @param {Options | undefined} options
 * @param {number} usualTimeout
 * @returns {() => Work<Grid | null>}
 */
export function listing(puzzle, options, usualTimeout) {
  const timeout = timeoutOf(options, usualTimeout);
  const grid = parse(puzzle, options);
  /** @type {Job | undefined} */
  let job;
  let done = 0;
  return function* () {
    job ??= yield* Job.start('start_listing', grid);
    yield* job.finish(timeout, () => ({ done, total: null }));
    const cells = job.gridIfFound(grid.cells.length);
    if (!cells) job.end();
    yield { done: cells ? ++done : done, total: null };
    return cells && gridLike(grid, cells);
  };
}
