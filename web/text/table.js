// Finds the grid in rows of tokens. Every format that is written row by row ends here.
//
//     A B C D     A row or a column is spare if it may be no part of the grid: it is empty, or it
//   1 1 . . 4     may be a frame, a title or labels. A reading is a square that leaves out only
//   2 . . 1 .     spare rows and columns, and has nothing right below it but spare rows, or enough
//   - - - - -     rows for another grid.
//   3 . 1 . .
//   4 4 . . 2

import { numbersFrom } from '../core/alphabets.js';
import { sizesOf, usualBox } from '../core/rules.js';
import { choose } from './choose.js';
import { clashes, isFull, withCandidates } from './draft.js';
import { wrongRows } from './faults.js';
import { isBlank, isCell, isProse, isSequence, joined, most } from './tokens.js';

/**
 * @import { Reading } from './choose.js'
 * @import { Context, Find } from './reader.js'
 * @typedef {{ cells: string[], index: number, spare?: boolean }} Row Its line is `peek(index)`.
 * @typedef {Context & { margins?: boolean, across?: number, doubt?: string }} Setting Whether empty
 *   columns are spare, the boxes in a row, and why only a proper puzzle is to be trusted.
 * @typedef {Setting & { rows: (Row & { gap: boolean })[], width: number }} Table
 */

const LARGEST = 25;
const MARGIN = 'an empty row or column at the edge could be a margin or part of the grid';
const HEADER = 'the first row could be column labels or a row; remove it, or the empty last row';

/** @type {(rows: Row[]) => number} The commonest among the first rows. */
function widthOf(rows) {
  const filled = rows.filter((row) => !row.spare);
  const widths = (filled[0] ? filled : rows).slice(0, 5).map((row) => row.cells.length);
  const times = widths.map((width) => widths.filter((other) => other === width).length);
  return widths[times.lastIndexOf(Math.max(...times))];
}

/** @param {string[]} cells A row of clues in order looks the same. */
function isHeader(cells) {
  const labels = cells.filter((cell) => cell && !isProse(cell));
  return labels.length > 3 && isSequence(labels);
}

/** @param {{ rows: Row[] }} table */
const unclear = ({ rows }) => (isHeader(rows[0].cells) ? HEADER : MARGIN);

/** @type {(row: Row, width: number) => boolean} It differs from the rows by more than a slip. */
const isCaption = ({ cells }, width) => Math.abs(cells.length - width) > 1;

/** @type {(found: Row[], setting: Setting) => Find | undefined} Unless they are no grid at all. */
export function readTable(found, setting) {
  const [width, { rules, margins, count, lines }] = [widthOf(found), setting];
  const rows = found.flatMap(({ cells, index, spare }, i) => {
    if (margins && !cells.some(Boolean)) cells = Array(width).fill('');
    const isLabels = isHeader(cells);
    const fits =
      cells.length === width && (!isLabels || most(cells, (c) => isCell(c, width, rules)));
    const gap = index > found[i - 1]?.index + 1 && !lines.ahead[index - 1].text.trim();
    return fits || !(spare || isLabels) ? { cells, index, gap, spare: spare || isLabels } : [];
  });
  const table = { ...setting, rows, width };

  const margin = [...rows, { spare: false }].findIndex((row) => !row.spare);
  if (margin > LARGEST) return { length: rows[margin - LARGEST].index || 1 };
  // Nothing but empty rows is a grid at the top of a sheet, and its margin further down.
  const isBelow = margins && (count || lines.peek(0).number > 3);
  if (width < 4 || (!rows[margin] && (margin !== width || isBelow))) return undefined;

  /** @type {(reading: Reading, least?: number) => boolean} */
  const hasClues = ({ tokens, size }, least = size) =>
    tokens.filter((token) => !isBlank(token)).length >= least &&
    tokens.every((token) => isCell(token, size, rules));
  /** @type {Reading[]} */
  let all = [];
  // Margins can make up a larger grid, so the smallest that has as many clues as rows is the one.
  // But a sheet may also be a grid as it stands, and one of 9x9 most likely is.
  for (const size of sizesOf(rules).filter((size) => size <= width)) {
    const isWhole = size === width && size === rows.length;
    if (isWhole) all = all.filter((one) => hasClues(one, size === 9 ? one.size : 1));
    if (isWhole || !all.some((one) => hasClues(one))) all.unshift(...readingsOf(table, size));
  }
  if (!all.length) return rows[0].index > found[0].index ? undefined : damaged(table);

  // A first row or column in order is clues if the grid is full with it, and labels if it clashes.
  const full = all.filter((one) => isFull(one) && !one.doubt);
  const likely = all.filter((one) => !/labels|missing/.test(one.doubt ?? ''));
  return choose(full[0] ? full : likely[0] ? likely : all, unclear(table));
}

