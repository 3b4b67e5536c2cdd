// Getting puzzles in and out. The host adds its own buttons through the `tools` slot.

import { copyText } from '../actions/exporting.js';
import { open, openClipboard } from '../actions/opening.js';
import { clear, newPuzzle } from '../actions/settings.js';
import { capitalised } from '../wording/grid.js';
import { button, create } from './dom.js';

/** @import { Level } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/** @type {Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/**
 * @param {Model} model
 * @param {() => void} focusBoard
 * @returns {View}
 */
export function toolsView(model, focusBoard) {
  const options = LEVELS.map((value) => create('option', { value }, capitalised(value)));
  const level = create('select', { 'aria-label': 'Level of a new puzzle' }, ...options);
  const make = button('New puzzle', () => newPuzzle(model, LEVELS[level.selectedIndex]));
  const wipe = button('Clear', () => {
    clear(model);
    focusBoard();
  });
  const fresh = create('div', { class: 'buttons' }, make, level, wipe);

  const picker = create('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    if (picker.files?.length) open(model, picker.files[0]);
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
  });
  const paste = button('Paste', () => openClipboard(model));
  const browse = button('Open file', () => picker.click());
  const copy = button('Copy text', () => copyText(model));
  const slot = create('slot', { name: 'tools' });
  const links = create('div', { class: 'links' }, paste, browse, copy, slot);

  return {
    node: create('div', { class: 'tools', part: 'tools' }, fresh, links, picker),
    update() {
      fresh.hidden = paste.hidden = browse.hidden = model.readOnly;
    },
  };
}
