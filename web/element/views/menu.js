// The one menu. The host adds its own buttons through the `tools` slot.

import { copyText } from '../actions/exporting.js';
import { askWalkthrough } from '../actions/hinting.js';
import { fillInMarks, restart } from '../actions/playing.js';
import { clear, newPuzzle } from '../actions/starting.js';
import { hasProgress, valuesOf } from '../grids.js';
import { capitalised } from '../wording/grid.js';
import { describeLevel } from '../wording/hints.js';
import { button, create, iconButton, setText } from './dom.js';
import { popup } from './popup.js';

/** @import { Level } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/** @type {Level[]} */
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/** @param {Model} model */
export function menuView(model) {
  const options = LEVELS.map((value) => create('option', { value }, capitalised(value)));
  const level = create('select', { 'aria-label': 'Level of a new puzzle' }, ...options);
  const chosen = () => LEVELS[level.selectedIndex];
  // The menu stays open for New puzzle, which is what a level is chosen for.
  level.addEventListener('change', (event) => {
    event.stopPropagation();
    model.update();
  });
  const make = button('New puzzle', () => newPuzzle(model, chosen()));
  const meaning = create('p');
  const fresh = create(
    'div',
    { class: 'fresh' },
    create('div', { class: 'row' }, make, level),
    meaning,
  );
  const wipe = button('Clear', () => clear(model));
  const again = button('Restart', () => restart(model));
  const marks = button('Fill in all marks', () => fillInMarks(model));
  const walkthrough = button('Walkthrough', () => askWalkthrough(model));
  const further = create('div', { class: 'further' });
  const copy = button('Copy text', () => copyText(model));
  const slot = create('slot', { name: 'tools' });
  const items = [marks, again, walkthrough, further, copy, slot, wipe, fresh];
  const panel = create('div', { class: 'items', part: 'tools' }, ...items);

  return {
    ...popup(
      iconButton('menu', 'Menu', () => {}),
      panel,
    ),
    further,
    update() {
      const { grid, readOnly, analysis } = model;
      const isSound = analysis.result?.status === 'unique' && !model.tool;
      fresh.hidden = wipe.hidden = readOnly;
      again.hidden = !hasProgress(grid);
      marks.hidden = model.mode !== 'play' || !analysis.result;
      walkthrough.hidden = !isSound || !valuesOf(grid).includes(0);
      setText(meaning, describeLevel(chosen(), grid));
    },
  };
}
