// What the page adds to the element.

import '../element/index.js';
import { listEarlierGrids } from './earlier.js';
import { keepGrid } from './keeping.js';
import { writeLink } from './link.js';
import { offerOffline } from './offline.js';

/** @import { SudokuSolver } from '../types/element.js' */

const solver = /** @type {SudokuSolver} */ (document.querySelector('sudoku-solver'));

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

async function copyLink() {
  try {
    await navigator.clipboard.writeText(new URL(writeLink(solver.puzzle), location.href).href);
    solver.notify('Copied a link to this puzzle.');
  } catch {
    solver.notify('The browser did not allow that. Copy the link from the address bar.', 'error');
  }
}

/**
 * Takes a paste or a drop that missed the element.
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receive(event, transfer) {
  if (event.defaultPrevented || !transfer) return;
  event.preventDefault();
  solver.open(transfer);
  solver.focus();
}

addEventListener('paste', (event) => receive(event, event.clipboardData));
addEventListener('drop', (event) => receive(event, event.dataTransfer));
addEventListener('dragover', (event) => event.preventDefault());

// After a click on the background, typing still goes to the grid.
addEventListener('keydown', (event) => {
  const isShortcut = event.ctrlKey || event.metaKey;
  const isForGrid = isShortcut ? /^[yz]$/i.test(event.key) : /^(.|Backspace)$/.test(event.key);
  if (event.target !== document.body || !isForGrid) return;
  solver.focus();
  const cell = solver.shadowRoot?.activeElement;
  if (cell?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
});

byId('copy-link').addEventListener('click', copyLink);
byId('print').addEventListener('click', () => print());

keepGrid(solver);
listEarlierGrids(/** @type {HTMLDetailsElement} */ (byId('earlier')));
offerOffline(/** @type {HTMLAnchorElement} */ (byId('download')));
solver.focus({ preventScroll: true });
