// Reading a text as a puzzle, and saying what came of it.

import { parse, PuzzleError, solve } from '../../lib/index.js';
import { isDraft } from '../features/index.js';
import { addedRules } from '../grids.js';
import { nameReadings } from '../wording/files.js';
import { describeContents, describeGrid } from '../wording/grid.js';
import { openCollection } from './collections.js';

/** @import { Grid, ReadOptions } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Snapshot, Source } from '../state/snapshot.js' */

/** Longer text is read in slices, so that it cannot hold up typing. */
const SHORT_TEXT = 20_000;

/** For a search that only settles how to read a text. */
const GLANCE = { timeout: 20 };

/**
 * @param {string} text
 * @param {ReadOptions} [options]
 * @returns {Grid | undefined}
 */
export function tryParse(text, options) {
  try {
    return text.length <= SHORT_TEXT ? parse(text, options) : undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/**
 * Most texts cannot say that the diagonals count. The rules on the board carry over to a puzzle
 * that is loose without them and can be solved with them, and to no other.
 * @param {Grid} shown
 * @param {Grid} read
 * @returns {ReturnType<typeof addedRules> | undefined}
 */
export function rulesToCarry(shown, read) {
  const rules = addedRules(shown);
  const [hasAny, hasOwn] = [rules, addedRules(read)].map((added) => Object.keys(added).length > 0);
  const fits = read.size === shown.size || !(rules.regions || rules.extra || rules.cages);
  if (!hasAny || hasOwn || !fits || isDraft(shown)) return undefined;
  if (solve(read, GLANCE).status === 'unique') return undefined;
  const { status } = solve({ ...read, ...rules }, GLANCE);
  return status === 'conflict' || status === 'unsolvable' ? undefined : rules;
}

/**
 * @param {Model} model
 * @param {Grid} grid
 * @param {Partial<Snapshot>} rest
 */
export function showRead(model, grid, rest) {
  model.load(grid, rest);
  model.notify(`Read as ${describeGrid(grid)}, ${describeContents(grid)}.`);
}

/**
 * Says why a text was not read, and offers each grid that it could be.
 * @param {Model} model
 * @param {Source} source
 * @param {unknown} error
 */
export function refuse(model, source, error) {
  const readings = error instanceof PuzzleError ? (error.readings ?? []) : [];
  const choices = nameReadings(readings).map((label, index) => ({
    label,
    run() {
      const { box, symbols } = readings[index];
      const options = { ...source.options, box, symbols };
      // The text may go on to further puzzles, which are then read in the same way.
      if (isCollection(source, options)) openCollection(model, { ...source, options });
      else showRead(model, readings[index], { source });
    },
  }));
  model.fail(`Reading ${source.name}`, error, choices);
}

/**
 * @param {Source} source
 * @param {ReadOptions | undefined} options
 */
function isCollection({ text }, options) {
  try {
    return text.length > SHORT_TEXT || !parse(text, options);
  } catch (error) {
    return error instanceof PuzzleError && error.code === 'several';
  }
}

/**
 * @param {Model} model
 * @param {Source} source
 */
export function openText(model, source) {
  if (model.readOnly) return;
  model.tasks.stop('file');
  if (source.text.length > SHORT_TEXT) return openCollection(model, source);
  try {
    const grid = parse(source.text, source.options);
    // A link says what its rules are.
    const isSettled = source.options || /[#&]p=/.test(source.text);
    showRead(model, isSettled ? grid : { ...grid, ...rulesToCarry(model.grid, grid) }, { source });
  } catch (error) {
    if (!(error instanceof PuzzleError) || error.readings?.length) refuse(model, source, error);
    // A damaged line is no reason to refuse the rest, if there are more.
    else openCollection(model, source, error.code === 'several' ? undefined : error);
  }
}
