// Saves each change, with one record for each puzzle that is worked on.

import { newKey, save, tabGrid } from './saved.js';
import { show, shown } from './work.js';

/** @import { SudokuSolver } from '../types/element.js' */

const NOT_SAVED = 'This browser does not let the page save your grid. Copy the link to keep it.';

/**
 * Brings back the tab's grid, and keeps it saved from then on.
 * @param {SudokuSolver} solver
 */
export function keepGrid(solver) {
  /** @type {Map<number, string>} Where each piece of work is saved, by its id. */
  const keys = new Map();
  /** A puzzle of a file that was only looked at. The next one takes its record. */
  let browsed = -1;
  let isWarned = false;

  /** @param {() => void} use */
  function withStorage(use) {
    const wasWarned = isWarned;
    try {
      use();
      isWarned = false;
    } catch {
      isWarned = true;
    }
    if (isWarned !== wasWarned) solver.notify(isWarned ? NOT_SAVED : '', 'warning');
  }

  solver.addEventListener('change', ({ detail: { cause, id } }) =>
    withStorage(() => {
      const spare = cause === 'browse' ? keys.get(browsed) : undefined;
      if (spare) keys.delete(browsed);
      browsed = cause === 'browse' ? id : -1;
      const key = keys.get(id) ?? spare ?? newKey();
      keys.set(id, key);
      save(key, shown(solver));
    }),
  );

  withStorage(() => {
    const saved = tabGrid();
    if (saved === 'unreadable') solver.notify('Your saved grid could not be read.', 'error');
    else if (saved !== 'none') show(solver, saved);
  });
}
