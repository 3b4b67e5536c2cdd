// Reads clean one-line puzzles straight from their bytes, four cells at a time.
//
// Whatever is declined here goes to the general reader, so this file must never accept a line
// that the general reader would read otherwise.

import { CHUNK } from './lines.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Lines } from './lines.js' */
/** @import { Rules } from './rules.js' */

// What a byte means in an alphabet:   bit 7     6       5       4..0
//                                     FOREIGN | BLANK | DIGIT | VALUE
const VALUE = 0x1f;
const DIGIT = 0x20;
const BLANK = 0x40;
const FOREIGN = 0x80;
/** A foreign byte that may follow a puzzle on its line. */
const SEPARATOR = FOREIGN | 1;
const EACH_BYTE = 0x01010101;

const encoder = new TextEncoder();

/** @param {Uint8Array} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer);

/**
 * @param {Grid['symbols']} symbols Each of one character.
 * @param {string} blanks
 */
function meaningsOf(symbols, blanks) {
  const meanings = new Uint8Array(256).fill(FOREIGN);
  for (const separator of '\r\n\t ,;:|"') meanings[separator.charCodeAt(0)] = SEPARATOR;
  for (const blank of blanks) meanings[blank.charCodeAt(0)] = BLANK;
  symbols.forEach((symbol, i) => {
    meanings[`${symbol}`.charCodeAt(0)] = i + 1 + (+symbol >= 0 ? DIGIT : 0);
  });
  return meanings;
}

/**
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

/**
 * The usual alphabet of a size, with room to read one line of it.
 * @param {number} side Of a box.
 * @param {string} alphabet
 * @param {string} blanks
 * @param {number} needs What a line must show for the general reader to choose this alphabet.
 */
function usualKind(side, alphabet, blanks, needs) {
  const size = side * side;
  const [bytes, cells] = [new Uint8Array(size * size), new Uint8Array(size * size)];
  const symbols = [...alphabet];
  /** @type {Grid} */
  const grid = { size, box: [side, side], diagonal: false, symbols, cells };
  const meanings = meaningsOf(symbols, blanks);
  return { grid, needs, meanings, bytes, bytesView: viewOf(bytes), cellsView: viewOf(cells) };
}

/** @type {ReturnType<typeof usualKind> | undefined} */
let nine, hex, alphabetic;

/** @param {number} length */
function kindOfLength(length) {
  if (length === 81) return (nine ??= usualKind(3, '123456789', '.0_*-xX', 0));
  if (length === 256) return (hex ??= usualKind(4, '0123456789ABCDEF', '._*-', BLANK | DIGIT));
  if (length !== 625) return undefined;
  return (alphabetic ??= usualKind(5, 'ABCDEFGHIJKLMNOPQRSTUVWXY', '._*-', 0));
}

/**
 * @param {string} line
 * @param {Rules} rules
 * @returns {Grid | undefined} Shared, and overwritten by the next call.
 */
export function readCleanLine(line, rules) {
  const text = line.length === 81 || line.length > 630 ? line : line.trimEnd();
  const kind = kindOfLength(text.length);
  if (!kind || rules.size) return undefined;
  // Any character beyond ASCII leaves foreign bytes, or does not fit.
  if (encoder.encodeInto(text, kind.bytes).read !== text.length) return undefined;
  const seen = translate(kind.meanings, kind.bytesView, 0, kind.cellsView, 0, text.length);
  if ((seen & (FOREIGN | kind.needs)) !== kind.needs) return undefined;
  kind.grid.diagonal = rules.diagonal ?? false;
  return kind.grid;
}

/** Reads on through a collection, while its lines are laid out like one that has been understood. */
export class Follower {
  #bytes = new Uint8Array(2 * CHUNK);
  #cells = new Uint8Array(CHUNK);
  #chunk = '';
  #meanings = new Uint8Array();
  #area = 0;
  #column = 0;
  #before = '';
  /** Once a collection has shown solutions, a second long field is not a second puzzle. */
  #hasSolutions = false;

  /**
   * @param {Grid} grid
   * @param {string} raw The line that it came from.
   * @param {string} field The puzzle, as it stands in that line.
   * @param {boolean} hasSolution
   * @returns {boolean} Whether lines like this one can be followed.
   */
  learn({ symbols }, raw, field, hasSolution) {
    this.#area = field.length;
    this.#column = raw.indexOf(field);
    this.#before = raw[this.#column - 1];
    this.#hasSolutions ||= hasSolution;
    const blanks = [...'.0_*-xX'].filter((blank) => symbols.length <= 9 || field.includes(blank));
    this.#meanings = meaningsOf(symbols, blanks.join(''));
    return this.#column >= 0 && symbols.every((symbol) => /^[!-~]$/.test(`${symbol}`));
  }

  /**
   * Reads up to the end of the chunk, or to a line that differs.
   * @param {Lines} lines With nothing in its lookahead.
   * @returns {Uint8Array} The cells of those puzzles, back to back.
   */
  read(lines) {
    const { chunk } = lines;
    if (chunk !== this.#chunk) this.#encode(chunk);
    const [text, cells] = [viewOf(this.#bytes), viewOf(this.#cells)];
    const [meanings, area, column] = [this.#meanings, this.#area, this.#column];
    const longest = this.#hasSolutions ? column + 3 * area : area * 1.75;
    let { at } = lines;
    let filled = 0;
    for (let end; filled + area <= CHUNK && (end = chunk.indexOf('\n', at)) >= 0; at = end + 1) {
      const after = at + column + area;
      if (after > end || end - at > longest) break;
      if (meanings[text.getUint8(after)] !== SEPARATOR) break;
      if (column && !this.#isLabel(chunk.slice(at, at + column))) break;
      // A full grid may be a solution, and an empty one an underline.
      const seen = translate(meanings, text, at + column, cells, filled, area);
      if (seen & FOREIGN || !(seen & BLANK) || !(seen & VALUE)) break;
      filled += area;
    }
    lines.at = at;
    lines.number += filled / area;
    if (filled) lines.take(0);
    return this.#cells.slice(0, filled);
  }

  /** @param {string} start Of a line, up to where its puzzle should be. */
  #isLabel(start) {
    return start.endsWith(this.#before) && !/#|\/\//.test(start);
  }

  /** @param {string} chunk */
  #encode(chunk) {
    this.#chunk = chunk;
    const { read, written } = encoder.encodeInto(chunk, this.#bytes);
    // Each character must be one byte, so that positions agree.
    if (read !== written) encoder.encodeInto(chunk.replace(/[\x80-\uffff]/g, '?'), this.#bytes);
  }
}
