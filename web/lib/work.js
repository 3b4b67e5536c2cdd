// Each searching function is written once, as a generator that yields wherever it can pause.
// The plain API runs it to the end, and the async API runs it in slices.

/** @typedef {{ done: number, total: number | null }} Tally How far the work has come. */

/**
 * @template T
 * @typedef {Generator<Tally | undefined, T, void>} Work
 */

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
