// The link format, which docs/links.md defines. A link once written must open in every later release.

import { numbersFrom } from '../core/alphabets.js';
import { emptyGrid } from '../core/grid.js';
import { checkRules } from '../core/rules.js';
import { LINK_VERSION, linkVersionOf, rulesFromLink, rulesToLink } from '../rules/index.js';
import { readList, writeNumbers } from '../rules/link-numbers.js';
import { puzzleError } from '../rules/words.js';
import { tokensOf } from './tokens.js';

/** @import { LinkParameters } from '../rules/field.js' */
/** @import { Grid, ReadOptions } from '../types/core.js' */
/** @typedef {Pick<ReadOptions, 'box' | 'symbols' | 'diagonal'>} Shape */

const USUAL_SYMBOLS = '123456789';

/** What may follow a link in a sentence. No parameter ends in these, except that `p` may in dots. */
const PUNCTUATION = /[.,;:!?)\]}>'"’”»…。]{1,8}$/;

/** @param {Grid} grid */
const blanksOf = ({ cells }) => [...cells.keys()].filter((cell) => !cells[cell]);

/**
 * @param {Grid} grid Its regions may be half drawn, with -1 for a cell that is in none.
 * @returns {string} A fragment, with its `#`.
 */
export function writeLink(grid) {
  const { box, symbols, cells } = grid;
  const gap = symbols.some((symbol) => [...`${symbol}`].length > 1) ? ',' : '';
  const escaped = symbols.map(encodeURIComponent);
  const version = linkVersionOf(grid);
  const clues = tokensOf({ symbols: escaped, cells }, '.');
  /** @type {LinkParameters} */
  const parameters = {
    // A version 1 page looks for `p` first, and must find it to see the version and refuse it.
    p: version > 1 && !cells.some(Boolean) ? '' : clues.join(gap),
    v: version > 1 ? `${version}` : undefined,
    box: box[0] === box[1] ? undefined : box.join('x'),
    symbols: escaped.join(gap) === USUAL_SYMBOLS ? undefined : escaped.join(gap),
    ...rulesToLink(grid),
    ...progressToLink(grid),
  };
  const pairs = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const link = `#${pairs.map((pair) => pair.join('=')).join('&')}`;
  // Mail and chat programs end a link before a final dot, and linkify-it at the 21st dot in a row.
  return link.replace(/\.$/, '.&v=1').replace(/(\.{20})\./g, '$1%2E');
}

/**
 * @param {Grid} grid
 * @returns {LinkParameters}
 */
function progressToLink(grid) {
  const { entries, marks } = grid;
  /** @param {(cell: number) => number} numberAt */
  function write(numberAt) {
    const numbers = blanksOf(grid).map(numberAt);
    return numbers.some(Boolean) ? writeNumbers(numbers) : undefined;
  }
  /** @param {number[]} values */
  const setOf = (values) => values.reduce((set, value) => set | (1 << (value - 1)), 0);
  return {
    entries: entries && write((cell) => entries[cell]),
    marks: marks && write((cell) => setOf(marks[cell])),
  };
}

/**
 * A link may have come through HTML, or have ended a sentence.
 * @param {string} fragment With its `#`.
 * @returns {LinkParameters}
 */
export function parametersOf(fragment) {
  const pairs = [...new URLSearchParams(fragment.slice(1).replaceAll('&amp;', '&'))];
  const last = pairs.at(-1);
  if (last) last[1] = last[0] === 'p' ? endOfCells(last[1]) : last[1].replace(PUNCTUATION, '');
  return Object.fromEntries(pairs);
}

/**
 * Drops the punctuation after the last cell. Dots are blanks, but for one after a whole grid.
 * @param {string} text
 */
function endOfCells(text) {
  const bare = text.replace(PUNCTUATION, '');
  const dots = /^[.,]*/.exec(text.slice(bare.length))?.[0].replace(/,$/, '') ?? '';
  /** @param {string} cells */
  const isSquare = (cells) => Number.isInteger(Math.sqrt(split(cells).length));
  const isFullStop = dots === '.' && isSquare(bare);
  return isFullStop ? bare : bare + dots;
}

