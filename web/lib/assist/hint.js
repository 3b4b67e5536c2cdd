import { distinct } from './names.js';
import { sentence, techniques } from './sentences.js';
import { requireUnique, runTask } from './task.js';

/** @import { Grid, Hint } from '../../types/index.js' */
/** @import { Job } from '../wasm/job.js' */
/** @import { Call } from './task.js' */

/** Where the fields of a `sudoku_hint` lie. */
const HINT = { status: 8, stepCount: 12, steps: 16, marks: 1040 };

/** @param {Call} call */
export const hinting = (...call) => runTask('start_hint', readHint, call);

/**
 * Returns a function that reads the next 16-bit field.
 * @param {Job} job
 * @param {number} offset
 */
const fieldsFrom = (job, offset) => () => job.uint16(job.result + (offset += 2) - 2);

/**
 * @param {Job} job
 * @param {Grid} grid
 * @returns {Hint | null}
 */
function readHint(job, grid) {
  requireUnique(job.uint32(job.result + HINT.status), grid, 'A hint');
  const ofStep = fieldsFrom(job, HINT.steps);
  const ofMark = fieldsFrom(job, HINT.marks);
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
    eliminations: step.eliminations
      .map((mark) => ({ cell: mark.cell, value: mark.value }))
      .sort((a, b) => a.cell - b.cell || a.value - b.value),
    text: sentence(step, grid),
  }));
  return { cell, value, steps };
}
