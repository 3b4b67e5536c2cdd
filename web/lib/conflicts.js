import { Job } from './wasm/job.js';

/** @import { Conflict, Grid } from '../types/index.js' */

/** By `sudoku_unit_kind`. */
export const UNIT_KINDS = /** @type {const} */ (['row', 'column', 'box', 'diagonal']);

/** The size of a `sudoku_conflict`: its kind, value and count, then 25 cells, all of 16 bits. */
const CONFLICT_BYTES = 2 * (3 + 25);

/**
 * @param {Grid} grid
 * @returns {Conflict[]}
 */
export function conflictsOf(grid) {
  const job = new Job('start_conflicts', grid);
  job.end();
  return Array.from({ length: job.uint32(job.result) }, (_, index) => {
    /** @param {number} k */
    const field = (k) => job.uint16(job.result + 4 + index * CONFLICT_BYTES + 2 * k);
    const cells = Array.from({ length: field(2) }, (_, k) => field(3 + k));
    return { unit: UNIT_KINDS[field(0)], value: field(1), cells };
  });
}
