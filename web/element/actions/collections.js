// Files of many puzzles: solving them, and going through them.

import { solve, solveBatch } from '../../lib/async.js';
import { puzzleOf } from '../grids.js';
import { outcomeAt, puzzleAt } from '../state/collection.js';
import { countInSlices } from '../state/tasks.js';
import { showSolution } from './answering.js';
import { refuse, rulesToCarry, showRead } from './reading.js';

/** @import { Control } from '../../types/async.js' */
/** @import { PuzzleError, ReportingBatch as Batch } from '../../types/index.js' */
/** @import { Collection, Outcome } from '../state/collection.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Source } from '../state/snapshot.js' */

/** One stubborn puzzle must not hold up the rest of its file. */
const PUZZLE_TIMEOUT_MS = 10_000;

/**
 * @param {Source} source
 * @param {Control} control
 * @param {AbortSignal} stop
 */
const solveAll = ({ text, options }, control, stop) =>
  solveBatch(text, {
    ...options,
    ...control,
    stop,
    timeout: PUZZLE_TIMEOUT_MS,
    unreadable: 'report',
  });

/**
 * @param {Batch} batch
 * @returns {number} -1 if no puzzle could be read.
 */
function firstReadable(batch) {
  if (batch.totals.unreadable === batch.length) return -1;
  let index = 0;
  while (!batch.puzzleAt(index)) index++;
  return index;
}

/**
 * @param {Model} model
 * @param {Source} source
 * @param {PuzzleError} [fault] What to say if no puzzle in it can be read.
 */
export function openCollection(model, source, fault) {
  const before = model.grid;
  const early = new AbortController();

  /** @param {Batch} batch */
  function show(batch) {
    const index = firstReadable(batch);
    const grid = batch.puzzleAt(Math.max(index, 0));
    const first = batch.at(0);
    if (!grid) {
      const error = fault ?? (first?.status === 'unreadable' && first.error);
      if (!error && early.signal.aborted) return;
      return refuse(model, source, error || 'it holds no puzzle');
    }
    const options = source.options || early.signal.aborted ? undefined : rulesToCarry(before, grid);
    if (options && model.grid === before) return openCollection(model, { ...source, options });
    const collection = { source, batch, mended: new Map(), index };
    // A person who has typed meanwhile keeps that grid until they step to a puzzle.
    if (model.grid !== before) return model.commit({ collection: { ...collection, index: -1 } });
    showRead(model, grid, { source, collection: batch.length > 1 ? collection : null });
  }

  model.tasks.run(
    'file',
    `Solving ${source.name}`,
    (control) => solveAll(source, control, early.signal),
    show,
    { early, refused: (error) => refuse(model, source, error) },
  );
}

/**
 * Solves the open file again under the rules that the board now has, mended puzzles and all.
 * @param {Model} model
 */
export function solveAgain(model) {
  const { grid, collection } = model.present;
  if (!collection || collection.index < 0) return;
  const { diagonal, extra } = grid;
  const source = {
    ...collection.source,
    options: { ...collection.source.options, diagonal, extra },
  };
  const puzzles = new Map([...collection.mended].map(([index, { grid }]) => [index, grid.cells]));
  puzzles.set(collection.index, grid.cells);
  const waiting = { ...collection, source, batch: null };
  const early = new AbortController();
  model.amend({ collection: waiting });

  /** @param {Control} control */
  async function work(control) {
    const batch = await solveAll(source, control, early.signal);
    /** @type {Collection['mended']} */
    const mended = new Map();
    const { signal } = control;
    for (const [index, cells] of puzzles) {
      const read = batch.puzzleAt(index);
      if (read?.cells.length !== cells.length || `${read.cells}` === `${cells}`) continue;
      const grid = { ...puzzleOf(read), cells };
      const result = await solve(grid, { signal, timeout: PUZZLE_TIMEOUT_MS });
      mended.set(index, { grid, result });
    }
    return { ...waiting, batch, mended };
  }

  /** @param {Collection} solved */
  const use = (solved) => model.present.collection === waiting && model.annotate(solved);
  model.tasks.run('file', `Solving ${source.name}`, work, use, { early });
}

/**
 * Goes to a puzzle of the file. Solutions stay shown if this one is.
 * @param {Model} model
 * @param {number} index
 */
export function showPuzzle(model, index) {
  const { collection, answers, grid: shown } = model.present;
  const outcome = collection && index >= 0 && outcomeAt(collection, index);
  if (!outcome) return;
  // A line that cannot be read gets an empty grid, in which it can be typed.
  const blank = { ...puzzleOf(shown), cells: new Uint8Array(shown.cells.length) };
  const grid = puzzleAt(collection, index);
  const source = grid && !collection.mended.has(index) ? collection.source : null;
  model.load(grid ?? blank, { source, collection: { ...collection, index } }, 'browse');
  if (answers?.kind === 'solution' && outcome.solution) showSolution(model, 'amend');
}

/**
 * Goes to the next puzzle that had an outcome, and round again from the last.
 * @param {Model} model
 * @param {Outcome['status']} status
 */
export function showNextWith(model, status) {
  const { collection } = model.present;
  const length = collection?.batch?.length;
  if (!length) return;
  let index = collection.index;
  const isFound = () => outcomeAt(collection, (index = (index + 1) % length))?.status === status;
  model.tasks.run(
    'request',
    'Looking for the puzzle',
    (control) => countInSlices(length, control, isFound),
    () => showPuzzle(model, index),
  );
}
