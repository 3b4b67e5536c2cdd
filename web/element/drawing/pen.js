// What strokes, taps and digits do to the cages or the regions. One group at a time is in hand.

import { freeCells, indexAt, REGIONS, sumRange } from './kinds.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Group, Kind } from './kinds.js' */

/**
 * A drag, or a run of Shift+arrows. It is one step of undo.
 * @typedef {object} Stroke
 * @property {number} last The cell that it has come to.
 * @property {boolean} takes Whether it takes cells from other groups. One that starts a group does
 *   not, so that a finger which overshoots spoils nothing.
 * @property {number} limit The most cells that it lets the group have.
 * @property {'commit' | 'amend'} step
 */

export class Pen {
  /** The start of a sum. It stays out of the grid, where the 1 of 15 would be called a mistake. */
  digits = '';
  /** @type {Stroke | null} */
  stroke = null;
  /** The first cell of the group in hand, or -1. */
  #anchor = -1;
  /** The grid as the pen left it. */
  #grid;
  /** @type {Grid | undefined} The grid with a sum taken out. The new sum joins that step. */
  #cleared;
  #model;

  /**
   * @param {Model} model
   * @param {Kind} kind
   */
  constructor(model, kind) {
    this.#model = model;
    this.#grid = model.grid;
    this.kind = kind;
  }

  /** @returns {Group | undefined} */
  get group() {
    // Undo has changed the grid, so what was begun no longer applies.
    if (this.#grid !== this.#model.grid) {
      this.#grid = this.#model.grid;
      this.digits = '';
      this.stroke = null;
    }
    return this.#groupAt(this.#anchor);
  }

