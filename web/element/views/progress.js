// Shows long work, and stops it.

import { numeral } from '../wording/grid.js';
import { button, create, setAttribute, setText } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function progressView(model) {
  const label = create('span');
  const bar = create('progress');
  const stop = button('Stop', () => model.tasks.stopAll());
  const node = create('div', { class: 'progress' }, create('label', {}, label, bar), stop);

  return {
    node,
    update() {
      const task = model.tasks.slow;
      node.hidden = !task;
      if (!task) return;
      const { done = 0, total = null } = task.progress ?? {};
      const amount = total ? `${numeral(done)} of ${numeral(total)}` : numeral(done);
      setText(label, done ? `${task.label}: ${amount}` : `${task.label}…`);
      setAttribute(bar, 'value', total ? `${done / total}` : null);
    },
  };
}
