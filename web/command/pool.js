// Shares tasks between this thread and, once there proves to be much to do, workers.

import { Worker } from 'node:worker_threads';
import { inSlices } from '../lib/slices.js';
import { answering } from './answers.js';

/** @import { Answer } from './answers.js' */
/** @import { Settings } from './arguments.js' */
/** @import { Task } from './tasks.js' */
/** @typedef {(task: Task) => Promise<Answer>} Thread */

/** A task should be long enough to repay its message, and short enough to share out evenly. */
const TASK_MS = 10;
const MAX_TASK_SIZE = 4096;

/** A worker has its next tasks in hand, so it never waits while this thread is busy. */
const TASKS_PER_WORKER = 3;

/** A worker takes about 100 ms to start. Work is large once it passes any of these. */
const LARGE = { bytes: 1_000_000, puzzles: 10_000, processorMs: 300 };

export class Pool {
  /** How many puzzles the next task should hold, going by the answers so far. */
  taskSize = 1;

  #settings;
  /** @type {Worker[]} */
  #workers = [];
  /** @type {Thread} */
  #thisThread;
  /** @type {Thread[]} Each is here once for every task that it has room for. The last goes first. */
  #free;
  /** @type {((thread: Thread) => void)[]} */
  #waiting = [];
  #closed = new AbortController();
  #bytes = 0;
  #puzzles = 0;
  #start = process.cpuUsage();
  #timer;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
    const { signal } = this.#closed;
    // In slices, so that this thread goes on reading, printing and feeding the others.
    this.#thisThread = (task) => inSlices(answering(task, settings), { signal });
    this.#free = [this.#thisThread];
    /** How many tasks the threads can hold at once. */
    this.capacity = 1 + TASKS_PER_WORKER * (settings.jobs - 1);
    this.#timer = setInterval(() => {
      if (this.#waiting.length > 0) this.#startWorkersIfLarge();
    }, 50);
  }

  /** @param {number} bytes The length of a file that is about to be read. */
  expectBytes(bytes) {
    this.#bytes += bytes;
    this.#startWorkersIfLarge();
  }

  /** @param {Task} task */
  async answer(task) {
    this.#puzzles += task.puzzles;
    this.#startWorkersIfLarge();
    const thread = this.#free.pop() ?? (await this.#waitForThread());
    const answer = await thread(task);
    this.#release(thread);
    this.#adjustTaskSize(answer);
    return answer;
  }

  close() {
    clearInterval(this.#timer);
    this.#closed.abort();
    for (const worker of this.#workers) worker.terminate();
  }

  /** @returns {Promise<Thread>} */
  #waitForThread() {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /**
   * This thread also reads, so it takes a task only when the workers have their hands full.
   * @param {Thread} thread
   */
  #release(thread) {
    const next = this.#waiting.shift();
    if (next) next(thread);
    else if (thread === this.#thisThread) this.#free.unshift(thread);
    else this.#free.push(thread);
  }

  /** @param {Answer} answer */
  #adjustTaskSize({ puzzles, ms }) {
    if (ms > TASK_MS) this.taskSize = Math.ceil((puzzles * TASK_MS) / ms);
    else this.taskSize = Math.min(Math.max(this.taskSize, 2 * puzzles), MAX_TASK_SIZE);
  }

  #startWorkersIfLarge() {
    if (this.#workers.length > 0) return;
    const processorMs = process.cpuUsage(this.#start).user / 1000;
    const hasFew = this.#bytes < LARGE.bytes && this.#puzzles < LARGE.puzzles;
    if (hasFew && processorMs < LARGE.processorMs) return;
    for (let i = 1; i < this.#settings.jobs; i++) this.#startWorker();
  }

  /** A worker says that it is ready, and then answers its tasks in order. */
  #startWorker() {
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: this.#settings,
    });
    this.#workers.push(worker);
    /** @type {((answer: Answer) => void)[]} */
    const pending = [];
    /** @type {Thread} */
    const thread = (task) =>
      new Promise((resolve) => {
        pending.push(resolve);
        worker.postMessage(task);
      });
    worker.once('message', () => {
      worker.on('message', (answer) => pending.shift()?.(answer));
      for (let i = 0; i < TASKS_PER_WORKER; i++) this.#release(thread);
    });
  }
}
