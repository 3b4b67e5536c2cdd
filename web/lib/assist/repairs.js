import { gridLike } from '../grid.js';
import { EDIT_KINDS, REPAIRS } from '../wasm/layout.js';
import { runTask } from './task.js';

/** @import { Grid, Repair } from '../../types/index.js' */
/** @import { Job } from '../wasm/job.js' */
/** @import { Call } from './task.js' */

/** @param {Call} call */
export const repairing = (...call) => runTask('start_repairs', readRepairs, call);

/**
 * @param {Job} job
 * @param {Grid} puzzle
 * @returns {Repair[]}
 */
function readRepairs(job, puzzle) {
  const edits = job.uint32(job.result + REPAIRS.edits);
  return Array.from({ length: job.uint32(job.result + REPAIRS.count) }, (_, index) => {
    const next = job.fields(edits + index * REPAIRS.stride);
    const [kind, cell, operand] = [EDIT_KINDS[next()], next(), next()];
    const grid = gridLike(puzzle, puzzle.cells.slice());
    if (kind === 'diagonal')
      return { kind, cells: [], grid: { ...grid, diagonal: !grid.diagonal } };
    if (kind === 'swap') {
      grid.cells[cell] = puzzle.cells[operand];
      grid.cells[operand] = puzzle.cells[cell];
      return { kind, cells: [cell, operand], grid };
    }
    grid.cells[cell] = operand;
    return { kind, cells: [cell], grid };
  });
}
