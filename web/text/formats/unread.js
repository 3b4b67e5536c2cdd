// What is not read: named for what it is, so that a damaged puzzle is never taken for a title.

import { demand, PuzzleError } from '../../core/error.js';
import { byCharacter, byField, byWord } from '../cutters.js';
import { onLine, wrongCount } from '../faults.js';
import { isBlank, isCell, isProse, isRule, isSequence, most } from '../tokens.js';
import { LONG, longFields, takesTurns } from './one-line.js';

/** @import { Context, Format } from '../reader.js' */

/** Dots, a decimal number, or a checksum. */
const NO_PUZZLE = /^\.+$|^\d+\.\d+$|^(?=.*[a-f])[\da-f]{32}$/;
/** Cells with blanks side by side, as no word or number has them; nine digits; or very many. */
const ROW = /^(?=.{5}).*(?:\w[._*-]{2}|[._*-]{2}\w|00[1-9].*00)|^\d{9}$|^(?=.*\d).{15}/;
/** Between bars, or from a sheet. `3,3` may be a size, and `\t3` indented. */
const LOOSE_ROW = /\|.*\d.*\||^(?!\t+\d$|\d.\d.\d$)(?:\d?[,;\t]){2,25}\d$/;
/** @type {[RegExp, string][]} What is wrong with these is the file, and no line of it. */
const FILES = [
  [/^%PDF-/, 'this is a PDF file, not text'],
  [/^PK\p{Cc}{2}/u, 'this is a zipped file, such as a workbook; save the sheet as CSV'],
  [/^.?PNG$|^.{4,6}(?:JFIF|Exif)|^GIF8[79]a|^RIFF.{4}WEBP/s, 'this is a picture, not text'],
  [/(?:[ -~]\0){4}/, 'this text is in UTF-16; save it as UTF-8'],
  [/\0/, 'this is a binary file, not text'],
];
/** To an exponent, or to 15 digits and zeros: too few of them, or as many in the solution. */
const ROUNDED =
  /(?<![^\s,;"])(?:\d(?:[.,]\d+e\+?|e\+)[1-9]\d+|[1-9]\d{13}[1-9]0{50,64}|\d{15}0{66}\W+[1-9]{15}0{66})(?![^\s,;"])/i;
