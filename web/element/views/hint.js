// The words of a hint, and the buttons that step through it.

import { turnTo } from '../actions/hinting.js';
import { valuesOf } from '../grids.js';
import { stagesOf } from '../state/stages.js';
import { describeStage } from '../wording/hints.js';
import { aidCard } from './card.js';
import { button, create, iconButton, setText, whenChanged } from './dom.js';

/** @import { Model, OpenHint } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function hintView(model) {
  const previous = iconButton('back', 'Previous step', () => turnTo(model, (stage) => stage - 1));
  const next = button('', () => turnTo(model, (stage) => stage + 1), { class: 'next' });
  const skip = iconButton('last', 'Skip to the value', () => turnTo(model, (_, last) => last));
  const title = create('strong');
  const text = create('span');
  const words = create('p', { tabindex: '0' }, title, ' ', text);
  const node = aidCard(model, 'hint', create('div', { class: 'row' }, previous, next, skip), words);

  const draw = whenChanged((/** @type {OpenHint | null} */ aid) => {
    node.hidden = !aid;
    if (!aid) return;
    const { hint, stage, walkthrough } = aid;
    const said = describeStage(aid);
    const left = stagesOf(hint).length - 1 - stage;
    setText(title, said.title);
    setText(text, said.text);
    setText(next, said.next);
    words.scrollTop = 0;
    previous.disabled = walkthrough ? hint === walkthrough[0] && stage === 1 : stage === 0;
    next.disabled = !left && (hint === walkthrough?.at(-1) || !valuesOf(hint.after).includes(0));
    skip.disabled = left <= 1;
  });

  return { node, update: () => draw(model.aid?.kind === 'hint' ? model.aid : null) };
}
