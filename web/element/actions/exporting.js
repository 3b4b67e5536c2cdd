// Getting grids out: to the clipboard, and as a file of answers.

import { format } from '../../lib/index.js';
import { nextTurn } from '../state/tasks.js';
import { shownGrid } from './answering.js';

/** @import { Control } from '../../types/async.js' */
/** @import { Batch } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

const SLICE_MS = 12;

/** Browsers start a download within moments, and need its address until then. */
const DOWNLOAD_START_MS = 60_000;

/**
 * What the board shows, one row a line.
 * @param {Model} model
 */
export const boardText = (model) => format(shownGrid(model), 'grid');

/** @param {Model} model */
export async function copyText(model) {
  try {
    await navigator.clipboard.writeText(boardText(model));
    model.notify('Copied the grid as text.');
  } catch {
    model.notify('The browser did not allow that. Press Ctrl+C or ⌘C on the grid.', 'error');
  }
}

/**
 * One line a puzzle: its clues, a solution or `-`, and its status, with tabs between.
 * @param {Batch} batch
 * @param {Control} control
 */
async function answersFile(batch, { signal, onProgress }) {
  const started = performance.now();
  const parts = [];
  for (let done = 0; done < batch.length && !signal?.aborted;) {
    const until = performance.now() + SLICE_MS;
    let lines = '';
    for (; done < batch.length && performance.now() < until; done++) {
      const puzzle = batch.puzzleAt(done);
      const result = batch.at(done);
      if (!puzzle || !result) continue;
      const solution = result.solution ? format(result.solution) : '-';
      lines += `${format(puzzle)}\t${solution}\t${result.status}\n`;
    }
    parts.push(new Blob([lines]));
    onProgress?.({ elapsed: performance.now() - started, done, total: batch.length });
    await nextTurn();
  }
  return new Blob(parts, { type: 'text/plain' });
}

/** @param {Model} model */
export function downloadAnswers(model) {
  const { collection } = model.present;
  if (!collection) return;
  model.tasks.run(
    'file',
    'Writing the answers',
    (control) => answersFile(collection.batch, control),
    (file) => {
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement('a'), { href, download: 'answers.txt' }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
    },
  );
}
