// Draws over the cells, so that their text stays their symbol: candidates, the arrows of a chain,
// and the values that a trial supposes.

import { placeOf } from '../../rules/units.js';
import { hasFootnote } from '../../svg/rules.js';
import { symbolOf } from '../grids.js';
import { create, createSvg, setAttribute, whenChanged } from './dom.js';

/** @import { Candidate, Grid } from '../../types/index.js' */
/** @import { Role, Sketch } from './candidates.js' */

/** A cell's side. */
const SIDE = 100;

/**
 * The share of a cell that its candidates take, and how far down their middle is. They keep clear of
 * small print at its foot, and inside a killer's dashes and below its sums.
 * @param {Grid} grid
 * @param {number} cell
 */
function roomIn(grid, cell) {
  if (hasFootnote(grid, cell)) {
    return grid.cages ? { share: 0.5, middle: 0.51 } : { share: 0.7, middle: 0.39 };
  }
  return grid.cages ? { share: 0.66, middle: 0.59 } : { share: 0.92, middle: 0.5 };
}

/** Text of one character may be this much higher than its slot is wide. */
const NARROW = 1.42;

/**
 * Up to 9x9, each value has a slot of its own in a cell. Larger alphabets are packed, so that marks
 * can still be read on a phone. The few candidates that a hint picks out there get the whole cell.
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {{ cell: number, value: number }} candidate
 * @returns The slot's middle, its `width`, and a `height` for its text.
 */
function slotOf(grid, { cells }, { cell, value }) {
  const roles = cells.get(cell) ?? new Map([[value, 'plain']]);
  const values = [...roles.keys()];
  const isPacked = grid.size > 9;
  const count = isPacked ? values.length : grid.size;
  const rank = isPacked ? values.filter((other) => other < value).length : value - 1;
  const isPickedOut = [...roles.values()].some((role) => role === 'key' || role === 'struck');
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);

  const { share, middle } = roomIn(grid, cell);
  const room = SIDE * share;
  const largest = room * (isPickedOut ? 0.68 : 0.5);
  const width = Math.min(room / columns, largest);
  const isNarrow = isPacked && values.every((other) => symbolOf(grid, other).length < 2);
  const rowHeight = isNarrow ? Math.min(room / rows, largest) : width;
  const { row, column } = placeOf(grid, cell);
  return {
    x: (column + 0.5) * SIDE + ((rank % columns) - (columns - 1) / 2) * width,
    y: (row + middle) * SIDE + (Math.floor(rank / columns) - (rows - 1) / 2) * rowHeight,
    width,
    height: isNarrow ? Math.min(width * NARROW, rowHeight * 1.1, largest * 0.95) : width * 0.95,
  };
}

/**
 * @param {string} content
 * @param {number} x
 * @param {number} y
 * @param {number} height
 * @param {string} role
 */
function text(content, x, y, height, role) {
  const fitted = content.length > 1 ? height * 0.75 : height;
  return createSvg('text', { x, y, 'font-size': fitted, class: role }, content);
}

/**
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {number} cell
 * @param {number} value
 * @param {Role | 'same'} role
 */
function candidate(grid, sketch, cell, value, role) {
  const { x, y, width, height } = slotOf(grid, sketch, { cell, value });
  const symbol = text(symbolOf(grid, value), x, y, height, role);
  if (role === 'plain') return [symbol];
  if (role === 'key' || role === 'same') {
    const tall = Math.max(width, height);
    const box = { x: x - width / 2, y: y - tall / 2, width, height: tall };
    return [
      createSvg('rect', { ...box, rx: width / (role === 'key' ? 2 : 5), class: role }),
      symbol,
    ];
  }
  const reach = width * 0.4;
  const stroke = `M${x - reach} ${y + reach}L${x + reach} ${y - reach}`;
  return [symbol, createSvg('path', { d: stroke, class: role })];
}

/**
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {number} cell
 */
