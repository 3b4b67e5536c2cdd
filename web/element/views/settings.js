// The size, the alphabet and the rule, and a fresh grid of that kind.

import { clear, newPuzzle, setBox, setDiagonal, setSymbols } from '../actions/settings.js';
import { alphabetName, alphabetsBeside, boxesBeside, shapeName } from '../shapes.js';
import { capitalised } from '../wording/grid.js';
import { button, create, whenChanged } from './dom.js';

/** @import { Level } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/** @type {Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/**
 * Hands the focus on when a choice is picked from a menu, which would take the next digits typed as
 * another choice. Keys step through the choices, so they leave the focus where it is.
 * @param {HTMLSelectElement} select
 * @param {() => void} focusBoard
 */
function leaveWhenPicked(select, focusBoard) {
  let byKeys = false;
  select.addEventListener('keydown', () => (byKeys = true));
  select.addEventListener('pointerdown', () => (byKeys = false));
  select.addEventListener('change', () => byKeys || focusBoard());
}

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
    select,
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
 * @param {() => void} focusBoard
 */
function freshGridButtons(model, focusBoard) {
  const options = LEVELS.map((value) => create('option', { value }, capitalised(value)));
  const level = create('select', { 'aria-label': 'Level of a new puzzle' }, ...options);
  const make = button('New puzzle', () => newPuzzle(model, LEVELS[level.selectedIndex]));
  const wipe = button('Clear', () => clear(model));
  for (const control of [make, wipe]) control.addEventListener('click', () => focusBoard());
  return create('div', { class: 'buttons' }, make, level, wipe);
}

/**
 * @param {Model} model
 * @param {() => void} focusBoard
 * @returns {View}
 */
export function settingsView(model, focusBoard) {
  const size = menu('Size', shapeName, (box) => setBox(model, box));
  const symbols = menu('Symbols', alphabetName, (alphabet) => setSymbols(model, alphabet));
  for (const { select } of [size, symbols]) leaveWhenPicked(select, focusBoard);
  const diagonal = create('input', { type: 'checkbox' });
  diagonal.addEventListener('change', () => setDiagonal(model, diagonal.checked));
  const rule = create('label', { class: 'check' }, diagonal, 'Diagonals');
  const node = create(
    'div',
    { class: 'settings', part: 'settings' },
    create('div', { class: 'fields' }, size.node, symbols.node, rule),
    freshGridButtons(model, focusBoard),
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
