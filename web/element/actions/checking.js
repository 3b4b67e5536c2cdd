// Check my work: how many mistakes, then which, and a way back from them.

import { check } from '../../lib/async.js';
import { samePuzzle } from '../grids.js';
import { applyMove } from '../state/moves.js';
import { tryParse } from './reading.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Mistakes, Model } from '../state/model.js' */

/** @param {Model} model */
export function checkWork(model) {
  const { grid } = model;
  model.tasks.run(
    'request',
    'Checking your work',
    (control) => check(grid, control),
    ({ wrong, lost, complete }) => {
      model.assist(
        wrong.length || lost.length ? { kind: 'check', mistakes: { grid, wrong, lost } } : null,
      );
      if (!model.aid) model.notify(complete ? 'Every entry is right.' : 'No mistakes so far.');
    },
  );
}

/**
 * @param {Model} model
 * @param {Mistakes} mistakes
 */
export function showMistakes(model, mistakes) {
  model.shownMistakes = mistakes;
  model.update();
}

/**
 * The last step of this work with no wrong entry, and with the answer in the marks that have now lost
 * it. The host's checkpoint stands for the steps before a reload.
 * @param {Model} model
 * @returns {{ grid: Grid, cursor?: number } | undefined} Nothing if there is no mistake.
 */
export function stepBeforeMistakes({ present, history, analysis }) {
  const answers = analysis.result?.solution?.cells;
  const saved = present.checkpoint ? tryParse(present.checkpoint) : undefined;
  if (!answers) return saved && { grid: saved };
  /** @type {(grid: Grid, cell: number) => unknown} */
  const isLost = ({ marks }, cell) => marks?.[cell].length && !marks[cell].includes(answers[cell]);
  /** @param {Grid} grid */
  const isSound = (grid) =>
    samePuzzle(grid, present.grid) &&
    answers.every(
      (answer, cell) =>
        (grid.entries?.[cell] || answer) === answer &&
        !(isLost(grid, cell) && isLost(present.grid, cell)),
    );
  if (isSound(present.grid)) return undefined;
  const step = history.findLast(({ id, grid }) => id === present.id && isSound(grid));
  return step ?? (saved && isSound(saved) ? { grid: saved } : undefined);
}

/**
 * Goes back to before the first mistake, or erases the mistakes where that step is not known.
 * @param {Model} model
 * @param {Mistakes} mistakes
 */
export function takeBack(model, mistakes) {
  const step = stepBeforeMistakes(model);
  let { grid } = model;
  for (const cell of mistakes.wrong) grid = applyMove(grid, { kind: 'entry', cell, value: 0 });
  for (const cell of [...mistakes.wrong, ...mistakes.lost]) {
    grid = applyMove(grid, { kind: 'mark', cell, value: 0 });
  }
  model.edit(step?.grid ?? grid, { cursor: step?.cursor ?? model.present.cursor });
  model.notify(step ? 'Back to before the first mistake.' : 'Erased the mistakes.');
}
