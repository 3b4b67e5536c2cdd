// Sees each puzzle of a text in the light of its neighbours: they may show which alphabet it is in,
// or that it is only a solution.

import { toGrids } from './draft.js';

/**
 * @import { Draft } from './draft.js'
 * @import { Line } from './lines.js'
 * @import { Found } from './reader.js'
 * @import { Grid } from '../types/core.js'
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
  waiting = [];
  /** The last alphabet that a puzzle left no doubt about. */
  #alphabet = '';
  /** @type {Grid[]} The latest puzzle, and the first since a solution. */
  #puzzles = [];
  #inSolutions = false;

  /** @type {(puzzle: Draft | Grid, line: number, above?: Line[], own?: Line[]) => Found[]} */
  add(puzzle, line, above = [], own = []) {
    const [draft, grids] = 'tokens' in puzzle ? [puzzle, toGrids(puzzle)] : [undefined, [puzzle]];
    // A header that has a column of solutions is no title of a section.
    const titles = above.filter(({ text }) => !/\w"?[,;\t]"?\w/.test(text));
    const isNamed = [...titles, ...own].some(({ text }) => /solution|solved|answer/i.test(text));
    const settled = grids.length > 1 ? this.#inAlphabet(grids) : grids[0];
    if (settled) this.#alphabet = `${settled.symbols}`;
    const isApart = above.length > 0;
    this.waiting.push({ grids: settled ? [settled] : grids, draft, line, isApart, isNamed });
    return settled || this.waiting.length > MAX_WAITING ? this.release(1) : [];
  }

  /** @param {Draft} draft */
  amend = (draft) => Object.assign(this.waiting.at(-1) ?? {}, { draft, grids: toGrids(draft) });

  release(keep = 0) {
    return this.waiting.splice(0, this.waiting.length - keep).flatMap((item, i, items) => {
      const grid = this.#inAlphabet(item.grids) ?? item.grids[0];
      const next = items[i + 1] ?? this.waiting[0];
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
    const [last, first] = this.#puzzles;
    if (grid.cells.includes(0)) {
      this.#puzzles = [{ ...grid, cells: grid.cells.subarray(-(grid.size ** 2)) }, first ?? grid];
      this.#inSolutions = false;
      return false;
    }
    if ((isNamed && last) || (isApart && completes(grid, first))) this.#inSolutions = true;
    const isSolution = this.#inSolutions || completes(grid, last);
    if (isSolution) this.#puzzles = [last];
    return isSolution || ((isNamed || line === next?.line) && completes(grid, next?.grids[0]));
  }
}

/** @type {(full: Grid, puzzle: Grid | undefined) => boolean} */
const completes = (full, puzzle) =>
  puzzle?.size === full.size &&
  puzzle.cells.includes(0) &&
  (puzzle.cells.some(Boolean) || !!puzzle.cages) &&
  full.cells.every((value, cell) => !puzzle.cells[cell] || puzzle.cells[cell] === value);
