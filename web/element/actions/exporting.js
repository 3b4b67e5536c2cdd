// Getting text out: the grid's, and the answers to a file.

import { format } from '../../lib/index.js';
import { saveFile } from '../download.js';
import { isDraft } from '../features/index.js';
import { addedRules, puzzleOf, valuesOf } from '../grids.js';
import { outcomeAt, puzzleAt } from '../state/collection.js';
import { countInSlices } from '../state/tasks.js';

/** @import { Control } from '../../types/async.js' */
/** @import { ReportingBatch as Batch } from '../../types/index.js' */
/** @import { Collection, Outcome } from '../state/collection.js' */
/** @import { Model } from '../state/model.js' */

/** A string for the whole of a large download could pass what an engine allows. */
const PART_LENGTH = 1e6;

/**
 * What the board shows, one row a line. Rows cannot say that the diagonals count, so that is a link.
 * @param {Model} model
 */
export function boardText({ present: { grid, answers } }) {
  const cells = answers
    ? grid.cells.map((clue, cell) => clue || answers.values[cell])
    : valuesOf(grid);
  const { size, box, diagonal, symbols } = grid;
  const shown = { ...(isDraft(grid) ? { size, box, diagonal, symbols } : puzzleOf(grid)), cells };
  const needsLink = Object.keys(addedRules(shown)).join() === 'diagonal' && cells.includes(0);
  return format(shown, needsLink ? 'link' : 'grid');
}

/** @param {Model} model */
export function noteCopy(model) {
  const what = isDraft(model.grid) ? 'the clues, but not the half-drawn rules' : 'the grid as text';
  model.notify(`Copied ${what}.`);
}

/** @param {Model} model */
export async function copyText(model) {
  try {
    await navigator.clipboard.writeText(boardText(model));
    noteCopy(model);
  } catch {
    model.notify('The browser did not allow that. Press Ctrl+C or ⌘C on the grid.', 'error');
  }
}

/**
 * A table with tabs: a header, and then a line for each puzzle.
 * @param {Collection} collection
 * @param {Batch} batch
 * @param {Control} control
 */
async function answersFile(collection, batch, control) {
  /** @type {Blob[]} */
  const parts = [];
  let lines = 'line\tpuzzle\tsolution\tstatus\tnote\n';
  await countInSlices(batch.length, control, (index) => {
    const puzzle = puzzleAt(collection, index);
    const outcome = /** @type {Outcome} */ (outcomeAt(collection, index));
    const [clues, solution] = [puzzle, outcome.solution].map((grid) => (grid ? format(grid) : '-'));
    const mended = collection.mended.has(index) ? 'edited' : '';
    const note = outcome.status === 'unreadable' ? outcome.error.message : mended;
    const fields = [batch.lineAt(index), clues, solution, outcome.status, note.replace(/\s/g, ' ')];
    lines += `${fields.join('\t')}\n`;
    if (lines.length < PART_LENGTH) return;
    parts.push(new Blob([lines]));
    lines = '';
  });
  return new Blob([...parts, lines], { type: 'text/plain' });
}

/** @param {Model} model */
export function downloadAnswers(model) {
  const { collection } = model.present;
  const batch = collection?.batch;
  if (!batch) return;
  model.tasks.run(
    'file',
    'Writing the answers',
    (control) => answersFile(collection, batch, control),
    (file) => saveFile(file, 'answers.txt'),
  );
}
