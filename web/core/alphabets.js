// The alphabets in common use, and what stands for a blank.

/** @import { Grid } from '../types/core.js' */

/** Each of these is a blank, typed or pasted, and can never be a symbol. */
export const BLANKS = '._*-';

/** Each of these is a blank unless it is a symbol. */
export const BLANKS_OR_SYMBOLS = '0xX';

/** @type {(first: number, size: number) => number[]} */
export function numbersFrom(first, size) {
  // `Array.from` takes ten times as long.
  const numbers = [];
  for (let i = 0; i < size; i++) numbers.push(first + i);
  return numbers;
}

const CHARACTERS = numbersFrom(0, 36).map((n) => n.toString(36).toUpperCase());

/**
 * Symbols of one character, which run on from the digits into the letters: 10 is A.
 * @type {(first: number, size: number) => string[]}
 */
export const charactersFrom = (first, size) => CHARACTERS.slice(first, first + size);

/**
 * The alphabets for a size, with the usual one first.
 * @param {number} size
 * @returns {string[][]}
 */
export function alphabetsFor(size) {
  const [fromZero, fromOne, letters] = [0, 1, 10].map((first) => charactersFrom(first, size));
  const [numbersFromZero, numbers] = [0, 1].map((first) => numbersFrom(first, size).map(String));
  if (size <= 9) return [fromOne, letters];
  if (size < 16) return [fromOne, fromZero, letters, numbers];
  if (size === 16) return [fromZero, fromOne, letters, numbers, numbersFromZero];
  return [letters, fromOne, numbers, numbersFromZero];
}

/**
 * `0-F` for an alphabet that is a range, else the whole list.
 * @param {Grid['symbols']} symbols
 */
export function alphabetName(symbols) {
  const ranks = symbols.map((symbol) => (+symbol >= 0 ? +symbol : parseInt(`${symbol}`, 36)));
  const isRange = ranks.every((rank, i) => rank === ranks[0] + i);
  return isRange ? `${symbols[0]}-${symbols.at(-1)}` : symbols.join(' ');
}

/**
 * The value that a text names, or 0. Letter case counts only where the alphabet has both.
 * @type {(symbols: Grid['symbols'], text: string) => number}
 */
export const valueIn = (symbols, text) =>
  symbols.findIndex((symbol) => `${symbol}` === text) + 1 ||
  symbols.findIndex((symbol) => `${symbol}`.toUpperCase() === text.toUpperCase()) + 1;
