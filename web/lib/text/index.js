// Reads and writes puzzles.

import { PuzzleError } from '../error.js';

/** @import { Cell, Grid, Puzzle, ReadOptions } from '../../types/index.js' */
/** @typedef {Grid & { count: number }} Run Puzzles of one kind, back to back in `cells`. */

/** @type {Record<number, [number, number]>} */
const BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3], 12: [3, 4], 16: [4, 4], 25: [5, 5] };

/**
 * @param {Cell[]} tokens
 * @param {number} size
 */
function guessSymbols(tokens, size) {
  if (tokens.some((token) => typeof token === 'number')) {
    const first = size > 9 && tokens.includes(-1) && !tokens.includes(size) ? 0 : 1;
    return Array.from({ length: size }, (_, i) => first + i);
  }
  if (size === 25) return [...'ABCDEFGHIJKLMNOPQRSTUVWXY'];
  const hex = size === 16 && !tokens.includes('G');
  return [...(hex ? '0123456789ABCDEF' : '123456789ABCDEFGHIJKLMNO').slice(0, size)];
}

/** @type {typeof import('../../types/index.js').parse} */
export function parse(puzzle, options = {}) {
  if (typeof puzzle !== 'string' && !Array.isArray(puzzle)) {
    const grid = /** @type {Grid} */ (puzzle);
    if (!grid?.cells) throw new PuzzleError('type', 'a puzzle is a string, an array or a Grid');
    const [rows, columns] = options.box ?? grid.box;
    return {
      size: grid.size,
      box: [rows, columns],
      diagonal: options.diagonal ?? grid.diagonal,
      symbols: [...(options.symbols ?? grid.symbols)],
      cells: grid.cells.slice(),
    };
  }
  const tokens =
    typeof puzzle === 'string'
      ? [...puzzle.replace(/\s/g, '')]
      : puzzle.flatMap((row) => (typeof row === 'string' && row.length > 2 ? [...row] : row));
  const size = Math.sqrt(tokens.length);
  const box = options.box ?? BOXES[size];
  if (!box || box[0] * box[1] !== size) throw new PuzzleError('shape', `${tokens.length} cells`);
  const symbols = [...(options.symbols ?? guessSymbols(tokens, size))];
  const cells = Uint8Array.from(tokens, (token) => {
    const value = symbols.indexOf(token) + 1;
    if (value || [null, '', '.', '0', 0, -1].includes(token)) return value;
    throw new PuzzleError('symbol', `'${token}' is not a symbol`);
  });
  return { size, box: [box[0], box[1]], diagonal: options.diagonal ?? false, symbols, cells };
}

/** As `parse`, but the grid is valid only until the next call. */
export const peek = parse;

/** @type {typeof import('../../types/index.js').parseAll} */
export function parseAll(text, options) {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => parse(line.trim().split(' ')[0], options));
}

/**
 * @param {string | readonly Puzzle[]} puzzles
 * @param {ReadOptions} [options]
 * @returns {Generator<Run | undefined, void, undefined>}
 */
export function* readRuns(puzzles, options) {
  for (const puzzle of typeof puzzles === 'string' ? parseAll(puzzles, options) : puzzles) {
    yield { ...parse(puzzle, options), count: 1 };
  }
}

/** @type {typeof import('../../types/index.js').toRows} */
export function toRows({ size, symbols, cells }) {
  return Array.from({ length: size }, (_, row) =>
    Array.from(cells.subarray(row * size, (row + 1) * size), (value) => symbols[value - 1] ?? null),
  );
}

/** @type {typeof import('../../types/index.js').format} */
export function format(grid, style = 'line') {
  const rows = toRows(grid);
  if (style === 'csv') return rows.map((row) => row.join(',')).join('\n');
  const gap = style === 'grid' || grid.symbols.some((symbol) => `${symbol}`.length > 1) ? ' ' : '';
  const lines = rows.map((row) => row.map((symbol) => symbol ?? '.').join(gap));
  return lines.join(style === 'grid' ? '\n' : gap);
}
