// What the page keeps of a puzzle. One link holds it all, but for the checkpoint: a change in the
// address would give a mistake away.

import { hasProgress, isEmpty } from '../element/grids.js';
import { parse } from '../lib/index.js';
import { readLink, writeLink } from '../text/link.js';

/** @import { Memo, Mode, SudokuSolver } from '../types/element.js' */
/** @import { Grid } from '../types/index.js' */
/** @typedef {{ grid: Grid, mode: Mode, memo: Memo }} Work */

const STRAY = /(\d+):([\p{L}\p{N}]{1,3})/gu;

/** @param {Grid} grid */
const usualMode = (grid) => (hasProgress(grid) ? 'play' : 'clues');

/** @param {Work} work */
export const isBlank = ({ grid, memo }) => isEmpty(grid) && !memo.strays.length;

/** @param {Work} work */
export function linkTo({ grid, mode, memo }) {
  const strays = memo.strays.map(([cell, symbol]) => `${cell}:${encodeURIComponent(symbol)}`);
  const parts = [strays.length && `strays=${strays}`, mode !== usualMode(grid) && `mode=${mode}`];
  return [writeLink(grid), ...parts].filter(Boolean).join('&');
}

/**
 * @param {string} link
 * @returns {Work}
 * @throws {Error} With a message for people, if the link is damaged.
 */
export function workAt(link) {
  const grid = readLink(link, parse, { draft: true });
  // All but the regions must be sound.
  parse({ ...grid, regions: undefined });
  const parameters = new URLSearchParams(link.slice(1));
  const mode = parameters.get('mode');
  const strays = (parameters.get('strays') ?? '').matchAll(STRAY);
  return {
    grid,
    mode: mode === 'clues' || mode === 'play' ? mode : usualMode(grid),
    memo: { strays: Array.from(strays, ([, cell, symbol]) => [Number(cell), symbol]) },
  };
}

/**
 * @param {SudokuSolver} solver
 * @returns {Work}
 */
export const shown = ({ puzzle, mode, memo }) => ({ grid: puzzle, mode, memo });

/**
 * @param {SudokuSolver} solver
 * @param {Work} work
 */
export const show = (solver, { grid, mode, memo }) =>
  Object.assign(solver, { puzzle: grid, mode, memo });
