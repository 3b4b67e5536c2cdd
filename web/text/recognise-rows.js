// Whether the start of a text has the rows of a sheet or of a drawing: three of them, with no
// one-line puzzle between.

import { cutFields, isWords } from './cut.js';
import { cutDrawnLine } from './kinds/drawing.js';
import { haveSameLength, isBlank, isCell, joined } from './tokens.js';

/** @import { Rules } from '../core/rules.js' */
/** @import { Line } from './lines.js' */
/** @typedef {(text: string, rules: Rules) => string[] | undefined} RowTest The cells, if it is a row. */

/** A row of 25 cells may have a label at each end, and in a sheet, margins. */
const WIDEST_DRAWING = 27;
const WIDEST_SHEET = 60;

/** In characters. A longer line is not worth cutting into cells. */
const LONGEST_DRAWN_LINE = 400;

/** So many cells on a line are a whole 6x6. */
const CELLS_OF_SIX = 36;

/** Sixteen cells in a run, or set apart. */
const MANY_CELLS = /\w[\w.*-]{15}|(?:\w\W+){16}/;

/** @param {string} field A cell, a failed calculation, or a group of candidates. */
const isShortField = (field) => field.length <= 2 || /^(?:NaN|[1-9]{3,9})$/.test(field);

/** @type {RowTest} It may have one word, as a label or as a slip. */
export function sheetRowOf(text, rules) {
  if (!/[,;\t&]/.test(text) || text.includes('|')) return undefined;
  const fields = cutFields(text);
  if (fields.length > WIDEST_SHEET || fields.length === CELLS_OF_SIX) return undefined;
  // A row that has lost its last empty fields may have only two.
  if (fields.length > 1 && fields.every(({ length }) => length < 2)) return fields;
  if (fields.length < 4 || fields.every(({ length }) => length > 2)) return undefined;
  const [word, another] = fields.filter((field) => !isShortField(field));
  if (word === undefined) return fields;
  // Sixteen characters could be a 4x4, and then the line is one of a list.
  return another === undefined && word.length < 16 && isWords(word, rules) ? fields : undefined;
}

/** @type {RowTest} With spaces for blanks, a row may show any number of cells. */
export function drawnRowOf(text, rules) {
  const hasEmptyField = /[,;]\s*[,;]/.test(text);
  if (text.length > LONGEST_DRAWN_LINE || hasEmptyField) return undefined;
  const cells = cutDrawnLine(text, rules);
  if (typeof cells === 'string' || cells.length > WIDEST_DRAWING) return undefined;
  // Groups of one length, as in `53..7..../6..195.../…`, are a whole puzzle.
  if (cells[0]?.length > 2 && haveSameLength(cells)) return undefined;
  const hasBarOrGap = /\|| {2}/.test(text);
  return cells.length >= 3 || hasBarOrGap ? cells : undefined;
}

/**
 * Lines of 16 cells with nothing above 4 are 4x4s, unless they could be the rows of a 16x16: about
 * sixteen lines, none with a clue twice.
 * @type {(rows: string[][], rules: Rules) => boolean}
 */
function areSmallPuzzles(rows, rules) {
  if (rules.size) return rules.size === 4 && rows.some(({ length }) => length >= 16);
  const whole = rows.filter(({ length }) => length === 16);
  if (whole.length < rows.length / 2) return false;
  const clues = whole.map((cells) => cells.filter((cell) => !isBlank(cell)));
  const strays = joined(clues).filter((cell) => !isCell(cell, 4, rules));
  const hasRepeat = clues.some((some) => new Set(some).size < some.length);
  // No row has a clue twice, so these are 4x4s even with one slip among them.
  if (hasRepeat) return strays.length <= 1;
  const areTooFewFor16x16 = rows.length < 15;
  return strays.length === 0 && areTooFewFor16x16;
}

/** @type {(lines: Line[], rowOf: RowTest, rules: Rules) => boolean} */
export function hasRows(lines, rowOf, rules) {
  if (lines.length < 3) return false;
  /** @type {string[][]} */
  const rows = [];
  let adjacent = 0;
  let hasThree = false;
  for (const { text } of lines) {
    const cells = rowOf(text, rules);
    if (cells) {
      rows.push(cells);
      adjacent++;
    } else if (MANY_CELLS.test(text)) {
      adjacent = 0;
    }
    hasThree ||= adjacent === 3;
    // Only rows of about 16 cells need a look at the rest.
    if (hasThree && rows.every(({ length }) => Math.abs(length - 16) > 1)) return true;
  }
  return hasThree && !areSmallPuzzles(rows, rules);
}
