// The element never changes a grid in place, so a new object always means new clues or new rules.

import { alphabetsFor } from './shapes.js';

/** @import { Grid } from '../types/index.js' */

/**
 * @param {Grid['box']} box
 * @param {boolean} diagonal
 * @returns {Grid}
 */
export function emptyGrid(box, diagonal) {
  const size = box[0] * box[1];
  const [symbols] = alphabetsFor(size);
  return { size, box, diagonal, symbols, cells: new Uint8Array(size * size) };
}

/**
 * @param {Grid} a
 * @param {Grid} b
 */
export function sameGrid(a, b) {
  /** @param {Grid} grid */
  const key = ({ box, diagonal, symbols, cells }) => [box, diagonal, symbols, cells].join(' ');
  return a === b || key(a) === key(b);
}

/** @param {Grid} grid */
export const clueCount = ({ cells }) => cells.filter(Boolean).length;

/**
 * Whether typing in reading order has yet to reach the last two rows.
 * @param {Grid} grid
 */
export const isHalfTyped = ({ size, cells }) => !cells.subarray(-2 * size).some(Boolean);

/**
 * @param {Grid} grid
 * @param {number} value
 * @returns {string} Empty for a blank.
 */
export const symbolOf = (grid, value) => `${grid.symbols[value - 1] ?? ''}`;

/**
 * @param {Grid} grid
 * @param {number} cell
 */
export const placeOf = ({ size }, cell) => ({ row: Math.floor(cell / size), column: cell % size });

/**
 * The grid in another alphabet. Clues keep their symbols if the alphabet has them all, because then
 * they were typed under the wrong one. Otherwise they keep their values.
 * @param {Grid} grid
 * @param {Grid['symbols']} symbols
 * @returns {Grid}
 */
export function withSymbols(grid, symbols) {
  const texts = symbols.map(String);
  const cells = grid.cells.map((value) => texts.indexOf(symbolOf(grid, value)) + 1);
  const kept = { ...grid, symbols, cells };
  return clueCount(kept) === clueCount(grid) ? kept : { ...grid, symbols };
}
