// Cuts the command's work into tasks that any thread can take.

import { PuzzleError } from '../messages/error.js';
import { readPieces, readText } from '../lib/read.js';
import { lengthOf, partOf } from '../lib/run.js';
import { bytesIn, piecesOf, streamOf } from './input.js';

/** @import { Grid } from '../types/index.js' */
/** @import { Found } from '../lib/batch.js' */
/** @import { Settings } from './arguments.js' */

/**
 * @typedef {{ grid: Grid, line: number }} Run The puzzles of consecutive lines.
 * @typedef {{ unreadable: string, line?: number }} Unreadable A puzzle, with what is wrong.
 * @typedef {{ failure: string }} Failure Why the rest of a file could not be read.
 * @typedef {{ seed: string, index: number }} Order For a new puzzle.
 * @typedef {Run | Unreadable | Failure | Order} Item
 *
 * @typedef {object} Task It is plain data.
 * @property {string} file
 * @property {Item[]} items
 * @property {number} puzzles How many the items hold.
 *
 * @typedef {Pick<import('./pool.js').Pool, 'taskSize' | 'expectBytes'>} Sizer
 */

/** @type {(settings: Settings, sizer: Sizer) => AsyncGenerator<Task>} */
export async function* tasksOf(settings, sizer) {
  if (settings.count > 0) return yield* inTasks(ordersOf(settings), '', sizer);
  for (const file of settings.files) yield* tasksOfFile(file, settings, sizer);
}

/**
 * The first puzzle is the one that the library makes from the same seed.
 * @type {(settings: Settings) => Generator<Order>}
 */
function* ordersOf({ count, options }) {
  const { seed = Math.random().toString(36).slice(2) } = options;
  for (let index = 0; index < count; index++) {
    yield { seed: index === 0 ? `${seed}` : `${seed}/${index + 1}`, index };
  }
}

/** @type {(file: string, settings: Settings, sizer: Sizer) => AsyncGenerator<Task>} */
async function* tasksOfFile(file, { options }, sizer) {
  /** @param {Iterable<Found>} found */
  const tasksFrom = (found) => inTasks(itemsOf(found), file, sizer);
  try {
    const bytes = bytesIn(file);
    if (bytes !== undefined) {
      sizer.expectBytes(bytes);
      return yield* tasksFrom(readPieces(piecesOf(file), options));
    }
    // Whoever writes may be waiting for the answers, so each piece ends a task.
    const read = readText(options);
    for await (const piece of streamOf(file)) yield* tasksFrom(read(piece));
    yield* tasksFrom(read('', true));
  } catch (error) {
    const isFromSystem = error instanceof Error && 'syscall' in error;
    if (!isFromSystem && !(error instanceof PuzzleError)) throw error;
    yield { file, items: [{ failure: error.message }], puzzles: 0 };
  }
}

/** @type {(source: Iterable<Found>) => Generator<Item>} */
function* itemsOf(source) {
  for (const found of source) {
    if (found instanceof PuzzleError) yield { unreadable: found.message, line: found.line };
    else if (found) yield found;
  }
}

/** @type {(items: Iterable<Item>, file: string, sizer: Sizer) => Generator<Task>} */
function* inTasks(items, file, sizer) {
  /** @type {Task} */
  let task = { file, items: [], puzzles: 0 };
  try {
    for (const item of items) {
      const length = 'grid' in item ? lengthOf(item.grid) : 1;
      for (let from = 0; from < length;) {
        const to = Math.min(length, from + Math.max(1, sizer.taskSize - task.puzzles));
        task.items.push('grid' in item ? partOfRun(item, from, to) : item);
        task.puzzles += to - from;
        from = to;
        if (task.puzzles < sizer.taskSize) continue;
        const full = task;
        task = { file, items: [], puzzles: 0 };
        yield full;
      }
    }
  } finally {
    // Also when the reader gives up, so that the puzzles before the fault are answered.
    if (task.puzzles > 0) yield task;
  }
}

/** @type {(run: Run, from: number, to: number) => Run} */
const partOfRun = ({ grid, line }, from, to) => ({
  grid: partOf(grid, from, to),
  line: line + from,
});
