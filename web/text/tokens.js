// A token is a cell as it was written, such as `5`, `12`, `A` or `.`. This file spells tokens in one
// way, and tells which are blanks and which could be cells at all.

import { BLANKS, BLANKS_OR_SYMBOLS, numbersFrom, valueIn } from '../core/alphabets.js';

/** @import { Rules } from '../core/rules.js' */
/** @import { Grid } from '../types/core.js' */

/** Among other blanks, these are a slip or a failed calculation. */
export const BLANKS_IF_ALONE = ['NaN', '?', '+'];

const ALWAYS_BLANK = new Set([...BLANKS, ...BLANKS_IF_ALONE, '', '-1', '..', '--', '__']);
const BLANK = new Set([...ALWAYS_BLANK, ...BLANKS_OR_SYMBOLS]);

/** Decimal, with or without a fraction and an exponent, or hexadecimal. */
const SMALL_NUMBER = /^(?:-?\d\d?(?:\.\d*)?(?:e\+\d\d?)?|0x[\da-f]{1,2})$/i;
const QUOTED = /^=?("|'|`|\*\*)(.*)\1$/;

/** @param {string} token */
export const isAlwaysBlank = (token) => ALWAYS_BLANK.has(token);

/** @param {string} token `0` and `x` are blanks only where they are not symbols. */
export const isBlank = (token) => BLANK.has(token);

/** @param {string} text One spelling for each cell: `05`, `5.0`, `0x5` and `"5"` are all `5`. */
export function spell(text) {
  if (text.length < 2) return text.trim();
  const token = text.trim().replace(QUOTED, '$2').trim();
  if (/^(?:null|none|nil|undefined)$/i.test(token)) return '.';
  if (/^nan?$/i.test(token)) return 'NaN';
  if (/^0[a-f]$/i.test(token)) return token[1];
  const isWholeNumber = SMALL_NUMBER.test(token) && Number.isInteger(Number(token));
  return isWholeNumber ? `${Number(token)}` : token;
}

/**
 * Whether a token is a blank, or a symbol of any alphabet of that size.
 * @param {string} token
 * @param {number} size
 * @param {Rules} rules
 */
export function isCell(token, size, { symbols }) {
  if (isBlank(token)) return true;
  if (symbols) return valueIn(symbols, token) > 0;
  if (token.length > 1) return /^\d\d$/.test(token) && Number(token) <= size;
  // Above 9x9 the alphabet may start at A, which is 10 in base 36.
  return parseInt(token, 36) < (size > 9 ? size + 10 : size + 1);
}

/**
 * Whether a grid's tokens show a mark for blanks. Above 9x9, each row may have a `0` or `x` as a clue.
 * @param {string[]} tokens
 * @param {number} rows
 */
export function showsBlanks(tokens, rows) {
  if (tokens.some((token) => token !== '' && isAlwaysBlank(token))) return true;
  return tokens.filter((token) => token !== '' && isBlank(token)).length > (rows > 11 ? rows : 0);
}

/** @type {(grid: Pick<Grid, 'symbols' | 'cells'>, blank: string) => string[]} */
export function tokensOf({ symbols, cells }, blank) {
  const names = [blank, ...symbols.map(String)];
  const tokens = [];
  for (const value of cells) tokens.push(names[value]);
  return tokens;
}

/** @param {string[]} labels They count up from 0, 1 or A, as `1 2 3 4` and `c1 c2 c3 c4` do. */
export function countsUp(labels) {
  if (labels.length < 4) return false;
  /** @param {string} label */
  function rankOf(label) {
    const name = label.replace(/^[a-z_]+ ?(?=\d)|^(?:row|col|column) /i, '');
    return name.length > 1 ? Number(name) : parseInt(name, 36);
  }
  const first = rankOf(labels[0]);
  if (![0, 1, 10].includes(first)) return false;
  // Some programs go from H to J.
  if (labels.join('').toUpperCase() === 'ABCDEFGHJ') return true;
  return labels.every((label, i) => rankOf(label) === first + i);
}

/** @param {ArrayLike<unknown>[]} lists */
export const haveSameLength = (lists) => lists.every(({ length }) => length === lists[0].length);

/** @type {<T>(lists: T[][]) => T[]} Many times faster than `flat`, for up to some thousand lists. */
export const joined = (lists) => Array.prototype.concat(...lists);

/** @type {<T>(items: T[], length: number) => T[][]} */
export const inGroups = (items, length) =>
  numbersFrom(0, Math.floor(items.length / length)).map((i) =>
    items.slice(i * length, (i + 1) * length),
  );
