// A file of many puzzles: its totals, and a way through it.

import { downloadAnswers } from '../actions/exporting.js';
import { showPuzzle } from '../actions/opening.js';
import { numeral } from '../wording/grid.js';
import { button, create, setText, whenChanged } from './dom.js';

/** @import { Batch, Status } from '../../types/index.js' */
/** @import { Collection, Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/** @type {[Status, string][]} */
const TOTALS = [
  ['unique', 'with one solution'],
  ['multiple', 'with several'],
  ['unsolvable', 'with none'],
  ['conflict', 'with a clash'],
  ['timeout', 'not finished in time'],
];

/** @param {Batch} batch */
function describeTotals({ totals }) {
  const found = TOTALS.filter(([status]) => totals[status]);
  return `${found.map(([status, words]) => `${numeral(totals[status])} ${words}`).join(', ')}.`;
}

/**
 * @param {Model} model
 * @returns {View}
 */
export function collectionView(model) {
  const index = () => model.present.collection?.index ?? 0;
  const title = create('p', { class: 'title' });
  const totals = create('p');
  const number = create('input', { type: 'number', min: '1', 'aria-label': 'Puzzle number' });
  const previous = button('Previous', () => showPuzzle(model, index() - 1));
  const next = button('Next', () => showPuzzle(model, index() + 1));
  const download = button('Download answers', () => downloadAnswers(model));
  previous.ariaLabel = 'Previous puzzle';
  next.ariaLabel = 'Next puzzle';
  const node = create(
    'div',
    { class: 'collection', part: 'collection' },
    create('div', { 'aria-live': 'polite' }, title, totals),
    create('div', { class: 'buttons' }, previous, number, next, download),
  );

  const showNumber = () => (number.value = index() < 0 ? '' : `${index() + 1}`);
  number.addEventListener('change', () => {
    if (number.validity.valid) showPuzzle(model, number.valueAsNumber - 1);
    showNumber();
  });

  const draw = whenChanged((/** @type {Collection | null} */ collection) => {
    node.hidden = !collection;
    if (!collection) return;
    const { name, batch } = collection;
    setText(title, `${numeral(batch.length)} puzzle${batch.length > 1 ? 's' : ''} in ${name}`);
    setText(totals, describeTotals(batch));
    number.max = `${batch.length}`;
    showNumber();
    previous.disabled = index() <= 0;
    next.disabled = index() + 1 === batch.length;
  });

  return { node, update: () => draw(model.readOnly ? null : model.present.collection) };
}
