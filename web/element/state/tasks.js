// Runs the long work. The result of a stopped task is dropped, which is what keeps an answer for an
// older grid off a newer one.

import { PuzzleError } from '../../lib/index.js';

/** @import { Control, Progress } from '../../types/async.js' */
/** @import { Message } from '../../types/messages.js' */

/**
 * One task runs in each lane:
 * - `check`, `measure` and `certain` find the verdict, the level or count, and the certain cells.
 *   They end when the clues or the rules change.
 * - `request` is what the person last asked for. It ends at their next step.
 * - `file` reads, solves or writes a file, and `host` makes or reads the puzzle that the host asked for.
 * @typedef {'check' | 'measure' | 'certain' | 'request' | 'file' | 'host'} Lane
 *
 * @typedef {object} Task
 * @property {Message} label
 * @property {Progress | null} progress
 * @property {boolean} slow
 * @property {boolean} isUnasked Nobody is waiting for it.
 * @property {() => void} stop
 * @property {AbortController | undefined} early Makes it finish with what it has, if it can.
 */

/** Work shorter than this shows no progress, and longer work shows it this often. */
const TICK_MS = 200;

export class Tasks {
  /** @type {Map<Lane, Task>} */
  #running = new Map();
  #onUpdate;
  #onError;

  /**
   * @param {() => void} onUpdate
   * @param {(label: Message, error: unknown) => void} onError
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
   * @param {Message} label
   * @param {(control: Control) => Promise<T>} work
   * @param {(result: T) => void} use Not called if the task is stopped.
   * @param {object} [how]
   * @param {AbortController} [how.early] Is aborted by Stop, for work that then gives what it has.
   * @param {boolean} [how.isUnasked]
   * @param {(error: PuzzleError) => void} [how.refused] Takes the library's refusal, in place of the
   *   usual message.
   */
  async run(lane, label, work, use, { early, isUnasked = false, refused } = {}) {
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
    const task = { label, progress: null, slow: false, isUnasked, stop, early };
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
