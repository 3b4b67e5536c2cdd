// The on-screen keys. They stay out of the tab order, since a keyboard has the real ones.

import { backspace, enter } from '../actions/typing.js';
import { button, create, iconButton, whenChanged } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

const MOST_COLUMNS = 9;

/**
 * @param {Model} model
 * @returns {View}
 */
export function keypadView(model) {
  const node = create('div', { class: 'keypad', part: 'keypad', role: 'group' });
  node.ariaLabel = 'Keypad';
  // Leaves the focus on the grid, so that keypad and keyboard can be mixed.
  node.addEventListener('mousedown', (event) => event.preventDefault());

  const build = whenChanged((/** @type {string} */ alphabet) => {
    const symbols = alphabet.split('\n');
    const skip = button('Skip', () => enter(model, 0), { class: 'skip' });
    const keys = [
      ...symbols.map((symbol, rank) => button(symbol, () => enter(model, rank + 1))),
      skip,
      iconButton('backspace', 'Backspace', () => backspace(model)),
    ];
    for (const key of keys) Object.assign(key, { tabIndex: -1, part: 'button key' });
    const rows = Math.max(Math.ceil(keys.length / MOST_COLUMNS), keys.length > 6 ? 2 : 1);
    const columns = Math.ceil(keys.length / rows);
    skip.style.gridColumn = `span ${1 + rows * columns - keys.length}`;
    node.style.setProperty('--columns', `${columns}`);
    node.replaceChildren(...keys);
  });

  return {
    node,
    update() {
      node.hidden = model.readOnly;
      build(model.grid.symbols.join('\n'));
    },
  };
}
