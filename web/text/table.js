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
import { extentOf } from './rows.js';
import { cluesOf, isCell, isMargin, isProse, isSequence, joined, most } from './tokens.js';

/**
 * @import { Reading } from './choose.js'
 * @import { Context, Find } from './reader.js'
 * @import { Row } from './rows.js'
 * @typedef {Context & { isSheet?: boolean, doubt?: string }} Setting A sheet may have margins.
 * @typedef {Setting & { rows: Row[], width: number }} Table
 */

const MARGIN = 'an empty row or column at the edge could be a margin or part of the grid';
const LABELS = 'the first row or column could be labels, with a row or column missing';
const CLASH = 'the clues clash, as if a row is missing or doubled, or labels were taken for clues';

/** @type {<T>(items: T[], test: (item: T) => unknown) => T[]} Those that pass, if any do. */
const prefer = (items, test) => (items.some(test) ? items.filter(test) : items);

/** @param {string[]} cells */
const isEmpty = (cells) => !cells.some(Boolean);

/** @type {(found: Row[], setting: Setting) => Find | undefined} Unless they are no grid at all. */
export function readTable(found, setting) {
  const { rules, isSheet, count, lines } = setting;
  const isAbove = (/** @type {Row} */ { cells }) => isMargin(cells, rules) || isSequence(cells);
  const marked = found.flatMap((row, i) => {
    const labels = row.cells.filter((cell) => cell && !isProse(cell));
    const isOutside = i >= labels.length || found.slice(0, i).every(isAbove);
    const isHeader = labels.length > 3 && isOutside && isSequence(labels);
    if (isHeader && !most(labels, (label) => isCell(label, row.cells.length, rules))) return [];
    return { ...row, spare: row.spare || isHeader || (isSheet && isMargin(row.cells, rules)) };
  });
  const widths = prefer(marked, ({ spare }) => !spare).map(({ cells }) => cells.length);
  const width = widths[0] === widths[2] ? widths[0] : (widths[1] ?? widths[0] ?? 0);
  // An empty row that is one cell short may have lost a clue, so it cannot be made to fit.
  const isLoose = (/** @type {Row} */ { cells }) => isEmpty(cells) && cells.length !== width - 1;
  const rows = marked
    .map((row) => (isSheet && isLoose(row) ? { ...row, cells: Array(width).fill('') } : row))
    .filter(({ cells, spare }) => !spare || cells.length === width);
  const margin = [...rows, { spare: false }].findIndex(({ spare }) => !spare);
  if (margin > 25) return { length: rows[margin - 25].index || 1 };
  // Nothing but empty rows is a grid at the top of a sheet, and its margin further down.
  const isBelow = isSheet && (count || lines.peek(0).number > 3);
  if (width < 4 || (margin === rows.length && (margin !== width || isBelow))) return undefined;

  /** @type {(reading: Reading, least?: number) => boolean} */
  const hasClues = ({ tokens, size }, least = size) =>
    cluesOf(tokens).length >= least && tokens.every((token) => isCell(token, size, rules));
  /** @type {Reading[]} */
  let all = [];
  // Margins can make up a larger grid, so the smallest that has as many clues as rows is the one.
  // But a sheet may also be a grid as it stands, and one of 9x9 most likely is.
  for (const size of sizesOf(rules).filter((n) => n <= width && (isSheet || n >= width - 2))) {
    const table = { ...setting, width, rows: extentOf(rows, width, size) };
    const isWhole = size === width && size === table.rows.length;
    if (isWhole) all = all.filter((one) => hasClues(one, size === 9 ? one.size : 1));
    if (isWhole || !all.some((one) => hasClues(one))) all.unshift(...readingsOf(table, size));
  }
  // A first row or column in order is clues if the grid is full with it, and labels if it clashes.
  all = prefer(all, (one) => isFull(one) && !one.doubt);
  all = prefer(all, (one) => one.doubt !== CLASH);
  if (all.length) return choose(all, MARGIN);
  // What may be no row leaves the error to the lines after it, which other formats may read.
  const isRow = (margin === 0 || /^\d+$/.test(setting.text)) && rows[0].index === found[0].index;
  return isRow ? wrongRows({ ...setting, rows, width }) : undefined;
}

/**
 * The ways to keep `size` rows or columns, and pass over only spare ones on the way: all of those,
 * or those at the edge, or also one between each two boxes.
 * @type {(all: { spare?: boolean }[], size: number, perBox: number) => number[][]}
 */
