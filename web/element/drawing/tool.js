// Gives the pen the pointer, the keys and a keypad.

import { button, iconButton } from '../views/dom.js';
import { keyGroup, setKeys } from '../views/keypad.js';
import { CAGES } from './kinds.js';
import { progressWords } from './wording.js';

/** @import { Tool } from '../features/feature.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Pen } from './pen.js' */

/**
 * @param {Pen} pen
 * @param {(key: string) => void} press
 */
function keypadFor({ kind }, press) {
  /** @param {string} row */
  const digits = (row) =>
    [...(kind === CAGES ? row : '')].map((key) => button(key, () => press(key)));
  const keys = [
    ...digits('12345'),
    iconButton('backspace', 'Backspace', () => press('Backspace')),
    button('Erase', () => press('Delete'), { class: 'word', 'aria-label': `Erase ${kind.noun}` }),
    ...digits('67890'),
    button('Next', () => press('Enter'), { class: 'word', 'aria-label': `Next ${kind.noun}` }),
  ];
  const node = keyGroup(`Keypad for ${kind.field}`);
  node.classList.add('pen', kind.field);
  setKeys(node, keys);
  return { node, update() {} };
}

/**
 * @param {Model} model
 * @param {Pen} pen
 * @returns {Tool}
 */
export function drawingTool(model, pen) {
  const { kind } = pen;
  /** Where the pointer last was, and whether it has left the cell that it came down on. */
  let pointer = { cell: 0, hasMoved: false };
  /** Where the pen left the cursor. If that has moved, keys are meant for the group there. */
  let penCursor = -1;

  function finish() {
    model.use(null);
    const needsClues = kind !== CAGES && !model.grid.cells.some(Boolean);
    model.amend(needsClues ? { cursor: 0 } : { isTyped: false });
  }

  /** @param {() => unknown} act */
  function using(act) {
    act();
    penCursor = model.present.cursor;
    model.update();
    return true;
  }

  /** @param {string} key */
  function press(key) {
    const { cursor } = model.present;
    const isDigit = /^\d$/.test(key) && kind === CAGES;
    if (key === ' ') return using(() => pen.tap(cursor));
    if (key === 'Enter') return using(() => pen.next() || finish());
    if (!isDigit && key !== 'Backspace' && key !== 'Delete') return false;
    if (cursor !== penCursor) pen.pick(cursor);
    if (isDigit) return using(() => pen.type(key));
    return using(() => (key === 'Delete' ? pen.erase() : pen.backspace()));
  }

  /** @param {string} key An arrow. A stroke stops at the edge. */
  function drawTowards(key) {
    const { grid, cursor } = model.present;
    const { size } = grid;
    const step = { ArrowUp: -size, ArrowDown: size, ArrowLeft: -1 }[key] ?? 1;
    const to = cursor + step;
    const wraps = Math.abs((to % size) - (cursor % size)) > 1;
    if (wraps || !(to in grid.cells)) return;
    pen.draw(cursor, to);
    model.moveTo(to);
    pen.lift();
  }

  return {
    keypad: keypadFor(pen, press),
    verdict: () => ({
      ...progressWords(model.grid, kind, pen.isGrowing || pen.digits ? pen.group : undefined),
      main: { label: 'Done', run: finish },
    }),
    press({ key, code, shiftKey }) {
      // Shift may still be down from the stroke, and a number pad may not be locked.
      const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
      if (digit || !key.startsWith('Arrow')) return press(digit ?? key);
      if (shiftKey) return using(() => drawTowards(key));
      pen.settle();
      pen.stroke = null;
      return false;
    },
    point(cell, phase) {
      using(() => {
        if (phase === 'down') pen.stroke = null;
        else if (phase === 'move') pen.draw(pointer.cell, cell);
        else if (pointer.hasMoved) pen.lift();
        else pen.tap(cell);
      });
      if (phase === 'up') pen.stroke = null;
      pointer = { cell, hasMoved: phase === 'move' };
    },
    end: () => pen.settle(),
  };
}
