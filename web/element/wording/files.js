// Files and the ways to read them, in plain words.

import { alphabetName } from '../../core/alphabets.js';
import { describeContents, shapeName } from './grid.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Outcome } from '../state/collection.js' */

const PICTURE = /^image\/|\.(jpe?g|png|gif|webp|hei[cf]|avif|bmp|tiff?)$/i;

/** @param {File} file */
export const isPicture = ({ type, name }) => PICTURE.test(`${type} ${name}`);

/**
 * A label for each grid that a text could be, with as much as it takes to tell them apart.
 * @param {Grid[]} readings
 */
export function nameReadings(readings) {
  const names = readings.map((g) => `Read as ${shapeName(g.box)}, ${alphabetName(g.symbols)}`);
  if (new Set(names).size === names.length) return names;
  return readings.map((grid, index) => {
    const firstRow = [...grid.cells.subarray(0, grid.size)].map((v) => grid.symbols[v - 1] ?? '·');
    return `${names[index]}, ${describeContents(grid)}, first row ${firstRow.join(' ')}`;
  });
}

/** @type {[Outcome['status'], string][]} */
export const OUTCOMES = [
  ['unique', 'with one solution'],
  ['multiple', 'with several'],
  ['unsolvable', 'with none'],
  ['conflict', 'with a clash'],
  ['timeout', 'not finished in time'],
  ['stopped', 'not reached'],
  ['unreadable', 'unreadable'],
];
