// The element takes only what is aimed at it. On the page, all keys, pastes and drops are its own.

/** @import { SudokuSolver } from '../types/element.js' */

/** @param {KeyboardEvent} event */
function isForGrid({ key, ctrlKey, metaKey, target }) {
  if (ctrlKey || metaKey) return /^[yz]$/i.test(key);
  // On a link or a button, these two press it.
  if (key === ' ' || key === 'Enter') return target === document.body;
  return /^(?:.|Backspace|Delete|Arrow.+|Home|End)$/u.test(key);
}

/** @param {SudokuSolver} solver */
export function forwardInput(solver) {
  /** @param {Event} event */
  const isOwn = (event) => event.composedPath().includes(solver);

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
    const isInField = solver.shadowRoot?.activeElement?.matches('input:read-write');
    if (!isInField) open(event, event.clipboardData);
  });
  addEventListener('drop', (event) => open(event, event.dataTransfer));
  addEventListener('dragover', (event) => event.preventDefault());

  // After a pointer has used a control of the page, typing belongs to the grid. A key's click has
  // no detail.
  addEventListener('click', (event) => {
    if (event.detail && !isOwn(event) && getSelection()?.isCollapsed) {
      solver.focus({ preventScroll: true });
    }
  });

  addEventListener('keydown', (event) => {
    if (isOwn(event) || event.altKey || !isForGrid(event)) return;
    solver.focus();
    const cell = solver.shadowRoot?.activeElement;
    if (cell?.dispatchEvent(new KeyboardEvent('keydown', event)) === false) event.preventDefault();
  });
}
