import { conflictsOf } from './conflicts.js';
import { STATUSES } from './wasm/layout.js';

/** @import { Grid, Result } from '../types/index.js' */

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
