// Turns what the host sets into a grid.

import { emptyGrid } from '../core/grid.js';
import { checkRules } from '../core/rules.js';
import { parse, PuzzleError } from '../lib/index.js';
import { isDraft } from './features/index.js';
import { changed, withSymbols } from './grids.js';

/** @import { Memo, Mode } from '../types/element.js' */
/** @import { Grid, Puzzle, ReadOptions } from '../types/index.js' */

/**
 * @typedef {object} Config
 * @property {Puzzle | null | undefined} [puzzle]
 * @property {number | string | null | undefined} [size] Attributes and templates give text.
 * @property {ReadOptions['symbols'] | null} [symbols]
 * @property {boolean} [diagonal]
 * @property {string | null | undefined} [mode]
 * @property {Memo | null | undefined} [memo]
 */

/**
 * @param {Config} config
 * @returns {ReadOptions}
 */
function optionsOf({ size, symbols, diagonal }) {
  const list = typeof symbols === 'string' && symbols.includes(',') ? symbols.split(',') : symbols;
  return {
    size: size === undefined || size === null ? undefined : Number(size),
    symbols: list || undefined,
    diagonal,
  };
}

/**
 * @param {Puzzle} puzzle
 * @param {Config} changes
 * @param {Config} earlier
 * @returns {Grid}
 */
function read(puzzle, changes, earlier) {
  const isGrid = typeof puzzle === 'object' && 'cells' in puzzle;
  // The library refuses rules that are half drawn, so it checks the rest.
  if (isGrid && isDraft(puzzle)) {
    const { regions, cages, ...rest } = structuredClone(puzzle);
    return {
      ...read(rest, changes, earlier),
      ...(regions && { regions }),
      ...(cages && { cages }),
    };
  }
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
  if (changes.puzzle) return changed(read(changes.puzzle, changes, earlier), {});
  const { symbols, diagonal = grid.diagonal } = optionsOf(changes);
  const size = changes.size ?? ('size' in changes ? 9 : [...(symbols ?? [])].length || grid.size);
  const isSameSize = Number(size) === grid.size;
  const box = isSameSize ? grid.box : undefined;
  const empty = emptyGrid(Number(size), checkRules({ size: Number(size), box, symbols, diagonal }));
  if (!isSameSize) return empty;
  const kept = 'puzzle' in changes ? { ...empty, symbols: grid.symbols } : { ...grid, diagonal };
  return 'symbols' in changes ? withSymbols(kept, empty.symbols) : kept;
}

/**
 * @param {Config} changes
 * @returns {Mode | undefined}
 * @throws {PuzzleError}
 */
export function configuredMode({ mode }) {
  if (!mode) return undefined;
  if (mode === 'clues' || mode === 'play') return mode;
  throw new PuzzleError('option', `mode must be clues or play, not ${mode}`);
}