/**
 * Whether a fragment is meant as a link to a puzzle, as `#top` is not.
 * @param {string} fragment With its `#`.
 */
export const isLink = (fragment) => /^#(?:.*&(?:amp;)?)?[pv]=/.test(fragment);

/**
 * @param {string} fragment With its `#`.
 * @param {(text: string, shape: Shape) => Grid} readCells Works out the alphabet of a hand-made
 *   link, whose cells are not in the symbols that it gives.
 * @param {Shape & { draft?: boolean }} [given] These override the link's own. With `draft`, the
 *   regions may be half drawn.
 * @returns {Grid} For `checkGrid`, which refuses impossible rules.
 */
export function readLink(fragment, readCells, given = {}) {
  const parameters = parametersOf(fragment);
  const { p, v = '1', box, symbols } = parameters;
  const version = numbersFrom(1, LINK_VERSION).find((known) => `${known}` === v);
  if (!version) throw puzzleError('format', 'link.later', {});
  if (p === undefined || (p === '' && version === 1)) throw puzzleError('format', 'link.empty', {});

  /** @type {Shape} */
  const shape = {
    box: given.box ?? (box === undefined ? undefined : readBox(box)),
    symbols: given.symbols ?? (symbols ? readSymbols(symbols) : undefined),
  };
  const grid = readWritten(p, shape) ?? readCells(p, shape);
  const rules = rulesFromLink(parameters, grid.size);
  if (linkVersionOf(rules) < version) throw puzzleError('format', 'link.cut', {});
  if (!given.draft && rules.regions?.includes(-1)) throw puzzleError('rules', 'link.halfDrawn', {});
  const diagonal = given.diagonal ?? rules.diagonal ?? false;
  return { ...grid, ...rules, diagonal, ...progressFromLink(parameters, grid) };
}

/** @param {string} list */
const split = (list) => (/[, ]/.test(list) ? list.split(/[, ]/) : [...list]);

/** @param {string} text */
const readSymbols = (text) => (/^[\d,]+,\d+$/.test(text) ? split(text).map(Number) : split(text));

/**
 * @param {string} text
 * @returns {[number, number]} Still to be checked.
 */
function readBox(text) {
  const [, rows, columns] = /^(\d+)x(\d+)$/.exec(text) ?? [];
  return [Number(rows), Number(columns)];
}

/**
 * The cells as `writeLink` gives them, which leaves nothing to work out.
 * @param {string} text
 * @param {Shape} shape
 */
function readWritten(text, shape) {
  const rules = checkRules(shape);
  const grid = emptyGrid(rules.size ?? USUAL_SYMBOLS.length, rules);
  if (!text) return grid;
  const known = ['.', ...(rules.symbols ?? USUAL_SYMBOLS)].map(String);
  const values = split(text).map((token) => known.indexOf(token));
  const isWhole = known.length === grid.size + 1 && values.length === grid.cells.length;
  if (!isWhole || values.includes(-1)) return undefined;
  grid.cells.set(values);
  return grid;
}

/**
 * @param {LinkParameters} parameters
 * @param {Grid} grid
 */
function progressFromLink(parameters, grid) {
  const { size, cells } = grid;
  /** @type {(name: string, most: number) => number[]} */
  function byCell(name, most) {
    const numbers = readList(parameters[name], name, blanksOf(grid).length, most);
    let next = 0;
    return Array.from(cells, (clue) => (clue ? 0 : numbers[next++]));
  }
  /** @param {number} set */
  const valuesIn = (set) => numbersFrom(1, size).filter((value) => set & (1 << (value - 1)));
  /** @type {Pick<Grid, 'entries' | 'marks'>} */
  const progress = {};
  if ('entries' in parameters) progress.entries = Uint8Array.from(byCell('entries', size));
  if ('marks' in parameters) progress.marks = byCell('marks', 2 ** size - 1).map(valuesIn);
  return progress;
}
