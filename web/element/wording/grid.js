// Names for a grid and its parts. People count rows and columns from 1.

import { placeOf } from '../grids.js';
import { alphabetName, shapeName } from '../shapes.js';

/** @import { Grid } from '../../types/index.js' */

/** @param {number} number */
export const numeral = (number) => number.toLocaleString('en');

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {Grid} grid
 * @param {number} cell
 */
export function cellName(grid, cell) {
  const { row, column } = placeOf(grid, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

/** @param {Grid} grid */
export function describeGrid({ box, symbols, diagonal }) {
  return `${shapeName(box)}, symbols ${alphabetName(symbols)}${diagonal ? ', with diagonals' : ''}`;
}
