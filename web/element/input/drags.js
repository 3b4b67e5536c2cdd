// Tells the tool in use of each cell that a drag comes to.

/** @import { Grid } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/**
 * The cell under the pointer, or the nearest one.
 * @param {Grid} grid
 * @param {Element} square Shows the grid.
 * @param {MouseEvent} event
 */
export function cellUnder({ size }, square, { clientX, clientY }) {
  const { x, y, width } = square.getBoundingClientRect();
  const [row, column] = [clientY - y, clientX - x].map((offset) =>
    Math.min(Math.max(Math.floor((offset / width) * size), 0), size - 1),
  );
  return row * size + column;
}

/**
 * @param {Model} model
 * @param {HTMLElement} table
 */
export function passDrags(model, table) {
  /** @type {number | undefined} Where the drag is, while there is one. */
  let last;

  /** @param {PointerEvent} event */
  function follow(event) {
    const { type, pointerId, isPrimary, button } = event;
    const { tool, grid } = model;
    if (!tool?.point || !isPrimary || button > 0) return;
    const cell = cellUnder(grid, table, event);
    const phase = type === 'pointerdown' ? 'down' : type === 'pointermove' ? 'move' : 'up';
    if (phase === 'down') table.setPointerCapture(pointerId);
    else if (last === undefined || (phase === 'move' && cell === last)) return;
    const reached = phase === 'up' ? /** @type {number} */ (last) : cell;
    last = phase === 'up' ? undefined : cell;
    model.moveTo(reached);
    tool.point(reached, phase);
  }

  table.onpointerdown = table.onpointermove = table.onpointerup = table.onpointercancel = follow;
  // Chrome takes a quick stroke for a fling, and the next tap for the touch that stops it.
  table.addEventListener('touchmove', (event) => model.tool?.point && event.preventDefault(), {
    passive: false,
  });
}