const PENCILLED = /(?<![\d.])(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}(?![\d.])/;
/** @type {[RegExp, string][]} */
const FORMS = [
  [ROUNDED, 'a spreadsheet has rounded the puzzle as a number; import its column as text'],
  [PENCILLED, '729-character pencil-mark puzzles are not read'],
  [/SCv\d_\w{20}/, "Sudoku Coach's packed links are not read"],
  [/\b(?:scl|ctc)N4[\w+/%]{20}/, "SudokuPad's own links are not read; those of f-puzzles are"],
  [/penpa.*[#?&]p=|puzz\.link\/p\?/, 'Penpa and puzz.link links are not read'],
];

/** @type {Format} */
export function refuseByName(context) {
  const { raw, number } = context.lines.peek(0);
  const start = raw.slice(0, 2000);
  const [file, form] = [FILES, FORMS].map((all) => all.find(([sign]) => sign.test(start)));
  if (file) throw new PuzzleError('format', file[1], { line: number });
  // Beside a whole puzzle, a rounded number is its id or its solution.
  const isPuzzle = (/** @type {string[]} */ cells) =>
    cells.length === 81 && cells.some(isBlank) && !/0{66}$/.test(cells.join(''));
  demand(!form || longFields(context.text, context).some(isPuzzle), 'format', `${form?.[1]}`);
  return undefined;
}

/** @type {Format} Last of all: a line is passed over only if no puzzle lacks its cells. */
export function readLeftover(context) {
  const { text, last, lines } = context;
  const lost =
    isRule(text) || takesTurns(context) ? undefined : (cutShort(context) ?? cellsIn(context));
  if (lost) throw wrongCount(lost, last?.line ? { size: last.size } : context.rules);
  const { length } = lines.textsWhile(700, (line) => /^\s*(?:\d\d|[\w.]),?\s*$/.test(line));
  const message = 'one cell a line is not read';
  return length > 15 ? { length, error: new PuzzleError('format', message) } : undefined;
}

/** @type {(context: Context) => string[] | undefined} Those of a damaged puzzle, or of a row. */
function cellsIn(context) {
  const text = context.text.replace(/^\s*row ?\d+\W/i, '');
  const [words, characters] = [byWord(text), byCharacter(text)];
  const areNames = words.length > 27 && new Set(words).size === words.length;
  if (areNames || (words[3] && isSequence(words))) return undefined;
  const fields = longFields(text, context, 15).filter((cells) => !NO_PUZZLE.test(cells.join('')));
  const spread = [byField(text), words].filter((cells) =>
    most(cells.filter(Boolean), (token) => isCell(token, 16)),
  );
  const long = [...fields, ...spread].find(
    ({ length }, i, all) =>
      length >= LONG || (length > 11 && all[i].filter(isBlank).length > length / 4),
  );
  if (long || isProse(text, context.rules)) return long;
  const isSpaced =
    /^(?=.* {2})[\dA-F ]*\w[\dA-F ]*$/i.test(text) &&
    Math.abs(text.length - (context.last?.size ?? 9)) < 2;
  return isSpaced || ROW.test(characters.join('')) || LOOSE_ROW.test(text) ? characters : undefined;
}

/**
 * In a list of one-line puzzles, the few cells that stand where its neighbour has the puzzle.
 * @type {(context: Context) => string[] | undefined}
 */
function cutShort(context) {
  const { text, last, lines, count, rules } = context;
  const puzzleIn = (line = '') =>
    longFields(line, context, last?.size === 4 ? 16 : LONG)[0]?.join('');
  const [next, afterNext] = lines.upcoming();
  const neighbour = last?.line || next;
  const puzzle = puzzleIn(neighbour);
  if (!puzzle) return undefined;
  // What stands before it must be the same, but for ids.
  const [before, after = ''] = neighbour.trim().split(puzzle);
  const start = before.replace(/\W|(\w*\d[\w.]*)/g, (mark, id) =>
    id ? '(?=\\w*\\d)[\\w.]+' : `\\${mark}`,
  );
  const [, piece, rest] = RegExp(`^${start}([\\w.*-]*)(.*)`).exec(text.trim()) ?? [];
  const isAlike = rest === '' || (rest && rest[0] === after[0] && isProse(rest) <= isProse(after));
  const isCells =
    isAlike && [...piece].every((token) => isCell(token, Math.sqrt(puzzle.length), rules));
  if (!isCells || /[A-Z][a-z]|^end$|^END$/.test(piece)) return undefined;
  if (/\w/.test(before)) return [...piece];
  // A number may head or end a list, and a lone puzzle is no list.
  const isNumber = /^(?:[1-9]\d{0,6}\.?|\d\.\d+)$/.test(piece);
  const isOutside = !last?.line || (lines.isApart && !puzzleIn(next));
  const isLone = count < 2 && !puzzleIn(count ? next : afterNext);
  const isCaption = isNumber ? isOutside || isLone : /^\.+$/.test(piece) && isLone;
  return !piece || isCaption ? undefined : [...piece];
}

/** @type {(context: Context) => PuzzleError} What came nearest to one. It throws if nothing did. */
export function whyNoPuzzle({ passed, rules }) {
  const isLink = (/** @type {string} */ text) => /:\/\/\S{12}/.test(text);
  const near = passed.find(({ text }) => isLink(text) || (!isProse(text) && /\d.*\w/.test(text)));
  demand(near, 'empty', 'there is no puzzle in the text');
  const link = 'the link does not hold its puzzle, or holds it in a form that is not read';
  return onLine(
    isLink(near.text) ? new PuzzleError('format', link) : wrongCount(byCharacter(near.text), rules),
    near.number,
  );
}
