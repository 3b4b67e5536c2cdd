// Turns what the host sets into a grid.

import { emptyGrid } from '../core/grid.js';
import { checkRules } from '../core/rules.js';
import { parse, parsing } from '../lib/read.js';
import element from '../messages/en/element.js';
import { errorsOf } from '../messages/error.js';
import { changed, sameData, withSymbols } from './grids.js';
import { splitDraft } from './state/draft.js';

/** @import { Memo, Mode } from '../types/element.js' */
/** @import { GenerateOptions, Grid, Level, Puzzle, ReadOptions } from '../types/index.js' */
/** @import { Reading } from '../lib/read.js' */
/** @import { Drawn } from './state/draft.js' */

const puzzleError = errorsOf(element);

/**
 * @typedef {object} Config
 * @property {Puzzle | null | undefined} [puzzle]
 * @property {number | string | null | undefined} [size] Attributes and templates give text.
 * @property {ReadOptions['symbols'] | null} [symbols]
 * @property {boolean} [diagonal]
 * @property {string | null | undefined} [mode]
 * @property {Level | null | undefined} [level]
 * @property {string | number | null | undefined} [seed]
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
 * @returns {Reading}
 */
function* reading(puzzle, changes, earlier) {
  const options = optionsOf({ ...earlier, ...changes });
  try {
    return changed(yield* parsing(puzzle, options), {});
  } catch (error) {
    // The earlier size and symbols may have been meant for an earlier puzzle.
    const fewer = optionsOf({ diagonal: earlier.diagonal, ...changes });
    if (sameData(fewer, options)) throw error;
    return changed(yield* parsing(puzzle, fewer), {});
  }
}

/**
 * It pauses only for a puzzle that takes a long search to read.
 * @param {Grid} shown
 * @param {Config} changes All that the host has just set, in any order.
 * @param {Config} earlier What it set before.
 * @returns {Generator<undefined, Drawn, void>}
 */
export function* configuringGrid(shown, changes, earlier) {
  const { puzzle } = changes;
  if (!puzzle) return { grid: reshaped(shown, changes), draft: null };
  const isGrid = typeof puzzle === 'object' && 'cells' in puzzle;
  if (!isGrid) return { grid: yield* reading(puzzle, changes, earlier), draft: null };
  const { grid, draft } = splitDraft(puzzle);
  return { grid: changed(parse(grid, optionsOf(changes)), {}), draft: structuredClone(draft) };
}

/**
 * What to make, if these changes ask for a puzzle by its level or its seed.
 * @param {Config} changes
 * @param {Config} earlier
 * @returns {GenerateOptions | undefined}
 */
export function configuredMaking(changes, earlier) {
  const all = { ...earlier, ...changes };
  const level = all.level || undefined;
  const seed = all.seed === '' ? undefined : (all.seed ?? undefined);
  if (changes.puzzle || (!level && seed === undefined)) return undefined;
  const isAsked = 'level' in changes || 'seed' in changes;
  const isReshaped = !sameData(optionsOf(all), optionsOf(earlier)) || 'puzzle' in changes;
  return isAsked || (isReshaped && !all.puzzle) ? { ...optionsOf(all), level, seed } : undefined;
}

/**
 * The grid shown, under another size, alphabet or diagonal rule; or emptied, by a `puzzle` of null.
 * @param {Grid} grid
 * @param {Config} changes
 * @returns {Grid}
 */
function reshaped(grid, changes) {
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
 */
export function configuredMode({ mode }) {
  if (!mode) return undefined;
  if (mode === 'clues' || mode === 'play') return mode;
  throw puzzleError('option', 'config.mode', { mode });
}
