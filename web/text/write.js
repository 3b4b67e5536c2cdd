// Writes a grid in its own symbols, so that it reads back as the same puzzle.
//
// Plain text shows only the clues. Where the reader would not get the rest from those, `line` is the
// grid's link, and `grid` and `csv` have the link above their rows.

import { checkGrid } from '../core/grid.js';
import { choiceOf } from '../core/options.js';
import { SIZES, usualBox } from '../core/rules.js';
import { hasRules } from '../rules/index.js';
import { isScarce } from './alphabet.js';
import { tryGrid } from './draft.js';
import { writeLink } from './link.js';
import { inGroups, tokensOf } from './tokens.js';

/** @import { Grid, Style } from '../types/index.js' */

export const STYLES = ['line', 'grid', 'csv', 'link', 'cells'];

const NO_OVERRIDES = {};

/** @param {Grid} grid Whether the reader would take its size to have these rules. */
const hasUsualShape = (grid) =>
  !hasRules(grid) && SIZES.includes(grid.size) && grid.box[0] === usualBox(grid.size)[0];

/** @param {Grid} grid Up to 9x9, these are the symbols whatever the clues are. */
const hasDigitsFromOne = ({ size, symbols }) =>
  size <= 9 && symbols.every((symbol, i) => symbol === '123456789'[i] || symbol === i + 1);

/**
 * All that the reader's choice of an alphabet depends on: which symbols appear, and whether `0` is
 * scarce (at most once in each row, column and box). Grids with the same signs get the same choice.
 * @type {(grid: Grid, blank: string) => string}
 */
function alphabetSigns(grid, blank) {
  const { cells, symbols } = grid;
  // A bit for each value that appears.
  let used = 0;
  for (let cell = 0; cell < cells.length; cell++) used |= 1 << cells[cell];
  // The value that is written as `0`: the blank's, unless `0` is a symbol.
  const zero = Math.max(symbols.indexOf('0'), symbols.indexOf(0)) + 1;
  const isZeroScarce = isScarce(cells, blank === '0' ? 0 : zero, grid);
  return `${symbols} ${blank} ${used} ${isZeroScarce}`;
}

/** The last answer of `showsAlphabet`. The solutions of a list all get the same. */
const latest = { signs: '', shows: false };

/**
 * Whether the reader would work out the grid's own alphabet from its clues, with this blank.
 * @type {(grid: Grid, blank: string) => boolean}
 */
function showsAlphabet(grid, blank) {
  if (hasDigitsFromOne(grid)) return true;
  const signs = alphabetSigns(grid, blank);
  if (signs !== latest.signs) {
    const read = tryGrid({ size: grid.size, tokens: tokensOf(grid, blank), rules: NO_OVERRIDES });
    latest.signs = signs;
    latest.shows = read?.symbols.join() === grid.symbols.join();
  }
  return latest.shows;
}

/**
 * The blank with which the clues show their alphabet, if there is one. Besides the usual blank, `0`
 * says that the symbols start at 1, and `-1` that they start at 0.
 * @type {(grid: Grid, usual: string) => string | undefined}
 */
function blankToShow(grid, usual) {
  if (showsAlphabet(grid, usual)) return usual;
  const other = { 1: '0', 0: '-1' }[grid.symbols[0]];
  const hasClue = grid.cells.some(Boolean);
  return other && hasClue && showsAlphabet(grid, other) ? other : undefined;
}

/**
 * Whether `format` writes nothing but the cells.
 * @param {Grid} grid
 */
export const isPlain = (grid) => hasUsualShape(grid) && blankToShow(grid, '.') !== undefined;

/**
 * With empty rows and columns, a sheet could be a smaller grid and its margins.
 * @param {Grid} grid
 */
function couldHaveMargins({ size, cells }) {
  const clues = [...cells.keys()].filter((cell) => cells[cell]);
  const rows = new Set(clues.map((cell) => Math.floor(cell / size)));
  const columns = new Set(clues.map((cell) => cell % size));
  // A 4x4 or 9x9 with under four clues is read whole: see `readingsOf` in kinds/margins.js.
  const fewest = size === 4 || size === 9 ? 4 : 1;
  return clues.length >= fewest && rows.size < size - 1 && columns.size < size - 1;
}

/** @type {(grid: Grid, blank: string) => boolean} Whether any cell takes two characters. */
const isWide = ({ symbols, cells }, blank) =>
  symbols.some((symbol) => /^\d\d$/.test(`${symbol}`)) || (blank === '-1' && cells.includes(0));

/** For `writeLine` to reuse: the character code of the blank, and then of up to 25 symbols. */
const codeOfValue = new Uint16Array(26);
/** @type {number[][]} Likewise, for each size: the character code of each cell. */
const codesBySize = [];

/** @type {(grid: Grid, blank: string) => string} */
function writeLine(grid, blank) {
  const { size, symbols, cells } = grid;
  let isNarrow = blank.length === 1;
  codeOfValue[0] = blank.charCodeAt(0);
  for (let i = 0; i < size; i++) {
    const symbol = `${symbols[i]}`;
    isNarrow &&= symbol.length === 1;
    codeOfValue[i + 1] = symbol.charCodeAt(0);
  }
  if (!isNarrow) return tokensOf(grid, blank).join(isWide(grid, blank) ? ' ' : '');
  // One call with all the codes is many times faster than joining strings.
  const codes = (codesBySize[size] ??= Array(cells.length).fill(0));
  for (let cell = 0; cell < cells.length; cell++) codes[cell] = codeOfValue[cells[cell]];
  return String.fromCharCode.apply(null, codes);
}

/** @type {(grid: Grid, blank: string) => string} */
function draw(grid, blank) {
  const { size, box, regions } = grid;
  const [high, wide] = regions ? [size, size] : box;
  const width = isWide(grid, blank) ? 2 : 0;
  const padded = tokensOf(grid, blank).map((token) => token.padStart(width));
  const boxes = inGroups(padded, wide).map((cells) => cells.join(' '));
  const lines = inGroups(boxes, size / wide).map((row) => `| ${row.join(' | ')} |`);
  // No line starts with + or -, which a spreadsheet would take for a formula.
  const rule = `|${lines[0].slice(1, -1).replace(/[^|]/gu, '-').replaceAll('|', '+')}|`;
  const bands = inGroups(lines, high).map((band) => band.join('\n'));
  return bands.join(`\n${rule}\n`);
}

/** @type {(grid: Grid, blank: string, style: Style) => string} */
function writeCells(grid, blank, style) {
  if (style === 'grid') return draw(grid, blank);
  if (style === 'csv') return inGroups(tokensOf(grid, blank), grid.size).join('\n');
  return writeLine(grid, blank);
}

/** @type {typeof import('../types/index.js').format} */
export function format(given, style = 'line') {
  const grid = checkGrid(given, NO_OVERRIDES);
  choiceOf(STYLES, style, 'style');
  if (style === 'link') return writeLink(grid);
  if (style === 'cells') return writeLine(grid, '.');

  const usualBlank = style === 'csv' && !couldHaveMargins(grid) ? '' : '.';
  const blank = hasUsualShape(grid) ? blankToShow(grid, usualBlank) : undefined;
  if (blank !== undefined) return writeCells(grid, blank, style);
  const link = writeLink({ ...grid, entries: undefined, marks: undefined });
  return style === 'line' ? link : `${link}\n${writeCells(grid, '.', style)}`;
}
