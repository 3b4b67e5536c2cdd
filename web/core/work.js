// Each searching function is written once, as a generator that yields wherever it can pause.
// The plain API runs it to the end, and the async API runs it in slices.

/** @import { Grid, Options, Puzzle, ReadOptions } from '../types/core.js' */

/**
 * What differs from one entry point of the package to another.
 * @typedef {object} Setup
 * @property {() => import('../wasm/instance.js').Instance} wasm
 * @property {(puzzle: Puzzle, options?: ReadOptions) => Grid} peek Reads a puzzle. What it returns
 *   may be shared: use it before the next call, and never change it.
 * @property {number} timeout The default, in milliseconds.
 */

/** @typedef {[puzzle: Puzzle, options: Options | undefined, setup: Setup]} Call */
/** @typedef {{ done: number, total: number | null }} Tally How far the work has come. */

/**
 * @template T
 * @typedef {Generator<Tally | undefined, T, void>} Work
 */

/**
 * @template T
 * @typedef {object} Series Items that are worked out one at a time.
 * @property {() => Work<T | null>} next Gives null after the last.
 * @property {() => void} end Says that no more are wanted, so that the job need not be kept.
 */

export const USUAL_TIMEOUT = 10_000;

/**
 * @template T
 * @param {Work<T>} work
 */
export function complete(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * @template T
 * @param {Series<T>} series
 * @returns {Generator<T, void, undefined>}
 */
export function* completeEach({ next, end }) {
  try {
    for (let item = complete(next()); item; item = complete(next())) yield item;
  } finally {
    end();
  }
}
