// Everything that one element knows. Actions change it, and views draw it.

import { emptyGrid } from '../../core/grid.js';
import { conflicts } from '../../lib/index.js';
import { isDraft } from '../features/index.js';
import { endsEarly, isEmpty, puzzleOf, sameGrid, samePuzzle, valuesOf } from '../grids.js';
import { Analysis } from './analysis.js';
import { withMended } from './collection.js';
import { History } from './history.js';
import { freshSnapshot, sameWriting } from './snapshot.js';
import { Tasks } from './tasks.js';

/** @import { Cause, Memo, Mode, Move } from '../../types/element.js' */
/** @import { Conflict, Grid, Hint, Repair } from '../../types/index.js' */
/** @import { Action, Tool } from '../features/feature.js' */
/** @import { Snapshot } from './snapshot.js' */

/**
 * @typedef {object} OpenHint
 * @property {'hint'} kind
 * @property {Hint} hint
 * @property {number} stage
 * @property {Grid} before The position that the hint starts from.
 * @property {Hint[] | null} walkthrough All the hints, if it is one of those. They change no cell.
 *
 * What a check found: cells with a `wrong` entry, and those whose marks have `lost` the answer.
 * @typedef {{ grid: Grid, wrong: number[], lost: number[] }} Mistakes
 *
 * Help that is open, until the next step.
 * @typedef {OpenHint
 *   | { kind: 'check', mistakes: Mistakes }
 *   | { kind: 'repairs', repairs: Repair[], pointed: Repair | null }} Aid
 *
 * @typedef {{ text: string, tone: 'info' | 'error', choices: Action[] }} Notice
 *
 * What the last key did: `advanced` the cursor past a cell, `ended` the last cell, `erased` a cell,
 * or `began` a symbol that may have a second character.
 * @typedef {{ did: 'advanced' | 'ended' | 'erased' }
 *   | { did: 'began', text: string, before: Grid }} LastKey
 *
 * @typedef {object} Observer
 * @property {() => void} update Anything changed.
 * @property {(type: 'change' | 'verdict' | 'move' | 'complete', detail: object) => void} emit
 */

export class Model {
  /** @type {Aid | null} */
  aid = null;
  /** @type {Notice | null} Lasts until the next step. */
  notice = null;
  /** @type {Mistakes | null} Those that the player asked to see. Each shows until it is changed. */
  shownMistakes = null;
  /** Lasts until it is dismissed. */
  warning = '';
  /** @type {LastKey | null} Any other step or move resets it. */
  lastKey = null;
  /** @type {Tool | null} Has the board, until it is put down or another puzzle comes. */
  tool = null;
  /** Whether symbols write marks, in Play. */
  pencil = false;
  readOnly = false;
  /** @type {Conflict[]} Among the clues and the entries together, where there are entries. */
  entryClashes = [];
  /** @type {((file: File) => boolean)[]} Each says whether it has taken a file for its own. */
  openers = [];
  /** @type {History<Snapshot>} */
  history = new History(freshSnapshot(emptyGrid(9)));

  /** @param {Observer} observer */
  constructor(observer) {
    /** Has the views drawn again. */
    this.update = observer.update;
    this.emit = observer.emit;
    this.tasks = new Tasks(observer.update, (label, error) => this.fail(label, error));
    this.analysis = this.#newAnalysis();
  }

  get present() {
    return this.history.present;
  }

  get grid() {
    return this.present.grid;
  }

  /** @returns {Mode} */
  get mode() {
    return this.readOnly ? 'play' : this.present.mode;
  }

  /** Whether the board has anything that took work to put in. */
  get hasWork() {
    return !isEmpty(this.grid) || this.present.strays.size > 0;
  }

  /** Whether the person is typing the clues, and has yet to reach the last two rows. */
  get isHalfTyped() {
    const { grid, isTyped } = this.present;
    return this.mode === 'clues' && (isTyped || isEmpty(grid)) && endsEarly(grid);
  }

  /** Whether the entries fill every blank, and all fit. */
  get isFinished() {
    const { grid } = this;
    return Boolean(grid.entries) && !valuesOf(grid).includes(0) && !this.entryClashes.length;
  }

  /**
   * Takes a step that can be undone.
   * @param {Partial<Snapshot>} changes
   * @param {Cause} [cause]
   */
  commit(changes, cause = 'edit') {
    this.#step(cause, () => this.history.push({ ...this.present, ...changes }));
  }

  /**
   * Changes the last step.
   * @param {Partial<Snapshot>} changes
   */
  amend(changes) {
    this.#step('edit', () => (this.history.present = { ...this.present, ...changes }));
  }

  /**
   * Changes the clues, the rules, the entries or the marks of this piece of work.
   * @param {Grid} grid
   * @param {Partial<Snapshot>} [rest]
   * @param {'commit' | 'amend'} [step]
   */
  edit(grid, rest, step = 'commit') {
    if (!rest && sameGrid(grid, this.grid)) return;
    this[step]({ grid, answers: null, source: null, relabelled: null, ...rest });
  }