function contentsOf(grid, sketch, cell) {
  const supposition = sketch.supposed.get(cell);
  if (!supposition) {
    const roles = [...(sketch.cells.get(cell) ?? [])];
    return roles.flatMap(([value, role]) => candidate(grid, sketch, cell, value, role));
  }
  const { row, column } = placeOf(grid, cell);
  const [x, y] = [column * SIDE, row * SIDE];
  return [
    text(
      symbolOf(grid, supposition.value),
      x + SIDE * 0.55,
      y + SIDE * 0.56,
      SIDE * 0.6,
      'supposed',
    ),
    text(`${supposition.order}`, x + SIDE * 0.19, y + SIDE * 0.2, SIDE * 0.32, 'order'),
  ];
}

/**
 * A bowed arrow, which stays clear of the candidates that lie in line with its ends.
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {Sketch['links'][number]} link
 */
function arrow(grid, sketch, { from, to, strong }) {
  /** @param {Candidate[]} group */
  function middle(group) {
    const slots = group.map((member) => slotOf(grid, sketch, member));
    /** @param {'x' | 'y' | 'width'} axis */
    const mean = (axis) => slots.reduce((sum, slot) => sum + slot[axis], 0) / slots.length;
    return { x: mean('x'), y: mean('y'), gap: mean('width') / 2 };
  }
  const [a, b] = [middle(from), middle(to)];
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const bow = Math.min(length * 0.12 + 26, 60);
  const [start, end] = [a.gap * 0.8, length - b.gap * 0.8];
  const slope = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
  const landing = (Math.atan2(bow - 10, (end - start) / 2) * 180) / Math.PI;
  return createSvg(
    'g',
    { class: strong ? 'link' : 'link weak', transform: `translate(${a.x} ${a.y})rotate(${slope})` },
    createSvg('path', { d: `M${start} -10Q${length / 2} ${-bow} ${end} -10` }),
    createSvg('polygon', {
      points: '2,0 -14,-7 -14,7',
      transform: `translate(${end} -10)rotate(${landing})`,
    }),
  );
}

/**
 * Lies over the marks of the cursor's value, so that a move of the cursor redraws no other.
 * @param {Grid} grid
 * @param {Sketch} sketch
 * @param {number} value
 */
function sameMarks(grid, sketch, value) {
  const cells = [...sketch.cells].filter(([, roles]) => roles.has(value));
  return cells.flatMap(([cell]) => candidate(grid, sketch, cell, value, 'same'));
}

export function sketchView() {
  const marks = createSvg('g');
  const emphasis = createSvg('g');
  // Two pictures, so that a change in the small one does not lay out the large one again.
  const pictures = [marks, emphasis].map((group) => createSvg('svg', { class: 'sketch' }, group));
  const node = create('div', { 'aria-hidden': 'true' }, ...pictures);
  /** @type {Map<number, { key: string, group: SVGElement }>} A move redraws only what it changes. */
  const drawn = new Map();

  /** @type {(grid: Grid, sketch: Sketch) => void} */
  const drawMarks = whenChanged((grid, sketch) => {
    const side = grid.size * SIDE;
    for (const picture of pictures) setAttribute(picture, 'viewBox', `0 0 ${side} ${side}`);
    const alphabet = `${grid.symbols}`;
    const cells = new Set([...drawn.keys(), ...sketch.cells.keys(), ...sketch.supposed.keys()]);
    for (const cell of cells) {
      const shown = [[...(sketch.cells.get(cell) ?? [])], sketch.supposed.get(cell)];
      const key = `${alphabet} ${roomIn(grid, cell).share} ${JSON.stringify(shown)}`;
      if (drawn.get(cell)?.key === key) continue;
      const group = drawn.get(cell)?.group ?? marks.appendChild(createSvg('g'));
      group.replaceChildren(...contentsOf(grid, sketch, cell));
      drawn.set(cell, { key, group });
    }
  });

  /** @type {(grid: Grid, sketch: Sketch, same: number) => void} The marks of `same` stand out. */
  const draw = whenChanged((grid, sketch, same) => {
    drawMarks(grid, sketch);
    const arrows = sketch.links.map((link) => arrow(grid, sketch, link));
    emphasis.replaceChildren(...sameMarks(grid, sketch, same), ...arrows);
  });

  return { node, draw };
}
