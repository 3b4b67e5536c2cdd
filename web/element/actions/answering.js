// Showing as much of the answer as the person asks for.

import { candidates, hint, repairs } from '../../lib/async.js';

/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @param {'commit' | 'amend'} [step]
 */
export function showSolution(model, step = 'commit') {
  // Settles a symbol that waits for a second digit, which holds back the news of a clash.
  if (model.lastKey === 'began') model.moveTo(model.present.cursor);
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
    (control) => candidates(model.grid, control),
    (lists) => {
      const values = Uint8Array.from(lists, (list) => (list.length === 1 ? list[0] : 0));
      model.commit({ answers: { kind: 'certain', values } });
    },
  );
}

/**
 * The clues, with the answers shown so far.
 * @param {Model} model
 */
export function shownGrid({ present: { grid, answers } }) {
  return { ...grid, cells: grid.cells.map((clue, cell) => clue || (answers?.values[cell] ?? 0)) };
}

/**
 * @param {Model} model
 * @param {number} cell
 */
function reveal(model, cell) {
  const { result } = model.analysis;
  if (result?.status !== 'unique') return;
  const solution = result.solution.cells;
  const shown = model.present.answers?.values ?? new Uint8Array(solution.length);
  const values = shown.with(cell, solution[cell]);
  model.commit({ answers: { kind: 'revealed', values, solution }, cursor: cell });
}

/**
 * Reveals the cell under the cursor, or the next blank one if that is filled.
 * @param {Model} model
 * @returns {number} The cell, or -1 for a full grid.
 */
export function revealCell(model) {
  const { cells } = shownGrid(model);
  const ahead = cells.indexOf(0, model.present.cursor);
  const cell = ahead < 0 ? cells.indexOf(0) : ahead;
  if (cell >= 0) reveal(model, cell);
  return cell;
}

/**
 * Goes to the next stage of a hint. Stage 0 says where to look, each step of the reasoning has a
 * stage, and the last stage fills the cell.
 * @param {Model} model
 */
export function advanceHint(model) {
  const { aid } = model;
  if (aid?.kind === 'hint' && aid.stage <= aid.hint.steps.length) {
    if (aid.stage === aid.hint.steps.length) reveal(model, aid.hint.cell);
    model.assist({ ...aid, stage: aid.stage + 1 });
    return;
  }
  model.tasks.run(
    'request',
    'Finding a hint',
    (control) => hint(shownGrid(model), control),
    (found) => {
      if (!found) return;
      model.moveTo(found.cell);
      model.assist({ kind: 'hint', hint: found, stage: 0 });
    },
  );
}

/** @param {Model} model */
export function findTypo(model) {
  model.tasks.run(
    'request',
    'Looking for the typo',
    (control) => repairs(model.grid, control),
    (found) => model.assist({ kind: 'repairs', repairs: found, pointed: null }),
  );
}
