// The size, the alphabet and the rule.

import { setBox, setDiagonal, setSymbols } from '../actions/settings.js';
import { alphabetName, alphabetsBeside, boxesBeside, shapeName } from '../shapes.js';
import { create, whenChanged } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * A labelled menu of lists, such as boxes or alphabets.
 * @template {unknown[]} T
 * @param {string} label
 * @param {(choice: T) => string} nameOf
 * @param {(choice: T) => void} choose
 */
function menu(label, nameOf, choose) {
  const id = label.toLowerCase();
  const select = create('select', { id });
  /** @type {T[]} */
  let choices = [];
  select.addEventListener('change', () => choose(choices[select.selectedIndex]));
  const fill = whenChanged((/** @type {string} */ names) => {
    select.replaceChildren(...names.split('\n').map((name) => create('option', {}, name)));
  });
  return {
    node: create('div', { class: 'field' }, create('label', { for: id }, label), select),
    /**
     * @param {T[]} offered
     * @param {T} chosen
     */
    show(offered, chosen) {
      choices = offered;
      fill(choices.map(nameOf).join('\n'));
      const index = choices.findIndex((choice) => `${choice}` === `${chosen}`);
      if (select.selectedIndex !== index) select.selectedIndex = index;
    },
  };
}

/**
 * @param {Model} model
 * @returns {View}
 */
export function settingsView(model) {
  const size = menu('Size', shapeName, (box) => setBox(model, box));
  const symbols = menu('Symbols', alphabetName, (alphabet) => setSymbols(model, alphabet));
  const diagonal = create('input', { type: 'checkbox' });
  diagonal.addEventListener('change', () => setDiagonal(model, diagonal.checked));
  const rule = create('label', { class: 'check' }, diagonal, 'Diagonals');
  const node = create(
    'div',
    { class: 'settings', part: 'settings' },
    size.node,
    symbols.node,
    rule,
  );

  return {
    node,
    update() {
      const { grid } = model;
      node.hidden = model.readOnly;
      size.show(boxesBeside(grid), grid.box);
      symbols.show(alphabetsBeside(grid), grid.symbols);
      diagonal.checked = grid.diagonal;
    },
  };
}
