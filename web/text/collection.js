// Sees each puzzle of a text in the light of its neighbours: they may show which alphabet it is in,
// or that it is only a solution.

import { toGrids } from './draft.js';

/** @import { PuzzleError } from '../core/error.js' */
/** @import { Grid } from '../types/core.js' */
/** @import { Draft } from './draft.js' */
/** @import { Line } from './lines.js' */

/**
 * @typedef {{ grid: Grid, line: number } | PuzzleError} Found
 *
 * @typedef {object} Item
 * @property {Grid[]} grids One for each alphabet that fits. The cells may hold several puzzles.
 * @property {number} line
 * @property {Draft} [draft]
 * @property {boolean} [isApart] Whether it follows a gap or a title.
 * @property {boolean} [isNamed] Whether the text calls it a solution.
 */

/** How many puzzles may wait for a later one to show which alphabet they are in. */
const MAX_WAITING = 32;

export class Collection {
  /** @type {Item[]} The last one waits in any case, since the next lines may amend it. */
  #waiting = [];
  /** The last alphabet that a puzzle left no doubt about. */
  #alphabet = '';
  /** @type {{ first?: Grid, last?: Grid }} Of the puzzles since the last solution. */
  #unsolved = {};
  #hasPuzzles = false;
  #inSolutions = false;

  get last() {
    return this.#waiting.at(-1);
  }

  /**
   * Gives those that need wait no longer.
   * @type {(puzzle: Draft | Grid, line: number, isApart: boolean, above: Line[], own: Line[]) => Found[]}
   */
  add(puzzle, line, isApart, above, own) {
    const [draft, grids] = 'tokens' in puzzle ? [puzzle, toGrids(puzzle)] : [undefined, [puzzle]];
    // A header that has a column of solutions is no title of a section.
    const titles = above.filter(({ text }) => !/\w"?[,;\t]"?\w/.test(text));
    const isNamed = [...titles, ...own].some(({ text }) => /solution|solved|answer/i.test(text));
    const settled = grids[1] ? this.#inAlphabet(grids) : grids[0];
    if (settled) this.#alphabet = `${settled.symbols}`;
    this.#waiting.push({ grids: settled ? [settled] : grids, draft, line, isApart, isNamed });
    return settled || this.#waiting.length > MAX_WAITING ? this.release(1) : [];
  }

  /** @param {Draft} draft */
  amend(draft) {
    Object.assign(this.last ?? {}, { draft, grids: toGrids(draft) });
  }

  /** @type {(keep?: number) => Found[]} */
  release(keep = 0) {
    return this.#waiting.splice(0, this.#waiting.length - keep).flatMap((item, i, items) => {
      const grid = this.#inAlphabet(item.grids) ?? item.grids[0];
      const next = items[i + 1] ?? this.#waiting[0];
      return this.#isSolution(grid, item, next) ? [] : { grid, line: item.line };
    });
  }

  /** @param {Grid[]} grids */
  #inAlphabet = (grids) => grids.find(({ symbols }) => `${symbols}` === this.#alphabet);

  /**
   * A full grid is one if it completes the puzzle before it, or the next on its line or by name.
   * So are those of a section that begins with the name, or with the solution of the first puzzle.
   * @type {(grid: Grid, item: Item, next?: Item) => boolean}
   */
  #isSolution(grid, { line, isApart, isNamed }, next) {
    const { first, last } = this.#unsolved;
    if (grid.cells.includes(0)) {
      const cells = grid.cells.subarray(-(grid.size ** 2));
      this.#unsolved = { first: first ?? grid, last: { ...grid, cells } };
      [this.#hasPuzzles, this.#inSolutions] = [true, false];
      return false;
    }
    this.#inSolutions ||= !!((isNamed && this.#hasPuzzles) || (isApart && completes(grid, first)));
    const isSolution = this.#inSolutions || completes(grid, last);
    this.#unsolved = isSolution ? {} : { first };
    return isSolution || ((isNamed || line === next?.line) && completes(grid, next?.grids[0]));
  }
}

/** @type {(full: Grid, puzzle: Grid | undefined) => boolean} */
function completes(full, puzzle) {
  /** @type {(grid: Grid, cell: number) => string} */
  const nameAt = ({ symbols, cells }, cell) => `${symbols[cells[cell] - 1]}`.toUpperCase();
  if (puzzle?.size !== full.size || !puzzle.cells.includes(0)) return false;
  const clues = [...full.cells.keys()].filter((cell) => puzzle.cells[cell]);
  const agrees = clues.every((cell) => nameAt(puzzle, cell) === nameAt(full, cell));
  return agrees && (clues.length > 0 || !!puzzle.cages);
}
