// A job of c/sudoku.h. The module has room for one, so a job that is interrupted by another moves
// to a JavaScript array and back. An abandoned job is then ordinary garbage.

import { PuzzleError } from '../error.js';
import { instance } from './instance.js';
import { MAYBE_GRID } from './layout.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Tally, Work } from '../work.js' */

/** About a millisecond of work. */
const BUDGET = 100_000;

/** @type {Job | null} */
let resident = null;

export class Job {
  /** @type {Uint8Array | null} */
  #parked = null;
  #wasm = instance();

  /**
   * @param {string} start A `start_` function of c/wasm.c.
   * @param {Pick<Grid, 'box' | 'diagonal' | 'cells'>} puzzle `cells` may hold several puzzles.
   * @param {number[]} rest The function's arguments after the rules.
   */
  constructor(start, { box, diagonal, cells }, ...rest) {
    this.#moveIn();
    this.#wasm.bytes.set(cells, this.#wasm.input);
    const rules = box[0] | (box[1] << 8) | (Number(diagonal) << 16);
    /** The address of the result. Read it straight after a step, before other jobs can run. */
    this.result = this.#wasm.exports[start](rules, ...rest);
    if (!this.result) throw new RangeError(`${start} refused its arguments`);
  }

  /**
   * Pauses, and then starts a job, so that an async call waits for its turn before any search.
   * @param {ConstructorParameters<typeof Job>} args
   * @returns {Work<Job>}
   */
  static *start(...args) {
    yield;
    return new Job(...args);
  }

  #moveIn() {
    if (resident === this) return;
    const { exports, bytes } = this.#wasm;
    if (resident) {
      const address = exports.job_address();
      resident.#parked = bytes.slice(address, address + exports.footprint());
    }
    if (this.#parked) bytes.set(this.#parked, exports.job_address());
    this.#parked = null;
    resident = this;
  }

  /** Works for a moment, and returns whether the result is complete. */
  step() {
    this.#moveIn();
    return this.#wasm.exports.run(BUDGET) !== 0;
  }

  /**
   * Steps until the result is complete, and returns true, or until the time is up.
   * @param {number} timeout
   * @param {() => Tally} [tally] Reads the progress from the result.
   * @returns {Work<boolean>}
   */
  *runFor(timeout, tally) {
    // Most jobs need one step, and so never read the clock.
    for (let deadline; !this.step(); yield tally?.()) {
      deadline ??= performance.now() + timeout;
      if (performance.now() >= deadline) return false;
    }
    return true;
  }

  /**
   * As `runFor`, for results that have no way to say that the time ran out.
   * @param {number} timeout
   * @param {() => Tally} [tally]
   * @returns {Work<void>}
   */
  *finish(timeout, tally) {
    if (yield* this.runFor(timeout, tally)) return;
    this.end();
    throw new PuzzleError('timeout', `No answer within the timeout of ${timeout} ms`);
  }

  /** Says that there will be no more steps, so the next job need not move this one out. */
  end() {
    if (resident === this) resident = null;
  }

  /** @param {number} address */
  uint8(address) {
    return this.#wasm.bytes[address];
  }

  /**
   * Returns a function that reads 16-bit fields, one after another.
   * @param {number} address
   */
  fields(address) {
    let read = 0;
    return () => this.#wasm.view.getUint16(address + 2 * read++, true);
  }

  /** @param {number} address Of a number or a pointer. */
  uint32(address) {
    return this.#wasm.view.getUint32(address, true);
  }

  /**
   * Some bytes, which the next step of any job may overwrite.
   * @param {number} address
   * @param {number} length
   */
  view(address, length) {
    return this.#wasm.bytes.subarray(address, address + length);
  }

  /**
   * A copy of the cells in a result that holds a grid or none.
   * @param {number} length
   */
  gridIfFound(length) {
    const found = this.uint32(this.result + MAYBE_GRID.found);
    return found ? this.view(this.result + MAYBE_GRID.cells, length).slice() : null;
  }
}
