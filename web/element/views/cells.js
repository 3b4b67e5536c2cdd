// What each cell shows and says. Its text is only ever its symbol.

import { placeOf } from '../../rules/units.js';
import { symbolOf } from '../grids.js';
import { message } from '../language.js';
import { setAttribute, setText } from './dom.js';
import { positionOf } from './highlights.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Message } from '../../types/messages.js' */
/** @import { Parts } from '../features/feature.js' */
/** @import { Speaker } from '../language.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Role, Sketch } from './candidates.js' */
/** @import { Highlight } from './highlights.js' */

/** @typedef {{ values: Uint8Array, highlights: Highlight[][], sketch: Sketch }} Scene */

/** @type {Partial<Record<Highlight, Message>>} The highlights that a screen reader is told of. */
const SPOKEN = {
  clash: message('cell.clash'),
  stray: message('cell.stray'),
  wrong: message('cell.wrong'),
  lost: message('cell.lost'),
  open: message('cell.open'),
  suspect: message('cell.suspect'),
  target: message('cell.target'),
  pattern: message('cell.pattern'),
  constraint: message('cell.constraint'),
};

/** @type {Highlight[]} */
const INVALID = ['clash', 'stray', 'wrong'];

/**
 * What each cell shows, which is slow to read from the DOM. Its label is slow to work out, and follows
 * from the rest.
 * @type {WeakMap<HTMLElement, { summary: string, sketch: Sketch, speaker: Speaker, label: string }>}
 */
const painted = new WeakMap();

/**
 * @param {Grid} grid
 * @param {number} cell
 */
function isOnDiagonal(grid, cell) {
  const { row, column } = placeOf(grid, cell);
  return grid.diagonal && (row === column || row + column === grid.size - 1);
}

/**
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {number} cell
 * @returns {Message[]}
 */
function describeCandidates(grid, { cells, supposed }, cell) {
  const supposition = supposed.get(cell);
  if (supposition) return [message('cell.supposed', { symbol: symbolOf(grid, supposition.value) })];
  const roles = [...(cells.get(cell) ?? [])].sort(([a], [b]) => a - b);
  /** @type {(key: 'cell.marks' | 'cell.ruledOut', chosen: Role[]) => Message[]} */
  function list(key, chosen) {
    const values = roles.filter(([, role]) => chosen.includes(role));
    const symbols = values.map(([value]) => symbolOf(grid, value));
    return symbols.length ? [message(key, { symbols })] : [];
  }
  return [...list('cell.marks', ['plain', 'key']), ...list('cell.ruledOut', ['struck', 'gone'])];
}

/**
 * @param {HTMLElement[]} nodes
 * @param {Model} model
 * @param {Scene} scene
 * @param {Parts[]} features
 */
export function paintCells(nodes, model, { values, highlights, sketch }, features) {
  const { cursor, strays } = model.present;
  const { speaker } = model;
  const grid = positionOf(model);
  const hushed = model.tool?.isRunning?.() ? cursor : -1;
  const entries = model.tool?.values ? undefined : grid.entries;

  /** @param {number} cell */
  function kindOf(cell) {
    if (grid.cells[cell] || strays.has(cell)) return 'clue';
    if (!values[cell]) return 'blank';
    return values[cell] === entries?.[cell] ? 'entry' : 'answer';
  }

  /** @param {number} cell */
  function partsOf(cell) {
    const parts = ['cell', kindOf(cell), ...highlights[cell]];
    if (isOnDiagonal(grid, cell)) parts.push('diagonal');
    if (cell === cursor) parts.push('cursor');
    return [...parts, ...features.flatMap((feature) => feature.partsOf?.(cell) || [])].join(' ');
  }

  /** @type {(cell: number, symbol: string, notes: Message[]) => Message} */
  function labelOf(cell, symbol, notes) {
    const place = message('cell.place', { at: placeOf(grid, cell) });
    if (cell === hushed) return place;
    const facts = [message(`cell.${kindOf(cell)}`), place];
    if (isOnDiagonal(grid, cell)) facts.push(message('cell.diagonal'));
    facts.push(
      ...highlights[cell].flatMap((name) => SPOKEN[name] ?? []),
      ...describeCandidates(grid, sketch, cell),
      ...notes,
    );
    return message('cell.label', { symbol, facts });
  }

  nodes.forEach((node, cell) => {
    const symbol = strays.get(cell) ?? symbolOf(grid, values[cell]);
    const part = partsOf(cell);
    const notes = features.flatMap((feature) => feature.describe?.(cell) ?? []);
    const summary = `${symbol} ${part} ${cell === hushed} ${notes.map(speaker.tell)}`;
    const last = painted.get(node);
    const isAlike = last?.summary === summary;
    if (isAlike && last.sketch === sketch && last.speaker === speaker) return;
    const label = speaker.tell(labelOf(cell, symbol, notes));
    painted.set(node, { summary, sketch, speaker, label });
    if (isAlike && last.label === label) return;
    setText(node, symbol);
    Object.assign(node, { part, className: part, tabIndex: cell === cursor ? 0 : -1 });
    setAttribute(node, 'aria-label', label);
    const isInvalid = highlights[cell].some((name) => INVALID.includes(name));
    setAttribute(node, 'aria-invalid', isInvalid ? 'true' : null);
    setAttribute(node, 'aria-selected', highlights[cell].includes('selected') ? 'true' : null);
  });
}
