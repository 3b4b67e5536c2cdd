// Opening a text, as one puzzle or as many.

import { PuzzleError } from '../../lib/index.js';
import { message } from '../language.js';
import { nameReadings } from '../wording/summaries.js';
import { solveAll } from './collections.js';
import { parseQuickly, rulesToCarry, showRead } from './parsing.js';

/** @import { ReportingBatch as Batch } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Source } from '../state/snapshot.js' */

/** @param {Source} source */
function isCollection({ text, options }) {
  try {
    return !parseQuickly(text, options);
  } catch (error) {
    return error instanceof PuzzleError && error.code === 'several';
  }
}

/**
 * Says why a text was not read, and offers each grid that it could be.
 * @param {Model} model
 * @param {Source} source
 * @param {unknown} error
 */
function refuse(model, source, error) {
  const readings = error instanceof PuzzleError ? (error.readings ?? []) : [];
  const choices = nameReadings(readings).map((label, index) => ({
    label,
    run() {
      const { box, symbols } = readings[index];
      const chosen = { ...source, options: { ...source.options, box, symbols } };
      // The text may go on to further puzzles, which are then read in the same way.
      if (isCollection(chosen)) openCollection(model, chosen);
      else showRead(model, readings[index], { source });
    },
  }));
  model.fail(message('task.reading', { name: source.name }), error, choices);
}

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
function openCollection(model, source, fault) {
  const before = model.grid;
  const early = new AbortController();

  /** @param {Batch} batch */
  function refuseAll(batch) {
    const first = batch.at(0);
    const error = fault ?? (first?.status === 'unreadable' ? first.error : undefined);
    if (error) refuse(model, source, error);
    else if (!early.signal.aborted)
      model.notify(message('notice.noPuzzle', { name: source.name }), 'error');
  }

  /** @param {Batch} batch */
  function show(batch) {
    const index = firstReadable(batch);
    const grid = batch.puzzleAt(Math.max(index, 0));
    if (!grid) return refuseAll(batch);
    const isSettled = source.options || early.signal.aborted || model.present.draft;
    const options = isSettled ? undefined : rulesToCarry(before, grid);
    if (options && model.grid === before) return openCollection(model, { ...source, options });
    const collection = { source, batch, sequels: [], mended: new Map(), index };
    // A person who has typed meanwhile keeps that grid until they step to a puzzle.
    if (model.grid !== before) return model.commit({ collection: { ...collection, index: -1 } });
    const isMany = batch.length > 1 || early.signal.aborted;
    showRead(model, grid, { source, collection: isMany ? collection : null });
  }

  model.tasks.run(
    'file',
    message('task.solving', { name: source.name }),
    (control) => solveAll(source.text, source, control, early.signal),
    show,
    { early, refused: (error) => refuse(model, source, error) },
  );
}

/**
 * @param {Model} model
 * @param {Source} source
 */
export function openText(model, source) {
  if (model.readOnly) return;
  model.tasks.stop('file');
  try {
    const grid = parseQuickly(source.text, source.options);
    if (!grid) return openCollection(model, source);
    // A link says what its rules are.
    const isSettled = source.options || /[#&]p=/.test(source.text) || model.present.draft;
    showRead(model, isSettled ? grid : { ...grid, ...rulesToCarry(model.grid, grid) }, { source });
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.readings?.length) refuse(model, source, error);
    // A damaged line is no reason to refuse the rest, if there are more.
    else openCollection(model, source, error.code === 'several' ? undefined : error);
  }
}
