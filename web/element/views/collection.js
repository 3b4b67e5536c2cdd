// A file of many puzzles: its totals, each of which leads to its puzzles, and a way through it.

import { showNextWith, showPuzzle, solveAgain } from '../actions/collections.js';
import { downloadAnswers } from '../actions/exporting.js';
import { totalsOf } from '../state/collection.js';
import { OUTCOMES } from '../wording/files.js';
import { counted, numeral } from '../wording/grid.js';
import { button, create, iconButton, setText, whenChanged } from './dom.js';

/** @import { Collection } from '../state/collection.js' */
/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function collectionView(model) {
  const index = () => model.present.collection?.index ?? 0;
  const title = create('p', { class: 'title' });
  const totals = OUTCOMES.map(([status]) => button('', () => showNextWith(model, status)));
  const again = button('Work out the totals', () => solveAgain(model));
  const number = create('input', { type: 'number', min: '1', 'aria-label': 'Puzzle number' });
  const previous = iconButton('back', 'Previous puzzle', () => showPuzzle(model, index() - 1));
  const next = button('Next', () => showPuzzle(model, index() + 1), {
    'aria-label': 'Next puzzle',
  });
  const download = button('Download answers', () => downloadAnswers(model));
  const node = create(
    'div',
    { class: 'card collection', part: 'collection' },
    title,
    create('div', { class: 'totals' }, ...totals, again),
    create('div', { class: 'row' }, previous, number, next, download),
    iconButton('close', 'Close the file', () => model.commit({ collection: null, source: null })),
  );

  const showNumber = () => (number.value = index() < 0 ? '' : `${index() + 1}`);
  number.addEventListener('change', () => {
    if (number.validity.valid) showPuzzle(model, number.valueAsNumber - 1);
    showNumber();
  });

  const draw = whenChanged((/** @type {Collection | null} */ collection) => {
    node.hidden = !collection;
    if (!collection) return;
    const { source, batch } = collection;
    const counts = totalsOf(collection);
    const length = batch?.length ?? 0;
    setText(title, `${batch ? counted(length, 'puzzle') : 'Puzzles'} in ${source.name}`);
    OUTCOMES.forEach(([status, words], place) => {
      totals[place].hidden = !counts[status];
      setText(totals[place], `${numeral(counts[status] ?? 0)} ${words}`);
    });
    number.max = `${length}`;
    showNumber();
    number.disabled = download.disabled = !batch;
    previous.disabled = !batch || index() <= 0;
    next.disabled = index() + 1 >= length;
  });

  return {
    node,
    update() {
      const { collection } = model.present;
      draw(model.readOnly ? null : collection);
      again.hidden = Boolean(collection?.batch);
      again.disabled = model.tasks.has('file');
    },
  };
}
