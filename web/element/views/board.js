// The grid. A cell's text is only ever its symbol; marks are drawn by CSS.

import { placeOf, symbolOf } from '../grids.js';
import { cellName, describeGrid } from '../wording/grid.js';
import { create, setAttribute, setText, whenChanged } from './dom.js';
import { eliminationsOf, MARKS, marksOf } from './marks.js';

/** @import { Conflict, Grid } from '../../types/index.js' */
/** @import { Aid, Model, Snapshot } from '../state/model.js' */

/**
 * @param {Grid} grid
 * @param {number} cell
 */
function isOnDiagonal(grid, cell) {
  const { row, column } = placeOf(grid, cell);
  return grid.diagonal && (row === column || row + column === grid.size - 1);
}

/** @type {WeakMap<HTMLElement, string>} What each cell shows, which is slow to read from the DOM. */
const painted = new WeakMap();

/**
 * @param {HTMLElement[]} cells
 * @param {Snapshot} snapshot
 * @param {Aid | null} aid
 * @param {Conflict[] | null} conflicts
 */
function paint(cells, { grid, answers, cursor }, aid, conflicts) {
  const marks = marksOf(answers, aid, conflicts);
  const eliminations = eliminationsOf(grid, aid);
  cells.forEach((node, cell) => {
    const clue = grid.cells[cell];
    const symbol = symbolOf(grid, clue || (answers?.values[cell] ?? 0));
    const kind = clue ? 'clue' : symbol ? 'answer' : 'blank';
    const marked = [...(marks.get(cell) ?? [])];
    const ruledOut = eliminations.get(cell);
    const diagonal = isOnDiagonal(grid, cell) && 'diagonal';
    const parts = ['cell', kind, diagonal, ...marked, cell === cursor && 'cursor'];
    const words = [symbol, kind, cellName(grid, cell), diagonal];
    words.push(...marked.map((mark) => MARKS[mark]), ruledOut ? `not ${ruledOut}` : '');
    const part = parts.filter(Boolean).join(' ');
    const label = words.filter(Boolean).join(', ');
    if (painted.get(node) === part + label) return;
    painted.set(node, part + label);
    setText(node, symbol);
    Object.assign(node, { part, className: part, tabIndex: cell === cursor ? 0 : -1 });
    node.setAttribute('aria-label', label);
    setAttribute(node, 'aria-invalid', marked.includes('clash') ? 'true' : null);
    setAttribute(node, 'data-ruled-out', ruledOut ?? null);
  });
}

/** @param {Model} model */
export function boardView(model) {
  const table = create('div', { role: 'grid' });
  const boxes = create('div', { class: 'boxes' });
  const node = create('div', { class: 'board', part: 'board' }, table, boxes);
  /** @type {HTMLElement[]} */
  let cells = [];

  const repaint = whenChanged(paint);
  const rebuild = whenChanged((/** @type {number} */ rows, /** @type {number} */ columns) => {
    const length = rows * columns;
    const lines = Array.from({ length }, () =>
      Array.from({ length }, () => create('div', { role: 'gridcell' })),
    );
    cells = lines.flat();
    table.replaceChildren(...lines.map((line) => create('div', { role: 'row' }, ...line)));
    boxes.replaceChildren(...Array.from({ length }, () => create('div')));
    node.style.setProperty('--size', `${length}`);
    node.style.setProperty('--box', `span ${rows} / span ${columns}`);
  });

  function update() {
    const { present, analysis, aid, lastKey, readOnly, grid } = model;
    const hadFocus = table.matches(':focus-within');
    // The first digit of a symbol is not yet a clue that can clash.
    const clashes = analysis.result?.status === 'conflict' && lastKey !== 'began';
    const hasTwoDigits = grid.symbols.some((symbol) => `${symbol}`.length > 1);
    rebuild(...grid.box);
    repaint(cells, present, aid, clashes ? (analysis.result?.conflicts ?? null) : null);
    setAttribute(table, 'aria-label', `Sudoku grid, ${describeGrid(grid)}`);
    setAttribute(table, 'aria-readonly', readOnly ? 'true' : null);
    node.classList.toggle('two-digit', hasTwoDigits);
    // Focusing may scroll, which must not happen at each tick of a progress bar.
    const cursor = cells[present.cursor];
    if (hadFocus && !cursor.matches(':focus')) cursor.focus();
  }

  /** @param {Event} event */
  function select({ target }) {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (target));
    if (cell >= 0) model.moveTo(cell);
  }
  // A screen reader moves the focus without a click, and a click on the cursor moves no focus.
  table.addEventListener('click', select);
  table.addEventListener('focusin', (event) => {
    if (event.target !== cells[model.present.cursor]) select(event);
  });

  /** @param {FocusOptions} [options] */
  function focus(options) {
    update();
    cells[model.present.cursor].focus(options);
  }

  return { node, update, focus };
}
