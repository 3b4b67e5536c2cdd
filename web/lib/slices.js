// Runs work in slices on the calling thread, giving the event loop a turn between them.

import { puzzleError } from '../core/words.js';

/** @import { Control, Stop } from '../types/async.js' */
/** @import { Series, Tally, Work } from '../core/work.js' */

const SLICE_MS = 8;

/** All calls share the current slice, so that a stream of short ones lets events through too. */
let sliceEnd = 0;

/**
 * The calls that wait for a slice, in order.
 * @type {Set<{ signal?: AbortSignal | null, wake: () => void }>}
 */
const queue = new Set();
let serving = false;

// Taken once, so that fake timers in a host's tests cannot strand the queue.
const { setImmediate } = globalThis;

/** @returns {Promise<void>} */
export const nextTurn = () =>
  new Promise((resolve) => {
    // In Node a MessageChannel starves timers; in browsers setTimeout waits 4 ms.
    if (setImmediate) return void setImmediate(resolve);
    if (!globalThis.MessageChannel) return void setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** In each turn of the event loop, wakes as many calls as fit in a slice, and all that are aborted. */
async function serveQueue() {
  serving = true;
  while (queue.size > 0) {
    await nextTurn();
    sliceEnd = performance.now() + SLICE_MS;
    for (const call of [...queue]) {
      if (performance.now() >= sliceEnd && !call.signal?.aborted) continue;
      queue.delete(call);
      await call.wake(); // The call runs before this loop goes on.
    }
  }
  serving = false;
}

/**
 * @param {Control['signal']} signal
 * @returns {Promise<void>}
 */
const nextSlice = (signal) =>
  new Promise((wake) => {
    queue.add({ signal, wake });
    if (!serving) serveQueue();
  });

/** @param {AbortSignal | null | undefined} given */
const isSignalOrNone = (given) =>
  given === undefined || given === null || 'throwIfAborted' in Object(given);

/**
 * The first step, which reads the puzzle, runs at once.
 * @template T
 * @param {Work<T>} work
 * @param {(Control & Stop) | undefined} control
 * @param {number} [start] When the caller's call began.
 * @returns {Promise<T>}
 */
export async function inSlices(work, control, start = performance.now()) {
  const { signal, stop, onProgress } = control ?? {};
  if (!isSignalOrNone(signal) || !isSignalOrNone(stop)) {
    throw puzzleError('option', 'option.signal', {});
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw puzzleError('option', 'option.onProgress', {});
  }
  /** @type {Tally} */
  let tally = { done: 0, total: null };
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) tally = { ...tally, done: tally.total ?? tally.done };
    else if (step.value) tally = step.value;
    const now = performance.now();
    if (step.done || now >= sliceEnd) onProgress?.({ elapsed: now - start, ...tally });
    if (now >= sliceEnd && !signal?.aborted) await nextSlice(signal);
    if (step.done && !signal?.aborted) return step.value;
  }
}

/**
 * @template T
 * @param {Series<T>} series
 * @param {Control | undefined} control
 * @param {number} [start]
 * @returns {AsyncGenerator<T, void, undefined>}
 */
export async function* eachInSlices({ next, end }, control, start = performance.now()) {
  try {
    for (let item; (item = await inSlices(next(), control, start));) yield item;
  } finally {
    end();
  }
}
