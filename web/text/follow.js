// Reads on through a list, straight from its bytes, while its lines are laid out like one that has
// been understood. c/wasm/lists.c says which lines those are.

import { BATCH_CELLS } from '../core/generated/layout.js';
import { LIST } from '../core/generated/lists.js';
import { meaningsOf } from '../core/line.js';
import { solver } from '../core/wasm.js';
import { isBlank } from './tokens.js';

/** @import { Item } from './collection.js' */

/**
 * Yields runs of puzzles, with their cells back to back, up to a line that differs.
 * @type {(lines: import('./lines.js').Lines, model: string, read: Item) => Generator<{ grid: Item['grids'][0], line: number }>}
 */
export function* follow(lines, model, { draft, grids: [grid, other] }) {
  const { tokens = [], solution } = draft ?? {};
  const [column, area] = [model.indexOf(tokens.join('')), tokens.length];
  if (column < 0 || other || !grid.symbols.every((symbol) => /^\w$/.test(`${symbol}`))) return;
  const blanks = [...new Set(tokens)].filter((token) => isBlank(token) && token !== '?').join('');
  // Among other blanks, 0 may be a clue.
  const meanings = meaningsOf(grid.symbols, blanks[1] ? blanks.replace('0', '') : blanks);
  const [before, longest] = [
    model.charCodeAt(column - 1),
    solution ? column + 3 * area : 1.75 * area,
  ];

  // It tries a little text first, so that a failure costs little.
  for (let reach = 8 * longest; !lines.ahead.length && lines.rest; reach = BATCH_CELLS) {
    const { exports, bytes, view } = solver();
    const [list, input] = [exports.lists_address(), bytes.subarray(exports.input_address())];
    const text = lines.rest.slice(0, reach).replace(/[^\0-\x7f]/g, '\x7f');
    new TextEncoder().encodeInto(text, input);
    bytes.set(meanings, list + LIST.meanings);
    const filled = exports.lists_read(text.length, column, before, area, longest);
    if (!filled) return;
    const line = lines.number;
    lines.skip(filled / area, view.getInt32(list + LIST.bytesRead, true));
    yield { grid: { ...grid, cells: input.slice(0, filled) }, line };
  }
}
