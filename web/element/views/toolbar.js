// Above the grid: the host's title, the two main sizes, undo and redo.

import { setBox } from '../actions/settings.js';
import { button, create, iconButton, setAttribute } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @param {() => void} focusBoard
 * @returns {View}
 */
export function toolbarView(model, focusBoard) {
  /**
   * @param {string} label
   * @param {number} side
   */
  const sizeButton = (label, side) =>
    button(label, () => {
      setBox(model, [side, side]);
      focusBoard();
    });
  const nine = sizeButton('9×9', 3);
  const hex = sizeButton('Hex', 4);
  hex.ariaLabel = 'Hex, 16×16';
  const undo = iconButton('undo', 'Undo', () => model.undo());
  const redo = iconButton('redo', 'Redo', () => model.redo());
  const sizes = create('div', { class: 'sizes' }, nine, hex);
  const controls = create('div', { class: 'controls' }, sizes, undo, redo);
  const title = create('slot', { name: 'title' });

  return {
    node: create('div', { class: 'toolbar', part: 'toolbar' }, title, controls),
    update() {
      controls.hidden = model.readOnly;
      setAttribute(nine, 'aria-pressed', `${model.grid.size === 9}`);
      setAttribute(hex, 'aria-pressed', `${model.grid.size === 16}`);
      undo.disabled = !model.history.canUndo;
      redo.disabled = !model.history.canRedo;
    },
  };
}
