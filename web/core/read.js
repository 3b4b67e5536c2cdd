// Reads a Grid, an array, or one line with a character for each cell. Where a puzzle could be read
// in more than one way, it is refused here and left to web/text/.

import { alphabetName, alphabetsFor, BLANKS, numbersFrom } from './alphabets.js';
import { demand, PuzzleError } from './error.js';
import { MAX_CELLS, MAX_SIZE } from './generated/layout.js';
import { checkGrid, emptyGrid } from './grid.js';
import { readCleanLine } from './line.js';
import { checkRules, sizeWithCells } from './rules.js';
import { placeName } from './units.js';
import { isList, withVariants } from './variants.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Rules } from './rules.js' */

/** @param {string} token An empty one is a blank too. */
const isBlank = (token) => token.length < 2 && BLANKS.includes(token);

/** @type {import('./work.js').Setup['peek']} */
export function peek(puzzle, options) {
  const rules = checkRules(options);
  if (typeof puzzle !== 'string' && !isList(puzzle)) return checkGrid(puzzle, rules);
  const clean = typeof puzzle === 'string' && readCleanLine(puzzle, rules);
  return clean ? withVariants(clean, rules.variants) : readCells(cellsOf(puzzle), rules);
}

/**
 * @param {string | (ArrayLike<unknown> & Iterable<unknown>)} puzzle
 * @returns {unknown[]}
 */
function cellsOf(puzzle) {
  demand(puzzle.length <= 4 * MAX_CELLS, 'too-large', 'this is too long for one puzzle');
  const items = [...(typeof puzzle === 'string' ? puzzle.trim() : puzzle)];
  demand(items.length, 'empty', 'there is no puzzle');
  /** @type {(item: unknown) => item is ArrayLike<unknown> & Iterable<unknown>} */
  const isRow = (item) => isList(item) || (typeof item === 'string' && item.length > 2);
  if (!items.some(isRow)) return items;
  return items.flatMap((item, i) => {
    const row = isRow(item) && item.length <= 2 * MAX_SIZE ? [...item] : [];
    demand(row.length === items.length, 'shape', `row ${i + 1} needs ${items.length} cells`);
    return row;
  });
}

/** @type {(cells: unknown[], rules: Rules) => Grid} */
function readCells(cells, rules) {
  const size = sizeWithCells(cells.length, rules);
  const expected = rules.size ? rules.size ** 2 : '81 for a 9x9 or 256 for a 16x16';
  demand(size, 'shape', `${cells.length} cells, expected ${expected}`);
  const isCell = (/** @type {unknown} */ cell) =>
    cell === null || typeof cell === 'string' || typeof cell === 'number';
  demand(cells.every(isCell), 'type', 'each cell must be a string, a number or null');

  const tokens = cells.map((cell) => `${cell ?? ''}`);
  const isNumeric = cells.some((cell) => typeof cell === 'number');
  const symbols = rules.symbols ?? chooseAlphabet(tokens, size, isNumeric);
  const [grid, names] = [emptyGrid(size, { ...rules, symbols }), symbols.map(String)];
  tokens.forEach((token, cell) => {
    grid.cells[cell] = names.indexOf(token) + 1;
    if (grid.cells[cell] || token === '0' || isBlank(token)) return;
    const fault = `at ${placeName(grid, cell)} is not one of ${alphabetName(symbols)}`;
    throw new PuzzleError('symbol', `'${token.slice(0, 20)}' ${fault}`, { cells: [cell] });
  });
  return grid;
}

/**
 * The usual alphabet, if nothing speaks for another.
 * @type {(tokens: string[], size: number, isNumeric: boolean) => Grid['symbols']}
 */
function chooseAlphabet(tokens, size, isNumeric) {
  const symbols = isNumeric ? numbersFrom(1, size) : alphabetsFor(size)[0];
  const zeros = tokens.filter((token) => token === '0').length;
  const zeroIsBlank = !tokens.some(isBlank) && zeros > size;
  const showsDigit = tokens.some((token) => /\d/.test(token));
  const isClear =
    (!zeros || zeroIsBlank !== (symbols[0] === '0') || tokens.includes(`${size}`)) &&
    (size <= 9 || size > 16 || showsDigit || tokens.every(isBlank));
  demand(isClear, 'ambiguous', 'the clues do not show their alphabet; give the symbols option');
  return symbols;
}
