// Packs the puzzles of a batch into runs, which the solver takes whole.

import { gridLike } from '../grid.js';

/** @import { Grid } from '../../types/index.js' */
/** @typedef {Grid & { count: number }} Run `count` puzzles of one kind, back to back in `cells`. */

const RUN_BYTES = 65_536;

/** Packs consecutive puzzles of one kind into runs. */
export class Packer {
  #cells = new Uint8Array(RUN_BYTES);
  #filled = 0;
  /** @type {Grid | undefined} */
  #kind;
  /** @type {Grid | undefined} A clean line is always the same object, so it needs no comparing. */
  #last;

  /**
   * @param {Grid} grids At most a run's worth.
   * @returns {Run | undefined} The run before, if these do not fit in it.
   */
  add(grids) {
    const alike = grids === this.#last || (this.#kind && isAlike(grids, this.#kind));
    const run = alike && this.#filled + grids.cells.length <= RUN_BYTES ? undefined : this.finish();
    if (!this.#filled) this.#kind = gridLike(grids, this.#cells);
    this.#cells.set(grids.cells, this.#filled);
    this.#filled += grids.cells.length;
    this.#last = grids;
    return run;
  }

  /** @returns {Run | undefined} */
  finish() {
    if (!this.#kind || !this.#filled) return undefined;
    const cells = this.#cells.slice(0, this.#filled);
    this.#filled = 0;
    return { ...this.#kind, cells, count: cells.length / this.#kind.size ** 2 };
  }
}

/** @type {(a: Grid, b: Grid) => boolean} */
const isAlike = (a, b) =>
  a.size === b.size &&
  a.box[0] === b.box[0] &&
  a.diagonal === b.diagonal &&
  a.symbols.every((symbol, i) => symbol === b.symbols[i]);
