// Hints and repairs, in plain words.

import { symbolOf } from '../grids.js';
import { capitalised, cellName } from './grid.js';

/** @import { Grid, Hint, Repair, Technique } from '../../types/index.js' */

/**
 * The library's sentence for a last step names the value, so these give the reason without it.
 * @type {Partial<Record<Technique, string>>}
 */
const REASONS = {
  'hidden single': 'One symbol has no other place in the shaded cells.',
  'naked single': 'Every symbol but one is ruled out for this cell.',
  contradiction: 'Every symbol but one leads to a contradiction in this cell.',
};

/**
 * @param {Grid} grid
 * @param {Hint} hint
 * @param {number} stage
 * @returns {{ text: string, next: string }} What the stage says, and the button that leaves it.
 */
export function hintStage(grid, { cell, steps }, stage) {
  if (stage === 0) return { text: `Look at ${cellName(grid, cell)}.`, next: 'Show why' };
  if (stage > steps.length) return { text: steps[steps.length - 1].text, next: 'Next hint' };
  const { technique, text } = steps[stage - 1];
  const count = steps.length > 1 ? `, step ${stage} of ${steps.length}` : '';
  const title = `${capitalised(technique)}${count}.`;
  if (stage < steps.length) return { text: `${title} ${text}`, next: 'Next step' };
  return { text: `${title} ${REASONS[technique] ?? text}`, next: 'Show the value' };
}

/**
 * @param {Grid} grid
 * @param {Repair} repair
 */
export function describeRepair(grid, { kind, cells, grid: mended }) {
  if (kind === 'diagonal') return `Switch the diagonals ${mended.diagonal ? 'on' : 'off'}`;
  /** @param {number} cell */
  const clue = (cell) => `${symbolOf(grid, grid.cells[cell])} at ${cellName(grid, cell)}`;
  const [first, second] = grid.cells[cells[0]] ? cells : cells.toReversed();
  if (kind === 'remove') return `Remove ${clue(first)}`;
  if (kind === 'change') return `Change ${clue(first)} to ${symbolOf(grid, mended.cells[first])}`;
  if (grid.cells[second]) return `Swap ${clue(first)} with ${clue(second)}`;
  const ways = { [-grid.size]: 'up', [-1]: 'left', 1: 'right', [grid.size]: 'down' };
  return `Move ${clue(first)} one cell ${ways[second - first]}`;
}

/**
 * @param {number} count
 * @param {boolean} hasSolutions
 */
export function summariseRepairs(count, hasSolutions) {
  if (count === 1) return 'One change leaves exactly one solution:';
  if (count) return `${count} possible fixes, likelier ones first:`;
  const cause = hasSolutions ? 'A clue is probably missing.' : 'There may be two slips or more.';
  return `No single change mends this grid. ${cause}`;
}
