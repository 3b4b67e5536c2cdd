// Above the grid: the host's title, the mode, the Rules control, undo and redo, and the menu.

import { setMode } from '../actions/playing.js';
import { button, create, iconButton, setAttribute } from './dom.js';
import { menuView } from './menu.js';
import { rulesView } from './rules.js';

/** @import { Model } from '../state/model.js' */

/** @param {Model} model */
export function toolbarView(model) {
  const clues = button('Clues', () => setMode(model, 'clues'));
  const play = button('Play', () => setMode(model, 'play'));
  const modes = create('div', { class: 'modes', role: 'group', 'aria-label': 'Mode' }, clues, play);
  const rules = rulesView(model);
  const undo = iconButton('undo', 'Undo', () => model.undo());
  const redo = iconButton('redo', 'Redo', () => model.redo());
  const menu = menuView(model);
  const controls = create('div', { class: 'controls' }, modes, rules.node, undo, redo, menu.node);
  const title = create('slot', { name: 'title' });
  const node = create('div', { class: 'toolbar', part: 'toolbar' }, title, controls);

  return {
    node,
    rules,
    menu,
    update() {
      modes.hidden = rules.node.hidden = model.readOnly;
      setAttribute(clues, 'aria-pressed', `${model.mode === 'clues'}`);
      setAttribute(play, 'aria-pressed', `${model.mode === 'play'}`);
      undo.disabled = !model.history.canUndo;
      redo.disabled = !model.history.canRedo;
      const isUsed = model.hasWork || model.mode === 'play' || !undo.disabled || !redo.disabled;
      node.classList.toggle('unused', !isUsed);
      rules.update();
      menu.update();
    },
  };
}
