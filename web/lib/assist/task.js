// What the assisting functions share: running a job on a puzzle, and refusing one that is not unique.

import { conflictsOf } from '../conflicts.js';
import { PuzzleError } from '../error.js';
import { timeoutOf } from '../options.js';
import { parse } from '../text/index.js';
import { Job } from '../wasm/job.js';
import { PROGRESS, STATUSES } from '../wasm/layout.js';
import { namesFor } from './names.js';

/** @import { Grid, Options, Puzzle } from '../../types/index.js' */
/** @import { Work } from '../work.js' */
/** @typedef {[puzzle: Puzzle, options: Options | undefined, usualTimeout: number]} Call */

/**
 * Runs a job whose result begins with `done` and `total`, and reads that result.
 * @template T
 * @param {string} start A `start_` function of c/wasm.c.
 * @param {(job: Job, grid: Grid) => T} read
 * @param {Call} call
 * @returns {Work<T>}
 */
export function* runTask(start, read, [puzzle, options, usualTimeout]) {
  const timeout = timeoutOf(options, usualTimeout);
  const grid = parse(puzzle, options);
  const job = yield* Job.start(start, grid);
  const tally = () => ({
    done: job.uint32(job.result + PROGRESS.done),
    total: job.uint32(job.result + PROGRESS.total) || null,
  });
  yield* job.finish(timeout, tally);
  job.end();
  const last = tally();
  const answer = read(job, grid);
  yield last;
  return answer;
}

/**
 * @param {number} code A `sudoku_status`.
 * @param {Grid} grid
 * @param {string} product What cannot be given otherwise.
 */
export function requireUnique(code, grid, product) {
  const status = STATUSES[code];
  if (status === 'unique') return;
  let fault = `this one has ${status === 'multiple' ? 'several' : 'none'}`;
  if (status === 'conflict') {
    const [{ value, cells }] = conflictsOf(grid);
    const name = namesFor(grid);
    const [first, second] = cells.map((cell) => name.place({ cell }));
    fault = `the ${name.symbol({ value })} at ${first} clashes with the one at ${second}`;
  }
  throw new PuzzleError(
    status,
    `${product} needs a puzzle with exactly one solution, but ${fault}`,
  );
}
