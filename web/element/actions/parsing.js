// Reading a text as a puzzle, and saying what came of it. opening.js chooses between this and a
// file of many puzzles.

import { PuzzleError, solve } from '../../lib/index.js';
import { parsing } from '../../lib/read.js';
import { hasLists, hasRules, ruleFields } from '../../rules/index.js';
import { message } from '../language.js';
import { QUICK_SEARCH, openingActivity } from '../state/snapshot.js';
import { describeContents, describeGrid } from '../wording/summaries.js';

/** @import { RuleFields } from '../../rules/index.js' */
/** @import { Grid, ReadOptions } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Snapshot } from '../state/snapshot.js' */

const SHORT_TEXT = 20_000;

/**
 * As `parse`, but it gives nothing for a text that must be read in slices, so as not to hold up typing.
 * @type {(text: string, options?: ReadOptions) => Grid | undefined}
 */
export const parseQuickly = (text, options) =>
  text.length > SHORT_TEXT ? undefined : parsing(text, options).next().value;

/**
 * @param {string} text
 * @param {ReadOptions} [options]
 * @returns {Grid | undefined}
 */
export function tryParse(text, options) {
  try {
    return parseQuickly(text, options);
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
 * @returns {RuleFields | undefined}
 */
export function rulesToCarry(shown, read) {
  const fits = read.size === shown.size || !hasLists(shown);
  if (!hasRules(shown) || hasRules(read) || !fits) return undefined;
  if (solve(read, QUICK_SEARCH).status === 'unique') return undefined;
  const rules = ruleFields(shown);
  const { status } = solve({ ...read, ...rules }, QUICK_SEARCH);
  return status === 'conflict' || status === 'unsolvable' ? undefined : rules;
}

/**
 * @param {Model} model
 * @param {Grid} grid
 * @param {Partial<Snapshot>} rest
 */
export function showRead(model, grid, rest) {
  model.load(grid, { activity: openingActivity(grid), ...rest });
  model.notify(
    message('notice.read', { grid: describeGrid(grid), contents: describeContents(grid) }),
  );
}
