// Reads a clean one-line puzzle straight from its characters.
//
// Whatever is declined here goes to a slower reader, so this file must never accept a line that
// web/text/ would read otherwise.

import { BLANKS, BLANKS_OR_SYMBOLS } from './alphabets.js';
import { BLANK, DIGIT, FOREIGN, SEPARATOR, VALUE } from './generated/lists.js';
import { emptyGrid } from './grid.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Rules } from './rules.js' */

/**
 * What each byte means, as c/wasm/lists.h has it.
 * @param {Grid['symbols']} symbols Each of one character.
 * @param {string} blanks
 */
export function meaningsOf(symbols, blanks) {
  const meanings = new Uint8Array(256).fill(FOREIGN);
  for (const separator of '\r\n\t ,;:|"') meanings[separator.charCodeAt(0)] = SEPARATOR;
  for (const blank of blanks) meanings[blank.charCodeAt(0)] = BLANK;
  symbols.forEach((symbol, i) => {
    meanings[`${symbol}`.charCodeAt(0)] = i + 1 + (+symbol >= 0 ? DIGIT : 0);
  });
  return meanings;
}

/**
 * The usual alphabet of a size, with room to read one line of it.
 * @param {number} size
 * @param {string} blanks
 * @param {number} needs What a line must show for web/text/ to choose this alphabet.
 */
function usualKind(size, blanks, needs) {
  const grid = emptyGrid(size);
  return { grid, needs, meanings: meaningsOf(grid.symbols, blanks) };
}

/** @type {ReturnType<typeof usualKind> | undefined} */
let nine, hex, alphabetic;

/** @param {number} length */
function kindOfLength(length) {
  if (length === 81) return (nine ??= usualKind(9, BLANKS + BLANKS_OR_SYMBOLS, 0));
  if (length === 256) return (hex ??= usualKind(16, BLANKS, BLANK | DIGIT));
  if (length !== 625) return undefined;
  return (alphabetic ??= usualKind(25, BLANKS, 0));
}

/**
 * @param {string} line
 * @param {Rules} rules
 * @returns {Grid | undefined} Shared, and overwritten by the next call. It lacks
 *   `rules.variants`.
 */
export function readCleanLine(line, rules) {
  const text = line.length === 81 || line.length > 630 ? line : line.trimEnd();
  const kind = kindOfLength(text.length);
  if (!kind || rules.size) return undefined;
  // For one line, browsers take longer to call an encoder than to read the characters.
  const { meanings } = kind;
  const { cells } = kind.grid;
  let seen = 0;
  for (let i = 0; i < text.length; i++) {
    const meaning = meanings[Math.min(text.charCodeAt(i), 255)];
    seen |= meaning;
    cells[i] = meaning & VALUE;
  }
  if ((seen & (FOREIGN | kind.needs)) !== kind.needs) return undefined;
  // Among other blanks and with no 9, 0 may be a clue.
  if (text.length === 81 && !text.includes('9') && text.includes('0') && /\D/.test(text))
    return undefined;
  kind.grid.diagonal = rules.diagonal ?? false;
  return kind.grid;
}
