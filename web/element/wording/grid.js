// A grid, its rules and its contents, in plain words.

import { alphabetName } from '../../core/alphabets.js';
import { clueCount, entryCount } from '../grids.js';

/** @import { Grid, Kind } from '../../types/index.js' */

/** @param {number} number */
export const numeral = (number) => number.toLocaleString('en');

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) =>
  `${numeral(count)} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} size */
export const sizeName = (size) => `${size}×${size}`;

/** @param {Grid['box']} box */
export function shapeName([rows, columns]) {
  const name = sizeName(rows * columns);
  return rows === columns ? name : `${name} (${rows}×${columns} boxes)`;
}

/**
 * The names of the rules that make a grid other than standard.
 * @param {Grid} grid
 */
export function kindsOf({ diagonal, extra, regions, cages }) {
  const kinds = Object.entries({ killer: cages, jigsaw: regions, windoku: extra, diagonal });
  return kinds.flatMap(([kind, rule]) => (rule ? [/** @type {Kind} */ (kind)] : []));
}

/** @param {Grid} grid */
export function describeGrid(grid) {
  const shape = grid.regions ? sizeName(grid.size) : shapeName(grid.box);
  return `${[shape, ...kindsOf(grid)].join(' ')}, symbols ${alphabetName(grid.symbols)}`;
}

/**
 * As in "9×9 killer".
 * @param {Grid} grid
 */
export const kindName = (grid) => [sizeName(grid.size), ...kindsOf(grid)].join(' ');

/**
 * As in "29 cages, 3 entries".
 * @param {Grid} grid
 */
export function describeContents(grid) {
  const [cages, clues, entries] = [grid.cages?.length, clueCount(grid), entryCount(grid)];
  const counts = [
    cages && counted(cages, 'cage'),
    clues && counted(clues, 'clue'),
    entries && counted(entries, 'entry', 'entries'),
  ];
  return counts.filter(Boolean).join(', ') || 'no clues';
}
