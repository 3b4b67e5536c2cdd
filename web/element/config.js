// Turns what the host sets into a grid.

import { parse, PuzzleError } from '../lib/index.js';
import { emptyGrid, withSymbols } from './grids.js';
import { usualBox } from './shapes.js';

/** @import { Grid, Puzzle, ReadOptions } from '../types/index.js' */

/**
 * @typedef {object} Config
 * @property {Puzzle | null | undefined} [puzzle]
 * @property {number | string | null | undefined} [size] Attributes and templates give text.
 * @property {ReadOptions['symbols'] | null} [symbols]
 * @property {boolean} [diagonal]
 */

/** @param {number | string} given */
function boxFor(given) {
  const size = Number(given);
  if (Number.isInteger(size) && size >= 4 && size <= 25) return usualBox(size);
  throw new PuzzleError('option', `size must be a whole number from 4 to 25, not ${given}`);
}

/**
 * @param {Config} config
 * @returns {ReadOptions}
 */
function optionsOf({ size, symbols, diagonal }) {
  const list = typeof symbols === 'string' && symbols.includes(',') ? symbols.split(',') : symbols;
  return {
    box: size === undefined || size === null ? undefined : boxFor(size),
    symbols: list || undefined,
    diagonal,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Config} changes
 * @param {Config} earlier
 */
function read(puzzle, changes, earlier) {
  const isGrid = typeof puzzle === 'object' && 'cells' in puzzle;
  try {
    return parse(puzzle, optionsOf(isGrid ? changes : { ...earlier, ...changes }));
  } catch {
    // The earlier size and symbols may have been meant for an earlier puzzle.
    return parse(puzzle, optionsOf({ diagonal: earlier.diagonal, ...changes }));
  }
}

/**
 * @param {Grid} grid The grid shown.
 * @param {Config} changes All that the host has just set, in any order.
 * @param {Config} earlier What it set before.
 * @returns {Grid}
 * @throws {PuzzleError}
 */
export function configuredGrid(grid, changes, earlier) {
  if (changes.puzzle) return read(changes.puzzle, changes, earlier);
  const { symbols, diagonal = grid.diagonal } = optionsOf(changes);
  const size = changes.size ?? ('size' in changes ? 9 : [...(symbols ?? [])].length || grid.size);
  const isSameSize = Number(size) === grid.size;
  const box = isSameSize ? grid.box : boxFor(size);
  // The reader checks the alphabet, and words the complaint.
  const empty = parse(emptyGrid(box, diagonal), { symbols });
  if (!isSameSize) return empty;
  const kept = { ...grid, diagonal, cells: 'puzzle' in changes ? empty.cells : grid.cells };
  return 'symbols' in changes ? withSymbols(kept, empty.symbols) : kept;
}
