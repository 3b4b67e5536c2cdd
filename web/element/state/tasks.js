// Runs the long work. The result of a stopped task is dropped, which is what keeps an answer for an
// older grid off a newer one.

import { PuzzleError } from '../../lib/index.js';

/** @import { Control, Progress } from '../../types/async.js' */

/**
 * One task runs in each lane. All but `file` are about the grid shown, and end when it changes.
 * @typedef {'check' | 'measure' | 'request' | 'file'} Lane
 *
 * @typedef {object} Task
 * @property {string} label
 * @property {Progress | null} progress
 * @property {boolean} slow
 * @property {() => void} stop
 * @property {AbortController | undefined} early Makes it finish with what it has, if it can.
 */

/** Work shorter than this shows no progress, and longer work shows it this often. */
const TICK_MS = 200;

const SLICE_MS = 12;

/** Lets the browser draw and take keys. A timer would wait a second or more in a hidden tab. */
export function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/**
 * Counts from 0, with pauses for the browser.
 * @param {number} total
 * @param {Control} control
 * @param {(done: number) => boolean | void} visit Returns true to end the count.
 */
export async function countInSlices(total, { signal, onProgress }, visit) {
  const started = performance.now();
  for (let done = 0, pause = started + SLICE_MS; done < total && !visit(done); done++) {
    if (performance.now() < pause) continue;
    onProgress?.({ elapsed: performance.now() - started, done, total });
    await nextTurn();
    signal?.throwIfAborted();
    pause = performance.now() + SLICE_MS;
  }
}

export class Tasks {
  /** @type {Map<Lane, Task>} */
  #running = new Map();
  #onUpdate;
  #onError;

  /**
   * @param {() => void} onUpdate
   * @param {(label: string, error: unknown) => void} onError
   */
  constructor(onUpdate, onError) {
    this.#onUpdate = onUpdate;
    this.#onError = onError;
  }

  /** The newest task that has run long enough to be worth showing. */
  get slow() {
    return [...this.#running.values()].findLast((task) => task.slow);
  }

  /** @param {Lane} lane */
  has(lane) {
    return this.#running.has(lane);
  }

  /**
   * Starts a task in place of the one in its lane.
   * @template T
   * @param {Lane} lane
   * @param {string} label
   * @param {(control: Control) => Promise<T>} work
   * @param {(result: T) => void} use Not called if the task is stopped.
   * @param {object} [how]
   * @param {AbortController} [how.early] Is aborted by Stop, for work that then gives what it has.
   * @param {(error: PuzzleError) => void} [how.refused] Takes the library's refusal, in place of the
   *   usual message.
   */
  async run(lane, label, work, use, { early, refused } = {}) {
    this.stop(lane);
    const controller = new AbortController();
    const { signal } = controller;
    const ticker = setInterval(() => {
      task.slow = true;
      this.#onUpdate();
    }, TICK_MS);
    const stop = () => {
      clearInterval(ticker);
      controller.abort();
    };
    /** @type {Task} */
    const task = { label, progress: null, slow: false, stop, early };
    this.#running.set(lane, task);

    /** @param {() => void} report */
    const finish = (report) => {
      if (signal.aborted) return;
      this.stop(lane);
      report();
    };
    await work({ signal, onProgress: (progress) => (task.progress = progress) }).then(
      (result) => finish(() => use(result)),
      (error) => {
        const isRefusal = refused && error instanceof PuzzleError;
        finish(() => (isRefusal ? refused(error) : this.#onError(label, error)));
      },
    );
  }

  /** @param {Lane[]} lanes */
  stop(...lanes) {
    for (const lane of lanes) {
      this.#running.get(lane)?.stop();
      this.#running.delete(lane);
    }
    this.#onUpdate();
  }

  /** Ends all work, and keeps what is done of it. */
  interrupt() {
    for (const [lane, { early }] of this.#running) {
      if (early) early.abort();
      else this.stop(lane);
    }
  }

  stopAll() {
    this.stop(...this.#running.keys());
  }
}
