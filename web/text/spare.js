// Which rows and columns of a table may be no part of its grid, and the ways to leave them out.

import { numbersFrom } from '../core/alphabets.js';
import { isCell, isMargin, isProse, isSequence, most } from './tokens.js';

/** @import { Row } from './rows.js' */
/** @import { Setting, Table } from './table.js' */

/** @type {(found: Row[], setting: Setting) => Row[]} Labels that are no cells begin or end them. */
export function markSpare(found, { rules, isSheet }) {
  const top = found.findIndex(({ cells }) => !isMargin(cells, rules) && !isSequence(cells));
  const marked = [];
  let hasCorner = false;
  for (const [i, row] of found.entries()) {
    const [labels, isAbove] = [row.cells.filter((c) => c && !isProse(c)), top < 0 || i <= top];
    const isHeader = labels.length > 3 && (isAbove || i >= labels.length) && isSequence(labels);
    const isRow = !isHeader || most(labels, (label) => isCell(label, row.cells.length, rules));
    const spare = row.spare || isHeader || (isSheet && isMargin(row.cells, rules));
    if (isRow) marked.push({ ...row, spare });
    else if (isAbove) hasCorner = !row.cells[0];
    else break;
  }
  // What counts up below an empty corner is no column of clues.
  const first = marked.slice(0, 4).map(({ cells }) => cells[0]);
  if (!hasCorner || !isSequence(first)) return marked;
  return marked.map((row) => ({ ...row, cells: row.cells.slice(1) }));
}

/** @type {(own: Row[], table: Table) => { spare?: boolean }[]} Spare: margins and labels. */
export function columnsOf(own, { rows, width, isSheet }) {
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
 * The ways to keep `size` rows or columns, and pass over only spare ones on the way: all of those,
 * or those at the edge, or also one between each two boxes.
 * @type {(all: { spare?: boolean }[], size: number, perBox: number) => number[][]}
 */
export function waysToKeep(all, size, perBox) {
  const filled = [...all.keys()].filter((i) => !all[i].spare);
  const whole = filled.length === size ? [filled] : [];
  if (whole.length && isRegular(filled, perBox)) return whole;
  const [starts, places] = [numbersFrom(0, (filled[0] ?? all.length) + 1), numbersFrom(0, size)];
  const isWide = filled.some((i) => i >= filled[0] + size);
  return (isWide || all.length === size + size / perBox - 1 ? [size, perBox] : [size])
    .flatMap((run) => starts.map((start) => places.map((i) => start + i + Math.floor(i / run))))
    .filter((kept) => kept[size - 1] < all.length)
    .filter((kept) => filled.every((i) => i > kept[size - 1] || kept.includes(i)))
    .concat(whole);
}

/** @type {(places: number[], perBox: number, from?: number) => boolean} In boxes, and between. */
export function isRegular(places, perBox, from = 1) {
  const steps = places.map((place, i) => Math.max(1, place - places[i - 1]));
  const [inner, outer] = [steps[places.length - 1], steps[perBox]];
  // Boxes stand no closer than cells do, and one wide gap in the middle is no pattern.
  if (outer < inner || (places.length === 2 * perBox && outer > inner + 1)) return false;
  return steps.every((step, i) => i < from || step === (i % perBox ? inner : outer));
}
