// Solving, counting and listing for one puzzle.

import { gridLike } from './grid.js';
import { limitOf, timeoutOf } from './options.js';
import { BATCH, resultOf, TIMEOUT } from './result.js';
import { parse, peek } from './text/index.js';
import { Job } from './wasm/job.js';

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
  const read = peek(puzzle, options);
  const grid = gridLike(read, read.cells);
  const job = new Job('start_solve', grid, 1);
  const finished = yield* job.runFor(timeout);
  job.end();
  grid.cells = job.bytes(job.uint32(job.result + BATCH.grids), grid.size ** 2);
  return resultOf(finished ? job.uint8(job.uint32(job.result + BATCH.statuses)) : TIMEOUT, grid);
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
  const job = new Job('start_count', peek(puzzle, options), limit);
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
  return function* () {
    job ??= new Job('start_listing', grid);
    yield* job.finish(timeout);
    if (job.uint32(job.result)) return gridLike(grid, job.bytes(job.result + 4, grid.size ** 2));
    job.end();
    return null;
  };
}
