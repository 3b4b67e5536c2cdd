// The ways to get a puzzle in, other than typing it.

import { open, openClipboard } from '../actions/opening.js';
import { openExample } from '../actions/starting.js';
import { button, create } from './dom.js';

/** @import { Model } from '../state/model.js' */

/**
 * A hidden field that opens the file chosen in it.
 * @param {Model} model
 */
export function filePicker(model) {
  const picker = create('input', { type: 'file', hidden: '' });
  picker.addEventListener('change', () => {
    if (picker.files?.length) open(model, picker.files[0]);
    // Otherwise choosing the same file again would be no change.
    picker.value = '';
  });
  return picker;
}

/** @param {Model} model */
export function waysView(model) {
  const picker = filePicker(model);
  const further = create('div', { class: 'further' });
  const paste = button('Paste', () => openClipboard(model));
  // A page on plain http has no clipboard to read, though Ctrl+V works there.
  paste.hidden = !navigator.clipboard?.readText;
  const browse = button('Open file', () => picker.click());
  const example = button('Example', () => openExample(model));
  const node = create(
    'div',
    { class: 'ways', part: 'ways' },
    further,
    paste,
    browse,
    example,
    picker,
  );

  return {
    node,
    further,
    update() {
      node.hidden = model.readOnly;
      example.hidden = model.hasWork;
    },
  };
}
