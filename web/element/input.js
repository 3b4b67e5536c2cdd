// Routes keys, pastes and drops to the actions. Nothing is used that is meant for the host.

import { boardText } from './actions/exporting.js';
import { pressAnywhere, pressOnBoard } from './actions/keys.js';
import { open } from './actions/opening.js';

/** @import { Model } from './state/model.js' */
/** @typedef {ReturnType<typeof import('./views/index.js').mountViews>} Views */

/**
 * @param {Model} model
 * @param {Views} views
 * @param {AbortSignal} signal Ends the listening.
 */
export function listen(model, { layout, board }, signal) {
  const onBoard = () => board.node.matches(':focus-within');
  /** Whether the focus is on a control of the element's own that takes no text. */
  const hasFocus = () => layout.querySelector(':focus:not([type=number])') !== null;

  /**
   * Off the board, Space presses a button, and a menu has its own use for symbols.
   * @param {KeyboardEvent} event
   */
  function pressOnControl(event) {
    const isShortcut = event.ctrlKey || event.metaKey;
    const isTaken = event.key === ' ' || layout.querySelector('select:focus') !== null;
    const used = hasFocus() && (isShortcut || !isTaken) && pressAnywhere(model, event);
    if (used && !isShortcut) board.focus();
    return used;
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    if (onBoard() ? pressOnBoard(model, event) : pressOnControl(event)) event.preventDefault();
  }

  /** @param {ClipboardEvent} event */
  function paste(event) {
    if (model.readOnly || !hasFocus()) return;
    event.preventDefault();
    open(model, event.clipboardData ?? '');
  }

  /** @param {ClipboardEvent} event */
  function copy(event) {
    if (!onBoard()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', boardText(model));
    model.notify('Copied the grid as text.');
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (model.readOnly) return;
    event.preventDefault();
    layout.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') open(model, event.dataTransfer ?? '');
  }

  layout.addEventListener('keydown', keydown, { signal });
  layout.addEventListener('dragover', drag, { signal });
  layout.addEventListener('dragleave', drag, { signal });
  layout.addEventListener('drop', drag, { signal });
  // Browsers aim these at the text selection, which may be anywhere while a cell has the focus.
  layout.ownerDocument.addEventListener('paste', paste, { signal });
  layout.ownerDocument.addEventListener('copy', copy, { signal });
}
