import { LEVELS, RATING } from '../wasm/layout.js';
import { techniques } from './sentences.js';
import { requireUnique, runTask } from './task.js';

/** @import { Grid, Rating } from '../../types/index.js' */
/** @import { Job } from '../wasm/job.js' */
/** @import { Call } from './task.js' */

/** @param {Call} call */
export const rating = (...call) => runTask('start_rate', readRating, call);

/**
 * @param {Job} job
 * @param {Grid} grid
 * @returns {Rating}
 */
function readRating(job, grid) {
  requireUnique(job.uint32(job.result + RATING.status), grid, 'A rating');
  return {
    level: LEVELS[job.uint32(job.result + RATING.level)],
    score: job.uint32(job.result + RATING.score) / 100,
    techniques: techniques().filter((_, k) => job.uint32(job.result + RATING.sweeps + 4 * k)),
  };
}
