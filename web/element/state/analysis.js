// What the library has found out about one puzzle. Other clues or rules start a new analysis.

import { count, rate, solutions, solve } from '../../lib/async.js';
import { solve as solveNow } from '../../lib/index.js';
import { nextTurn } from './tasks.js';

/** @import { Control } from '../../types/async.js' */
/** @import { Count, Grid, Rating, Result } from '../../types/index.js' */
/** @import { Tasks } from './tasks.js' */

const COUNT_TIMEOUT_MS = 10_000;
const QUICK_MS = 4;

/**
 * Settles most grids before the next frame, so that the verdict does not flicker at each key.
 * @param {Grid} grid
 * @param {Control} control
 */
async function solveSoon(grid, control) {
  const result = solveNow(grid, { timeout: QUICK_MS });
  return result.status === 'timeout' ? solve(grid, control) : result;
}

export class Analysis {
  /** @type {Result | null} */
  result = null;
  /** @type {Rating | null} */
  rating = null;
  /** @type {Count | null} */
  count = null;
  /** @type {Grid[]} The solutions found so far, in the order that they are shown. */
  solutions = [];
  /** @type {((result: Result) => void) | undefined} */
  #waiting;
  #grid;
  #tasks;
  #onVerdict;

  /**
   * @param {Grid} grid
   * @param {Tasks} tasks
   * @param {(result: Result) => void} onVerdict
   */
  constructor(grid, tasks, onVerdict) {
    this.#grid = grid;
    this.#tasks = tasks;
    this.#onVerdict = onVerdict;
  }

  /**
   * Gets the verdict, unless that is done or under way.
   * @param {(result: Result) => void} [use] Called when it is known.
   */
  check(use) {
    if (this.result) return use?.(this.result);
    this.#waiting = use;
    if (this.#tasks.has('check')) return;
    this.#tasks.run(
      'check',
      'Checking',
      (control) => solveSoon(this.#grid, control),
      (result) => {
        this.result = result;
        if (result.solution) this.solutions.push(result.solution);
        if (result.status === 'unique') this.#rate();
        this.#waiting?.(result);
        this.#onVerdict(result);
      },
    );
  }

  /** Gets the verdict and the level, where they are neither known nor under way. */
  resume() {
    if (this.#tasks.has('check') || this.#tasks.has('measure')) return;
    if (!this.result) this.check();
    else if (this.result.status === 'unique' && !this.rating) this.#rate();
  }

  #rate() {
    this.#tasks.run(
      'measure',
      'Finding the level',
      (control) => rate(this.#grid, control),
      (rating) => (this.rating = rating),
    );
  }

  countSolutions() {
    if (this.count || this.#tasks.has('measure')) return;
    const early = new AbortController();
    this.#tasks.run(
      'measure',
      'Counting solutions',
      async (control) => {
        // Drawing a large solution is enough work for one turn.
        await nextTurn();
        return count(this.#grid, { ...control, stop: early.signal, timeout: COUNT_TIMEOUT_MS });
      },
      (found) => (this.count = found),
      { early },
    );
  }

  /**
   * @param {number} index
   * @param {(solution: Grid) => void} use Not called if there are too few solutions.
   */
  findSolution(index, use) {
    if (this.solutions[index]) return use(this.solutions[index]);
    this.#tasks.run(
      'request',
      'Finding another solution',
      async (control) => {
        // Each search starts afresh, so it finds twice as many as are needed, for the next steps.
        const found = new Map(this.solutions.map((solution) => [`${solution.cells}`, solution]));
        for await (const solution of solutions(this.#grid, control)) {
          if (found.set(`${solution.cells}`, solution).size >= 2 * index) break;
        }
        return [...found.values()];
      },
      (found) => {
        this.solutions = found;
        if (found[index]) use(found[index]);
        else this.count = { count: found.length, exact: true };
      },
    );
  }
}
