import { conflictsOf } from './conflicts.js';

/** @import { Grid, Result } from '../types/index.js' */

/** By `sudoku_status`, and then the one that only the wrapper gives. */
export const STATUSES = /** @type {const} */ ([
  'unsolvable',
  'unique',
  'multiple',
  'conflict',
  'timeout',
]);
export const TIMEOUT = STATUSES.indexOf('timeout');

/** Where the fields of a `sudoku_batch` lie. */
export const BATCH = { done: 0, statuses: 4, grids: 8 };

/**
 * @param {number} code An index into STATUSES.
 * @param {Grid} grid The first solution, or the clues if none was found.
 * @returns {Result}
 */
export function resultOf(code, grid) {
  const status = STATUSES[code];
  switch (status) {
    case 'unsolvable':
      return { status, solution: null, conflicts: [] };
    case 'conflict':
      return { status, solution: null, conflicts: conflictsOf(grid) };
    case 'timeout':
      return { status, solution: grid.cells.includes(0) ? null : grid, conflicts: [] };
    default:
      return { status, solution: grid, conflicts: [] };
  }
}
