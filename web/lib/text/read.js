// The ways in: one puzzle, all those of a text, or a batch in runs.

import { PuzzleError } from '../error.js';
import { gridLike } from '../grid.js';
import { readText } from './collection.js';
import { asText, checkGrid, isList, readArray } from './data.js';
import { readCleanLine } from './fast.js';
import { checkRules } from './rules.js';
import { Packer } from './runs.js';

/** @import { Grid, Puzzle, ReadOptions } from '../../types/index.js' */
/** @import { Rules } from './rules.js' */
/** @import { Run } from './runs.js' */

/** Puzzles or lines that the general reader takes between two chances to pause. */
const STRIDE = 16;

/**
 * @param {unknown} puzzle
 * @param {Rules} rules
 * @returns {Grid}
 */
function read(puzzle, rules) {
  if (typeof puzzle === 'string') return readCleanLine(puzzle, rules) ?? readOnly(puzzle, rules);
  if (!isList(puzzle)) return checkGrid(puzzle, rules);
  const text = asText(puzzle);
  return text === undefined ? readArray(puzzle, rules) : readOnly(text, rules);
}

/**
 * @param {string} text
 * @param {Rules} rules
 */
function readOnly(text, rules) {
  let only;
  let count = 0;
  for (const grids of readText(text, rules)) {
    if (grids) count += (only = grids).cells.length / grids.size ** 2;
  }
  if (only && count === 1) return only;
  throw new PuzzleError('several', `the text has ${count} puzzles, expected one`);
}

/**
 * As `parse`, but what it returns may be shared: read it before the next call, and never change it.
 * @param {Puzzle} puzzle
 * @param {ReadOptions} [options]
 */
export const peek = (puzzle, options) => read(puzzle, checkRules(options));

/** @type {typeof import('../../types/index.js').parse} */
export function parse(puzzle, options) {
  const grid = peek(puzzle, options);
  return gridLike(grid, new Uint8Array(grid.cells));
}

/** @type {typeof import('../../types/index.js').parseAll} */
export function parseAll(text, options) {
  if (typeof text !== 'string') throw new PuzzleError('type', 'expected text');
  const grids = [];
  for (const run of readRuns(text, options)) {
    if (!run) continue;
    const area = run.size ** 2;
    for (let at = 0; at < run.cells.length; at += area) {
      grids.push(gridLike(run, run.cells.slice(at, at + area)));
    }
  }
  return grids;
}

/**
 * Reads a batch lazily. The caller may keep each run.
 * @param {string | readonly Puzzle[]} puzzles
 * @param {ReadOptions} [options]
 * @returns {Generator<Run | undefined, void, undefined>} Undefined is a chance to pause.
 */
export function* readRuns(puzzles, options) {
  const rules = checkRules(options);
  const packer = new Packer();
  let steps = 0;
  if (typeof puzzles === 'string') {
    const clean = readCleanLine(puzzles, rules);
    for (const grids of clean ? [clean] : readText(puzzles, rules)) {
      const run = grids && packer.add(grids);
      if (run || ++steps % STRIDE === 0) yield run;
    }
  } else if (Array.isArray(puzzles)) {
    for (let index = 0; index < puzzles.length; index++) {
      const puzzle = puzzles[index];
      const clean = typeof puzzle === 'string' && readCleanLine(puzzle, rules);
      const run = packer.add(clean || readItem(puzzle, index, rules));
      if (run || (!clean && ++steps % STRIDE === 0)) yield run;
    }
  } else throw new PuzzleError('type', 'expected text, or an array of puzzles');
  const rest = packer.finish();
  if (rest) yield rest;
}

/**
 * @param {unknown} puzzle
 * @param {number} index
 * @param {Rules} rules
 */
function readItem(puzzle, index, rules) {
  try {
    return read(puzzle, rules);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new PuzzleError(error.code, `the puzzle at index ${index}: ${error.message}`);
  }
}
