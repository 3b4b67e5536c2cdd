// Turns a puzzle's tokens into a Grid, by way of its alphabet.

import { alphabetName, charactersFrom, numbersFrom, valueIn } from '../core/alphabets.js';
import { PuzzleError } from '../core/error.js';
import { emptyGrid } from '../core/grid.js';
import { sizeWithCells, usualBox } from '../core/rules.js';
import { boxOf, placeName } from '../core/units.js';
import { isAlwaysBlank, isBlank, isCell } from './tokens.js';

/** @import { Grid } from '../types/core.js' */

/**
 * A puzzle whose cells have been found, but not yet understood.
 * @typedef {object} Draft
 * @property {number} size
 * @property {string[]} tokens Row by row, as `spell` gives them.
 * @property {import('../core/rules.js').Rules} rules
 * @property {string[]} [entries] Like the tokens.
 * @property {string[][]} [marks] The tokens of each cell's pencil marks.
 * @property {string[]} [solution] The tokens of one that stood beside it.
 * @property {number[]} [lines] The line of each row, if they differ.
 * @property {'number' | 'string'} [type] What an array held. Text has no type.
 */

/** @type {(tokens: string[], rules: Draft['rules']) => Draft | undefined} If they are as many. */
export function draftOf(tokens, rules) {
  const size = sizeWithCells(tokens.length, rules);
  return size ? { size, tokens, rules } : undefined;
}

/** @type {(draft: Draft, only?: string) => boolean} Whether a clue stands twice in a unit. */
export function clashes({ size, tokens, rules }, only) {
  const shape = { size, box: rules.box ?? usualBox(size), regions: rules.variants?.regions };
  const seen = new Set();
  return tokens.some((token, cell) => {
    if (only ? token !== only : isBlank(token)) return false;
    const units = [`r${cell - (cell % size)}`, `c${cell % size}`, `b${boxOf(shape, cell)}`];
    return units.some((unit) => seen.size === seen.add(`${unit} ${token}`).size);
  });
}

/**
 * Sixteens of cells are 4x4 puzzles if they hold nothing above 4, and make no valid 16x16.
 * @param {string[]} tokens In a lone sixteen, one stray is a slip.
 */
export const areSmallPuzzles = (tokens) =>
  tokens.filter((token) => !isCell(token, 4)).length <= +(tokens.length === 16) &&
  (tokens.length !== 256 || clashes({ size: 16, tokens, rules: {} }));

/** @type {(draft: Draft) => boolean} Above 9x9, 0 and X may each be a symbol, once a row. */
export const isFull = ({ size, tokens }) =>
  !tokens.some(isAlwaysBlank) && tokens.filter(isBlank).length <= (size > 9 ? 2 * size : 0);

/** @type {(draft: Draft) => Draft} In a grid of candidates, the single ones are the clues. */
export function withCandidates(draft) {
  const { size, tokens, rules } = draft;
  if (tokens.some((token) => isAlwaysBlank(token) || (size <= 9 && token.includes('0'))))
    return draft;
  // Solvers and forums decorate cells: u1 for one that was typed in, *23 for one in a pattern.
  const decoration = size > 9 || rules.symbols ? /[^\p{L}\d.]/gu : /^[^\d.]|[-+]|[^\d.]$/g;
  const groups = tokens.map((token) => token.replace(decoration, ''));
  const isOne = (/** @type {string} */ token) => isCell(token, size, rules);
  const isGroup = (/** @type {string} */ token) =>
    !isOne(token) && !/(.).*\1|[-._*?]/u.test(token) && [...token].every(isOne);
  if (groups.includes('') || groups.filter(isGroup).length < 2) return draft;
  const marks = groups.map((token) => (isGroup(token) ? [...token] : []));
  return { ...draft, marks, tokens: groups.map((token) => (isGroup(token) ? '.' : token)) };
}

/**
 * The alphabets that hold all of a puzzle's symbols, the usual one first; docs/formats.md has the
 * table. If none does, it is the one with the fewest strays, so that an error can name them.
 * @type {(draft: Draft) => Grid['symbols'][]}
 */
