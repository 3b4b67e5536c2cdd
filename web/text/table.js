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
import { isAlwaysBlank, isBlank, isCell, isProse, isSequence, joined, most } from './tokens.js';

/**
 * @import { Reading } from './choose.js'
 * @import { Context, Find } from './reader.js'
 * @typedef {{ cells: string[], index: number, spare?: boolean }} Row Its line is `peek(index)`.
 * @typedef {Row & { line: number, gap: boolean }} Placed A gap is an empty line above it.
 * @typedef {Context & { margins?: boolean, doubt?: string }} Setting Whether empty columns are
 *   spare, and why the rows are to be trusted only if they make a proper puzzle.
 * @typedef {Setting & { rows: Placed[], width: number, header?: Row }} Table A header is
 *   column labels that have been taken off the rows.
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
  const { rows, width, rules, margins, count } = table;
  const lead = [...rows, { spare: false }].findIndex((row) => !row.spare);
  if (lead > LARGEST) return { length: rows[lead - LARGEST].index || 1 };
  if (rows.length < 3 || width < 4) return undefined;
  // Nothing but empty rows is a grid at the top of a sheet, and its margin further down.
  const isEmptyGrid = rows.length === width && !(margins && (count || rows[0].line > 3));
  if (!rows[lead] && !isEmptyGrid) return undefined;

  // A first row in order is tried as a row, and as a header, which may come again further down.
  const [header, labels] = [rows[lead], labelsIn(rows[lead])];
  const below = labels ? rows.slice(lead + 1) : [];
  const body = below.filter((row, i) => i < 4 || `${row.cells}` !== `${header.cells}`);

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
    else if (all.some((one) => hasClues(one))) continue;
    const headed = labels >= size ? readingsOf({ ...table, rows: body, header }, size) : [];
    all = [...readingsOf(table, size), ...headed, ...all];
  }
  if (!all.length) return damaged(table);

  // A first row or column in order is clues if the grid is full with it. A reading that clashes
  // for want of a row, or by taking labels for clues, gives way to any other.
  const full = all.filter((one) => all[1] && isFull(one) && !clashes(one));
  const likely = all.filter((one) => !/labels|missing/.test(one.doubt ?? ''));
  return choose(full[0] ? full : likely[0] ? likely : all, setting, labels ? HEADER : MARGIN);
}

/** @type {(found: Row[], setting: Setting) => Table} The rows up to a caption or a gap. */
function tableOf(found, setting) {
  const [width, lines] = [widthOf(found), setting.lines.ahead];
  const all = found.filter((row) => row.cells.length === width || !(row.spare || labelsIn(row)));
  const rows = all.map(({ cells, index, spare }, i) => {
    const gap = i > 0 && lines.slice(all[i - 1].index + 1, index).some(({ text }) => !text.trim());
    return { cells, index, spare, line: lines[index].number, gap };
  });

  // Either ends the table only once a grid may be whole, and a gap only if none came before it.
  const size = sizesOf(setting.rules).findLast((size) => size <= width) ?? width;
  const firstGap = rows.findIndex((row) => row.gap);
  const end = rows.findIndex(({ cells, index, gap }, i) => {
    const isCaption = Math.abs(cells.length - width) > 1 && !lines[index].text.includes('|');
    const isWhole = i >= size || (setting.margins && i > 5);
    return isCaption ? i >= size || (gap && i > 3) : isWhole && i === firstGap;
  });
  return { ...setting, rows: end < 0 ? rows : rows.slice(0, end), width };
}

/** @type {(table: Table, size: number) => Reading[]} */
function readingsOf(table, size) {
  const { rows, width, rules } = table;
  const [high, wide] = rules.box ?? usualBox(size);
  const spareRows = rows.map((row) => !!row.spare);
  return eachWay(spareRows, size, high, (kept) => {
    const [own, rest] = [kept.map((i) => rows[i]), rows.slice(kept[size - 1] + 1)];
    const [first, last, isLast] = [own[0], own[size - 1], rest.every((row) => row.spare)];
    // Where a grid has gaps inside it, something stands before the next one too.
    const isApart = rest[0]?.index > last.index + 1 || !own.slice(1).some((row) => row.gap);
    const hasNext = rest.length >= size && isApart && rest[0].index > last.index;
    const isEven = own.every((row) => row.cells.length === width);
    if (!isEven || !(isLast || hasNext) || isNoRow(first, table) || isNoRow(last, table)) return [];

    const [length, lines] = [((isLast && rest.at(-1)) || last).index + 1, own.map((r) => r.line)];
    const spare = width > size ? spareColumns(own, table) : Array(size).fill(false);
    return eachWay(spare, size, wide, (columns) => {
      if (spare.includes(false, columns[size - 1] + 1)) return [];
      const grid = own.map(({ cells }) => columns.map((i) => cells[i]));
      const draft = withCandidates({ size, tokens: joined(grid), rules, lines });
      const isCells = most(draft.tokens, (token) => !token[1] || isCell(token, size, rules));
      const reading = { ...draft, length };
      return isCells ? [{ ...reading, doubt: doubtAbout(reading, grid, own, table) }] : [];
    });
  });
}

