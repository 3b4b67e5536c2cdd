// Tells cells from blanks, labels and words. A token is a cell as it was written.

import { BLANKS, BLANKS_OR_SYMBOLS, numbersFrom, valueIn } from '../core/alphabets.js';

/** @import { Rules } from '../core/rules.js' */

const ALWAYS_BLANK = new Set([...BLANKS, '', '-1', '..', '--', '__', 'NaN', '?']);
const BLANK = new Set([...ALWAYS_BLANK, ...BLANKS_OR_SYMBOLS]);
/** Decimal, with or without a fraction and an exponent, or hexadecimal. */
const SMALL_NUMBER = /^(-?\d\d?(\.\d*)?(e\+\d\d?)?|0x[\da-f]{1,2})$/i;
const BLANK_WORD = /\b(?:null|none|nil|undefined|nan?)\b|x{2,}/gi;
const WORD = /[^\s|,;:"'`<>()[\]{}]+/g;

/** @param {string} token */
export const isAlwaysBlank = (token) => ALWAYS_BLANK.has(token);

/** @param {string} token `0` and `x` are blanks only where they are not symbols. */
export const isBlank = (token) => BLANK.has(token);

/**
 * One spelling for each cell: `05`, `5.0`, `5,0`, `5E+00` and `0x5` are all `5`.
 * @param {string} token
 */
export function spell(token) {
  if (token.length < 2) return token;
  if (/^(null|none|nil|undefined)$/i.test(token)) return '.';
  if (/^nan?$/i.test(token)) return 'NaN';
  if (/^0[a-f]$/i.test(token)) return token[1];
  if (/^\d\d?,0+$/.test(token)) return `${parseInt(token)}`;
  return SMALL_NUMBER.test(token) && Number.isInteger(+token) ? `${+token}` : token;
}

/**
 * Whether the token is a cell in any alphabet that the rules allow at this size.
 * @type {(token: string, size: number, rules?: Rules) => boolean}
 */
export function isCell(token, size, { symbols } = {}) {
  if (isBlank(token)) return true;
  if (symbols) return valueIn(symbols, token) > 0;
  if (token.length > 1) return /^\d\d$/.test(token) && +token <= size;
  return parseInt(token, 36) < (size > 9 ? size + 10 : size + 1);
}

/** @type {<T>(items: T[], test: (item: T) => unknown) => boolean} */
export const most = (items, test) => items.filter(test).length > items.length * 0.7;

/** @param {ArrayLike<string>[]} groups */
export const areEven = (groups) => groups.every((group) => group.length === groups[0].length);

/** @type {<T>(lists: T[][]) => T[]} Many times faster than `flat`. */
export const joined = (lists) => Array.prototype.concat(...lists);

/** @type {<T>(items: T[], length: number) => T[][]} */
export const inGroups = (items, length) =>
  numbersFrom(0, items.length / length).map((i) => items.slice(i * length, (i + 1) * length));

/** @type {(tokens: string[], box: number[]) => string[]} Cells given box by box, row by row. */
export const fromBoxes = (tokens, [high, wide]) =>
  tokens.map((_, cell) => {
    const [row, column] = [Math.floor(cell / high / wide), cell % (high * wide)];
    const box = row - (row % high) + Math.floor(column / wide);
    return tokens[(box * high + (row % high)) * wide + (column % wide)];
  });

/**
 * Whether the text may be part of a frame. A row of blanks can look the same.
 * @param {string} text
 */
export const isRule = (text) => /[-_*~=+#]/.test(text) && !/[\p{L}\p{N}\p{So}]|"\S+"/u.test(text);

/**
 * Whether the text has words. Letters are cells if they are all of one case, and stand among
 * blanks, in a frame, or in equal groups: words differ in length, and the boxes of a row do not.
 * @type {(text: string, rules?: Rules) => boolean}
 */
export function isProse(text, { symbols } = {}) {
  if (!/\p{L}{2}/u.test(text)) return false;
  const rest = text.replace(BLANK_WORD, (word) => '.'.repeat(word.length));
  const words = rest.match(/\p{L}{2,}/gu);
  if (!words) return false;
  if (symbols) return words.some((word) => [...word].some((cell) => !isCell(cell, 0, { symbols })));
  if (!/^(?:[a-y]+|[A-Y]+)$/.test(words.join('').replace(/x/gi, '') || 'x')) return true;
  const groups = rest.match(WORD) ?? [];
  const inFrame = /\|.*\|/.test(rest) && groups.every((group) => group.length <= 5);
  const amongBlanks = /\w[._*-]{2,}\w|\d[._*-]{2}|[._*-]{2}\d/.test(rest);
  return !inFrame && !amongBlanks && (groups.join('').length < 11 || !areEven(groups));
}

/** @type {(cells: string[], rules: Rules) => boolean} Whether a row begins with words. */
export function isTitle(cells, rules) {
  const first = cells.find(Boolean) ?? '';
  return isProse(first, rules) && !/^row ?\w\w?$/i.test(first);
}

/**
 * Whether the labels count up from 0, 1 or A, as in `1 2 3`, `c1 c2 c3` or `G H J`.
 * @param {string[]} labels
 */
export function isSequence(labels) {
  /** @param {string} label */
  const rankOf = (label) => {
    const name = label.replace(/^(?:[a-z_]+ ?(?=\d)|(?:row|col|column) )/i, '');
    return name.length > 1 ? +name : parseInt(name, 36);
  };
  const follows = (/** @type {string} */ label, /** @type {number} */ i) =>
    rankOf(label) === rankOf(labels[i]) + 1 || /^hj$/i.test(labels[i] + label);
  return [0, 1, 10].includes(rankOf(labels[0] ?? '0')) && labels.slice(1).every(follows);
}
