// Solving, counting and listing for one puzzle.

import { BATCH, COUNT, LISTING, STATUSES } from '../wasm/generated/layout.js';
import { gridLike } from './grid.js';
import { Job } from './job.js';
import { limitOf, timeoutOf } from './options.js';
import { resultOf } from './result.js';
import { complete } from './work.js';

/** @import { Count, CountOptions, Grid, Options, Puzzle, Result, Solution } from '../types/core.js' */
/** @import { Series, Setup, Work } from './work.js' */

/**
 * The clues and the rules, in a grid that is the caller's to keep.
 * @type {(puzzle: Puzzle, options: Options | undefined, setup: Setup) => Grid}
 */
export function cluesOf(puzzle, options, setup) {
  const grid = setup.peek(puzzle, options);
  return gridLike(grid, new Uint8Array(grid.cells));
}

/** @type {(job: Job, grid: Grid, finished: boolean) => Result} */
function outcomeOf(job, grid, finished) {
  job.end();
  grid.cells.set(job.view(job.field(BATCH.grids), grid.cells.length));
  const status = finished ? STATUSES[job.uint8(job.field(BATCH.statuses))] : 'timeout';
  return resultOf(job.wasm, status, grid, job.uint32(job.field(BATCH.guesses)));
}

/** @type {(puzzle: Puzzle, options: Options | undefined, setup: Setup) => Work<Result>} */
export function* solving(puzzle, options, setup) {
  const grid = cluesOf(puzzle, options, setup);
  const timeout = timeoutOf(options, setup.timeout);
  const job = yield* Job.start(setup.wasm(), 'start_solve', grid, 1);
  return outcomeOf(job, grid, yield* job.runFor(timeout));
}

/**
 * As `solving`. Most puzzles take one step of a microsecond, so a generator would slow them down.
 * @type {(puzzle: Puzzle, options: Options | undefined, setup: Setup) => Result}
 */
export function solveNow(puzzle, options, setup) {
  const grid = cluesOf(puzzle, options, setup);
  const timeout = timeoutOf(options, setup.timeout);
  const job = new Job(setup.wasm(), 'start_solve', grid, 1);
  return outcomeOf(job, grid, job.step() || complete(job.runFor(timeout)));
}

/**
 * @param {Puzzle} puzzle
 * @param {(CountOptions & { stop?: AbortSignal | null }) | undefined} options
 * @param {Setup} setup
 * @returns {Work<Count>}
 */
export function* counting(puzzle, options, setup) {
  const grid = cluesOf(puzzle, options, setup);
  const timeout = timeoutOf(options, setup.timeout);
  const limit = limitOf(options);
  const job = yield* Job.start(setup.wasm(), 'start_count', grid, limit);
  const tally = () => ({
    done: job.field(COUNT.count) + job.field(COUNT.count + 4) * 2 ** 32,
    total: null,
  });
  const finished = yield* job.runFor(timeout, tally, options?.stop);
  job.end();
  const last = tally();
  yield last;
  return { count: last.done, exact: finished && last.done < limit };
}

/**
 * Reads the puzzle at once.
 * @type {(puzzle: Puzzle, options: Options | undefined, setup: Setup) => Series<Solution>}
 */
export function listing(puzzle, options, setup) {
  const grid = cluesOf(puzzle, options, setup);
  const timeout = timeoutOf(options, setup.timeout);
  /** @type {Job | undefined} */
  let job;
  let done = 0;
  function* next() {
    job ??= yield* Job.start(setup.wasm(), 'start_listing', grid);
    yield* job.finish(timeout, () => ({ done, total: null }));
    const found = job.field(LISTING.found);
    const cells = job.view(job.result + LISTING.solution, grid.cells.length).slice();
    done += found;
    yield { done, total: null };
    return found ? /** @type {Solution} */ (gridLike(grid, cells)) : null;
  }
  return { next, end: () => job?.end() };
}
