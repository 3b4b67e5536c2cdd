// Reads an array of cells, of rows of cells, or of one string a row.

import { demand } from '../core/error.js';
import { sizesOf, sizeWithCells } from '../core/rules.js';
import { placeName } from '../core/units.js';
import { isList } from '../core/variants.js';
import { toGrids } from './draft.js';
import { wrongCount, wrongRows } from './faults.js';
import { plain } from './lines.js';
import { joined, spell } from './tokens.js';

/** @import { Rules } from '../core/rules.js' */
/** @typedef {ArrayLike<unknown> & Iterable<unknown>} List */

/**
 * The text that an array of strings stands for, unless it is cells, or rows with nothing but cells.
 * @param {List} list
 */
export function asText(list) {
  if (!Array.isArray(list) || list.length > 200 || !list.every((row) => typeof row === 'string')) {
    return undefined;
  }
  const isBare = list.every((row) => [...row.slice(0, 51)].length === list.length);
  const isFlat = list.filter((cell) => cell.length <= 2).length >= list.length / 2;
  return isBare || isFlat ? undefined : list.join('\n');
}

/** @type {(cell: unknown) => string} */
const tokenOf = (cell) =>
  typeof cell === 'string' ? spell(plain(cell).trim()) : typeof cell === 'number' ? `${cell}` : '.';

/** @type {(list: List, rules: Rules) => import('../types/core.js').Grid} */
export function readArray(list, rules) {
  demand(list.length, 'empty', 'the array is empty');
  demand(list.length <= 1000, 'shape', `${list.length} items are too many for a grid`);
  const [first] = list;
  const inRows = isList(first) || (typeof first === 'string' && first[3] && list.length <= 25);
  const cells = inRows ? cellsOf([...list], rules) : [...list];
  const tokens = cells.map(tokenOf);
  const size = sizeWithCells(cells.length, rules);
  if (!size) throw wrongCount(tokens, rules);
  const bad = cells.findIndex((c) => c !== null && typeof c !== 'string' && !Number.isFinite(c));
  const place = placeName({ size }, bad);
  demand(bad < 0, 'type', `the cell at ${place} must be a string, a number or null`);
  const isNumeric =
    cells.some((cell) => typeof cell === 'number') &&
    cells.every((cell, i) => typeof cell !== 'string' || !/\w/.test(tokens[i]));
  return toGrids({ size, tokens, rules, type: isNumeric ? 'number' : 'string' })[0];
}

/** @type {(list: unknown[], rules: Rules) => unknown[]} */
function cellsOf(list, rules) {
  const rows = list.map((row, i) => {
    const isRow = isList(row) || typeof row === 'string';
    demand(isRow, 'type', `row ${i + 1} must be an array or a string`);
    demand(row.length <= 1000, 'shape', `row ${i + 1} is too long for a grid`);
    return [...row];
  });
  if (rows.length > 3 && rows.every((row) => row.length === rows.length)) return joined(rows);
  const tokens = rows.map((row) => row.map(tokenOf));
  const width = sizesOf(rules).includes(rows.length) ? rows.length : rows[0].length;
  throw wrongRows(tokens, width, rules);
}
