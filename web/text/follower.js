// Reads on through a collection, straight from its bytes, while its lines are laid out like one
// that has been understood. c/wasm/lists.c says which lines those are.

import { BATCH_CELLS } from '../core/generated/layout.js';
import { LAYOUT } from '../core/generated/lists.js';
import { meaningsOf } from '../core/line.js';
import { sizeWithCells } from '../core/rules.js';
import { solver } from '../core/wasm.js';
import { tryGrids } from './draft.js';
import { isBlank } from './tokens.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Rules } from '../core/rules.js' */
/** @typedef {'column' | 'before' | 'area' | 'longest'} Field Of a `lists_layout`. */

const TWO_BARE_LINES = /^([\w.*-]{81,625})\r?\n([\w.*-]{81,625})(?![^\r\n])/;
const encoder = new TextEncoder();

export class Follower {
  /** @type {{ grid: Grid, meanings: Uint8Array, fields: Record<Field, number> } | undefined} */
  #layout;
  /** How much text to try. It follows what was last read, so that a failure costs little. */
  #reach = BATCH_CELLS;

  /** @type {(draft: import('./draft.js').Draft, grids: Grid[], line: string) => void} */
  learn({ tokens, solution }, [grid, other], line) {
    const column = line.indexOf(tokens.join(''));
    this.#layout = undefined;
    if (column < 0 || other || !grid?.symbols.every((one) => /^[!-~]$/.test(`${one}`))) return;
    const blanks = [...new Set(tokens)].filter((token) => isBlank(token) && token !== '?').join('');
    // Among other blanks, 0 may be a clue.
    const meanings = meaningsOf(grid.symbols, blanks[1] ? blanks.replace('0', '') : blanks);
    const longest = solution ? column + 3 * tokens.length : 1.75 * tokens.length;
    const fields = { column, before: line.charCodeAt(column - 1), area: tokens.length, longest };
    this.#layout = { grid, meanings, fields };
  }

  /** @type {(text: string, rules: Rules) => void} Two bare puzzles at the top need no format. */
  #open(text, rules) {
    const [, line = '', next = ''] = TWO_BARE_LINES.exec(text) ?? [];
    const size = line.length === next.length && sizeWithCells(line.length, rules);
    // The labels of a jigsaw's regions have a 0 only as often as a row is long.
    if (!size || next.split(/[0._*-]/).length <= size + 1) return;
    const draft = { size, tokens: [...line], rules };
    this.learn(draft, tryGrids(draft), line);
  }

  /**
   * Reads some lines, up to one that differs: their cells back to back, and the last of them.
   * @type {(lines: import('./lines.js').Lines, rules: Rules) => { grid: Grid, last: string } | undefined}
   */
  read(lines, rules) {
    if (lines.number === 1) this.#open(lines.text, rules);
    if (!this.#layout || lines.ahead.length || !lines.text.includes('\n', lines.at))
      return undefined;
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
    const last = text.slice(text.lastIndexOf('\n', length - 2) + 1, length).trimEnd();
    return filled ? { grid: { ...grid, cells: input.slice(0, filled) }, last } : undefined;
  }
}
