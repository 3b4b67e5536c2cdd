// The sizes and alphabets on offer.

/** @import { Grid } from '../types/index.js' */
/** @typedef {Grid['box']} Box */
/** @typedef {Grid['symbols']} Symbols */

const SIZES = [4, 6, 8, 9, 10, 12, 15, 16, 20, 25];
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXY';

/**
 * The squarest box for a size, wider than tall.
 * @param {number} size
 * @returns {Box}
 */
export function usualBox(size) {
  const rows = [5, 4, 3, 2].find((rows) => size % rows === 0 && rows * rows <= size) ?? 1;
  return [rows, size / rows];
}

/**
 * The usual boxes, with a grid's own both ways round.
 * @param {Grid} grid
 * @returns {Box[]}
 */
export function boxesBeside({ box: [rows, columns] }) {
  /** @type {Box[]} */
  const boxes = [...SIZES.map(usualBox), [rows, columns], [columns, rows]];
  return distinct(boxes).sort((a, b) => a[0] * a[1] - b[0] * b[1] || a[0] - b[0]);
}

/**
 * The alphabets for a size, with the usual one first.
 * @param {number} size
 * @returns {Symbols[]}
 */
export function alphabetsFor(size) {
  /** @param {string} symbols */
  const take = (symbols) => [...symbols.slice(0, size)];
  /** @param {number} first */
  const numbers = (first) => Array.from({ length: size }, (_, rank) => `${first + rank}`);
  const fromZero = take(`0123456789${LETTERS}`);
  const fromOne = take(`123456789${LETTERS}`);
  const letters = take(LETTERS);
  if (size <= 9) return [fromOne, letters];
  if (size < 16) return [fromOne, fromZero, letters, numbers(1)];
  if (size === 16) return [fromZero, fromOne, letters, numbers(1), numbers(0)];
  return [letters, fromOne, numbers(1), numbers(0)];
}

/**
 * The alphabets for a grid's size, with its own among them.
 * @param {Grid} grid
 */
export const alphabetsBeside = ({ size, symbols }) => distinct([...alphabetsFor(size), symbols]);

/**
 * @template {unknown[]} T
 * @param {T[]} lists
 */
const distinct = (lists) => [...new Map(lists.map((list) => [`${list}`, list])).values()];

/** @param {Box} box */
export function shapeName([rows, columns]) {
  const size = rows * columns;
  return rows === columns ? `${size}×${size}` : `${size}×${size} (${rows}×${columns} boxes)`;
}

/** @param {Symbols} symbols */
export const alphabetName = (symbols) => `${symbols[0]}-${symbols.at(-1)}`;
