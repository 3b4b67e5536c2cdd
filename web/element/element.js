// The element's face to its host: attributes, properties and events.

import { stepBeforeMistakes } from './actions/checking.js';
import { format } from '../lib/index.js';
import { open } from './actions/opening.js';
import { configuredGrid, configuredMode } from './config.js';
import { additions } from './features/index.js';
import { listen } from './input/index.js';
import { Model } from './state/model.js';
import { mountViews } from './views/index.js';

/** @import { Memo, Mode } from '../types/element.js' */
/** @import { Grid, Result } from '../types/index.js' */
/** @import { Config } from './config.js' */

const PROPERTIES = /** @type {const} */ ([
  'puzzle',
  'size',
  'symbols',
  'diagonal',
  'mode',
  'memo',
  'readOnly',
]);

/** A server has no HTMLElement, and must still be able to load this module. */
const Base = globalThis.HTMLElement ?? Object;

export class SudokuSolver extends Base {
  static observedAttributes = ['puzzle', 'size', 'symbols', 'diagonal', 'mode', 'readonly'];

  #model = new Model({
    update: () => this.#scheduleUpdate(),
    emit: (type, detail) => this.#emit(type, detail),
  });
  #root = this.attachShadow({ mode: 'open' });
  #views = mountViews(this.#model, this.#root);
  /** @type {Config} What the host has set. */
  #config = {};
  /** @type {Config | null} Settings made together apply together, so their order is free. */
  #changes = null;
  #isUpdateDue = false;
  /** @type {AbortController | undefined} */
  #connection;

  connectedCallback() {
    // A property set before the element was defined hides the accessor of the same name.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    listen(this.#model, this.#views, signal);
    additions.addEventListener('add', () => this.#scheduleUpdate(), { signal });
    this.#current.resume();
    this.#views.update();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    // A move is a removal and an insertion, and must not end the work under way.
    queueMicrotask(() => this.isConnected || this.#model.tasks.stopAll());
  }

  /**
   * @param {string} name
   * @param {string | null} _old
   * @param {string | null} value
   */
  attributeChangedCallback(name, _old, value) {
    if (name === 'readonly') {
      this.#model.lock(value !== null);
    } else if (name === 'diagonal') {
      this.#set({ diagonal: value !== null });
    } else {
      this.#set({ [name]: value });
    }
  }

  /** @returns {Grid} */
  get puzzle() {
    return structuredClone(this.#current.grid);
  }

  /** @param {Config['puzzle']} puzzle */
  set puzzle(puzzle) {
    this.#set({ puzzle });
  }

  /** @returns {number} */
  get size() {
    return this.#current.grid.size;
  }

  /** @param {Config['size']} size */
  set size(size) {
    this.#set({ size });
  }

  /** @returns {Grid['symbols']} */
  get symbols() {
    return [...this.#current.grid.symbols];
  }

  /** @param {Config['symbols']} symbols */
  set symbols(symbols) {
    this.#set({ symbols });
  }

  get diagonal() {
    return this.#current.grid.diagonal;
  }

  set diagonal(diagonal) {
    this.#set({ diagonal: Boolean(diagonal) });
  }

  /** @returns {Mode} */
  get mode() {
    return this.#current.mode;
  }

  /** @param {Config['mode']} mode */
  set mode(mode) {
    this.#set({ mode });
  }

  /** @returns {Memo} */
  get memo() {
    const step = stepBeforeMistakes(this.#current);
    return {
      strays: [...this.#model.present.strays],
      checkpoint: step && format(step.grid, 'link'),
    };
  }

  /** @param {Config['memo']} memo */
  set memo(memo) {
    this.#set({ memo });
  }

  get workId() {
    return this.#current.present.id;
  }

  get readOnly() {
    return this.hasAttribute('readonly');
  }

  set readOnly(readOnly) {
    this.toggleAttribute('readonly', Boolean(readOnly));
  }

  /** @returns {Result | null} */
  get result() {
    return structuredClone(this.#current.analysis.result);
  }

  /** @param {string | File | DataTransfer} source */
  open(source) {
    open(this.#current, source);
  }

  /**
   * @param {string} text
   * @param {'info' | 'error' | 'warning'} [tone]
   */
  notify(text, tone) {
    if (tone === 'warning') this.#current.warn(text);
    else this.#current.notify(text, tone);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#applyChanges();
    this.#views.board.focus(options);
  }

  /** The model, with all that the host has set. */
  get #current() {
    this.#applyChanges();
    return this.#model;
  }

  /** @param {Config} changes */
  #set(changes) {
    this.#changes = { ...this.#changes, ...changes };
    this.#scheduleUpdate();
  }

  #applyChanges() {
    const changes = this.#changes;
    if (!changes) return;
    this.#changes = null;
    try {
      const grid = configuredGrid(this.#model.grid, changes, this.#config);
      const kept = 'puzzle' in changes ? undefined : this.#model.present.mode;
      this.#model.receive(grid, configuredMode(changes) ?? kept, changes.memo);
      Object.assign(this.#config, changes);
    } catch (error) {
      this.#model.fail('Setting the grid', error);
    }
  }

  #scheduleUpdate() {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#applyChanges();
      this.#isUpdateDue = false;
      this.#views.update();
    });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #emit(type, detail) {
    const copy = structuredClone({ ...detail, puzzle: this.#model.grid });
    const send = () => this.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: copy }));
    // The page's scripts that have yet to run must not miss the first verdict.
    const waits = type === 'verdict' && isLoading(this.ownerDocument);
    if (waits) this.ownerDocument.addEventListener('DOMContentLoaded', send, { once: true });
    else send();
  }
}

/**
 * Whether DOMContentLoaded is still to come, which `readyState` does not tell while modules run.
 * @param {Document} document
 */
function isLoading({ defaultView, readyState }) {
  const [visit] = defaultView?.performance.getEntriesByType('navigation') ?? [];
  const timing = /** @type {PerformanceNavigationTiming | undefined} */ (visit);
  return readyState !== 'complete' && timing?.domContentLoadedEventStart === 0;
}