  /** Whether a tap on a free cell adds it to the group in hand. */
  get isGrowing() {
    const { group } = this;
    return Boolean(group && !this.kind.isClosed(this.#grid, group));
  }

  /**
   * Takes in hand the group of a cell.
   * @param {number} cell
   * @returns {boolean} Whether it has one.
   */
  pick(cell) {
    this.settle();
    const group = this.#groupAt(cell);
    if (group) this.#anchor = Math.min(...group.cells);
    return Boolean(group);
  }

  /** @param {number} cell */
  tap(cell) {
    this.settle();
    if (this.isGrowing && this.group?.cells.includes(cell)) return this.#remove(cell);
    if (this.pick(cell)) return;
    if (!this.isGrowing) this.#anchor = -1;
    this.#add(cell);
    this.lift();
  }

  /**
   * Draws on to a cell. A stroke that starts in a group adds to it. One that starts outside begins
   * a cage, or goes on with a region that is not yet full.
   * @param {number} from
   * @param {number} to
   */
  draw(from, to) {
    this.settle();
    const { size } = this.#grid;
    const isRegion = this.kind === REGIONS;
    if (this.stroke?.last !== from) {
      const takes = this.pick(from);
      if (!takes && !(isRegion && this.isGrowing)) this.#anchor = -1;
      // Two full regions can trade cells only if one may be too large for a moment.
      const limit = isRegion && takes && !this.isGrowing ? Infinity : size;
      this.stroke = { last: from, takes, limit, step: 'commit' };
    }
    // A quick finger skips cells.
    const inRow = Math.floor(from / size) === Math.floor(to / size);
    const step =
      Math.sign(to - from) * (inRow ? 1 : (to - from) % size ? Math.abs(to - from) : size);
    for (let cell = from; cell !== to; cell += step) this.#add(cell);
    this.#add(to);
    if (this.stroke) this.stroke.last = to;
  }

  /** Moves on from a region that is full. The last one is whatever is left. */
  lift() {
    if (this.kind !== REGIONS || this.isGrowing || !this.group) return;
    const { size } = this.#grid;
    const full = this.#groups.filter(({ cells }) => cells.length === size);
    if (full.length === size - 1 && this.#groups.length < size) {
      this.#edit([...full, { sum: null, cells: freeCells(this.#grid, full) }], 'amend');
    }
    this.#advance();
  }

  /**
   * A sum ends by itself when no further digit could follow.
   * @param {string} digit
   */
  type(digit) {
    const { cursor } = this.#model.present;
    const isFirst = !this.group || !this.digits;
    if (isFirst && digit === '0') return;
    if (isFirst && !this.isGrowing && !this.pick(cursor)) this.tap(cursor);
    this.digits += digit;
    const { group } = this;
    const [, most] = sumRange(this.#grid, group?.cells.length ?? 0);
    if (Number(this.digits) * 10 > most) {
      this.settle();
      this.#advance();
    } else if (group && group.sum !== null) this.#clearSum(group);
  }

  /** Puts a sum that was begun into the grid. */
  settle() {
    const { group, digits } = this;
    this.digits = '';
    if (!group || !digits) return;
    this.stroke = null;
    this.#put({ ...group, sum: Number(digits) }, this.#cleared === this.#grid ? 'amend' : 'commit');
  }

  /**
   * Puts the group down as it is.
   * @returns {boolean} Whether anything is left to do.
   */
  next() {
    this.settle();
    const isMoved = this.#advance();
    this.#anchor = -1;
    return isMoved;
  }

  /** Takes back a digit of the sum, or else a cell. */
  backspace() {
    const { group } = this;
    if (!group) return;
    const { cursor } = this.#model.present;
    const cell = group.cells.includes(cursor) ? cursor : Math.max(...group.cells);
    const sum = this.digits || `${group.sum ?? ''}`;
    this.stroke = null;
    this.#model.moveTo(cell);
    if (!sum) return this.#remove(cell);
    if (group.sum !== null) this.#clearSum(group);
    this.digits = sum.slice(0, -1);
  }

  erase() {
    if (!this.group) return;
    this.digits = '';
    this.stroke = null;
    this.#put({ sum: null, cells: [] });
  }

  get #groups() {
    return this.kind.groupsOf(this.#model.grid);
  }

  /** @param {number} cell */
  #groupAt(cell) {
    return this.#groups.find(({ cells }) => cells.includes(cell));
  }

  /** Goes to the next cell that is in no group, or else to the next group that is not closed. */
  #advance() {
    const { grid } = this.#model;
    const free = freeCells(grid, this.#groups);
    const open = this.#groups.filter((group) => !this.kind.isClosed(grid, group));
    const later = (free.length ? free : open.map(({ cells }) => Math.min(...cells))).filter(
      (cell) => cell > this.#anchor,
    );
    const cell = later.length ? Math.min(...later) : free[0];
    this.stroke = null;
    if (cell !== undefined) this.#model.moveTo(cell);
    return cell !== undefined;
  }

  /** @param {number} cell */
  #add(cell) {
    const { sum, cells } = this.group ?? { sum: null, cells: [] };
    const { size } = this.#grid;
    const { takes, limit } = this.stroke ?? { takes: false, limit: size };
    if (cells.includes(cell) || cells.length >= limit || (!takes && this.#groupAt(cell))) return;
    if (!cells.length && this.kind === REGIONS && this.#groups.length === size) {
      return this.#model.notify(`All ${size} regions are begun. Draw from one to add to it.`);
    }
    this.#put({ sum, cells: [...cells, cell].sort((a, b) => a - b) });
  }

  /** @param {number} cell */
  #remove(cell) {
    const { sum, cells } = /** @type {Group} */ (this.group);
    this.#put({ sum, cells: cells.filter((other) => other !== cell) });
  }

  /** @param {Group} group */
  #clearSum(group) {
    this.stroke = null;
    this.#put({ ...group, sum: null });
    this.#cleared = this.#grid;
  }

  /** @param {Group} group Takes the place of the one in hand, and its cells from any others. */
  #put(group, step = this.stroke?.step) {
    const groups = this.#groups.map(({ sum, cells }) => ({
      sum,
      cells: cells.filter((cell) => !group.cells.includes(cell)),
    }));
    const index = indexAt(this.#groups, this.#anchor);
    groups[index < 0 ? groups.length : index] = group;
    this.#anchor = group.cells.length ? Math.min(...group.cells) : -1;
    this.#edit(groups, step);
    if (this.stroke) this.stroke.step = 'amend';
  }

  /**
   * @param {Group[]} groups
   * @param {'commit' | 'amend'} [step]
   */
  #edit(groups, step) {
    const kept = groups.filter(({ cells }) => cells.length);
    this.#grid = this.kind.withGroups(this.#model.grid, kept);
    this.#model.edit(this.#grid, { isTyped: true }, step);
  }
}
