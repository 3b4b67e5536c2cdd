// Cuts a line into tokens, and tells cells from words. A token is a cell as it was written.

import { BLANKS, BLANKS_OR_SYMBOLS, numbersFrom, valueIn } from '../core/alphabets.js';

/** @import { Rules } from '../core/rules.js' */

const ALWAYS_BLANK = new Set([...BLANKS, '', '-1', '..', '--', '__', 'NaN', '?']);
const BLANK = new Set([...ALWAYS_BLANK, ...BLANKS_OR_SYMBOLS]);
/** Decimal, with or without a fraction and an exponent, or hexadecimal. */
const SMALL_NUMBER = /^(-?\d\d?(\.\d*)?(e\+\d\d?)?|0x[\da-f]{1,2})$/i;
const BLANK_WORD = /\b(?:null|none|nil|undefined|nan?)\b|x{2,}/gi;
const WORD = /[^\s|:,;="'`<>[\]{}()/\\&]+/g;
const LATEX = /\\\\.*|\\[a-z]*line\b(?:\{[\d-]*\})?/g;
const QUOTED = /^\s*=?("|'|`|\*\*)(.*)\1\s*$/;

/** @param {string} token */
export const isAlwaysBlank = (token) => ALWAYS_BLANK.has(token);

/** @param {string} token `0` and `x` are blanks only where they are not symbols. */
export const isBlank = (token) => BLANK.has(token);

/** @param {string[]} tokens */
export const cluesOf = (tokens) => tokens.filter((token) => !isBlank(token));

/** @param {string[]} cells */
export const isEmpty = (cells) => !cells.some(Boolean);

/** @param {string} text One spelling for each cell: `05`, `5.0`, `5,0` and `0x5` are all `5`. */
export function spell(text) {
  const token = text.trim();
  if (token.length < 2) return token;
  if (/^(null|none|nil|undefined)$/i.test(token)) return '.';
  if (/^nan?$/i.test(token)) return 'NaN';
  if (/^0[a-f]$/i.test(token)) return token[1];
  if (/^\d\d?,0+$/.test(token)) return `${parseInt(token)}`;
  return SMALL_NUMBER.test(token) && Number.isInteger(+token) ? `${+token}` : token;
}

/** @param {string} field */
export const unquote = (field) => spell(field.length > 1 ? field.replace(QUOTED, '$2') : field);

/** @type {(text: string) => string} The commonest of a sheet's, or the `&` of a LaTeX table. */
export const separatorOf = (text) =>
  [...'\t;,&'].reduce((a, b) => (text.split(b).length > text.split(a).length ? b : a));

/** @type {(text: string, separator?: string) => string[]} `5,3,,,7,` */
export const byField = (text, separator = separatorOf(text)) =>
  text.replace(LATEX, '').split(separator).map(unquote);

/** @type {(text: string) => string[]} `5 3 . | . 7 .` */
export const byWord = (text) => text.match(WORD)?.map(spell) ?? [];

/** @type {(text: string) => string[]} `53.|.7.` */
export const byCharacter = (text) => [...(text.match(WORD) ?? []).join('').replaceAll('+', '')];

/** @type {(token: string, size: number, rules?: Rules) => boolean} In any alphabet of that size. */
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

/** @param {string} text It may be part of a frame, though a row of blanks can look the same. */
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
  // Two that are alike may be a name and its value.
  const inBoxes = groups.length !== 2 && groups.join('').length > 10 && areEven(groups);
  return !inFrame && !amongBlanks && !inBoxes;
}

/** @type {(cells: string[], rules: Rules) => boolean} Whether a row is empty, or a title. */
export function isMargin(cells, rules) {
  const first = cells.find(Boolean);
  return !first || (isProse(first, rules) && !/^row ?\w\w?$/i.test(first));
}

/** @param {string[]} labels They count up from 0, 1 or A, as in `1 2 3`, `c1 c2 c3` or `G H J`. */
export function isSequence(labels) {
  const names = labels.map((label) => label.replace(/^[a-z_]+ ?(?=\d)|^(row|col|column) /i, ''));
  const ranks = names.map((name) => (name.length > 1 ? +name : parseInt(name, 36)));
  const skipsI = (/** @type {number} */ i) => /^hj$/i.test(names[i] + names[i + 1]);
  const follows = ranks.slice(1).every((rank, i) => rank === ranks[i] + 1 || skipsI(i));
  return follows && [0, 1, 10].includes(ranks[0]);
}
