// The Rules control: the size, the symbols and the kind of puzzle.

import { alphabetName } from '../../core/alphabets.js';
import { setBox, setRules, setSymbols } from '../actions/settings.js';
import { alphabetsBeside, boxesBeside } from '../choices.js';
import { kindName, shapeName, sizeName } from '../wording/grid.js';
import { button, create, setAttribute, setText, whenChanged } from './dom.js';
import { popup } from './popup.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/**
 * A labelled choice among lists, such as boxes or alphabets.
 * @template {unknown[]} T
 * @param {string} label
 * @param {(choice: T) => string} nameOf
 * @param {(choice: T) => void} choose
 */
function field(label, nameOf, choose) {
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

/** @param {Model} model */
export function rulesView(model) {
  const nine = button('9×9', () => setBox(model, [3, 3]));
  const hex = button('Hex', () => setBox(model, [4, 4]), { 'aria-label': 'Hex, 16×16' });
  /** @param {Grid['box']} box */
  const nameOf = (box) => (model.grid.regions ? sizeName(box[0] * box[1]) : shapeName(box));
  const size = field('Size', nameOf, (box) => setBox(model, box));
  const symbols = field('Symbols', alphabetName, (alphabet) => setSymbols(model, alphabet));
  const diagonal = create('input', { type: 'checkbox' });
  diagonal.addEventListener('change', () => {
    setRules(model, { ...model.grid, diagonal: diagonal.checked });
  });
  const kinds = create(
    'div',
    { class: 'kinds' },
    create('label', { class: 'check' }, diagonal, 'Diagonals'),
  );
  const panel = create(
    'div',
    { class: 'settings', part: 'settings' },
    create('div', { class: 'row' }, nine, hex),
    size.node,
    symbols.node,
    kinds,
  );
  const summary = create('span');
  const opener = button(summary, () => {}, { class: 'rules' });

  return {
    ...popup(opener, panel),
    kinds,
    update() {
      const { grid } = model;
      const rules = `${kindName(grid)}, ${alphabetName(grid.symbols)}`;
      setText(summary, rules);
      setAttribute(opener, 'aria-label', `Rules: ${rules}`);
      setAttribute(nine, 'aria-pressed', `${grid.size === 9}`);
      setAttribute(hex, 'aria-pressed', `${grid.size === 16}`);
      size.show(boxesBeside(grid), grid.box);
      symbols.show(alphabetsBeside(grid), grid.symbols);
      diagonal.checked = grid.diagonal;
    },
  };
}