/** @type {(table: Table, size: number) => Reading[]} */
function readingsOf(table, size) {
  const { rows, width, lines, across } = table;
  const [high, wide] = table.rules.box ?? usualBox(size);
  // A 6x6 in three parts, or a 12x12 in four, has boxes that are taller than wide.
  const isTall = !table.rules.box && width === size && high > 1 && across === wide;
  const rules = isTall
    ? { ...table.rules, box: /** @type {[number, number]} */ ([wide, high]) }
    : table.rules;
  const spareRows = rows.map((row) => row.spare);
  return eachWay(spareRows, size, high, (kept) => {
    // A caption ends the table, and so does a gap, unless the grid has gaps of its own.
    const [own, below] = [kept.map((i) => rows[i]), rows.slice(kept[size - 1] + 1)];
    const hasGaps = own.slice(1).some((row) => row.gap);
    const end = below.findIndex((row) => (row.gap && !hasGaps) || isCaption(row, width));
    const [rest, last] = [end < 0 ? below : below.slice(0, end), own[size - 1]];
    const isLast = rest.every((row) => row.spare);
    const hasNext = rest.length >= size && rest[0].index > last.index + +hasGaps;
    if (!(isLast || hasNext) || own.some((row) => row.cells.length !== width)) return [];

    const length = ((isLast && rest.at(-1)) || last).index + 1;
    const numbers = own.map(({ index }) => lines.ahead[index].number);
    const runsOn = rest[0]?.index === last.index + 1 && !rest[0].spare;
    const spare = width > size ? spareColumns(own, table) : Array(size).fill(false);
    return eachWay(spare, size, wide, (columns) => {
      const grid = own.map(({ cells }) => columns.map((i) => cells[i]));
      const draft = withCandidates({ size, tokens: joined(grid), rules, lines: numbers });
      const isCells = most(draft.tokens, (token) => !token[1] || isCell(token, size, rules));
      if (!isCells || spare.includes(false, columns[size - 1] + 1)) return [];
      return [{ ...draft, length, doubt: doubtAbout(draft, grid, runsOn, table) }];
    });
  });
}

/**
 * Tries the ways to keep `size` rows or columns, and pass over only spare ones on the way. Those
 * stand at the edge or, failing that, also between the boxes or, failing that, anywhere.
 * @type {(spare: unknown[], size: number, perBox: number, read: (kept: number[]) => Reading[]) => Reading[]}
 */
function eachWay(spare, size, perBox, read) {
  const filled = [...spare.keys()].filter((i) => !spare[i]);
  const [starts, places] = [numbersFrom(0, (filled[0] ?? spare.length) + 1), numbersFrom(0, size)];
  const inRuns = (/** @type {number} */ run) =>
    starts.map((start) => places.map((i) => start + i + Math.floor(i / run)));
  const isWay = (/** @type {number[]} */ kept) =>
    kept[size - 1] < spare.length && filled.every((i) => i > kept[size - 1] || kept.includes(i));
  const spaced = inRuns(perBox);
  const plain = [...inRuns(size), ...(spaced[0][size - 1] === spare.length - 1 ? [spaced[0]] : [])];
  for (const ways of [plain, spaced, filled.length === size ? [filled] : []]) {
    const readings = ways.filter(isWay).flatMap(read);
    if (readings.length) return readings;
  }
  return [];
}

/** @type {(own: Row[], table: Table) => boolean[]} Margins and notes, and then labels or bullets. */
function spareColumns(own, { rows, width, margins = false }) {
  const isEmpty = (/** @type {string} */ cell) => !cell || isProse(cell);
  const filled = rows.filter((row) => !row.spare && row.cells.length === width);
  const spare = own[0].cells.map(
    (_, i) => margins && filled.every(({ cells }) => isEmpty(cells[i])),
  );
  const [left, right] = [spare.indexOf(false), spare.lastIndexOf(false)];
  for (const i of right - left > own.length ? [left, right] : [left]) {
    const column = own.map((row) => row.cells[i] ?? '');
    if (!isSequence(column) && (margins || !/^([-*])\1+$/.test(column.join('')))) break;
    spare[i] = true;
  }
  return spare;
}

/**
 * A clash is a typo, and left to the solver, unless there is a sign that the shape is wrong.
 * @type {(draft: import('./draft.js').Draft, grid: string[][], runsOn: boolean, table: Table) => string}
 */
function doubtAbout(draft, grid, runsOn, { rows, rules, margins, passed, doubt }) {
  const isDoubled = grid.some((row, i) => `${row}` === `${grid[i - 1]}` && !row.every(isBlank));
  const sign =
    (isSequence(grid[0]) && 'the first row is column labels') ||
    (isSequence(grid.map((row) => row[0])) && 'the first column is row labels') ||
    (rows.length > grid.length && isDoubled && 'a row is doubled') ||
    (runsOn && 'a row is missing');
  if (sign && !rules.size && clashes(draft)) return `the clues clash, as if ${sign}`;
  // A margin, or the empty row under a title, may have taken the place of a lost row.
  const isEmpty = (/** @type {string[] | undefined} */ cells) => !cells?.some(Boolean);
  const hasMargin = rows.filter((row) => isEmpty(row.cells)).length > grid.filter(isEmpty).length;
  const isUnsure = isEmpty(grid[0]) ? hasMargin || passed[0] : hasMargin && isEmpty(grid.at(-1));
  return doubt || (margins && isUnsure ? unclear({ rows }) : '');
}

/** @type {(table: Table) => Find | undefined} The error, if the rows are meant as a grid. */
function damaged({ rows, width, rules, lines, margins }) {
  // A grid that has lost a row ends at its gap all the same.
  const gap = rows.findIndex((row, i) => i >= width - 1 && row.gap > rows[1].gap);
  const all = rows.slice(0, gap > 0 ? gap : rows.length >= 2 * width ? width : undefined);
  const own = all.slice(
    all.findIndex((row) => !row.spare),
    all.findLastIndex((row) => !row.spare) + 1,
  );
  const [cells, numbers] = [
    own.map((row) => row.cells),
    own.map((row) => lines.ahead[row.index].number),
  ];
  const isCells = most(joined(cells), (t) => isCell(t, width, rules) || /^[1-9]+$/.test(t));
  const isGrid = isCells && own.length > 1 && (margins || all.length > 2) && width <= 3 * LARGEST;
  // A caption leaves the error to the lines after it, which other formats may read.
  if (!isGrid || (isCaption(own[0], width) && !cells[0].includes(''))) return undefined;
  return { length: all[all.length - 1].index + 1, error: wrongRows(cells, width, rules, numbers) };
}
