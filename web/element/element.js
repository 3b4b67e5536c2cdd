// The element's face to its host: attributes, properties and events.

import { format } from '../lib/index.js';
import * as actions from './actions/index.js';
import { additions, FEATURES } from './features/index.js';
import { Host } from './host.js';
import { listen } from './input/index.js';
import { languageOf, watchLanguage } from './inherited-language.js';
import { catalogueChanges, speakerFor } from './language.js';
import { memoOf } from './state/memo.js';
import { Model } from './state/model.js';
import { mountViews } from './views/index.js';

/** @import { Memo, Mode } from '../types/element.js' */
/** @import { Grid, Level, Result } from '../types/index.js' */
/** @import { Config } from './config.js' */

/** Each is an attribute, and a property of the same name. */
const SETTINGS = /** @type {const} */ ([
  'puzzle',
  'size',
  'symbols',
  'diagonal',
  'mode',
  'level',
  'seed',
  'controls',
]);

const PROPERTIES = /** @type {const} */ ([...SETTINGS, 'memo', 'readOnly']);

/** A server has no HTMLElement, and must still be able to load this module. */
const Base = globalThis.HTMLElement ?? Object;

export class SudokuSolver extends Base {
  static observedAttributes = [...SETTINGS, 'readonly'];

  #model = new Model({
    update: () => this.#scheduleUpdate(),
    emit: (type, detail) => this.#emit(type, detail),
  });
  #root = this.attachShadow({ mode: 'open' });
  #views = mountViews(this.#model, this.#root, { actions, features: FEATURES });
  #host = new Host(this.#model);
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
    catalogueChanges.addEventListener('change', () => this.#followLanguage(), { signal });
    watchLanguage(this, () => this.#followLanguage(), signal);
    this.#followLanguage();
    this.#current.resume();
    this.#host.resume();
    // While a page loads, the script that defines the element often goes on to add features or a grid.
    if (isLoading(this.ownerDocument)) this.#scheduleUpdate();
    else this.#views.update();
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
    if (name === 'readonly' || name === 'controls') {
      this.#host.restrict(this.readOnly, this.controls);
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

  /** @returns {Level | null} */
  get level() {
    return this.#host.setting('level') ?? null;
  }

  /** @param {Config['level']} level */
  set level(level) {
    this.#set({ level });
  }

  /** @returns {string | number | null} */
  get seed() {
    return this.#host.setting('seed') ?? null;
  }

  /** @param {Config['seed']} seed */
  set seed(seed) {
    this.#set({ seed });
  }

  /** @returns {string | null} */
  get controls() {
    return this.getAttribute('controls');
  }

  /** @param {string | null | undefined} controls */
  set controls(controls) {
    if (controls === null || controls === undefined) this.removeAttribute('controls');
    else this.setAttribute('controls', controls);
  }

  /** @returns {Memo} */
  get memo() {
    const model = this.#current;
    const step = model.offers('check') ? actions.stepBeforeMistakes(model) : undefined;
    const checkpoint = step && format(step.grid, 'link');
    return { ...memoOf(model.present), pencil: model.pencil, checkpoint };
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
    actions.open(this.#current, source);
  }

  /**
   * @param {import('./language.js').Text} text
   * @param {'info' | 'error' | 'warning'} [tone]
   */
  notify(text, tone) {
    if (tone === 'warning') this.#current.warn(text);
    else this.#current.notify(text, tone);
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#host.apply();
    this.#views.board.focus(options);
  }

  /** The model, with all that the host has set. */
  get #current() {
    this.#host.apply();
    return this.#model;
  }

  /** @param {Config} changes */
  #set(changes) {
    this.#host.set(changes);
    this.#scheduleUpdate();
  }

  #followLanguage() {
    const speaker = speakerFor(languageOf(this));
    // It is English where the host's language has no catalogue, and a screen reader must know.
    this.#views.layout.lang = speaker.language;
    if (speaker === this.#model.speaker) return;
    this.#model.speaker = speaker;
    this.#scheduleUpdate();
  }

  #scheduleUpdate() {
    if (this.#isUpdateDue) return;
    this.#isUpdateDue = true;
    queueMicrotask(() => {
      this.#host.apply();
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
