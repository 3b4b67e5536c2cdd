// The link format, which docs/page.md defines. A link once written must open in every later release.

import { parse, toRows } from '../lib/index.js';

/** @import { Grid } from '../types/index.js' */

/**
 * @param {Grid} grid
 * @returns {string} A fragment, with its `#`.
 */
export function writeLink(grid) {
  const { box, symbols, diagonal } = grid;
  const gap = symbols.some((symbol) => [...`${symbol}`].length > 1) ? ',' : '';
  /** @param {(string | number | null)[]} list */
  const join = (list) => list.map((symbol) => encodeURIComponent(symbol ?? '.')).join(gap);
  const parameters = [`p=${join(toRows(grid).flat())}`];
  if (box[0] !== box[1]) parameters.push(`box=${box.join('x')}`);
  if (join(symbols) !== '123456789') parameters.push(`symbols=${join(symbols)}`);
  if (diagonal) parameters.push('diagonal=1');
  return `#${parameters.join('&')}`;
}

/**
 * @param {string} fragment With its `#`.
 * @returns {Grid}
 * @throws {Error} With a message for people, if the link is damaged.
 */
export function readLink(fragment) {
  if (!fragment.startsWith('#p=')) throw new Error('it does not start with #p=');
  return parse(fragment);
}
