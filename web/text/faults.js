// Says why cells make no grid, and where.

import { PuzzleError } from '../core/error.js';
import { isSize, SIZES, sizesOf, usualBox } from '../core/rules.js';
import { rowFault, tryGrids } from './draft.js';

/** @import { Rules } from '../core/rules.js' */

/** @type {(error: unknown, line: number) => PuzzleError} Gives it a line, unless it has one. */
export function onLine(error, line) {
  if (!(error instanceof PuzzleError)) throw error;
  const { code, message, readings, cells } = error;
  if (error.line) return error;
  return new PuzzleError(code, `line ${line}: ${message}`, { readings, cells, line });
}

/** @type {(tokens: string[], rules: Rules) => PuzzleError} If they make a square, it offers that. */
export function wrongCount(tokens, rules) {
  const [length, size] = [tokens.length, Math.sqrt(tokens.length)];
  const isUnusual = !rules.size && isSize(size) && !SIZES.includes(size);
  const [high, wide] = usualBox(isUnusual ? size : 1);
  /** @type {(...box: [number, number]) => import('../types/core.js').Grid[]} */
  const gridIn = (...box) => tryGrids({ size, tokens, rules: { ...rules, box } }).slice(0, 1);
  const readings = high > 1 ? [...gridIn(high, wide), ...gridIn(wide, high)] : [];
  const unshaped = `a grid of ${size}x${size} does not show the shape of its boxes`;
  if (readings.length) return new PuzzleError('ambiguous', unshaped, { readings });
  const near = rules.size ?? SIZES.find((side) => Math.abs(side - size) < side / 20);
  if (near === size) return new PuzzleError('shape', `${length} cells that are part of no puzzle`);
  const expected = near ? near ** 2 : '81 for a 9x9 or 256 for a 16x16';
  return new PuzzleError('shape', `${length} cell${length === 1 ? '' : 's'}, expected ${expected}`);
}

/** @type {(rows: string[][], width: number, rules: Rules, lines: number[]) => PuzzleError} */
export function wrongRows(rows, width, rules, lines) {
  const height = rows.length;
  const distance = (/** @type {number} */ side) => (side === width ? -1 : Math.abs(side - height));
  const [size] = sizesOf(rules).toSorted((a, b) => distance(a) - distance(b));
  const isEven = rows.every((row) => row.length === width);
  const square = isEven && height === width ? wrongCount(rows.flat(), rules) : undefined;
  const unread =
    (square && width === size && 'the rows hold something that is neither a cell nor candidates') ||
    (height === 27 && width > 9 && 'candidates in a small square in each cell are not read') ||
    (height === size && width >= 2 * size && 'grids side by side are not read');
  if (unread) return new PuzzleError('format', unread);
  if (square?.readings) return square;
  const expected = height === size && (isEven || width < size) ? size : width;
  const bad = rows.findIndex((row) => row.length !== expected);
  if (bad < 0)
    return rowFault('shape', `the grid has ${height} rows, expected ${size}`, 0, lines[0]);
  return rowFault(
    'shape',
    `row ${bad + 1} has ${rows[bad].length} cells, expected ${expected}`,
    bad,
    lines[bad],
  );
}