function waysToKeep(all, size, perBox) {
  const filled = [...all.keys()].filter((i) => !all[i].spare);
  if (filled.length === size) return [filled];
  const [starts, places] = [numbersFrom(0, (filled[0] ?? all.length) + 1), numbersFrom(0, size)];
  const isWide = filled.some((i) => i >= filled[0] + size);
  return (isWide || all.length === size + size / perBox - 1 ? [size, perBox] : [size])
    .flatMap((run) => starts.map((start) => places.map((i) => start + i + Math.floor(i / run))))
    .filter((kept) => kept[size - 1] < all.length)
    .filter((kept) => filled.every((i) => i > kept[size - 1] || kept.includes(i)));
}

/** @type {(table: Table, size: number) => Reading[]} */
function readingsOf(table, size) {
  const { rows, width, rules, lines } = table;
  const [high, wide] = rules.box ?? usualBox(size);
  return waysToKeep(rows, size, high).flatMap((kept) => {
    const [own, rest] = [kept.map((i) => rows[i]), rows.slice(kept[size - 1] + 1)];
    const [isLast, last] = [rest.every((row) => row.spare), own[size - 1].index];
    const hasGap = lines.ahead.slice(own[0].index, last).some(({ text }) => !text);
    const hasNext = rest.length >= size && rest[0].index > last + (hasGap ? 1 : 0);
    const isEnded = isLast || (hasNext && own.some(({ cells }) => !isEmpty(cells)));
    if (!isEnded || own.some(({ cells }) => cells.length !== width)) return [];
    const length = (isLast ? rows[rows.length - 1].index : last) + 1;
    const runsOn = rest[0]?.index === last + 1 && !rest[0].spare;
    const numbers = own.map(({ index }) => lines.peek(index).number);
    const columns = columnsOf(own, table);
    return waysToKeep(columns, size, wide).flatMap((places) => {
      const grid = own.map(({ cells }) => places.map((i) => cells[i]));
      const draft = withCandidates({ size, tokens: joined(grid), rules, lines: numbers });
      const isCells = most(draft.tokens, (token) => token.length < 2 || isCell(token, size, rules));
      if (!isCells || columns.slice(places[size - 1] + 1).some(({ spare }) => !spare)) return [];
      return { ...draft, length, doubt: doubtAbout(draft, grid, runsOn, table) };
    });
  });
}

/** @type {(own: Row[], table: Table) => { spare?: boolean }[]} Spare: margins and labels. */
function columnsOf(own, { rows, width, isSheet }) {
  const filled = rows.filter(({ cells, spare }) => !spare && cells.length === width);
  const columns = numbersFrom(0, width).map((i) => ({
    cells: own.map(({ cells }) => cells[i]),
    spare: isSheet && filled.every(({ cells }) => !cells[i] || isProse(cells[i])),
  }));
  const used = columns.filter(({ spare }) => !spare);
  const [left, right] = [used[0], used.slice(own.length).at(-1)];
  if (left)
    left.spare = isSequence(left.cells) || (!isSheet && /^([-*])\1+$/.test(left.cells.join('')));
  if (right && used.length - Number(left.spare) > own.length) right.spare = isSequence(right.cells);
  return columns;
}

/**
 * A clash is a typo, and left to the solver, unless there is a sign that the shape is wrong.
 * @type {(draft: import('./draft.js').Draft, grid: string[][], runsOn: boolean, table: Table) => string}
 */
function doubtAbout(draft, grid, runsOn, { rows, rules, isSheet, passed, doubt }) {
  const isDoubled = grid.some((row, i) => `${row}` === `${grid[i - 1]}` && cluesOf(row).length);
  const hasLabels = [grid[0], grid[draft.size - 1], grid.map((row) => row[0])].some(isSequence);
  const hasOthers = rows.length > grid.length || /^\W*\w\w?[,;\t]/.test(passed.at(-1)?.text ?? '');
  const isSuspect = hasLabels || runsOn || (isDoubled && hasOthers);
  if (isSuspect && (hasOthers || !rules.size) && clashes(draft)) return CLASH;
  const isBegun =
    cluesOf(draft.tokens).length <= 2 * draft.size || !cluesOf(joined(grid.slice(-2)))[0];
  if (hasLabels && !rules.size && draft.size > 6 && !isBegun) return LABELS;
  // A margin, or the empty row under a title, may have taken the place of a lost row.
  const hasMargin = rows.filter((row) => isEmpty(row.cells)).length > grid.filter(isEmpty).length;
  const [top, bottom] = [isEmpty(grid[0]), isEmpty(grid[draft.size - 1])];
  const isUnsure = (top && passed.some(({ text }) => text)) || (hasMargin && (top || bottom));
  return doubt || (isSheet && isUnsure ? MARGIN : '');
}