  /**
   * Starts on another piece of work.
   * @param {Grid} grid
   * @param {Partial<Snapshot>} [rest]
   * @param {Cause} [cause]
   */
  load(grid, rest, cause = 'replace') {
    this.commit(freshSnapshot(grid, rest), cause);
  }

  /**
   * Shows what the host set, and fires no `change`. Undo can take it back, unless the element is
   * read-only or had nothing in it.
   * @param {Grid} grid
   * @param {Mode} [mode]
   * @param {Memo | null} [memo]
   */
  receive(grid, mode, memo) {
    const before = this.present;
    const isStep = !this.readOnly && (this.history.canUndo || this.hasWork);
    const strays = new Map(memo?.strays.filter(([cell]) => grid.cells[cell] === 0));
    const next = freshSnapshot(grid, {
      strays,
      checkpoint: memo?.checkpoint,
      ...(mode && { mode }),
    });
    if (memo ? !sameWriting(next, before) : !sameGrid(grid, this.grid)) {
      if (isStep) this.history.push(next);
      else this.history = new History(next);
    } else if (mode && mode !== before.mode) {
      this.history.present = { ...before, mode };
    }
    if (this.present !== before) this.#settle(before);
  }

  /** @param {boolean} readOnly */
  lock(readOnly) {
    // Undo must not reach other clues.
    if (readOnly && !this.readOnly) this.history = new History(this.present);
    this.readOnly = readOnly;
    this.tasks.stop('request', 'file');
    this.use(null);
  }

  undo() {
    this.#step('undo', () => this.history.undo());
  }

  redo() {
    this.#step('redo', () => this.history.redo());
  }

  /** @param {Move} move One that the player has just made. */
  announce(move) {
    const { isFinished } = this;
    this.emit('move', move);
    if (isFinished) this.emit('complete', {});
  }

  /** @param {number} cursor */
  moveTo(cursor) {
    this.history.present = { ...this.present, cursor };
    this.lastKey = null;
    // On a phone these lie over the keypad, which someone who picks a cell is about to want.
    if (this.aid?.kind === 'check') this.aid = null;
    if (this.notice?.tone === 'error') this.notice = null;
    this.update();
  }

  /**
   * Updates the open file without a step of undo. If the puzzle shown was mended, its totals say so.
   * @param {Snapshot['collection']} collection
   */
  annotate(collection) {
    const { grid, source } = this.present;
    const { result } = this.analysis;
    if (collection?.batch && collection.index >= 0 && result && !source && !isEmpty(grid)) {
      collection = withMended(collection, puzzleOf(grid), result);
    }
    this.history.present = { ...this.present, collection };
    this.update();
  }

  /** @param {Aid | null} aid */
  assist(aid) {
    this.aid = aid;
    this.notice = null;
    this.update();
  }

  /** @param {Tool | null} tool */
  use(tool) {
    const before = this.tool;
    this.tool = tool;
    if (before !== tool) before?.end?.();
    this.lastKey = null;
    this.assist(null);
  }

  /**
   * @param {string} text Empty for no notice.
   * @param {Notice['tone']} [tone]
   * @param {Action[]} [choices]
   */
  notify(text, tone = 'info', choices = []) {
    this.notice = text ? { text, tone, choices } : null;
    this.update();
  }

  /** @param {string} text Empty for no warning. */
  warn(text) {
    this.warning = text;
    this.update();
  }

  /**
   * @param {string} work What was being done, as in "Reading the file".
   * @param {unknown} error
   * @param {Action[]} [choices]
   */
  fail(work, error, choices) {
    const cause = error instanceof Error ? error.message : error;
    this.notify(`${work} failed: ${cause}.`, 'error', choices);
  }

  /** Gets the verdict and the level, where they are neither known nor under way. */
  resume() {
    if (!isDraft(this.grid)) this.analysis.resume();
  }

  /**
   * @param {Cause} cause
   * @param {() => void} move Changes the present snapshot.
   */
  #step(cause, move) {
    const before = this.present;
    move();
    this.#settle(before);
    const { id, mode } = this.present;
    if (id === before.id && mode === before.mode && sameWriting(this.present, before)) return;
    this.emit('change', { mode: this.mode, cause, id });
  }

  /** @param {Snapshot} before */
  #settle(before) {
    const { id, grid } = this.present;
    const isWhole = !isDraft(grid);
    this.aid = this.notice = this.lastKey = null;
    this.tasks.stop('request');
    if (id !== before.id) {
      this.pencil = false;
      this.use(null);
    }
    const isPlayed = grid.entries && isWhole;
    this.entryClashes = isPlayed ? conflicts({ ...puzzleOf(grid), cells: valuesOf(grid) }) : [];
    if (samePuzzle(grid, before.grid)) return;
    this.shownMistakes = null;
    this.tasks.stop('check', 'measure');
    this.analysis = this.#newAnalysis();
    if (!isWhole) return;
    this.analysis.check(({ status }) => {
      if (status === 'multiple' && this.present.answers) this.analysis.countSolutions();
    });
  }

  #newAnalysis() {
    return new Analysis(puzzleOf(this.grid), this.tasks, (result) => {
      this.annotate(this.present.collection);
      this.emit('verdict', result);
    });
  }
}
