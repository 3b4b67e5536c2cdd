// What the solver makes of the clues: solutions, the cells that are certain, and likely typos.

import { candidates, repairs } from '../../lib/async.js';
import { puzzleOf } from '../grids.js';

/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @param {'commit' | 'amend'} [step]
 */
export function showSolution(model, step = 'commit') {
  // No clash is shown while a symbol waits for its second digit, so this ends the wait.
  if (model.lastKey?.did === 'began') model.moveTo(model.present.cursor);
  model.analysis.check(({ status, solution }) => {
    if (!solution) return model.notify('There is nothing to show until the clues are mended.');
    if (model.present.answers?.kind !== 'solution') {
      model[step]({ answers: { kind: 'solution', values: solution.cells, index: 0 } });
    }
    if (status === 'multiple') model.analysis.countSolutions();
  });
}

/**
 * Shows a neighbour of the solution shown.
 * @param {Model} model
 * @param {1 | -1} direction
 */
export function stepSolution(model, direction) {
  const { answers } = model.present;
  if (answers?.kind !== 'solution') return;
  const index = answers.index + direction;
  model.analysis.findSolution(index, ({ cells }) => {
    model.amend({ answers: { kind: 'solution', values: cells, index } });
  });
}

/** @param {Model} model */
export function hideAnswers(model) {
  model.commit({ answers: null });
}

/** @param {Model} model */
export function showCertainCells(model) {
  model.tasks.run(
    'request',
    'Finding the certain cells',
    (control) => candidates(puzzleOf(model.grid), control),
    (lists) => {
      const values = Uint8Array.from(lists, (list) => (list.length === 1 ? list[0] : 0));
      model.commit({ answers: { kind: 'certain', values } });
    },
  );
}

/** @param {Model} model */
export function findTypo(model) {
  model.tasks.run(
    'request',
    'Looking for the typo',
    (control) => repairs(puzzleOf(model.grid), control),
    (found) => model.assist({ kind: 'repairs', repairs: found, pointed: null }),
  );
}
