// Holds the puzzles of a batch in typed arrays, so that a million cost little more than their cells.

import batchWords from '../messages/en/batch.js';
import { errorsOf } from '../messages/error.js';
import { BATCH_CELLS, MIN_SIZE, STATUSES } from '../wasm/generated/layout.js';
import { sameRules } from '../rules/index.js';

/** @import { ErrorCode, Grid, PuzzleError } from '../types/index.js' */
/** @import { Message } from '../types/messages.js' */

/**
 * Consecutive puzzles, as many as one job can take. The other arrays have an item for each.
 * @typedef {object} Block
 * @property {number} first The index of its first puzzle in the batch.
 * @property {Uint8Array} cells
 * @property {Uint32Array} starts Where its cells begin.
 * @property {Uint32Array} details A number for `detailsOf`.
 * @property {Uint32Array} lines
 * @property {Uint32Array} guesses
 * @property {Uint8Array} outcomes Indexes into OUTCOMES.
 */

/**
 * All that is known of a puzzle besides its cells: its rules, symbols, entries and marks, or why it
 * could not be read.
 * @typedef {Omit<Grid, 'cells'> | Failure} Details
 * @typedef {Message & { code: ErrorCode, message: string }} Failure
 */

const puzzleError = errorsOf(batchWords);

/** `sudoku_status`, and then those that only the wrapper gives. */
export const OUTCOMES = /** @type {const} */ ([...STATUSES, 'timeout', 'stopped', 'unreadable']);

const MAX_BLOCK_PUZZLES = BATCH_CELLS / MIN_SIZE ** 2;
const MAX_DETAILS_CHARACTERS = 50_000_000;

/** @param {Omit<Grid, 'cells'>} grid */
const isInProgress = (grid) => Boolean(grid.entries || grid.marks);

/**
 * The array itself, or a longer copy if it has fewer than `length` items.
 * @template {Uint8Array | Uint32Array} T
 * @param {T} array
 * @param {number} length
 * @param {new (length: number) => T} Type
 */
function withRoomFor(array, length, Type) {
  if (length <= array.length) return array;
  const longer = new Type(2 * length);
  longer.set(array);
  return longer;
}

export class PackedPuzzles {
  length = 0;
  /** @type {Block[]} */
  blocks = [];

  // The block that is being filled. Room for a whole one would take longer than a small batch does.
  #cells = new Uint8Array(0);
  #starts = new Uint32Array(0);
  #details = new Uint32Array(0);
  #lines = new Uint32Array(0);
  #puzzleCount = 0;
  #cellCount = 0;

  // Most puzzles have the same details, so each is kept once, as JSON, and has a number.
  /** @type {Map<string, number>} */
  #numbers = new Map();
  /** @type {string[]} */
  #texts = [];
  #characters = 0;
  /** @type {{ number: number, details: Details } | undefined} */
  #recent;

  /**
   * @param {Grid} grid Its cells may hold the puzzles of consecutive lines, up to a block of them.
   * @param {number} line 0 for an item of an array.
   */
  add(grid, line) {
    const area = grid.size ** 2;
    this.#append(this.#numberOfGrid(grid), grid.cells.length / area, area, line);
    this.#cells.set(grid.cells, this.#cellCount - grid.cells.length);
  }

  /** @param {PuzzleError} error */
  addUnreadable({ code, message, key, params, line = 0 }) {
    this.#append(this.#numberOf({ code, message, key, params }), 1, 0, line);
  }

  /** @type {(details: number, count: number, area: number, line: number) => void} */
  #append(details, count, area, line) {
    const hasRoom =
      this.#cellCount + count * area <= BATCH_CELLS &&
      this.#puzzleCount + count <= MAX_BLOCK_PUZZLES;
    if (!hasRoom) this.closeBlock();
    this.#grow(this.#puzzleCount + count, this.#cellCount + count * area);
    for (let i = 0; i < count; i++) {
      const at = this.#puzzleCount + i;
      this.#starts[at] = this.#cellCount + i * area;
      this.#details[at] = details;
      this.#lines[at] = line + i;
    }
    this.#puzzleCount += count;
    this.#cellCount += count * area;
    this.length += count;
  }

  /** @type {(puzzles: number, cells: number) => void} */
  #grow(puzzles, cells) {
    this.#cells = withRoomFor(this.#cells, cells, Uint8Array);
    this.#starts = withRoomFor(this.#starts, puzzles, Uint32Array);
    this.#details = withRoomFor(this.#details, puzzles, Uint32Array);
    this.#lines = withRoomFor(this.#lines, puzzles, Uint32Array);
  }

  closeBlock() {
    const count = this.#puzzleCount;
    if (count === 0) return;
    this.blocks.push({
      first: this.length - count,
      cells: this.#cells.slice(0, this.#cellCount),
      starts: this.#starts.slice(0, count),
      details: this.#details.slice(0, count),
      lines: this.#lines.slice(0, count),
      guesses: new Uint32Array(count),
      outcomes: new Uint8Array(count).fill(OUTCOMES.indexOf('stopped')),
    });
    this.#puzzleCount = 0;
    this.#cellCount = 0;
  }

  /** @param {Grid} grid */
  #numberOfGrid(grid) {
    if (this.#recent && 'size' in this.#recent.details) {
      const { number, details } = this.#recent;
      if (!isInProgress(grid) && !isInProgress(details) && sameRules(grid, details)) return number;
    }
    const entries = grid.entries && [...grid.entries];
    const number = this.#numberOf({ ...grid, cells: undefined, entries });
    // The next puzzle is likely to have the same.
    this.detailsOf(number);
    return number;
  }

  /** @param {object} details */
  #numberOf(details) {
    const text = JSON.stringify(details);
    const known = this.#numbers.get(text);
    if (known !== undefined) return known;
    this.#characters += text.length;
    if (this.#characters > MAX_DETAILS_CHARACTERS) {
      throw puzzleError('too-large', 'batch.tooVaried', {});
    }
    this.#numbers.set(text, this.#texts.length);
    return this.#texts.push(text) - 1;
  }

  /**
   * @param {number} number
   * @returns {Details} Shared: never change it.
   */
  detailsOf(number) {
    if (this.#recent?.number !== number) {
      this.#recent = { number, details: JSON.parse(this.#texts[number]) };
    }
    return this.#recent.details;
  }

  /** @param {number} index Of a puzzle in a closed block. */
  blockOf(index) {
    let low = 0;
    let high = this.blocks.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.blocks[middle].first <= index) low = middle;
      else high = middle;
    }
    return this.blocks[low];
  }
}
