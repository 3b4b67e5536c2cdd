// What each key does.

import { backspace, endRow, erase, type } from './typing.js';

/** @import { Model } from '../state/model.js' */

/**
 * The characters that a key may stand for, likelier first. Its place on the keyboard covers the
 * number pad without Num Lock, digits that need Shift, and layouts with no Latin letters.
 * @param {KeyboardEvent} event
 */
function charactersOf({ key, code }) {
  const typed = key.length === 1 ? [key] : [];
  if (code === 'NumpadDecimal') return ['.'];
  if (/^[a-z]$/i.test(key)) return typed;
  return [...typed, ...(/^(?:Digit|Numpad|Key)(.)$/.exec(code)?.slice(1) ?? [])];
}

/**
 * @param {Model} model
 * @param {KeyboardEvent} event
 * @returns {number | undefined} The cell that the key moves to.
 */
function destination({ present: { grid, cursor } }, { key, ctrlKey, metaKey }) {
  const { size } = grid;
  const last = size * size - 1;
  const rowStart = cursor - (cursor % size);
  if (ctrlKey || metaKey) return { Home: 0, End: last }[key];
  return {
    ArrowLeft: Math.max(cursor - 1, 0),
    ArrowRight: Math.min(cursor + 1, last),
    ArrowUp: cursor < size ? cursor : cursor - size,
    ArrowDown: cursor + size > last ? cursor : cursor + size,
    Home: rowStart,
    End: rowStart + size - 1,
  }[key];
}

/**
 * Undo, redo, Backspace and the grid's symbols, which work wherever the focus is in the element.
 * @param {Model} model
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
export function pressAnywhere(model, event) {
  if (model.readOnly || event.altKey) return false;
  if (event.key === 'Backspace') {
    backspace(model);
    return true;
  }
  const characters = charactersOf(event);
  if (!event.ctrlKey && !event.metaKey) return characters.some((typed) => type(model, typed));
  const letter = characters.at(-1)?.toLowerCase();
  if (letter === 'z' && !event.shiftKey) model.undo();
  else if (letter === 'z' || (letter === 'y' && event.ctrlKey)) model.redo();
  else return false;
  return true;
}

/**
 * @param {Model} model
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
export function pressOnBoard(model, event) {
  if (event.altKey) return false;
  if (pressAnywhere(model, event)) return true;
  const cell = destination(model, event);
  if (cell !== undefined) model.moveTo(cell);
  else if (event.key === 'Enter') endRow(model);
  else if (event.key === 'Delete' && !model.readOnly) erase(model);
  else return false;
  return true;
}
