// Checks the options that say how long to work. Those that say how to read are in text/.

import { PuzzleError } from './error.js';

/** @import { CountOptions, Options } from '../types/index.js' */

/**
 * @param {Options | undefined} options
 * @param {number} usual
 * @returns {number} Milliseconds.
 */
export function timeoutOf(options, usual) {
  const timeout = options?.timeout === undefined ? usual : options.timeout;
  if (typeof timeout === 'number' && timeout >= 0) return timeout;
  throw new PuzzleError('option', 'timeout must be a number of milliseconds, 0 or more');
}

/** @param {CountOptions | undefined} options */
export function limitOf(options) {
  const limit = options?.limit === undefined ? 1_000_000 : options.limit;
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 1)) {
    return Math.min(limit, Number.MAX_SAFE_INTEGER);
  }
  throw new PuzzleError('option', 'limit must be a whole number from 1, or Infinity');
}
