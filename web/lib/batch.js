// Solving many puzzles. Their results stay packed, a byte a cell, until one is asked for.

import batchWords from '../messages/en/batch.js';
import coreWords from '../messages/en/core.js';
import rulesWords from '../messages/en/rules.js';
import textWords from '../messages/en/text.js';
import { errorsOf, PuzzleError } from '../messages/error.js';
import { CLUE } from '../wasm/generated/batch.js';
import { BATCH } from '../wasm/generated/layout.js';
import { wasm } from '../wasm/full.js';
import { copyGrid, gridLike } from '../core/grid.js';
import { choiceOf, timeoutOf } from '../core/options.js';
import { resultOf } from '../core/result.js';
import { checkRules } from '../core/rules.js';
import { attempt } from '../text/errors.js';
import { OUTCOMES, PackedPuzzles } from './packed.js';
import { isRead, readText, startReading } from './read.js';
import { solvingRun } from './run.js';

/** @import { BatchOptions, Grid, Puzzle, ReportingBatch, Status } from '../types/index.js' */
/** @import { Setup, Work } from '../core/work.js' */
/** @import { Block } from './packed.js' */
/** @import { Reading } from './read.js' */
/** @typedef {(BatchOptions & { stop?: AbortSignal | null }) | undefined} Options */
/** @typedef {{ grid: Grid, line: number } | PuzzleError | undefined} Found Or a chance to pause. */
/** @typedef {{ timeout: number, stop?: AbortSignal | null, total: number }} Limits */

// An error about an item holds the message of its cause, which any reader may have given.
const puzzleError = errorsOf({ ...coreWords, ...rulesWords, ...textWords, ...batchWords });

const ITEMS_BETWEEN_PAUSES = 16;

/**
 * Reads everything first, so that a damaged line is reported before any time goes into solving.
 * @param {string | readonly Puzzle[]} puzzles
 * @param {Options} given
 * @param {Setup} setup
 * @returns {Work<ReportingBatch>}
 */
export function* solvingAll(puzzles, given, setup) {
  checkRules(given);
  const options = given && { ...given };
  const { unreadable = 'throw', stop } = options ?? {};
  choiceOf(['throw', 'report'], unreadable, 'unreadable');
  const timeout = timeoutOf(options, setup.timeout);

  const packed = new PackedPuzzles();
  for (const found of puzzlesIn(puzzles, options)) {
    if (!found) yield;
    else if (!(found instanceof PuzzleError)) packed.add(found.grid, found.line);
    else if (unreadable === 'report') packed.addUnreadable(found);
    else throw found;
    if (stop?.aborted) break;
  }
  packed.closeBlock();
  yield;

  const counts = OUTCOMES.map(() => 0);
  for (const block of packed.blocks) {
    yield* solvingBlock(packed, block, { timeout, stop, total: packed.length });
    addUp(counts, block.outcomes);
  }
  const totals = Object.fromEntries(OUTCOMES.map((outcome, code) => [outcome, counts[code]]));
  if (!stop) delete totals.stopped;
  if (unreadable === 'throw') delete totals.unreadable;
  return batchOf(packed, /** @type {ReportingBatch['totals']} */ (totals));
}

/** @type {(puzzles: string | readonly Puzzle[], options: Options) => Iterable<Found>} */
function puzzlesIn(puzzles, options) {
  if (typeof puzzles === 'string') return readText(options)(puzzles, true);
  if (Array.isArray(puzzles)) return readItems([...puzzles], options);
  throw puzzleError('type', 'batch.type', {});
}

/**
 * What has been read of each item after `index` that is not a string.
 * @param {Puzzle[]} puzzles
 * @param {number} index
 * @param {Options} options
 */
function readAhead(puzzles, index, options) {
  /** @type {Map<number, Grid | Reading | PuzzleError>} */
  const ahead = new Map();
  for (let later = index + 1; later < puzzles.length; later++) {
    if (typeof puzzles[later] === 'string') continue;
    const started = attempt(() => startReading(puzzles[later], options));
    ahead.set(later, 'size' in started ? copyGrid(started) : started);
  }
  return ahead;
}

/**
 * The caller could change anything but a string, so there is no pause until only strings are unread.
 * @type {(puzzles: Puzzle[], options: Options) => Generator<Found>}
 */
function* readItems(puzzles, options) {
  const lastObject = puzzles.findLastIndex((puzzle) => typeof puzzle !== 'string');
  /** @type {ReturnType<typeof readAhead> | undefined} */
  let ahead;
  for (let index = 0; index < puzzles.length; index++) {
    try {
      const started = ahead?.get(index) ?? startReading(puzzles[index], options);
      if (started instanceof PuzzleError) throw started;
      if (!isRead(started)) ahead ??= readAhead(puzzles, index, options);
      yield { grid: isRead(started) ? started : yield* started, line: 0 };
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { code, key, params, readings, cells } = error;
      const cause = { key, params };
      yield puzzleError(code, 'batch.atIndex', { index, cause }, { readings, cells });
    }
    if (index >= lastObject && index % ITEMS_BETWEEN_PAUSES === 0) yield;
  }
}

