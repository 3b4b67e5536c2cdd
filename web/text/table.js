// Finds the grid in rows of tokens. Every format that is written row by row ends here.
//
//     A B C D     A row or a column is spare if it may be no part of the grid: it is empty, or it
//   1 1 . . 4     may be a frame, a title or labels. A reading is a square that leaves out only
//   2 . . 1 .     spare rows and columns, and has nothing below it but spare rows or enough rows
//   - - - - -     for another grid.
//   3 . 1 . .
//   4 4 . . 2

import { sizesOf, usualBox } from '../core/rules.js';
import { choose } from './choose.js';
import { clashes, isFull, withCandidates } from './draft.js';
import { wrongRows } from './faults.js';
import { inGroups, isAlwaysBlank, isBlank, isCell, isProse, isSequence, most } from './tokens.js';

/**
 * @typedef {{ cells: string[], index: number, spare?: boolean, gap?: boolean }} Row Its line
 *   is `peek(index)`. `gap` is for this file to say: whether an empty line comes before it.
 * @typedef {Context & { margins?: boolean, doubt?: string }} Setting Whether empty columns are
 *   spare, and why the rows are to be trusted only if they make a proper puzzle.
 * @typedef {Setting & { rows: Row[], width: number, header?: Row }} Table
 * @import { Reading } from './choose.js'
 * @import { Context, Find } from './reader.js'
 */

const LARGEST = 25;
const MARGIN = 'an empty row or column at the edge could be a margin or part of the grid';
const HEADER = 'the first row could be column labels or a row; remove it, or the empty last row';

/** @type {(rows: Row[]) => number} The commonest among the first rows. */
export function widthOf(rows) {
  const filled = rows.filter((row) => !row.spare);
  const widths = (filled.length ? filled : rows).slice(0, 5).map((row) => row.cells.length);
  const times = widths.map((width) => widths.filter((other) => other === width).length);
  return widths[times.lastIndexOf(Math.max(...times))];
}

/** @type {(row?: Row) => number} How many columns it may name. A row in order looks the same. */
function labelsIn(row) {
  const labels = row?.cells.filter((cell) => cell && !isProse(cell)) ?? [];
  return labels.length > 3 && isSequence(labels) ? labels.length : 0;
}

/** @type {(found: Row[], setting: Setting) => Find | undefined} Unless they are no grid at all. */
export function readTable(found, setting) {
  const table = tableOf(found, setting);
  const { rows, width, header, rules, margins, count, lines } = table;
  const lead = [...rows, { spare: false }].findIndex((row) => !row.spare);
  if (lead > LARGEST) return { length: rows[lead - LARGEST].index || 1 };
  // Nothing but empty rows is a grid at the top of a sheet, and its margin further down.
  const isEmptyGrid = rows.length === width && !(margins && (count || lines.peek(0).number > 3));
  if (rows.length < 3 || width < 4 || !(rows[lead] || header || isEmptyGrid)) return undefined;

  // Margins can make up a larger grid, so the smallest that has as many clues as rows is the one.
  // But a sheet may also be a grid as it stands, and one of 9x9 most likely is.
  /** @type {(reading: Reading, least?: number) => boolean} */
  const hasClues = ({ tokens, size }, least = size) =>
    tokens.filter((token) => !isBlank(token)).length >= least &&
    tokens.every((token) => isCell(token, size, rules));
  /** @type {Reading[]} */
  let all = [];
  for (const size of sizesOf(rules).filter((size) => size <= width)) {
    const isWhole = size === width && size === rows.length;
    if (isWhole) all = all.filter((one) => hasClues(one, size === 9 ? one.size : 1));
    if (isWhole || !all.some((one) => hasClues(one))) all.unshift(...readingsOf(table, size));
  }
  if (!all.length) return damaged(table);

  // A first row or column in order is clues if the grid is full with it. A reading that clashes
  // for want of a row, or by taking labels for clues, gives way to any other.
  const full = all.filter((one) => all[1] && isFull(one) && !clashes(one));
  const likely = all.filter((one) => !/labels|missing/.test(one.doubt ?? ''));
  return choose(full[0] ? full : likely[0] ? likely : all, setting, header ? HEADER : MARGIN);
}

/** @type {(found: Row[], setting: Setting) => Table} The rows up to a caption or a gap. */
function tableOf(found, setting) {
  const width = widthOf(found);
  const all = found.filter((row) => row.cells.length === width || !(row.spare || labelsIn(row)));
  const lead = all.findIndex((row) => !row.spare);
  const labels = labelsIn(all[lead]) && `${all[lead].cells}`;
  const rows = all.map(({ cells, index, spare }, i) => {
    const isHeader = labels && (i === lead || i > lead + 3) && `${cells}` === labels;
    const between = setting.lines.ahead.slice(i ? all[i - 1].index + 1 : index, index);
    return {
      cells,
      index,
      spare: isHeader || spare,
      gap: between.some(({ text }) => !text.trim()),
    };
  });
  // A grid may be whole after this many rows. A gap ends only one that has none inside it.
  const size = sizesOf(setting.rules).findLast((size) => size <= width) ?? width;
  const [enough, first] = [setting.margins ? Math.min(size, 6) : size, rows.find((row) => row.gap)];
  const end = rows.findIndex((row, i) => {
    const isOff =
      Math.abs(row.cells.length - width) > 1 && !setting.lines.peek(row.index).text.includes('|');
    return (isOff && (i >= size || (i > 3 && row.gap))) || (i >= enough && row === first);
  });
  const header = labels ? rows[lead] : undefined;
  return { ...setting, rows: end < 0 ? rows : rows.slice(0, end), width, header };
}

