// Settles what a text could mean in more than one way, or says that it cannot.

import { PuzzleError } from '../core/error.js';
import { isProper } from '../core/proper.js';
import { clashes, tryGrids } from './draft.js';
import { isBlank } from './tokens.js';

/** @import { Draft } from './draft.js' */
/** @import { Find } from './reader.js' */
/** @typedef {Draft & { length: number, doubt?: string }} Reading One with a doubt must be proper. */

/** More readings than this come only from a grid that is nearly empty, and so is not proper. */
const MAX_READINGS = 16;

/** @param {Draft} draft Cells in the wrong shape are not proper, nor fill a third with no clash. */
export const isNoAccident = (draft) =>
  (draft.tokens.filter(isBlank).length <= draft.tokens.length / 1.5 && !clashes(draft)) ||
  tryGrids(draft).slice(0, 1).some(isProper);

/**
 * One distinct reading wins. Among several, the only proper puzzle does.
 * @type {(all: Reading[], why: string) => Find}
 */
export function choose(all, why) {
  const [first] = all;
  const valid = (all[1] || first.doubt ? all.slice(0, MAX_READINGS) : [])
    .map((reading) => ({ reading, grid: tryGrids(reading)[0] }))
    .filter(({ grid }) => grid);
  const distinct = [...new Map(valid.map((one) => [`${one.grid.cells}`, one])).values()];
  const isUnclear = distinct[1] || distinct[0]?.reading.doubt;
  const winners = isUnclear ? distinct.filter(({ grid }) => isProper(grid)) : distinct;
  // With none valid, the first has a stray symbol, which is reported when it becomes a grid.
  const winner = valid[0] ? winners.length === 1 && winners[0].reading : first;
  if (winner) return { length: winner.length, puzzles: [winner] };
  const readings = distinct.map(({ grid }) => grid);
  const error = new PuzzleError('ambiguous', first.doubt || why, { readings });
  return { length: first.length, error };
}
