import { Job } from './wasm/job.js';
import { CONFLICTS, UNIT_KINDS } from './wasm/layout.js';

/** @import { Conflict, Grid } from '../types/index.js' */

/**
 * @param {Grid} grid
 * @returns {Conflict[]}
 */
export function conflictsOf(grid) {
  const job = new Job('start_conflicts', grid);
  job.end();
  return Array.from({ length: job.uint32(job.result + CONFLICTS.count) }, (_, index) => {
    const next = job.fields(job.result + CONFLICTS.conflicts + index * CONFLICTS.stride);
    const [kind, value, length] = [next(), next(), next()];
    return { unit: UNIT_KINDS[kind], value, cells: Array.from({ length }, next) };
  });
}