/** @type {(table: Table, size: number) => Reading[]} */
function readingsOf(table, size) {
  const { rows, width, header, rules, lines } = table;
  const [high, wide] = rules.box ?? usualBox(size);
  const spareRows = rows.map((row) => !!row.spare);
  return eachWay(spareRows, size, high, (kept) => {
    const [own, rest] = [kept.map((i) => rows[i]), rows.slice(kept[size - 1] + 1)];
    const isLast = rest.every((row) => row.spare);
    const isApart = rest[0]?.gap || !own.slice(1).some((row) => row.gap);
    const hasNext = rest.length >= size && isApart && rest[0].index > own[size - 1].index;
    const labels = header && !own.includes(header) ? labelsIn(header) : Infinity;
    const isEven = own.every((row) => row.cells.length === width);
    if (!isEven || !(isLast || hasNext) || labels < size) return [];
    if (isNoRow(own[0], table) || isNoRow(own[size - 1], table)) return [];

    // A header with a label for each column shows which they are.
    const shown = rows.filter((row) => (row === header && labels === size) || !row.spare);
    const spare = width > size ? spareColumns(own, shown, table) : Array(size).fill(false);
    return eachWay(spare, size, wide, (columns) => {
      const tokens = own.flatMap((row) => columns.map((i) => row.cells[i]));
      const draft = withCandidates({ size, tokens, rules });
      const isCells = most(draft.tokens, (token) => !token[1] || isCell(token, size, rules));
      if (!isCells || spare.includes(false, columns[size - 1] + 1)) return [];
      const [doubt, end] = [doubtAbout(draft, own, table), (isLast ? rows : own).slice(-1)[0]];
      const numbers = own.map((row) => lines.peek(row.index).number);
      return [{ ...draft, lines: numbers, doubt, length: end.index + 1 }];
    });
  });
}

/**
 * Tries the ways to keep `size` rows or columns, and pass over only spare ones on the way. Those
 * stand at the edge or, failing that, also between the boxes or, failing that, anywhere.
 * @type {(spare: boolean[], size: number, perBox: number, read: (kept: number[]) => Reading[]) => Reading[]}
 */
function eachWay(spare, size, perBox, read) {
  const filled = [...spare.keys()].filter((i) => !spare[i]);
  const starts = [...spare.keys()].slice(0, (filled[0] ?? spare.length) + 1);
  const spaced = (/** @type {number} */ step) =>
    starts.map((start) => [...Array(size).keys()].map((i) => start + i + Math.floor(i / step)));
  const isWay = (/** @type {number[]} */ kept) =>
    kept[size - 1] < spare.length && filled.every((i) => i > kept[size - 1] || kept.includes(i));
  for (const ways of [spaced(size), spaced(perBox), filled.length === size ? [filled] : []]) {
    const readings = ways.filter(isWay).flatMap(read);
    if (readings.length) return readings;
  }
  return [];
}

/** @type {(row: Row, table: Table) => unknown} A title, or labels that cannot be cells. */
const isNoRow = ({ spare, cells }, { width, rules }) =>
  spare && cells.some(Boolean) && !most(cells.filter(Boolean), (t) => isCell(t, width, rules));

/** @type {(own: Row[], shown: Row[], table: Table) => boolean[]} Margins, notes, and then labels. */
function spareColumns(own, shown, { margins }) {
  const isEmpty = (/** @type {string} */ cell) => !cell || isProse(cell);
  const spare = own[0].cells.map(
    (_, i) => !!margins && shown.every((row) => isEmpty(row.cells[i])),
  );
  // Labels and bullets stand on the left, or on both sides.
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
 * @type {(draft: import('./draft.js').Draft, own: Row[], table: Table) => string}
 */
function doubtAbout(draft, own, { rows, width, header, rules, margins, title, doubt }) {
  const [grid, first, last] = [inGroups(draft.tokens, draft.size), own[0], own[own.length - 1]];
  const runsOn = rows.some((row) => row.index === last.index + 1 && !row.spare);
  const isCutOut = width > own.length || rows.some((row) => row.spare && !own.includes(row));
  const sign =
    (isSequence(grid[0]) && 'the first row is column labels') ||
    (isSequence(grid.map((row) => row[0])) && 'the first column is row labels') ||
    (isCutOut && grid.some((row, i) => `${row}` === `${grid[i - 1]}`) && 'a row is doubled') ||
    (runsOn && 'a row is missing');
  if (sign && !rules.size && clashes(draft)) return `the clues clash, as if ${sign}`;
  // A margin may have taken the place of a lost row.
  const hasEmptyEdge = first.spare ? isCutOut || title : isCutOut && last.spare;
  return doubt || (margins && hasEmptyEdge && !header ? MARGIN : '');
}

/** @type {(table: Table) => Find | undefined} */
function damaged(table) {
  const { rows, width, header, rules, lines } = table;
  const start = rows.findIndex((row) => !row.spare || (row === header && !isNoRow(row, table)));
  const own = rows.slice(start, rows.findLastIndex((row) => !row.spare) + 1);
  const cells = own.map((row) => row.cells);
  const isCells = most(cells.flat(), (t) => isCell(t, width, rules) || /^[1-9]+$/.test(t));
  if (own.length < 3 || width > 3 * LARGEST || !isCells) return undefined;
  const isCaption = Math.abs(cells[0].length - width) > 1 && !cells[0].filter(isAlwaysBlank)[1];
  if (isCaption && !table.margins) return undefined;
  const numbers = own.map((row) => lines.peek(row.index).number);
  const end = own.length >= 2 * width ? own[width - 1] : rows[rows.length - 1];
  return { length: end.index + 1, error: wrongRows(cells, width, rules, numbers) };
}
