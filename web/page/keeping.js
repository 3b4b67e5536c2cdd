// Keeps the grid in storage and in the address bar, and brings it back from either.

import { readLink, writeLink } from './link.js';
import { newKey, save, tabGrid } from './saved.js';

/** @import { SudokuSolver } from '../types/element.js' */
/** @import { Grid } from '../types/index.js' */

/** Browsers refuse to change the address as often as people type, so it waits for a pause. */
const PAUSE_MS = 350;

/** Holds the link in the address bar while the saved grid is newer than it. */
const OUTDATED_KEY = 'sudoku-wasm:outdated-link';

const NOT_SAVED = 'This browser does not let the page save your grid. Copy the link to keep it.';

/**
 * @param {Grid} before
 * @param {Grid} after
 */
function differByOneCell(before, after) {
  const changed = after.cells.filter((value, cell) => value !== before.cells[cell]);
  return before.size === after.size && changed.length === 1;
}

/** @param {SudokuSolver} solver */
export function keepGrid(solver) {
  /** @type {{ key: string, typedIn: boolean } | null} Where the grid shown is saved. */
  let slot = null;
  let previous = solver.puzzle;
  /** @type {'working' | 'blocked' | 'warned of'} */
  let storage = 'working';
  /** @type {number | undefined} */
  let pause;

  /**
   * @template T
   * @param {() => T} use
   */
  function withStorage(use) {
    try {
      return use();
    } catch {
      if (storage === 'working') storage = 'blocked';
      return undefined;
    }
  }

  function warnIfBlocked() {
    if (storage !== 'blocked') return;
    storage = 'warned of';
    solver.notify(NOT_SAVED, 'error');
  }

  const markAddressCurrent = () => withStorage(() => sessionStorage.removeItem(OUTDATED_KEY));

  function openLink() {
    if (!location.hash) return 'none';
    const before = solver.puzzle;
    try {
      solver.puzzle = previous = readLink(location.hash);
      slot = null;
      if (before.cells.some(Boolean) && writeLink(before) !== writeLink(previous)) {
        solver.notify('Opened the link. Undo brings back your own grid.');
      }
      return 'opened';
    } catch (error) {
      const cause = /** @type {Error} */ (error).message.replace(/^line 1: /, '');
      solver.notify(`This link cannot be opened: ${cause}.`, 'error');
      return 'damaged';
    }
  }

  /** @param {Grid} grid */
  function store(grid) {
    // What was typed is left where it is when another puzzle takes its place.
    const typedIn = differByOneCell(previous, grid);
    slot = { key: slot && (typedIn || !slot.typedIn) ? slot.key : newKey(), typedIn };
    sessionStorage.setItem(OUTDATED_KEY, location.hash);
    save(slot.key, grid);
  }

  solver.addEventListener('change', ({ detail: { puzzle } }) => {
    withStorage(() => store(puzzle));
    previous = puzzle;
    clearTimeout(pause);
    const { hash } = location;
    pause = window.setTimeout(() => {
      // A link has just been followed, and its event is still to come.
      if (location.hash !== hash) return;
      history.replaceState(null, '', writeLink(puzzle));
      markAddressCurrent();
      warnIfBlocked();
    }, PAUSE_MS);
  });

  addEventListener('hashchange', () => {
    clearTimeout(pause);
    markAddressCurrent();
    openLink();
  });

  const saved = withStorage(tabGrid);
  const isOutdated = withStorage(() => sessionStorage.getItem(OUTDATED_KEY)) === location.hash;
  if (saved === 'unreadable') solver.notify('Your saved grid could not be read.', 'error');
  if (typeof saved === 'object') solver.puzzle = previous = saved;
  if (isOutdated && typeof saved === 'object') history.replaceState(null, '', writeLink(saved));
  else if (openLink() === 'damaged') return;
  markAddressCurrent();
  warnIfBlocked();
}
