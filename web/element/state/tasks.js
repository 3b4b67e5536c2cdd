// Runs the long work. The result of a stopped task is dropped, which is what keeps an answer for an
// older grid off a newer one.

/** @import { Control, Progress } from '../../types/async.js' */

/**
 * One task runs in each lane. All but `file` are about the grid shown, and end when it changes.
 * @typedef {'check' | 'measure' | 'request' | 'file'} Lane
 * @typedef {{ label: string, progress: Progress | null, slow: boolean, stop: () => void }} Task
 */

/** Work shorter than this shows no progress, and longer work shows it this often. */
const TICK_MS = 200;

/** Lets the browser draw and take keys. */
export const nextTurn = () => new Promise((resolve) => setTimeout(resolve));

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
   */
  async run(lane, label, work, use) {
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
    const task = { label, progress: null, slow: false, stop };
    this.#running.set(lane, task);

    /** @param {() => void} report */
    const finish = (report) => {
      if (signal.aborted) return;
      this.stop(lane);
      report();
    };
    await work({ signal, onProgress: (progress) => (task.progress = progress) }).then(
      (result) => finish(() => use(result)),
      (error) => finish(() => this.#onError(label, error)),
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

  stopAll() {
    this.stop(...this.#running.keys());
  }
}