/**
 * Inside a generator, this loop would be several times slower.
 * @type {(counts: number[], outcomes: Uint8Array) => void}
 */
function addUp(counts, outcomes) {
  for (let i = 0; i < outcomes.length; i++) counts[outcomes[i]]++;
}

/** @type {(packed: PackedPuzzles, block: Block, limits: Limits) => Work<void>} */
function* solvingBlock(packed, block, limits) {
  let next = 0;
  while (next < block.outcomes.length) {
    const details = packed.detailsOf(block.details[next]);
    if ('code' in details) {
      block.outcomes[next++] = OUTCOMES.indexOf('unreadable');
    } else if (limits.stop?.aborted) {
      next++;
    } else {
      next += yield* solvingAlike(block, next, details, limits);
      yield { done: block.first + next, total: limits.total };
    }
  }
}

/**
 * Solves a block's puzzles from `from` on, while they are alike and none runs out of time.
 * @param {Block} block
 * @param {number} from
 * @param {Omit<Grid, 'cells'>} details
 * @param {Limits} limits
 * @returns {Work<number>} How many have their outcome.
 */
function* solvingAlike(block, from, details, { timeout, stop, total }) {
  const area = details.size ** 2;
  const start = block.starts[from];
  const cells = block.cells.subarray(start, start + countAlike(block, from) * area);
  /** @param {number} done */
  const tally = (done) => ({ done: block.first + from + done, total });
  const run = { ...details, cells };
  const { job, done, timedOut } = yield* solvingRun(run, timeout, { stop, tally });

  const tried = timedOut ? done + 1 : done;
  block.outcomes.set(job.view(job.field(BATCH.statuses), done), from);
  if (timedOut) block.outcomes[from + done] = OUTCOMES.indexOf('timeout');
  block.guesses.set(new Uint32Array(wasm().bytes.buffer, job.field(BATCH.guesses), tried), from);
  fillIn(cells.subarray(0, tried * area), job.field(BATCH.grids));
  return tried;
}

/** @type {(block: Block, from: number) => number} */
function countAlike({ details }, from) {
  let end = from + 1;
  while (end < details.length && details[end] === details[from]) end++;
  return end - from;
}

/**
 * Puts solutions in the place of their puzzles, with the CLUE bit on each cell that was given.
 * @type {(puzzles: Uint8Array, solutionsAddress: number) => void}
 */
function fillIn(puzzles, solutionsAddress) {
  const { exports, bytes } = wasm();
  const input = exports.input_address();
  bytes.set(puzzles, input);
  exports.batch_fill_in(solutionsAddress, puzzles.length);
  puzzles.set(bytes.subarray(input, input + puzzles.length));
}

/**
 * @param {PackedPuzzles} packed
 * @param {ReportingBatch['totals']} totals
 * @returns {ReportingBatch}
 */
function batchOf(packed, totals) {
  const { length } = packed;

  /** @param {number} index As for `Array.prototype.at`. */
  function lookUp(index) {
    index = Math.trunc(index) || 0;
    if (index < 0) index += length;
    if (index < 0 || index >= length) return undefined;
    const block = packed.blockOf(index);
    const at = index - block.first;
    const details = packed.detailsOf(block.details[at]);
    const area = 'size' in details ? details.size ** 2 : 0;
    return {
      details,
      cells: block.cells.slice(block.starts[at], block.starts[at] + area),
      status: OUTCOMES[block.outcomes[at]],
      guesses: block.guesses[at],
      line: block.lines[at] || undefined,
    };
  }

  /** @type {ReportingBatch['at']} */
  function at(index) {
    const found = lookUp(index);
    if (!found) return undefined;
    const { details, cells, status, guesses, line } = found;
    if ('code' in details) {
      const { code, message, key, params } = structuredClone(details);
      const error = new PuzzleError(code, message, { key, params, line });
      return { status: 'unreadable', solution: null, conflicts: [], guesses, error };
    }
    for (let i = 0; i < cells.length; i++) cells[i] &= ~CLUE;
    return resultOf(wasm(), /** @type {Status} */ (status), gridLike(details, cells), guesses);
  }

  /** @param {number} index */
  function puzzleAt(index) {
    const found = lookUp(index);
    if (!found || 'code' in found.details) return undefined;
    const { details, cells, status } = found;
    if (status !== 'stopped') {
      for (let i = 0; i < cells.length; i++) cells[i] = cells[i] & CLUE ? cells[i] & ~CLUE : 0;
    }
    return copyGrid({ ...details, cells });
  }

  return {
    length,
    totals,
    at,
    puzzleAt,
    lineAt: (index) => lookUp(index)?.line,
    *[Symbol.iterator]() {
      for (let index = 0, result; (result = at(index)); index++) yield result;
    },
  };
}
