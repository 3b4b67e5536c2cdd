// Solving many puzzles. Their results stay packed, a byte a cell, until one is asked for.

import { gridLike } from './grid.js';
import { timeoutOf } from './options.js';
import { resultOf } from './result.js';
import { readRuns } from './text/index.js';
import { Job } from './wasm/job.js';
import { BATCH, STATUSES, TIMED_OUT } from './wasm/layout.js';

/** @import { Batch, Grid, Options, Puzzle, Result } from '../types/index.js' */
/** @import { Work } from './work.js' */

/**
 * Consecutive puzzles of one kind, from the one with index `first`. Once a puzzle has its status,
 * its cells hold its solution, with the CLUE bit set on those that were given.
 * @typedef {Grid & { first: number, statuses: Uint8Array }} Run
 */

const CLUE = 0x80;

/**
 * Solves a run's puzzles from `from` on, up to the end or to the first that runs out of time.
 * @param {Run} run
 * @param {number} from
 * @param {number} timeout
 * @param {number} total
 * @returns {Work<number>} Where to go on from.
 */
function* solvePart(run, from, timeout, total) {
  const area = run.size ** 2;
  const cells = run.cells.subarray(from * area);
  const job = new Job('start_solve', { ...run, cells }, cells.length / area);
  const done = () => job.uint32(job.result + BATCH.done);
  // The clock starts anew whenever a step ends on another puzzle than the last step did.
  let late = false;
  for (let current = -1, deadline = 0; !job.step();) {
    if (current !== done()) [current, deadline] = [done(), performance.now() + timeout];
    else if ((late = performance.now() >= deadline)) break;
    yield { done: run.first + from + current, total };
  }
  job.end();

  const end = from + done() + Number(late);
  run.statuses.set(job.view(job.uint32(job.result + BATCH.statuses), done()), from);
  if (late) run.statuses[end - 1] = TIMED_OUT;
  fillIn(cells, job.view(job.uint32(job.result + BATCH.grids), (end - from) * area));
  return end;
}

/**
 * @param {Uint8Array} clues
 * @param {Uint8Array} solved
 */
function fillIn(clues, solved) {
  for (let i = 0; i < solved.length; i++) clues[i] = solved[i] | (-clues[i] & CLUE);
}

/**
 * @param {Run[]} runs
 * @param {number} length
 * @returns {Batch}
 */
function batchOf(runs, length) {
  const counts = STATUSES.map(() => 0);
  for (const { statuses } of runs) for (const code of statuses) counts[code]++;
  const totals = Object.fromEntries(STATUSES.map((status, code) => [status, counts[code]]));

  /**
   * @param {number} index As for `Array.prototype.at`.
   * @param {(cell: number) => number} unpack
   */
  function lookUp(index, unpack) {
    index = Math.trunc(index) || 0;
    if (index < 0) index += length;
    if (index < 0 || index >= length) return undefined;
    let low = 0;
    for (let high = runs.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (runs[middle].first <= index) low = middle;
      else high = middle;
    }
    const run = runs[low];
    const [offset, area] = [index - run.first, run.size ** 2];
    const cells = run.cells.slice(offset * area, (offset + 1) * area);
    for (let i = 0; i < area; i++) cells[i] = unpack(cells[i]);
    return { code: run.statuses[offset], grid: gridLike(run, cells) };
  }

  /** @param {number} index */
  function at(index) {
    const found = lookUp(index, (cell) => cell & ~CLUE);
    return found && resultOf(found.code, found.grid);
  }

  return {
    length,
    totals: /** @type {Batch['totals']} */ (totals),
    at,
    puzzleAt: (index) => lookUp(index, (cell) => (cell & CLUE ? cell & ~CLUE : 0))?.grid,
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield /** @type {Result} */ (at(index));
    },
  };
}

/**
 * Reads everything first, so that a damaged line is reported before any time goes into solving.
 * @param {string | readonly Puzzle[]} puzzles
 * @param {Options | undefined} options
 * @param {number} usualTimeout
 * @returns {Work<Batch>}
 */
export function* solvingAll(puzzles, options, usualTimeout) {
  const timeout = timeoutOf(options, usualTimeout);
  /** @type {Run[]} */
  const runs = [];
  let total = 0;
  for (const run of readRuns(puzzles, options)) {
    if (run) runs.push({ ...run, first: total, statuses: new Uint8Array(run.count) });
    total += run?.count ?? 0;
    yield;
  }
  for (const run of runs) {
    for (let done = 0; done < run.statuses.length;) {
      done = yield* solvePart(run, done, timeout, total);
      yield { done: run.first + done, total };
    }
  }
  return batchOf(runs, total);
}
