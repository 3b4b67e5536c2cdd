// Which cells the board marks, and with what.

import { symbolOf } from '../grids.js';

/** @import { Conflict, Grid, Step } from '../../types/index.js' */
/** @import { Aid, Answers } from '../state/model.js' */

/** What a screen reader says for each mark. The keys are also CSS classes and parts. */
export const MARKS = {
  clash: 'clashes',
  open: 'not certain',
  suspect: 'suspect',
  pointed: '',
  target: 'hint cell',
  pattern: 'part of the hint',
};

/** @typedef {keyof typeof MARKS} Mark */

/**
 * The cells to shade for a step. The pattern of a hidden single is one cell, which shows nothing, so
 * that gets its unit.
 * @param {Step} step
 */
const patternOf = ({ technique, cells, area }) => (technique === 'hidden single' ? area : cells);

/**
 * @param {Answers | null} answers
 * @param {Aid | null} aid
 * @param {Conflict[] | null} conflicts
 */
export function marksOf(answers, aid, conflicts) {
  /** @type {Map<number, Set<Mark>>} */
  const marks = new Map();
  /**
   * @param {Mark} name
   * @param {number[]} cells
   */
  const mark = (name, cells) => {
    for (const cell of cells) marks.set(cell, (marks.get(cell) ?? new Set()).add(name));
  };

  for (const { cells } of conflicts ?? []) mark('clash', cells);
  if (answers?.kind === 'certain') answers.values.forEach((v, cell) => v || mark('open', [cell]));
  if (aid?.kind === 'repairs') {
    for (const { cells } of aid.repairs) mark('suspect', cells);
    mark('pointed', aid.pointed?.cells ?? []);
  }
  if (aid?.kind === 'hint') {
    const { cell, steps } = aid.hint;
    mark('target', [cell]);
    const step = steps[Math.min(aid.stage, steps.length) - 1];
    if (step) mark('pattern', patternOf(step));
  }
  return marks;
}

/**
 * The symbols that the hint step shown rules out of each cell. Those of the last step would give
 * the value away.
 * @param {Grid} grid
 * @param {Aid | null} aid
 * @returns {Map<number, string>}
 */
export function eliminationsOf(grid, aid) {
  const symbols = new Map();
  const step = aid?.kind === 'hint' ? aid.hint.steps.slice(0, -1)[aid.stage - 1] : undefined;
  for (const { cell, value } of step?.eliminations ?? []) {
    symbols.set(cell, `${symbols.get(cell) ?? ''} ${symbolOf(grid, value)}`.trim());
  }
  return symbols;
}
