// The help that suits the verdict: hints for a sound puzzle, and repairs for a broken one.

import * as answering from '../actions/answering.js';
import { isHalfTyped, symbolOf } from '../grids.js';
import { hintStage, summariseRepairs } from '../wording/aid.js';
import { capitalised, cellName } from '../wording/grid.js';
import { button, create, setText } from './dom.js';

/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/** @param {Model} model */
function revealCell(model) {
  const cell = answering.revealCell(model);
  const grid = answering.shownGrid(model);
  model.notify(`${capitalised(cellName(grid, cell))} is ${symbolOf(grid, grid.cells[cell])}.`);
}

/**
 * @param {Model} model
 * @returns {View}
 */
export function helpView(model) {
  const hint = button('Hint', () => answering.advanceHint(model));
  const reveal = button('Reveal cell', () => revealCell(model));
  const previous = button('Previous', () => answering.stepSolution(model, -1));
  const next = button('Next', () => answering.stepSolution(model, 1));
  const typo = button('Find the typo', () => answering.findTypo(model));
  const certain = button('Certain cells', () => answering.showCertainCells(model));
  const hide = button('Hide answers', () => answering.hideAnswers(model));
  previous.ariaLabel = 'Previous solution';
  next.ariaLabel = 'Next solution';
  const buttons = [hint, reveal, previous, next, typo, certain, hide];
  const text = create('p', { class: 'note aid', part: 'aid' });

  function updateButtons() {
    const { grid, answers } = model.present;
    const { result, count } = model.analysis;
    const status = result?.status;
    const isOpen = status === 'multiple' && (answers !== null || !isHalfTyped(grid));
    const isBroken = isOpen || status === 'conflict' || status === 'unsolvable';
    const index = answers?.kind === 'solution' ? answers.index : -1;
    const hasBlanks = answering.shownGrid(model).cells.includes(0);
    hint.hidden = reveal.hidden = status !== 'unique' || !hasBlanks;
    previous.hidden = next.hidden = !isOpen || index < 0;
    previous.disabled = index === 0;
    next.disabled = count?.exact === true && index + 1 >= count.count;
    typo.hidden = !isBroken || model.readOnly || model.aid?.kind === 'repairs';
    certain.hidden = !isOpen || answers?.kind === 'certain';
    hide.hidden = !answers;
  }

  function updateText() {
    const { aid, grid, analysis } = model;
    const stage = aid?.kind === 'hint' ? hintStage(grid, aid.hint, aid.stage) : null;
    const hasSolutions = analysis.result?.status === 'multiple';
    const repairs = aid?.kind === 'repairs' && summariseRepairs(aid.repairs.length, hasSolutions);
    setText(hint, stage?.next ?? 'Hint');
    setText(text, repairs || (stage?.text ?? ''));
    text.hidden = !aid;
  }

  const node = create(
    'div',
    { class: 'help', part: 'help' },
    create('div', { class: 'buttons' }, ...buttons),
    create('div', { class: 'live', 'aria-live': 'polite' }, text),
  );

  return {
    node,
    update() {
      updateButtons();
      updateText();
      // Never hidden, because a screen reader misses text that arrives with its live region.
      node.classList.toggle(
        'idle',
        [text, ...buttons].every(({ hidden }) => hidden),
      );
    },
  };
}
