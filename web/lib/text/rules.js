// Checks the options that say how to read: the box, the alphabet and the diagonals.

import { PuzzleError } from '../error.js';

/** @import { Grid, ReadOptions } from '../../types/index.js' */

/**
 * What the caller has settled. The reader works out the rest.
 * @typedef {Partial<Omit<Grid, 'cells'>>} Rules
 */

/** The sizes that are recognised without an option. */
export const SIZES = [4, 6, 9, 12, 16, 25];

/** @type {Rules} */
const NO_RULES = {};

/** No symbol can be taken for a blank, a frame, a separator or the start of a formula. */
const SYMBOL = /^(?:[1-9]\d|(?![─-╿□○¦])[\p{L}\p{N}\p{So}])$/u;

/** @param {Rules} rules */
export const sizesOf = (rules) => (rules.size ? [rules.size] : SIZES);

/**
 * @param {number} count Cells in all.
 * @param {Rules} rules
 */
export const sizeWithCells = (count, rules) => sizesOf(rules).find((size) => size ** 2 === count);

/** @param {number} size */
export const isSize = (size) => Number.isInteger(size) && size >= 4 && size <= 25;

/**
 * The squarest box, wider than it is tall.
 * @param {number} size
 * @returns {Grid['box']}
 */
export function usualBox(size) {
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows) rows--;
  return [rows, size / rows];
}

/**
 * @param {ReadOptions | undefined} options
 * @param {'option' | 'type'} [code] The fault is of `type` where the options are a Grid's fields.
 * @returns {Rules}
 */
export function checkRules(options, code = 'option') {
  if (options === undefined) return NO_RULES;
  /** @type {(valid: unknown, message: string) => void} */
  const check = (valid, message) => {
    if (!valid) throw new PuzzleError(code, message);
  };
  check(
    options && typeof options === 'object' && !Array.isArray(options),
    'options must be an object',
  );
  const { box, diagonal, symbols } = options;
  check(diagonal === undefined || typeof diagonal === 'boolean', 'diagonal must be true or false');
  /** @type {Rules} */
  const rules = { diagonal };

  if (box !== undefined) {
    const isSide = (/** @type {number} */ side) => Number.isInteger(side) && side > 0;
    check(
      Array.isArray(box) && box.length === 2 && box.every(isSide) && isSize(box[0] * box[1]),
      'box must be [rows, columns], with 4 to 25 cells',
    );
    rules.box = [box[0], box[1]];
    rules.size = box[0] * box[1];
  }
  if (symbols !== undefined) {
    const isList = typeof symbols === 'string' || Array.isArray(symbols);
    const list = isList && symbols.length <= 50 ? [...symbols] : [];
    check(isSize(list.length), 'symbols must be a string or an array of 4 to 25 symbols');
    check(list.every(isSymbol), 'symbols must be letters, emoji or whole numbers from 0 to 99');
    check(new Set(list.map(String)).size === list.length, 'symbols must all differ');
    rules.size ??= list.length;
    check(rules.size === list.length, `the box needs ${rules.size} symbols, not ${list.length}`);
    rules.symbols = list;
  }
  return rules;
}

/** @param {unknown} symbol */
const isSymbol = (symbol) =>
  typeof symbol === 'number'
    ? symbol === (symbol & 127) && symbol < 100
    : typeof symbol === 'string' && SYMBOL.test(symbol) && symbol === symbol.normalize('NFKC');
