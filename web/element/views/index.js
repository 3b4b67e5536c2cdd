// Puts the views together, and keeps the focus somewhere useful as they change.

import { boardView } from './board.js';
import { collectionView } from './collection.js';
import { create } from './dom.js';
import { helpView } from './help.js';
import { keypadView } from './keypad.js';
import { noticeView } from './notice.js';
import { progressView } from './progress.js';
import { repairsView } from './repairs.js';
import { settingsView } from './settings.js';
import { toolbarView } from './toolbar.js';
import { toolsView } from './tools.js';
import { verdictView } from './verdict.js';

/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @param {ShadowRoot} root
 */
export function mountViews(model, root) {
  const board = boardView(model);
  const focusBoard = () => board.focus();
  const toolbar = toolbarView(model, focusBoard);
  const repairs = repairsView(model);
  const side = [
    keypadView(model),
    verdictView(model),
    helpView(model),
    repairs,
    noticeView(model),
    progressView(model),
    collectionView(model),
    toolsView(model, focusBoard),
    settingsView(model, focusBoard),
  ];
  const panel = create('div', { class: 'panel', part: 'panel' }, ...side.map(({ node }) => node));
  const layout = create('div', { class: 'layout' }, toolbar.node, board.node, panel);
  root.append(layout);

  function update() {
    const focused = root.activeElement;
    for (const view of [toolbar, board, ...side]) view.update();
    const isGone = focused && (!focused.isConnected || focused.closest('[hidden], :disabled'));
    if (isGone) (repairs.node.querySelector('button') ?? board).focus({ preventScroll: true });
  }

  return { layout, board, update };
}
