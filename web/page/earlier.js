// Lists the saved grids as links.

import { writeLink } from './link.js';
import { distinctGrids } from './saved.js';

/** @import { Saved } from './saved.js' */

/** @param {Node | string} content */
function item(content) {
  const node = document.createElement('li');
  node.append(content);
  return node;
}

/** @param {Saved} saved */
function linkTo({ grid, time }) {
  const clues = grid.cells.filter(Boolean).length;
  const when = new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return Object.assign(document.createElement('a'), {
    href: writeLink(grid),
    textContent: `${grid.size}×${grid.size}, ${clues} clue${clues > 1 ? 's' : ''}, ${when}`,
  });
}

/** @param {HTMLDetailsElement} details Holds a list. */
export function listEarlierGrids(details) {
  const list = /** @type {HTMLElement} */ (details.querySelector('ul'));
  details.addEventListener('toggle', () => {
    if (!details.open) return;
    try {
      const links = distinctGrids().map(linkTo);
      list.replaceChildren(...(links.length ? links : ['None yet.']).map(item));
    } catch {
      list.replaceChildren(item('This browser does not let the page save grids.'));
    }
    details.scrollIntoView({ block: 'nearest' });
  });
}
