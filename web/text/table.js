// Finds the grid in rows of tokens. Every format that is written row by row ends here.
//
//     A B C D     A row or a column is spare if it may be no part of the grid: it is empty, or it
//   1 1 . . 4     may be a frame, a title or labels. A reading is a square that leaves out only
//   2 . . 1 .     spare rows and columns, and has nothing right below it but spare rows, or enough
//   - - - - -     rows for another grid.
//   3 . 1 . .
//   4 4 . . 2

import { sizesOf, usualBox } from '../core/rules.js';
import { choose } from './choose.js';
import { CLASH, doubtAbout, MARGIN, UNEVEN } from './doubts.js';
import { isFull, withCandidates } from './draft.js';
import { wrongRows } from './faults.js';
import { extentOf, isCaption, widthOf } from './rows.js';
import { columnsOf, isRegular, markSpare, waysToKeep } from './spare.js';
import { cluesOf, isCell, isEmpty, joined, most } from './tokens.js';

/**
 * @import { Reading } from './choose.js'
 * @import { Context, Find } from './reader.js'
 * @import { Row } from './rows.js'
 * @typedef {Context & { isSheet?: boolean, doubt?: string }} Setting A sheet may have margins.
 * @typedef {Setting & { rows: Row[], width: number }} Table
 */

/** @type {<T>(items: T[], test: (item: T) => unknown) => T[]} Those that pass, if any do. */
const prefer = (items, test) => (items.some(test) ? items.filter(test) : items);

/** @type {(found: Row[], setting: Setting) => Find | undefined} Unless they are no grid at all. */
export function readTable(found, setting) {
  const { rules, isSheet, count, lines } = setting;
  const marked = markSpare(found, setting);
  const width = widthOf(marked);
  // An empty row that is one cell short may have lost a clue, so it cannot be made to fit.
  const isLoose = (/** @type {Row} */ { cells }) => isEmpty(cells) && cells.length !== width - 1;
  const near = marked
    .map((row) => (isSheet && isLoose(row) ? { ...row, cells: Array(width).fill('') } : row))
    .filter((row) => !row.spare || !isCaption(row, width));
  const rows = near.filter(({ cells, spare }) => isSheet || !spare || cells.length === width);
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
  const isSparse = near.filter(({ spare }) => !spare).length < 3 && near.length > 2;
  const isRow = !near[0].spare || isSparse || /^\d+$/.test(setting.text);
  const isFirst = near[0].index === found[0].index;
  return isRow && isFirst ? wrongRows({ ...setting, rows: near, width }) : undefined;
}

/** @type {(table: Table, size: number) => Reading[]} */
function readingsOf(table, size) {
  const { rows, width, rules, lines, isSheet } = table;
  const [high, wide] = rules.box ?? usualBox(size);
  // The bars of a damaged drawing may show the boxes of another size.
  if (high * wide !== size) return [];
  return waysToKeep(rows, size, high).flatMap((kept) => {
    const [own, rest] = [kept.map((i) => rows[i]), rows.slice(kept[size - 1] + 1)];
    // No frame is two lines thick.
    if (!isSheet && kept.some((at, i) => at > kept[i - 1] + 2)) return [];
    const isLast = rest.every((row) => row.spare) && (isSheet || rest.length < 2);
    const last = own[size - 1].index;
    const hasGap = lines.ahead.slice(own[0].index, last).some(({ text }) => !text);
    const hasNext = rest.length >= size && rest[0].index > last + (hasGap ? 1 : 0);
    const isEnded = isLast || (hasNext && own.some(({ cells }) => !isEmpty(cells)));
    if (!isEnded || own.some(({ cells }) => cells.length !== width)) return [];
    const length = (isLast ? rows[rows.length - 1].index : last) + 1;
    const runsOn = rest[0]?.index === last + 1 && !rest[0].spare;
    const numbers = own.map(({ index }) => lines.peek(index).number);
    // Where there are rows for more, the lines count too. A rule may stand under the first row.
    const indexes = rows.length > size + 1 ? own.map(({ index }) => index) : [];
    const isSpacedAsOne = isRegular(kept, high, isSheet ? 1 : 2) && isRegular(indexes, high, 2);
    const columns = columnsOf(own, table);
    return waysToKeep(columns, size, wide).flatMap((places) => {
      const grid = own.map(({ cells }) => places.map((i) => cells[i]));
      const draft = withCandidates({ size, tokens: joined(grid), rules, lines: numbers });
      const isCells = most(draft.tokens, (token) => token.length < 2 || isCell(token, size, rules));
      if (!isCells || columns.slice(places[size - 1] + 1).some(({ spare }) => !spare)) return [];
      const isOne = isSpacedAsOne && isRegular(places, wide);
      // Pieces of small grids too often make a proper one.
      if (!isOne && size <= 6) return [];
      return { ...draft, length, doubt: isOne ? doubtAbout(draft, grid, runsOn, table) : UNEVEN };
    });
  });
}
