// Puts the views and the features together, and keeps the focus somewhere useful as they change.

import { styleSheet } from '../styles/index.js';
import { boardView } from './board.js';
import { collectionView } from './collection.js';
import { create, putIntoWords, setAttribute } from './dom.js';
import { helpView } from './help.js';
import { hintView } from './hint.js';
import { keypadRows, keypadView } from './keypad.js';
import { mistakesView } from './mistakes.js';
import { errorView, noticeView, progressView, warningView } from './notices.js';
import { repairsView } from './repairs.js';
import { toolbarView } from './toolbar.js';
import { verdictView } from './verdict.js';
import { walkthroughView } from './walkthrough.js';
import { waysView } from './ways.js';

/** @import { Feature, Parts } from '../features/feature.js' */
/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @typedef {typeof import('../actions/index.js')} Actions
 * @typedef {ReturnType<typeof mountViews>} Views
 */

/**
 * @param {Model} model
 * @param {ShadowRoot} root
 * @param {{ actions: Actions, features: Feature[] }} abilities The list of features may grow later.
 */
export function mountViews(model, root, { actions, features: installed }) {
  /** @type {Parts[]} */
  const features = [];
  /** @type {View[]} */
  const views = [];

  /** @param {View} view */
  function add(view) {
    views.push(view);
    return view.node;
  }
  /** @type {(name: string, ...members: View[]) => HTMLElement} */
  const group = (name, ...members) => create('div', { class: name }, ...members.map(add));

  const toolbar = toolbarView(model, actions);
  const { newPuzzle } = toolbar.menu;
  const board = boardView(model, features);
  const ways = waysView(model, actions, newPuzzle);
  const aids = group(
    'aids',
    hintView(model, actions, board.pointAt),
    mistakesView(model, actions),
    repairsView(model, actions, board.pointAt),
  );
  // Never hidden, because a screen reader misses text that arrives with its live region.
  aids.setAttribute('aria-live', 'polite');
  const cards = group('cards');
  const legends = group('legends');
  const panel = create(
    'div',
    { class: 'panel', part: 'panel' },
    add(verdictView(model, actions, features, newPuzzle)),
    group('notices', progressView(model), noticeView(model)),
    add(keypadView(model, actions)),
    add(helpView(model, actions)),
    add(ways),
    group('alerts', errorView(model), warningView(model)),
    cards,
    add(collectionView(model, actions)),
    aids,
    add(walkthroughView(model, actions, board.node)),
    legends,
  );
  const layout = create('div', { class: 'layout' }, add(toolbar), add(board), panel);
  // A press between the controls leaves the keys with the element.
  layout.tabIndex = -1;
  root.append(layout);

  /** The work in which a cell was last picked. A file's card then gives way to the keypad. */
  let picked = -1;
  board.node.addEventListener('click', () => {
    picked = model.present.id;
    model.update();
  });

  /** @param {Parts} parts */
  function join(parts) {
    features.push(parts);
    if (parts.open) model.openers.push(parts.open);
    if (parts.drawingTool) model.drawingTool = parts.drawingTool;
    if (parts.underlay) board.underlays.append(add(parts.underlay));
    if (parts.layer) board.layers.append(add(parts.layer));
    if (parts.card) cards.append(add(parts.card));
    if (parts.legend) legends.append(add(parts.legend));
    if (parts.wayIn) ways.further.append(add(parts.wayIn));
    if (parts.menu) toolbar.menu.further.append(add(parts.menu));
    if (parts.rules) toolbar.rules.kinds.append(add(parts.rules));
  }

  function update() {
    const focused = root.activeElement;
    const sheet = styleSheet(root.ownerDocument, installed);
    if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
    for (const feature of installed.slice(features.length)) join(feature.mount(model));
    for (const view of views) view.update();
    toolbar.hideIfEmpty();
    putIntoWords(root, model.tell);

    const { id, collection } = model.present;
    const hasFile = collection !== null && model.offers('open');
    panel.classList.toggle('browsing', hasFile && !model.aid && !model.tool && id !== picked);
    layout.classList.toggle('board-only', !model.offers('keypad'));
    // Setting `lang` restyles all that is inside, even where it stays the same.
    setAttribute(layout, 'lang', model.language);
    layout.style.setProperty('--key-rows', `${keypadRows(model.grid)}`);
    const isGone = focused && (!focused.isConnected || focused.closest('[hidden], :disabled'));
    if (isGone) board.focus({ preventScroll: true });
  }

  /** @param {Event} event */
  function closePopups(event) {
    toolbar.rules.closeFor(event);
    toolbar.menu.closeFor(event);
  }

  return { layout, board, features, update, closePopups };
}
