// Reads on through a collection, straight from its bytes, while its lines are laid out like one
// that has been understood. It must never accept a line that the formats would read otherwise.

import { emptyGrid } from '../core/grid.js';
import { BLANK, FOREIGN, meaningsOf, SEPARATOR, VALUE } from '../core/line.js';
import { CHUNK } from './lines.js';
import { isBlank } from './tokens.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Draft } from './draft.js' */
/** @import { Lines } from './lines.js' */

const encoder = new TextEncoder();
/** HoDoKu's removed candidates. */
const PROGRESS = /:\d{3} \d/y;
const EACH_BYTE = 0x01010101;

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer);

/** @type {{ text: string, bytes: Uint8Array, cells: Uint8Array } | undefined} For all readers. */
let scratch;

export class Follower {
  /** @type {{ grid: Grid, meanings: Uint8Array, column: number, before: string, longest: number } | undefined} */
  #layout;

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
    const grid = emptyGrid(size, { ...rules, symbols });
    this.#layout = { grid, meanings, column, before: raw[column - 1], longest };
  }

  /**
   * Reads up to the end of the text in hand, or to a line that differs.
   * @param {Pick<Lines, 'text' | 'at' | 'number'>} lines With nothing in its lookahead.
   * @returns {Grid | undefined} With the cells of those puzzles back to back.
   */
  read(lines) {
    if (!this.#layout) return undefined;
    const { grid, meanings, column, before, longest } = this.#layout;
    const { text } = lines;
    const room = encode(text);
    const [bytes, cells, area] = [viewOf(room.bytes), viewOf(room.cells), grid.cells.length];
    let { at } = lines;
    let filled = 0;
    for (let end; filled + area <= CHUNK && (end = text.indexOf('\n', at)) >= 0; at = end + 1) {
      const after = at + column + area;
      if (after > end || end - at > longest || meanings[bytes.getUint8(after)] !== SEPARATOR) break;
      if (column && !isLabel(text.slice(at, at + column), before)) break;
      if (text[after] === ':' && ((PROGRESS.lastIndex = after), PROGRESS.test(text))) break;
      // A full grid may be a solution, and an empty one an underline.
      const seen = translate(meanings, bytes, at + column, cells, filled, area);
      if (seen & FOREIGN || !(seen & BLANK) || !(seen & VALUE)) break;
      filled += area;
    }
    lines.at = at;
    lines.number += filled / area;
    return filled ? { ...grid, cells: room.cells.slice(0, filled) } : undefined;
  }
}

/** @param {string} text */
function encode(text) {
  scratch ??= { text: '', bytes: new Uint8Array(2 * CHUNK + 1), cells: new Uint8Array(CHUNK) };
  if (text === scratch.text) return scratch;
  scratch.text = text;
  const { read, written } = encoder.encodeInto(text, scratch.bytes);
  // Each character must be one byte, so that positions agree.
  if (read !== written) encoder.encodeInto(text.replace(/[\x80-\uffff]/g, '?'), scratch.bytes);
  return scratch;
}

/** @type {(start: string, before: string) => boolean} */
const isLabel = (start, before) => start.endsWith(before) && !/[#%?]|\/\/|^:/.test(start);

/**
 * Turns bytes into values, four at a time.
 * @param {Uint8Array} meanings
 * @param {DataView} text
 * @param {number} from
 * @param {DataView} cells
 * @param {number} to
 * @param {number} count
 * @returns {number} The meanings of all the bytes, or-ed together.
 */
function translate(meanings, text, from, cells, to, count) {
  let seen = 0;
  for (let i = 0; i < count; i += 4) {
    // The last four overlap those before, so that nothing past the end is touched.
    if (i > count - 4) i = count - 4;
    const bytes = text.getInt32(from + i, true);
    const four =
      meanings[bytes & 255] |
      (meanings[(bytes >> 8) & 255] << 8) |
      (meanings[(bytes >> 16) & 255] << 16) |
      (meanings[bytes >>> 24] << 24);
    seen |= four;
    cells.setInt32(to + i, four & (VALUE * EACH_BYTE), true);
  }
  return (seen | (seen >> 8) | (seen >> 16) | (seen >> 24)) & 255;
}
