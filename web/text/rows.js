// Takes lines for as long as they are rows, or the frames and gaps between rows.

import { isAlwaysBlank, isBlank, isEmpty, isRule, joined } from './tokens.js';

/** @import { Lines } from './lines.js' */
/** @typedef {{ cells: string[], index: number, spare?: boolean, gaps?: number }} Row Its line is
 *   `peek(index)`, after so many empty ones. */

/** A line of blanks could be a frame, but not after `Row 3` or `C`. */
const LABELLED = /^[ [|]*(?:row|[a-z\d]\d?\b)/i;

/** @type {(tokens: string[], rows: number) => boolean} One `0` or `x` a row may be a clue. */
export const showsBlanks = (tokens, rows) =>
  tokens.some((t) => t && isAlwaysBlank(t)) || tokens.filter((t) => t && isBlank(t)).length > rows;

/** @type {(lines: Lines, index: number) => boolean} As in Markdown: a rule follows, then rows. */
function headsTable(lines, index) {
  const [rule, first, second] = [1, 2, 3].map((i) => lines.peek(index + i).text);
  return /^ *\|/.test(rule) && isRule(rule) && first.includes('|') && second !== rule;
}

/**
 * Enough of them to tell whether a second grid follows. A line that cannot be cut ends them.
 * @type {(lines: Lines, cut: (text: string) => string[] | undefined) => Row[]}
 */
export function rowsOf(lines, cut) {
  /** @type {Row[]} */
  const rows = [];
  let [widest, filled, gaps] = [4, 0, 0];
  lines.textsWhile(200, (text, index) => {
    const cells = cut(text);
    if (!text.trim() && !gaps++ && !cells && filled >= widest) return false;
    if (!cells?.length) return index && (cells || isRule(text) || !/[^\s|"',;+]/.test(text));
    // The empty heading of the next table is no row of this one.
    const isHeading = isEmpty(cells) && headsTable(lines, index);
    if (isHeading && rows.length >= Math.max(3, cells.length - 3)) return false;
    const mayBeFrame = /^(\.+|[-_*]+)$/.test(cells.join('')) && !LABELLED.test(text);
    rows.push({ cells, index, gaps, spare: (isHeading && !index) || mayBeFrame });
    widest = Math.min(25, Math.max(widest, cells.length));
    return isEmpty(cells) || ++filled < 3 * widest;
  });
  // A line of dashes or stars is a row of blanks only if the other rows use that blank, or none.
  const tokens = joined(rows.map((row) => (row.spare ? [] : row.cells)));
  const used =
    tokens.includes('') || showsBlanks(tokens, rows.length) ? tokens : [...'-_*', '--', '__'];
  const kept = rows.filter(
    ({ cells }) => !isRule(`${cells}`) || cells.every((c) => used.includes(c)),
  );
  return kept[0] === rows[0] ? kept : [];
}

/** @type {(row: Row, width: number) => boolean} It differs from the rows by more than a slip. */
export const isCaption = ({ cells }, width) => Math.abs(cells.length - width) > 1;

/** @param {Row[]} rows That of two of the first three. Spare ones count only to make up the three. */
export function widthOf(rows) {
  const filled = rows.filter((row) => !row.spare);
  const isLike = (/** @type {Row} */ row) => !filled[0] || !isCaption(row, filled[0].cells.length);
  const voters = [...filled, ...rows.filter((row) => row.spare && isLike(row))];
  const [first = 0, second = first, third] = voters.map(({ cells }) => cells.length);
  return first === third ? first : second;
}

/**
 * Once a grid is about whole, a gap wider than its own ends it, and so does a caption. An empty
 * line is wider than a rule.
 * @type {(rows: Row[], width: number, size: number) => Row[]}
 */
export function extentOf(rows, width, size) {
  const places = rows.map(({ index, gaps = 0 }) => index + gaps);
  const gaps = places.map((place, i) => place - places[i - 1]);
  const widest = Math.max(1, ...gaps.slice(1, size));
  const latest = rows.filter((row) => !row.spare)[size + 2]?.index ?? Infinity;
  const isGap = (/** @type {number} */ i) => gaps[i] > widest && rows[i].index <= latest;
  const end = rows.findIndex((row, i) => i >= size && (isCaption(row, width) || isGap(i)));
  return end < 0 ? rows : rows.slice(0, end);
}
