// Getting puzzles in and out. The host adds its own buttons through the `tools` slot.

import { copyText } from '../actions/exporting.js';
import { open, openClipboard } from '../actions/opening.js';
import { button, create } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @param {() => void} focusBoard
 * @returns {View}
 */
export function toolsView(model, focusBoard) {
  const picker = create('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    if (picker.files?.length) open(model, picker.files[0]);
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
    focusBoard();
  });
  const paste = button('Paste', () => openClipboard(model).then(focusBoard));
  const browse = button('Open file', () => picker.click());
  const copy = button('Copy text', () => copyText(model));
  const slot = create('slot', { name: 'tools' });

  return {
    node: create('div', { class: 'tools', part: 'tools' }, paste, browse, copy, slot, picker),
    update() {
      paste.hidden = browse.hidden = model.readOnly;
    },
  };
}
