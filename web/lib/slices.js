// Runs work in slices on the calling thread, giving the event loop a turn between them.

import { PuzzleError } from './error.js';

/** @import { Control } from '../types/async.js' */
/** @import { Tally, Work } from './work.js' */

const SLICE_MS = 8;

/** All calls share the current slice, so that a stream of short ones lets events through too. */
let sliceEnd = 0;

/** Calls wait in line for a new slice, and each turn of the event loop serves one. */
let line = Promise.resolve();

/** @returns {Promise<void>} */
const afterEvents = () =>
  new Promise((resolve) => {
    // In Node a MessageChannel starves timers; in browsers setTimeout waits 4 ms.
    if (globalThis.setImmediate) return void globalThis.setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/**
 * Waits for a slice of its own, or until the signal aborts.
 * @param {AbortSignal | undefined} signal
 */
async function nextSlice(signal) {
  let wake = () => {};
  await new Promise((resolve) => {
    wake = () => resolve(undefined);
    signal?.addEventListener('abort', wake);
    (line = line.then(afterEvents)).then(wake);
  });
  signal?.removeEventListener('abort', wake);
  signal?.throwIfAborted();
  sliceEnd = performance.now() + SLICE_MS;
}

/**
 * The first step runs at once, so later changes to the caller's puzzle do not reach the work.
 * @template T
 * @param {Work<T>} work
 * @param {Control | undefined} control
 * @returns {Promise<T>}
 */
export async function inSlices(work, control) {
  const { signal, onProgress } = control ?? {};
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') {
    throw new PuzzleError('option', 'signal must be an AbortSignal');
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new PuzzleError('option', 'onProgress must be a function');
  }
  const start = performance.now();
  /** @type {Tally} */
  let tally = { done: 0, total: null };
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    tally = step.done ? { ...tally, done: tally.total ?? tally.done } : (step.value ?? tally);
    const now = performance.now();
    if (step.done || now >= sliceEnd) onProgress?.({ elapsed: now - start, ...tally });
    if (now >= sliceEnd && !signal?.aborted) await nextSlice(signal);
    if (step.done && !signal?.aborted) return step.value;
  }
}
