// Writes a grid in its own symbols.

import { demand } from '../core/error.js';
import { checkGrid } from '../core/grid.js';
import { tryGrids } from './draft.js';
import { writeLink } from './link.js';
import { inGroups } from './tokens.js';

/** @import { Grid } from '../types/core.js' */

/** @type {typeof import('../types/index.js').format} */
export function format(given, style = 'line') {
  const grid = checkGrid(given, {});
  const isStyle = ['line', 'grid', 'csv', 'link'].includes(style);
  demand(isStyle, 'option', "style must be 'line', 'grid', 'csv' or 'link'");
  // Only a link can hold these rules. A full grid is an answer, and needs none.
  const hasRules = (grid.regions || grid.extra || grid.cages) && grid.cells.includes(0);
  const link = hasRules && writeLink({ ...grid, entries: undefined, marks: undefined });
  if (style === 'link') return writeLink(grid);
  if (style === 'line' && link) return link;

  const tokens = tokensOf(grid, link ? '.' : blankFor(grid, style));
  const isWide = [...grid.symbols, ...tokens].some((token) => /^\d\d$|^-1$/.test(`${token}`));
  if (style === 'line') return tokens.join(isWide ? ' ' : '');
  const text =
    style === 'csv' ? inGroups(tokens, grid.size).join('\n') : draw(tokens, grid, isWide);
  return link ? `${link}\n${text}` : text;
}

/** @type {(grid: Grid, blank: string) => string[]} */
export function tokensOf({ symbols, cells }, blank) {
  const names = [blank, ...symbols.map(String)];
  const tokens = [];
  for (const value of cells) tokens.push(names[value]);
  return tokens;
}

/**
 * Where the clues do not show which alphabet they are from, the blank may: 0 says that the symbols
 * start at 1, and -1 that they start at 0.
 * @type {(grid: Grid, style: string) => string}
 */
function blankFor(grid, style) {
  const { size, box, symbols, cells } = grid;
  if (!cells.includes(0)) return '';
  const usual = style === 'csv' && !hasMargins(grid) ? '' : '.';
  const telling = { 1: '0', 0: '-1' }[symbols[0]];
  if (!telling || (size <= 9 && telling === '0') || !cells.some(Boolean)) return usual;
  /** @param {string} blank */
  const readsBack = (blank) => {
    const [read] = tryGrids({ size, tokens: tokensOf(grid, blank), rules: { box } });
    return `${read?.symbols}` === `${symbols}`;
  };
  return !readsBack(usual) && readsBack(telling) ? telling : usual;
}

/**
 * Whether empty fields could make the grid look like a smaller one in a sheet.
 * @param {Grid} grid
 */
function hasMargins({ size, cells }) {
  const clues = [...cells.keys()].filter((cell) => cells[cell]);
  const least = size === 4 || size === 9 ? 4 : 1;
  const used = [clues.map((cell) => cell % size), clues.map((cell) => Math.floor(cell / size))];
  return clues.length >= least && used.every((lines) => new Set(lines).size < size - 1);
}

/** @type {(tokens: string[], grid: Grid, isWide: boolean) => string} */
function draw(tokens, { size, box, regions }, isWide) {
  const [high, wide] = regions ? [size, size] : box;
  const padded = tokens.map((token) => token.padStart(isWide ? 2 : 0));
  const boxes = inGroups(padded, wide).map((cells) => cells.join(' '));
  const lines = inGroups(boxes, size / wide).map((row) => `| ${row.join(' | ')} |`);
  // No line starts with + or -, which a spreadsheet would take for a formula.
  const rule = `|${lines[0].slice(1, -1).replace(/[^|]/gu, '-').replaceAll('|', '+')}|`;
  return inGroups(lines, high)
    .map((band) => band.join('\n'))
    .join(`\n${rule}\n`);
}
