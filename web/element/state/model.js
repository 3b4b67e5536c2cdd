// Everything that one element knows. Actions change it, and views draw it.

import { clueCount, emptyGrid, sameGrid } from '../grids.js';
import { Analysis } from './analysis.js';
import { History } from './history.js';
import { Tasks } from './tasks.js';

/** @import { Batch, Grid, Hint, ReadOptions, Repair, Result } from '../../types/index.js' */

/**
 * The answers on the board: `values` has 0 for a cell that shows none.
 * @typedef {{ kind: 'solution', values: Uint8Array, index: number }
 *   | { kind: 'certain', values: Uint8Array }
 *   | { kind: 'revealed', values: Uint8Array, solution: Uint8Array }} Answers
 *
 * A pasted text or a file, and how the person asked for it to be read.
 * @typedef {{ text: string, name: string, options?: ReadOptions }} Source
 *
 * @typedef {object} Collection A file of many puzzles.
 * @property {string} name
 * @property {Batch} batch
 * @property {number} index The puzzle shown, or -1 if none is yet.
 *
 * @typedef {object} Snapshot One step of undo.
 * @property {Grid} grid The clues.
 * @property {number} cursor
 * @property {Answers | null} answers
 * @property {Source | null} source What the grid was read from, if unedited.
 * @property {Collection | null} collection
 *
 * Help drawn on the board, until the next step.
 * @typedef {{ kind: 'hint', hint: Hint, stage: number }
 *   | { kind: 'repairs', repairs: Repair[], pointed: Repair | null }} Aid
 *
 * @typedef {{ label: string, choose: () => void }} Choice
 * @typedef {{ text: string, tone: 'info' | 'error', choices: Choice[] }} Notice
 *
 * @typedef {object} Observer
 * @property {() => void} update Anything changed.
 * @property {() => void} change The person changed the grid.
 * @property {(result: Result) => void} verdict
 */

export class Model {
  /** @type {Aid | null} */
  aid = null;
  /** @type {Notice | null} */
  notice = null;
  /**
   * What the last key did: `advanced` the cursor past a cell, `ended` the last row, or `began` a
   * symbol that may have a second digit. Any other step or move resets it.
   * @type {'advanced' | 'ended' | 'began' | null}
   */
  lastKey = null;
  readOnly = false;
  /** @type {History<Snapshot>} */
  history = new History(freshSnapshot(emptyGrid([3, 3], false)));
  #observer;

  /** @param {Observer} observer */
  constructor(observer) {
    this.#observer = observer;
    this.tasks = new Tasks(observer.update, (label, error) => this.fail(label, error));
    this.analysis = new Analysis(this.grid, this.tasks, observer.verdict);
  }

  get present() {
    return this.history.present;
  }

  get grid() {
    return this.present.grid;
  }

  /**
   * Takes a step that can be undone.
   * @param {Partial<Snapshot>} changes
   */
  commit(changes) {
    this.#step(() => this.history.push({ ...this.present, ...changes }));
  }

  /**
   * Changes the last step.
   * @param {Partial<Snapshot>} changes
   */
  amend(changes) {
    this.#step(() => (this.history.present = { ...this.present, ...changes }));
  }

  /**
   * Puts other clues or rules in place of these, within the same collection.
   * @param {Grid} grid
   */
  edit(grid) {
    if (!sameGrid(grid, this.grid)) this.commit({ grid, answers: null, source: null });
  }

  /**
   * Starts on another puzzle.
   * @param {Grid} grid
   * @param {Partial<Snapshot>} [rest]
   */
  load(grid, rest) {
    this.commit({ ...freshSnapshot(grid), ...rest });
  }

  /**
   * Shows a grid that the host set, which is no news to the host. It is a step only if there is
   * something to go back to.
   * @param {Grid} grid
   */
  receive(grid) {
    if (sameGrid(grid, this.grid)) return;
    if (this.history.canUndo || clueCount(this.grid)) this.history.push(freshSnapshot(grid));
    else this.history = new History(freshSnapshot(grid));
    this.#settle(true);
  }

  /** @param {boolean} readOnly */
  lock(readOnly) {
    this.readOnly = readOnly;
    this.tasks.stop('request', 'file');
    this.assist(null);
  }

  undo() {
    this.#step(() => this.history.undo());
  }

  redo() {
    this.#step(() => this.history.redo());
  }

  /** @param {number} cursor */
  moveTo(cursor) {
    this.history.present = { ...this.present, cursor };
    this.lastKey = null;
    this.#observer.update();
  }

  /** @param {Aid | null} aid */
  assist(aid) {
    this.aid = aid;
    this.notice = null;
    this.#observer.update();
  }

  /**
   * @param {string} text
   * @param {Notice['tone']} [tone]
   * @param {Choice[]} [choices]
   */
  notify(text, tone = 'info', choices = []) {
    this.notice = { text, tone, choices };
    this.#observer.update();
  }

  /**
   * @param {string} work What was being done, as in "Reading the file".
   * @param {unknown} error
   * @param {Choice[]} [choices]
   */
  fail(work, error, choices) {
    const cause = error instanceof Error ? error.message : error;
    this.notify(`${work} failed: ${cause}.`, 'error', choices);
  }

  /** @param {() => void} move Changes the present snapshot. */
  #step(move) {
    const before = this.grid;
    move();
    const isNewGrid = !sameGrid(before, this.grid);
    this.#settle(isNewGrid);
    if (isNewGrid) this.#observer.change();
  }

  /** @param {boolean} isNewGrid */
  #settle(isNewGrid) {
    this.aid = this.notice = this.lastKey = null;
    this.tasks.stop('request');
    if (!isNewGrid) return;
    this.tasks.stop('check', 'measure');
    this.analysis = new Analysis(this.grid, this.tasks, this.#observer.verdict);
    this.analysis.check(({ status }) => {
      if (status === 'multiple' && this.present.answers) this.analysis.countSolutions();
    });
  }
}

/**
 * @param {Grid} grid
 * @returns {Snapshot}
 */
function freshSnapshot(grid) {
  return { grid, cursor: 0, answers: null, source: null, collection: null };
}
