// The grid, and the layers under and over it.

import { message } from '../language.js';
import { regionsOf } from '../state/draft.js';
import { describeGrid } from '../wording/summaries.js';
import { followSketch } from './candidates.js';
import { celebrationView } from './celebration.js';
import { paintCells } from './cells.js';
import { create, setAttribute, whenChanged } from './dom.js';
import { followsCursor, highlightsOf, positionOf, valuesShown } from './highlights.js';
import { numberingView } from './numbering.js';
import { sketchView } from './sketch.js';

/** @import { Parts } from '../features/feature.js' */
/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @param {Parts[]} features
 */
export function boardView(model, features) {
  const table = create('div', { role: 'grid' });
  const boxes = create('div', { class: 'boxes' });
  const underlays = create('div', { class: 'layers' });
  const layers = create('div', { class: 'layers' });
  const currentSketch = followSketch(model);
  const overlay = sketchView();
  const numbering = numberingView(model);
  const celebration = celebrationView(model);
  const stack = [underlays, table, boxes, layers, overlay.node, numbering.node, celebration.node];
  const sheet = create('div', { class: 'sheet' }, ...stack);
  const node = create('div', { class: 'board', part: 'board' }, sheet);
  /** @type {HTMLElement[]} */
  let cells = [];
  /** @type {{ aid: Model['aid'], cells: number[] }} What the person points at in the open card. */
  let pointed = { aid: null, cells: [] };

  /** @type {(rows: number, columns: number) => void} Those of a box. */
  const rebuild = whenChanged((rows, columns) => {
    const length = rows * columns;
    const lines = Array.from({ length }, () =>
      Array.from({ length }, () => create('div', { role: 'gridcell', tabindex: '-1' })),
    );
    cells = lines.flat();
    table.replaceChildren(...lines.map((line) => create('div', { role: 'row' }, ...line)));
    boxes.replaceChildren(...Array.from({ length }, () => create('div')));
    node.style.setProperty('--size', `${length}`);
    node.style.setProperty('--box', `span ${rows} / span ${columns}`);
  });

  function update() {
    const { grid, present, aid } = model;
    const hadFocus = table.matches(':focus-within');
    const values = valuesShown(model);
    const sketch = currentSketch();
    const highlights = highlightsOf(model, values, pointed.aid === aid ? pointed.cells : []);
    rebuild(...grid.box);
    paintCells(cells, model, { values, highlights, sketch }, features);
    overlay.draw(positionOf(model), sketch, followsCursor(model) ? values[present.cursor] : 0);
    numbering.update();
    celebration.update();

    setAttribute(table, 'aria-label', message('cell.board', { grid: describeGrid(grid) }));
    setAttribute(table, 'aria-multiselectable', model.mode === 'play' ? 'true' : null);
    const margin = Math.max(0, ...features.map((parts) => parts.margin?.() ?? 0));
    node.style.setProperty('--margin', `${margin}`);
    const states = {
      'two-digit': grid.symbols.some((symbol) => `${symbol}`.length > 1),
      packed: grid.size > 9,
      hinted: aid?.kind === 'hint',
      searched: model.tool?.values,
      numbered: !numbering.node.hidden,
      boxless: regionsOf(present) ?? grid.box.includes(1),
      played: grid.entries,
      finished: model.isFinished && !model.tool,
      pencilling: model.writesMarks,
      dragging: model.takesDrags,
    };
    for (const [state, holds] of Object.entries(states)) {
      node.classList.toggle(state, Boolean(holds));
    }
    const cursor = cells[present.cursor];
    if (hadFocus && !cursor.matches(':focus')) cursor.focus({ preventScroll: true });
  }

  /** @param {FocusOptions} [options] */
  function focus(options) {
    // An update may be due, which will paint the cells. Here they need only exist.
    rebuild(...model.grid.box);
    const cursor = cells[model.present.cursor];
    cursor.focus({ preventScroll: true });
    if (!options?.preventScroll) cursor.scrollIntoView({ block: 'nearest' });
  }

  /** @param {number[]} cells They stand out until the open card changes. */
  function pointAt(cells) {
    pointed = { aid: model.aid, cells };
    model.update();
  }

  return { node, table, underlays, layers, update, focus, pointAt };
}
