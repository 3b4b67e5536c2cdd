// Applies what the host sets to the model. Settings made together apply together, so their order is
// free.

import { complete } from '../core/work.js';
import { generate } from '../lib/async.js';
import { generate as generateNow, PuzzleError } from '../lib/index.js';
import { inSlices } from '../lib/slices.js';
import { MAKING_SECONDS } from './actions/starting.js';
import { configuredMaking, configuredMode, configuringGrid } from './config.js';
import { sameGrid } from './grids.js';
import { message } from './language.js';
import { restored } from './state/memo.js';

/** @import { Mode } from '../types/element.js' */
/** @import { GenerateOptions, Grid } from '../types/index.js' */
/** @import { Config } from './config.js' */
/** @import { Drawn } from './state/draft.js' */
/** @import { Model } from './state/model.js' */

/**
 * @typedef {object} Pending A puzzle that is being made or read in slices.
 * @property {() => void} start Starts its task.
 * @property {number} workId It is wanted for as long as this work is shown.
 * @property {Config} [changes] Those that apply once it is read.
 */

/** A puzzle that is made in this time is there when the element is first drawn. */
const QUICK_MS = 30;

/**
 * @param {GenerateOptions} options
 * @returns {Grid | undefined} Nothing if it takes longer.
 */
function makeQuickly(options) {
  try {
    return generateNow({ ...options, timeout: QUICK_MS });
  } catch (error) {
    if (error instanceof PuzzleError && error.code === 'timeout') return undefined;
    throw error;
  }
}

export class Host {
  /** @type {Config} What is applied. */
  #config = {};
  /** @type {Config | null} What is still to be applied. */
  #changes = null;
  /** @type {Pending | null} */
  #pending = null;
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
  }

  /** @param {Config} changes */
  set(changes) {
    this.#changes = { ...this.#changes, ...changes };
  }

  /**
   * @template {keyof Config} Name
   * @param {Name} name
   * @returns {Config[Name]}
   */
  setting(name) {
    return { ...this.#config, ...this.#waiting, ...this.#changes }[name];
  }

  apply() {
    if (!this.#changes) return;
    const news = this.#withoutRepeats(this.#changes);
    this.#changes = null;
    if (!Object.keys(news).length) return;
    this.#applyAll(this.#withWaiting(news));
  }

  /**
   * @param {Config} changes
   * @param {Drawn} [read] Their puzzle, if it has been read in slices.
   */
  #applyAll(changes, read) {
    try {
      const options = configuredMaking(changes, this.#config);
      if (options) {
        this.#make(options, changes);
      } else {
        const drawn = read ?? this.#configuring(changes).next().value;
        if (!drawn) return this.#readInSlices(changes);
        this.#show(drawn, changes);
      }
      Object.assign(this.#config, changes);
      this.#lockClues();
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    if (this.#waiting) this.#dropPending();
    this.#model.fail(message('task.setting'), error);
  }

  /**
   * @param {boolean} readOnly
   * @param {string | null} controls
   */
  restrict(readOnly, controls) {
    this.#model.restrict(readOnly, controls);
    this.#lockClues();
  }

  /** With no switch to Play, the host's puzzle is there to be played, unless it says otherwise. */
  #lockClues() {
    const model = this.#model;
    const { puzzle, mode } = this.#config;
    if (!puzzle || mode || model.mode === 'play' || model.offers('mode')) return;
    model.receive(model.grid, { activity: 'playing' }, false);
  }

  /** Starts on the pending puzzle; again, if the element has left the document meanwhile. */
  resume() {
    const model = this.#model;
    if (this.#pending?.workId === model.present.id && !model.tasks.has('host'))
      this.#pending.start();
  }

  /** The changes that wait for their puzzle to be read. */
  get #waiting() {
    return this.#pending?.workId === this.#model.present.id ? this.#pending.changes : undefined;
  }

  /**
   * Takes back the changes that wait, so that later ones apply together with them.
   * @param {Config} news
   * @returns {Config}
   */
  #withWaiting(news) {
    const waiting = this.#waiting;
    if (!waiting) return news;
    this.#dropPending();
    const kept = { ...waiting };
    if ('puzzle' in news || configuredMaking(news, waiting)) {
      delete kept.puzzle;
      delete kept.memo;
    }
    return { ...kept, ...news };
  }

  /**
   * A template may set the same level or seed at every render, which must not wipe out the play.
   * @param {Config} changes
   */
  #withoutRepeats(changes) {
    const news = { ...changes };
    const { level, seed } = { ...this.#config, ...this.#waiting };
    if (news.level === level) delete news.level;
    if (`${news.seed}` === `${seed}`) delete news.seed;
    return news;
  }

  /** @param {Config} changes */
  #configuring(changes) {
    return configuringGrid(this.#model.grid, changes, this.#config);
  }

  /**
   * Leaves the grid alone until the puzzle is read, since it may yet be refused.
   * @param {Config} changes
   */
  #readInSlices(changes) {
    const start = () =>
      this.#model.tasks.run(
        'host',
        message('task.setting'),
        (control) => inSlices(this.#configuring(changes), control),
        (drawn) => this.#applyAll(changes, drawn),
        { refused: (error) => this.#refuse(error) },
      );
    this.#startPending(start, changes);
  }

  /**
   * @param {Drawn} drawn
   * @param {Config} changes
   */
  #show(drawn, changes) {
    const model = this.#model;
    const { present } = model;
    const isSameWork = !('puzzle' in changes) && drawn.grid.size === present.grid.size;
    const kept = 'puzzle' in changes ? undefined : model.mode;
    const mode = configuredMode(changes) ?? (changes.memo?.activity ? undefined : kept);
    const { memo } = changes;
    const draft = isSameWork && !memo ? present.draft : drawn.draft;
    const { grid, ...rest } = restored({ grid: drawn.grid, draft }, mode, memo);
    if ('puzzle' in changes || !sameGrid(grid, present.grid)) this.#dropPending();

    const wasUsed = model.history.canUndo;
    model.receive(grid, rest, Boolean(memo || drawn.draft));
    if (memo && (!wasUsed || model.present.id !== present.id)) model.pencil = memo.pencil === true;
  }

  /**
   * @param {GenerateOptions} options
   * @param {Config} changes
   */
  #make(options, changes) {
    const mode = configuredMode({ ...this.#config, ...changes }) ?? 'play';
    const grid = makeQuickly(options);
    if (grid) return this.#showMade(grid, mode);
    // Until it is made, the board is empty and of the right size.
    const emptying = { ...this.#config, ...changes, puzzle: null, memo: null };
    this.#show(complete(this.#configuring(emptying)), emptying);
    const start = () =>
      this.#model.tasks.run(
        'host',
        message('task.making'),
        (control) => generate({ ...options, ...control, timeout: 1000 * MAKING_SECONDS }),
        (made) => this.#showMade(made, mode),
      );
    this.#startPending(start);
  }

  /**
   * @param {Grid} grid
   * @param {Mode} mode
   */
  #showMade(grid, mode) {
    this.#dropPending();
    this.#model.receive(grid, { activity: mode === 'play' ? 'playing' : 'typing' }, false);
  }

  /**
   * @param {Pending['start']} start
   * @param {Config} [changes]
   */
  #startPending(start, changes) {
    this.#dropPending();
    this.#pending = { start, changes, workId: this.#model.present.id };
    start();
  }

  #dropPending() {
    this.#pending = null;
    this.#model.tasks.stop('host');
  }
}
