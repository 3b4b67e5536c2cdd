// Reads an array of cells, of rows of cells, or of one string a row.

import { cellsOf } from '../core/read.js';
import { draftOf, toGrids } from './draft.js';
import { wrongCount } from './faults.js';
import { plain } from './lines.js';
import { spell } from './tokens.js';

/** @import { List } from '../core/read.js' */

/** @param {List} list It stands for a text, unless it is cells, or rows with nothing but cells. */
export function asText(list) {
  if (!Array.isArray(list) || list.length > 200 || list.some((row) => typeof row !== 'string'))
    return '';
  if (list.every((row) => [...row.slice(0, 51)].length === list.length)) return '';
  return list.filter((cell) => cell.length <= 2).length < list.length / 2 ? list.join('\n') : '';
}

/** @type {(list: List, rules: import('../core/rules.js').Rules) => import('../types/core.js').Grid} */
export function readArray(list, rules) {
  const cells = cellsOf(list, rules);
  const tokens = cells.map((c) => (typeof c === 'string' ? spell(plain(c)) : `${c ?? '.'}`));
  const draft = draftOf(tokens, rules);
  if (!draft) throw wrongCount(tokens, rules);
  const isWord = (/** @type {unknown} */ cell) =>
    typeof cell === 'string' && /\w/.test(spell(cell));
  const isNumeric = cells.some((cell) => typeof cell === 'number') && !cells.some(isWord);
  return toGrids({ ...draft, type: isNumeric ? 'number' : 'string' })[0];
}
