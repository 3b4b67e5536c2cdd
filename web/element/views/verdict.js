// The verdict and the main button.

import { showSolution } from '../actions/answering.js';
import { verdictOf } from '../wording/verdict.js';
import { button, create, setAttribute, setText } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function verdictView(model) {
  const headline = create('p', { class: 'headline' });
  const detail = create('p', { class: 'detail' });
  const status = create('div', { role: 'status', part: 'status' }, headline, ' ', detail);
  const solve = button('Solve', () => showSolution(model), { class: 'main', part: 'button solve' });

  return {
    node: create('div', { class: 'verdict' }, status, solve),
    update() {
      const [tone, headlineText, detailText] = verdictOf(model);
      setAttribute(status, 'data-tone', tone);
      setText(headline, headlineText);
      setText(detail, detailText);
    },
  };
}