function alphabetsOf(draft) {
  const { size, type, solution } = draft;
  const tokens = draft.tokens.concat(draft.entries ?? [], draft.marks?.flat() ?? []);
  const kinds = [...new Set(tokens)];
  const letters = kinds.filter((token) => /^[a-wyz]$/i.test(token));
  const isLower = letters.length > 0 && letters.every((letter) => letter >= 'a');
  /** @type {(first: number, isNumeric?: boolean) => Grid['symbols']} */
  const from = (first, isNumeric = type === 'number') =>
    isNumeric
      ? numbersFrom(first, size).map((number) => (type === 'string' ? `${number}` : number))
      : charactersFrom(first, size).map((symbol) => (isLower ? symbol.toLowerCase() : symbol));

  const top = kinds.find((t) => t === `${size}` || t.toLowerCase() === size.toString(36));
  const [zeros, tops] = ['0', top].map((kind) => tokens.filter((token) => token === kind).length);
  const [minusOne, hasOtherBlank] = [
    kinds.includes('-1'),
    kinds.some((t) => t !== '0' && isBlank(t)),
  ];
  const isScarce = zeros > 0 && zeros <= size && !clashes(draft, '0');
  if (size <= 9) return [from(zeros && !top && (minusOne || (hasOtherBlank && isScarce)) ? 0 : 1)];
  if (top && hasOtherBlank && isScarce && zeros > tops) {
    const [low, high] = [from(0, top.length > 1), from(1, top.length > 1)];
    const without = { ...draft, tokens: draft.tokens.map((token) => token.replace(top, '.')) };
    const message = `the symbols could be ${alphabetName(low)} with a stray ${top}, or ${alphabetName(high)} with 0 as a blank`;
    throw new PuzzleError('ambiguous', message, {
      readings: [gridIn(low, without), gridIn(high, draft)],
    });
  }

  const shown = zeros ? [!top && (hasOtherBlank || isScarce) ? 0 : 1] : undefined;
  const numbers = (shown ?? (size === 16 && minusOne ? [0, 1] : [1, 0])).map((n) => from(n, true));
  const characters = (shown ?? (size === 16 ? [0, 1] : [1, 0])).map((first) => from(first));
  const all =
    minusOne || size > 16 || type === 'number'
      ? [...numbers, ...characters]
      : [...characters, ...numbers];
  const isLettered = letters[0] || (size > 16 && type !== 'number' && kinds.every(isBlank));
  if (isLettered && shown?.[0] !== 0) all.unshift(from(10));
  const strays = all.map((symbols) => {
    const foreign = kinds.filter((token) => !isBlank(token) && !valueIn(symbols, token));
    return tokens.filter((token) => foreign.includes(token)).length;
  });
  const fitting = all.filter((_, i) => strays[i] === Math.min(...strays));
  const solved = fitting.find((symbols) => solution?.every((token) => valueIn(symbols, token)));
  return solved ? [solved] : fitting;
}

/** @type {(symbols: Grid['symbols'], draft: Draft) => Grid} */
function gridIn(symbols, { size, tokens, rules, entries, marks, lines }) {
  const grid = emptyGrid(size, { ...rules, symbols });
  const values = new Map();
  /** @type {(token: string, cell: number) => number} */
  const valueOf = (token, cell) => {
    if (values.has(token)) return values.get(token);
    const value = valueIn(symbols, token);
    values.set(token, value);
    // Among other blanks, these are a failed calculation and a character that was lost.
    const isOther = (/** @type {string} */ t) => t !== token && isBlank(t) && !valueIn(symbols, t);
    if (value || (isBlank(token) && !(/NaN|\?/.test(token) && tokens.some(isOther)))) return value;
    const shown = JSON.stringify(token.slice(0, 20)).slice(1, -1);
    const message = `'${shown}' at ${placeName(grid, cell)} is not one of ${alphabetName(symbols)}`;
    const row = Math.floor(cell / size);
    throw rowFault('symbol', message, row, lines?.[row], [cell]);
  };
  grid.cells.set(tokens.map(valueOf));
  if (entries?.some(valueOf)) grid.entries = Uint8Array.from(entries, valueOf);
  if (marks?.some((some) => some.length))
    grid.marks = marks.map((some, cell) => some.map((t) => valueOf(t, cell)).sort((a, b) => a - b));
  return grid;
}

/** @type {(draft: Draft) => Grid[]} One for each alphabet that fits, the usual one first. */
export const toGrids = (draft) =>
  (draft.rules.symbols ? [draft.rules.symbols] : alphabetsOf(draft)).map((symbols) =>
    gridIn(symbols, draft),
  );

/** @type {(draft: Draft) => Grid[]} As `toGrids`, but none in place of an error. */
export function tryGrids(draft) {
  try {
    return toGrids(draft);
  } catch (error) {
    if (error instanceof PuzzleError) return [];
    throw error;
  }
}

/**
 * An error in a row. Its message names the line too, unless that is the row's own number.
 * @type {(code: PuzzleError['code'], message: string, row: number, line?: number, cells?: number[]) => PuzzleError}
 */
export function rowFault(code, message, row, line, cells) {
  const place = line && line !== row + 1 ? `line ${line}: ` : '';
  return new PuzzleError(code, place + message, { line, cells });
}