/**
 * Tries the ways to keep `size` rows or columns, and pass over only spare ones on the way. Those
 * stand at the edge or, failing that, also between the boxes or, failing that, anywhere.
 * @type {(spare: boolean[], size: number, perBox: number, read: (kept: number[]) => Reading[]) => Reading[]}
 */
function eachWay(spare, size, perBox, read) {
  const all = spare.map((_, i) => i);
  const filled = all.filter((i) => !spare[i]);
  const starts = all.slice(0, (filled[0] ?? spare.length) + 1);
  const spaced = (/** @type {number} */ step) =>
    starts.map((start) => all.slice(0, size).map((i) => start + i + Math.floor(i / step)));
  const isWay = (/** @type {number[]} */ kept) =>
    kept[size - 1] < spare.length && filled.every((i) => i > kept[size - 1] || kept.includes(i));
  for (const ways of [spaced(size), spaced(perBox), filled.length === size ? [filled] : []]) {
    const readings = ways.filter(isWay).flatMap(read);
    if (readings.length) return readings;
  }
  return [];
}

/** @type {(row: Row, table: Table) => unknown} A title, or labels that cannot be cells. */
const isNoRow = (row, { width, rules }) =>
  (row.spare ? row.cells.some(Boolean) : labelsIn(row)) &&
  !most(row.cells.filter(Boolean), (cell) => isCell(cell, width, rules));

/** @type {(own: Row[], table: Table) => boolean[]} Margins and notes, and then labels or bullets. */
function spareColumns(own, { rows, header, margins = false }) {
  // A header with a label for each column shows which they are.
  const shown = rows.filter((row) => !row.spare).map((row) => row.cells);
  if (header && labelsIn(header) === own.length) shown.push(header.cells);
  const isEmpty = (/** @type {string} */ cell) => !cell || isProse(cell);
  const spare = own[0].cells.map((_, i) => margins && shown.every((cells) => isEmpty(cells[i])));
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
 * @type {(reading: Reading, grid: string[][], own: Placed[], table: Table) => string}
 */
function doubtAbout(reading, grid, own, { rows, width, header, rules, margins, title, doubt }) {
  const [first, last] = [own[0], own[own.length - 1]];
  const isCutOut = header || width > own.length || rows[own.length]?.index < reading.length;
  /** @type {(row: string[], i: number) => boolean} */
  const isDoubled = (row, i) => !own[i].spare && `${row}` === `${grid[i - 1]}`;
  const sign =
    (isSequence(grid[0]) && 'the first row is column labels') ||
    (isSequence(grid.map((row) => row[0])) && 'the first column is row labels') ||
    (isCutOut && grid.some(isDoubled) && 'a row is doubled') ||
    (rows.some((next) => next.index === last.index + 1 && !next.spare) && 'a row is missing');
  if (sign && !rules.size && clashes(reading)) return `the clues clash, as if ${sign}`;
  // A margin may have taken the place of a lost row.
  const hasEmptyEdge = first.spare ? isCutOut || title : isCutOut && last.spare;
  return doubt || (margins && hasEmptyEdge && !header ? (labelsIn(first) ? HEADER : MARGIN) : '');
}

/** @type {(table: Table) => Find | undefined} The error, if the rows are meant as a grid. */
function damaged(table) {
  const { width, rules, margins } = table;
  // A grid that has lost a row ends at its gap all the same.
  const gap = table.rows.findIndex((row) => row.gap);
  const rows = gap === width - 1 ? table.rows.slice(0, gap) : table.rows;
  const start = rows.findIndex((row) => !row.spare && !isNoRow(row, table));
  const own = rows.slice(start, rows.findLastIndex((row) => !row.spare) + 1);
  const [cells, lines] = [own.map((row) => row.cells), own.map((row) => row.line)];
  const isCells = most(joined(cells), (t) => isCell(t, width, rules) || /^[1-9]+$/.test(t));
  if (own.length < (margins ? 2 : 3) || width > 3 * LARGEST || !isCells) return undefined;
  const isCaption = Math.abs(cells[0].length - width) > 1 && !cells[0].filter(isAlwaysBlank)[1];
  // A title leaves the error to the lines after it, which other formats may read.
  if (margins ? rows[0].spare && isNoRow(rows[0], table) : isCaption) return undefined;
  const end = own.length >= 2 * width ? own[width - 1] : rows[rows.length - 1];
  return { length: end.index + 1, error: wrongRows(cells, width, rules, lines) };
}
