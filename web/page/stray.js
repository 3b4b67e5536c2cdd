// The element takes only what is aimed at it. On the page, all keys, pastes and drops are its own.

/** @import { SudokuSolver } from '../types/element.js' */

/** @param {KeyboardEvent} event */
function isForGrid({ key, ctrlKey, metaKey, target }) {
  if (ctrlKey || metaKey) return /^[yz]$/i.test(key);
  // On a button, Space presses it.
  return key === ' ' ? target === document.body : /^(.|Backspace)$/.test(key);
}

/** @param {SudokuSolver} solver */
export function forwardStrayInput(solver) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  function open(event, transfer) {
    if (event.defaultPrevented || !transfer) return;
    event.preventDefault();
    solver.open(transfer);
    solver.focus();
  }

  addEventListener('paste', (event) => {
    const isInField = solver.shadowRoot?.activeElement?.matches('[type=number]');
    if (!isInField) open(event, event.clipboardData);
  });
  addEventListener('drop', (event) => open(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());

  addEventListener('keydown', (event) => {
    if (event.target === solver || event.altKey || !isForGrid(event)) return;
    solver.focus();
    const cell = solver.shadowRoot?.activeElement;
    if (cell?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  });
}
