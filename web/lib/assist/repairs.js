import { gridLike } from '../grid.js';
import { runTask } from './task.js';

/** @import { Grid, Repair } from '../../types/index.js' */
/** @import { Job } from '../wasm/job.js' */
/** @import { Call } from './task.js' */

/** By `sudoku_edit_kind`. */
const KINDS = /** @type {const} */ (['diagonal', 'swap', 'change', 'remove']);

/** Where the fields of a `sudoku_repairs` lie. */
const REPAIRS = { count: 8, edits: 12 };
const EDIT_BYTES = 8;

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
    const [code, cell, operand] = [0, 2, 4].map((at) =>
      job.uint16(edits + index * EDIT_BYTES + at),
    );
    const kind = KINDS[code];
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
