// Lists the saved grids as links, each with its thumbnail.

import { create } from '../element/views/dom.js';
import { describeContents, kindName } from '../element/wording/grid.js';
import { distinctGrids } from './saved.js';
import { thumbnailOf } from './thumbnail.js';
import { linkTo } from './work.js';

/** @import { SudokuSolver } from '../types/element.js' */
/** @import { Saved } from './saved.js' */

/** Typing does not wait for the list, which catches up at the next pause. */
const PAUSE_MS = 200;

/** @param {Saved} saved */
function itemFor(saved) {
  const { grid, memo, time } = saved;
  const strays = memo.strays.length ? `, ${memo.strays.length} not in the alphabet` : '';
  const when = new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const content = [
    thumbnailOf(grid),
    `${kindName(grid)}, ${describeContents(grid)}${strays} `,
    create('time', {}, when),
  ];
  return create('li', {}, create('a', { href: linkTo(saved) }, ...content));
}

/**
 * @param {SudokuSolver} solver
 * @param {HTMLDetailsElement} details Holds a list.
 */
export function listEarlierGrids(solver, details) {
  const list = /** @type {HTMLElement} */ (details.querySelector('ul'));
  /** @type {number | undefined} */
  let pause;

  function draw() {
    if (!details.open) return;
    try {
      const items = distinctGrids().map(itemFor);
      list.replaceChildren(...(items.length ? items : [create('li', {}, 'None yet.')]));
    } catch {
      list.replaceChildren(create('li', {}, 'This browser does not let the page save grids.'));
    }
  }

  function drawSoon() {
    clearTimeout(pause);
    pause = window.setTimeout(draw, PAUSE_MS);
  }

  details.addEventListener('toggle', () => {
    draw();
    if (details.open) details.scrollIntoView({ block: 'nearest' });
  });
  solver.addEventListener('change', drawSoon);
  addEventListener('storage', drawSoon);
}
