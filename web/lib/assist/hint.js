import { HINT } from '../wasm/layout.js';
import { distinct } from './names.js';
import { sentence, techniques } from './sentences.js';
import { requireUnique, runTask } from './task.js';

/** @import { Grid, Hint } from '../../types/index.js' */
/** @import { Job } from '../wasm/job.js' */
/** @import { Call } from './task.js' */

/** @param {Call} call */
export const hinting = (...call) => runTask('start_hint', readHint, call);

/**
 * @param {Job} job
 * @param {Grid} grid
 * @returns {Hint | null}
 */
function readHint(job, grid) {
  requireUnique(job.uint32(job.result + HINT.status), grid, 'A hint');
  const ofStep = job.fields(job.result + HINT.steps);
  const ofMark = job.fields(job.result + HINT.marks);
  // These objects list their fields in the order of `sudoku_mark` and `sudoku_step`.
  const readMark = () => ({ cell: ofMark(), value: ofMark(), unit: ofMark() });
  const facts = Array.from({ length: job.uint32(job.result + HINT.stepCount) }, () => ({
    technique: techniques()[ofStep()],
    unit: ofStep(),
    pattern: Array.from({ length: ofStep() }, readMark),
    eliminations: Array.from({ length: ofStep() }, readMark),
  }));
  if (facts.length === 0) return null;

  const [{ cell, value }] = facts[facts.length - 1].pattern;
  const steps = facts.map((step) => ({
    technique: step.technique,
    cells: distinct(step.pattern.map((mark) => mark.cell)),
    area: cellsOf(grid, distinct(step.pattern.map((mark) => mark.unit))),
    eliminations: step.eliminations
      .map((mark) => ({ cell: mark.cell, value: mark.value }))
      .sort((a, b) => a.cell - b.cell || a.value - b.value),
    text: sentence(step, grid),
  }));
  return { cell, value, steps };
}

/**
 * The cells that lie in any of the units, in ascending order.
 * @param {Grid} grid
 * @param {number[]} units Numbered as in sudoku.h, where `SUDOKU_NO_UNIT` is past them all.
 */
function cellsOf({ size, box: [rows, columns], cells }, units) {
  return [...cells.keys()].filter((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = Math.floor(row / rows) * rows + Math.floor(column / columns);
    const own = [row, size + column, 2 * size + box];
    if (row === column) own.push(3 * size);
    if (row + column === size - 1) own.push(3 * size + 1);
    return own.some((unit) => units.includes(unit));
  });
}
