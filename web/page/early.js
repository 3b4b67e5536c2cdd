// Runs as the page starts to arrive. It holds keys, pastes and drops until the solver is there.

/** @import { SudokuSolver } from '../types/element.js' */

/** @type {(KeyboardEvent | DataTransfer)[]} */
const held = [];
const loading = new AbortController();
const options = { capture: true, signal: loading.signal };

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer A browser empties it after the event.
 */
function holdTransfer(event, transfer) {
  event.preventDefault();
  event.stopImmediatePropagation();
  const copy = new DataTransfer();
  copy.setData('text/plain', transfer?.getData('text/plain') ?? '');
  for (const file of transfer?.files ?? []) copy.items.add(file);
  held.push(copy);
}

/** @param {KeyboardEvent} event */
function holdKey(event) {
  event.stopImmediatePropagation();
  held.push(event);
}

addEventListener('keydown', holdKey, options);
addEventListener('paste', (event) => holdTransfer(event, event.clipboardData), options);
addEventListener('drop', (event) => holdTransfer(event, event.dataTransfer), options);
addEventListener('dragover', (event) => event.preventDefault(), options);

// Module scripts have all run by then.
addEventListener('DOMContentLoaded', () => {
  loading.abort();
  const solver = /** @type {SudokuSolver} */ (document.querySelector('sudoku-solver'));
  for (const input of held) {
    if (input instanceof DataTransfer) solver.open(input);
    else document.body.dispatchEvent(new KeyboardEvent('keydown', input));
  }
});
