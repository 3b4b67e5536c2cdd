// The ways in: one puzzle, all those of a text, or a text that arrives in pieces.

import { checkGrid, copyGrid } from '../core/grid.js';
import { readCleanArray, readCleanLine } from '../core/line.js';
import { checkRules } from '../core/rules.js';
import { complete } from '../core/work.js';
import { PuzzleError } from '../messages/error.js';
import { hasLists, withRules } from '../rules/index.js';
import { isList } from '../rules/lists.js';
import { asText, readArray } from '../text/arrays.js';
import { puzzleError } from '../text/errors.js';
import { readLoneLink } from '../text/links/index.js';
import { Reader } from '../text/reader.js';
import { lengthOf } from './run.js';

export { format } from '../text/write.js';

/** @import { Rules } from '../core/rules.js' */
/** @import { Found } from '../text/reader.js' */
/** @import { Grid, Puzzle, ReadOptions, TextFormat } from '../types/index.js' */
/** @typedef {Generator<undefined, Grid, void>} Reading The work that is left to read a puzzle. */

/** `parseAll` makes some 500 bytes of objects a puzzle, and 20 times that with marks or cages. */
const MAX_GRIDS = 1_000_000;

/** Steps of the solver, each of about a millisecond, that nobody notices. */
const QUICK_STEPS = 10;

/**
 * Gives a function that takes a text in pieces. It yields grids, whose cells may hold the puzzles of
 * several lines; an error for each puzzle that cannot be read; and undefined, as a chance to pause.
 * @param {ReadOptions} [options]
 * @returns {(piece: string, isLast?: boolean) => Generator<Found | undefined, void>}
 */
export function readText(options) {
  const reader = new Reader(checkRules(options), options?.format);
  return (piece, isLast) => reader.readLive(piece, isLast);
}

/**
 * As `readText`, for pieces that are all at hand. Where they were cut makes no difference.
 * @type {(pieces: Iterable<string>, options?: ReadOptions) => Generator<Found | undefined, void>}
 */
export function* readPieces(pieces, options) {
  const reader = new Reader(checkRules(options), options?.format);
  for (const piece of pieces) yield* reader.read(piece);
  yield* reader.read('', true);
}

/**
 * It pauses only once the reader's searches have grown long.
 * @type {(text: string, reader: Reader) => Reading}
 */
function* readingSingle(text, reader) {
  let only;
  let count = 0;
  for (const found of reader.read(text, true)) {
    if (found instanceof PuzzleError) throw found;
    if (found) {
      only = found.grid;
      count += lengthOf(only);
    }
    if (reader.searchSteps > QUICK_STEPS) yield;
  }
  if (!only || count !== 1) throw puzzleError('several', 'text.several', { found: count });
  return only;
}

/** @type {(text: string, rules: Rules, format: TextFormat | undefined) => Grid | Reading} */
function startOnText(text, rules, format) {
  const clean = format === undefined && readCleanLine(text, rules);
  if (clean) return withRules(clean, rules.variants);
  const linked = format === undefined && readLoneLink(text, rules);
  if (linked) return linked;
  const reading = readingSingle(text, new Reader(rules, format));
  return reading.next().value ?? reading;
}

/**
 * Gives the grid as `peek` does. But a link with a description may take seconds of search to read, and
 * then it gives the work that is left, for a caller that must not block to run in slices.
 * @param {Puzzle} puzzle
 * @param {ReadOptions} [options]
 * @returns {Grid | Reading}
 */
export function startReading(puzzle, options) {
  const rules = checkRules(options);
  if (typeof puzzle === 'string') return startOnText(puzzle, rules, options?.format);
  if (!isList(puzzle)) return checkGrid(puzzle, rules);
  const clean = readCleanArray(puzzle, rules);
  if (clean) return withRules(clean, rules.variants);
  const text = asText(puzzle);
  return text ? startOnText(text, rules, options?.format) : readArray(puzzle, rules);
}

/**
 * @param {Grid | Reading} started
 * @returns {started is Grid}
 */
export const isRead = (started) => 'cells' in started;

/**
 * As `parse`, but what it returns may be shared: read it before the next call, and never change it.
 * @param {Puzzle} puzzle
 * @param {ReadOptions} [options]
 */
export function peek(puzzle, options) {
  const started = startReading(puzzle, options);
  return isRead(started) ? started : complete(started);
}

/** @type {typeof import('../types/index.js').parse} */
export const parse = (puzzle, options) => copyGrid(peek(puzzle, options));

/**
 * As `parse`. It pauses only in a long search, so nearly every puzzle is read by the first step.
 * @type {(puzzle: Puzzle, options?: ReadOptions) => Reading}
 */
export function* parsing(puzzle, options) {
  const started = startReading(puzzle, options);
  if (isRead(started)) return copyGrid(started);
  yield;
  return copyGrid(yield* started);
}

/** @type {typeof import('../types/index.js').parseAll} */
export function parseAll(text, options) {
  if (typeof text !== 'string') throw puzzleError('type', 'text.type', {});
  // All is counted first, so that a text that is too long is refused before memory fills.
  const runs = [];
  let room = MAX_GRIDS;
  for (const found of new Reader(checkRules(options), options?.format).read(text, true)) {
    if (found instanceof PuzzleError) throw found;
    if (!found) continue;
    const run = found.grid;
    room -= lengthOf(run) * (run.marks || hasLists(run) ? run.size ** 2 / 4 : 1);
    if (room < 0) throw puzzleError('too-large', 'text.manyPuzzles', {});
    runs.push(run);
  }
  const grids = [];
  for (const run of runs) {
    const area = run.size ** 2;
    for (let at = 0; at < run.cells.length; at += area) {
      grids.push(copyGrid({ ...run, cells: run.cells.subarray(at, at + area) }));
    }
  }
  return grids;
}
