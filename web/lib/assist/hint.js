import { HINT } from '../../wasm/generated/layout.js';
import { copyGrid, gridLike } from '../../core/grid.js';
import { timeoutOf } from '../../core/options.js';
import { placeOf } from '../../rules/units.js';
import { wasm } from '../../wasm/full.js';
import { readCheck, startOnPlay } from './check.js';
import { readFacts } from './facts.js';
import { ascending, Names } from './names.js';
import { stepOf } from './steps.js';
import { readSets } from './task.js';
import { puzzleError } from './words.js';

/** @import { Grid, Hint } from '../../types/index.js' */
/** @import { Job } from '../../core/job.js' */
/** @import { Call, Series, Work } from '../../core/work.js' */

/**
 * Reads the puzzle at once.
 * @type {(...call: Call) => Series<Hint> & { next: (isLast?: boolean) => Work<Hint | null> }}
 */
export function walking(puzzle, options, setup) {
  let grid = copyGrid(setup.peek(puzzle, options));
  const timeout = timeoutOf(options, setup.timeout);
  /** @type {Job | undefined} */
  let job;
  let done = 0;
  const names = new Names(grid);
  function* next(isLast = false) {
    job ??= yield* startOnPlay(wasm(), 'start_hint', grid);
    yield* job.finish(timeout, () => ({ done, total: null }));
    if (isLast) job.end();
    const hint = readHint(job, grid, names);
    if (hint && !isLast) {
      grid = copyGrid(hint.after);
      done++;
    }
    yield { done, total: null };
    return hint;
  }
  return { next, end: () => job?.end() };
}

/** @type {(...call: Call) => Work<Hint | null>} */
export function* hinting(...call) {
  return yield* walking(...call).next(true);
}

/** @type {(job: Job, grid: Grid) => void} */
function requireNoMistake(job, grid) {
  const { wrong, lost } = readCheck(job, grid, 'hint');
  const cells = ascending([...wrong, ...lost]);
  if (cells.length === 0) return;
  const key = wrong.includes(cells[0]) ? 'assist.wrongEntry' : 'assist.lostAnswer';
  throw puzzleError('mistake', key, { at: placeOf(grid, cells[0]) }, { cells });
}

/** @type {(job: Job, grid: Grid, names: Names) => Hint | null} */
function readHint(job, grid, names) {
  requireNoMistake(job, grid);
  const facts = readFacts(job);
  if (facts.length === 0) return null;
  const steps = facts.map((step) => stepOf(step, names));
  const [{ cell, value, symbol }] = steps[steps.length - 1].candidates;

  const entries = grid.entries?.slice() ?? new Uint8Array(grid.cells.length);
  entries[cell] = value;
  const narrowed = new Set();
  for (const step of steps) for (const lost of step.eliminations) narrowed.add(lost.cell);
  const marks = readSets(job, HINT.after, grid).map((values, at) =>
    grid.marks?.[at].length || narrowed.has(at) ? values : [],
  );
  const after = Object.assign(gridLike(grid, grid.cells.slice()), { entries, marks });
  return { cell, value, symbol, steps, marks: readSets(job, HINT.before, grid), after };
}
