// Reads on through a collection, straight from its bytes, while its lines are laid out like one
// that has been understood. c/wasm/lists.c says which lines those are.

import { BATCH_CELLS } from '../core/generated/layout.js';
import { LAYOUT } from '../core/generated/lists.js';
import { emptyGrid } from '../core/grid.js';
import { meaningsOf } from '../core/line.js';
import { solver } from '../core/wasm.js';
import { isBlank } from './tokens.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Draft } from './draft.js' */
/** @import { Lines } from './lines.js' */
/** @typedef {'column' | 'before' | 'area' | 'longest'} Field Of a `lists_layout`. */

const encoder = new TextEncoder();

export class Follower {
  /** @type {{ grid: Grid, meanings: Uint8Array, fields: Record<Field, number> } | undefined} */
  #layout;
  /** How much text to try. It follows what was last read, so that a failure costs little. */
  #reach = BATCH_CELLS;

  /**
   * @param {Draft} draft
   * @param {Grid['symbols'] | undefined} symbols
   * @param {string} raw The line that it came from.
   */
  learn({ size, rules, tokens, solution }, symbols, raw) {
    const column = raw.indexOf(tokens.join(''));
    this.#layout = undefined;
    if (column < 0 || !symbols?.every((symbol) => /^[!-~]$/.test(`${symbol}`))) return;
    const blanks = [...new Set(tokens)].filter((token) => isBlank(token) && token !== '?');
    // Among other blanks, 0 may be a clue.
    const meanings = meaningsOf(
      symbols,
      blanks.length > 1 ? blanks.join('').replace('0', '') : `${blanks}`,
    );
    const longest = solution ? column + 3 * tokens.length : 1.75 * tokens.length;
    const fields = { column, before: raw.charCodeAt(column - 1), area: tokens.length, longest };
    this.#layout = { grid: emptyGrid(size, { ...rules, symbols }), meanings, fields };
  }

  /**
   * Reads some lines, up to one that differs.
   * @param {Pick<Lines, 'text' | 'at' | 'number'>} lines With nothing in its lookahead.
   * @returns {Grid | undefined} With the cells of those puzzles back to back.
   */
  read(lines) {
    if (!this.#layout || !lines.text.includes('\n', lines.at)) return undefined;
    const { grid, meanings, fields } = this.#layout;
    const { exports, bytes, view } = solver();
    const layout = exports.lists_layout_address();
    bytes.set(meanings, layout + LAYOUT.meanings);
    for (const [field, value] of Object.entries(fields)) {
      view.setInt32(layout + LAYOUT[/** @type {Field} */ (field)], value, true);
    }
    const input = bytes.subarray(exports.input_address()).subarray(0, BATCH_CELLS);
    const text = lines.text.slice(lines.at, lines.at + Math.min(this.#reach, BATCH_CELLS));
    const { read, written } = encoder.encodeInto(text, input);
    // Each character must be one byte, so that positions agree.
    if (read !== written || read < text.length) {
      encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '\x7f'), input);
    }

    const filled = exports.lists_read(text.length);
    const length = view.getInt32(layout + LAYOUT.bytesRead, true);
    lines.at += length;
    lines.number += filled / fields.area;
    this.#reach = 8 * (length + fields.longest);
    return filled ? { ...grid, cells: input.slice(0, filled) } : undefined;
  }
}
