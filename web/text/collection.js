// Turns the puzzles of a text into grids, each in the light of its neighbours.

import { PuzzleError } from '../core/error.js';
import { alphabetsOf, toGrid } from './draft.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Draft } from './draft.js' */
/** @typedef {{ grid: Grid, line: number }} Placed */
/** @typedef {Placed | PuzzleError} Found */
/** @typedef {{ isApart?: boolean, isNamed?: boolean }} Setting After a gap or title; as a solution. */

/** How many puzzles may wait for a later one to show which alphabet they are in. */
const MAX_WAITING = 32;

/** @type {(error: unknown, line: number) => PuzzleError} Gives it a line, unless it has one. */
export function onLine(error, line) {
  if (!(error instanceof PuzzleError)) throw error;
  const details = { readings: error.readings, cells: error.cells, line };
  return error.line
    ? error
    : new PuzzleError(error.code, `line ${line}: ${error.message}`, details);
}

/** @type {(fitting: Grid['symbols'][], shown: unknown) => Grid['symbols'] | undefined} */
const settle = (fitting, shown) =>
  fitting[1] ? fitting.find((one) => `${one}` === `${shown}`) : fitting[0];

export class Collection {
  /**
   * The last one waits in any case, since the next lines may add to it.
   * @type {{ puzzle: Draft | Grid, fitting: Grid['symbols'][], line: number, setting: Setting }[]}
   */
  waiting = [];
  /** @type {Grid['symbols'] | undefined} The last alphabet that a puzzle left no doubt about. */
  known;
  /** @type {{ first?: Grid, last?: Grid }} Of the puzzles since the last solution. */
  #unsolved = {};
  #inSolutions = false;
  /** @type {Placed | null | undefined} A solution that opens the text; null once it cannot. */
  #opening;

  /**
   * @param {Draft | Grid} puzzle
   * @param {number} line
   * @param {Setting} setting
   * @returns {Generator<Found, Grid['symbols'] | undefined>} Its alphabet, if that is settled.
   */
  *add(puzzle, line, setting) {
    const fitting = 'cells' in puzzle ? [puzzle.symbols] : alphabetsOf(puzzle);
    const tokens = fitting[1] && 'tokens' in puzzle && puzzle.solution;
    const symbols = settle(fitting, tokens ? alphabetsOf({ ...puzzle, tokens })[0] : this.known);
    this.known ??= symbols;
    if (symbols || this.waiting.length === MAX_WAITING) yield* this.release();
    this.known = symbols ?? this.known;
    this.waiting.push({ puzzle, fitting, line, setting });
    return symbols;
  }

  /** @returns {Generator<Found>} */
  *release() {
    for (const { puzzle, fitting, line, setting } of this.waiting.splice(0)) {
      try {
        const grid =
          'cells' in puzzle ? puzzle : toGrid(puzzle, settle(fitting, this.known) ?? fitting[0]);
        yield* this.pass({ grid, line }, setting);
      } catch (error) {
        yield onLine(error, line);
      }
    }
  }

  /** @returns {Generator<Found>} */
  *flush() {
    yield* this.release();
    if (this.#opening) yield this.#opening;
    this.#opening = null;
  }

  /**
   * A full grid is a solution if it completes the puzzle before it. So are those of a section that
   * begins with that word, or with the solution of the first puzzle.
   * @param {Placed} placed Its cells may hold several puzzles, none of them full.
   * @param {Setting} [setting]
   * @returns {Generator<Found>}
   */
  *pass(placed, { isApart, isNamed } = {}) {
    const { grid } = placed;
    const { first, last } = this.#unsolved;
    const [opening, area, isFull] = [this.#opening, grid.size ** 2, !grid.cells.includes(0)];
    this.#opening = opening === undefined && isFull && isNamed ? placed : null;
    const opens = first && (isNamed || (isApart && completes(grid, first)));
    this.#inSolutions = isFull && (this.#inSolutions || !!opens);
    if (this.#inSolutions || (isFull && completes(grid, last))) {
      this.#unsolved = {};
      return;
    }
    const at = (/** @type {number} */ start) => ({
      ...grid,
      cells: grid.cells.subarray(start).slice(0, area),
    });
    this.#unsolved = isFull ? { first } : { first: first ?? at(0), last: at(-area) };
    if (opening && !completes(opening.grid, at(0))) yield opening;
    if (!this.#opening) yield placed;
  }
}

/** @type {(full: Grid, puzzle: Grid | undefined) => boolean} */
function completes(full, puzzle) {
  /** @type {(grid: Grid, cell: number) => string} */
  const nameAt = ({ symbols, cells }, cell) => `${symbols[cells[cell] - 1]}`.toUpperCase();
  if (puzzle?.size !== full.size || !puzzle.cells.includes(0)) return false;
  const agrees = puzzle.cells.every((value, i) => !value || nameAt(puzzle, i) === nameAt(full, i));
  return agrees && (puzzle.cells.some(Boolean) || !!puzzle.cages);
}
