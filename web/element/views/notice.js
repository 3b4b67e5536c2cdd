// A message about the last thing that the person did.

import { button, create, whenChanged } from './dom.js';

/** @import { Model, Notice } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function noticeView(model) {
  const node = create('div', { class: 'live', 'aria-live': 'polite' });

  const draw = whenChanged((/** @type {Notice | null} */ notice) => {
    if (!notice) return node.replaceChildren();
    const { text, tone, choices } = notice;
    const message = create('p', tone === 'error' ? { role: 'alert' } : {}, text);
    const buttons = choices.map(({ label, choose }) => button(label, choose));
    node.replaceChildren(
      create('div', { class: `note ${tone}`, part: 'notice' }, message, ...buttons),
    );
    if (choices.length) node.scrollIntoView({ block: 'nearest' });
  });

  return { node, update: () => draw(model.notice) };
}
