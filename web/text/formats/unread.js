// What is not read: named for what it is, so that a damaged puzzle is never taken for a title.

import { demand, PuzzleError } from '../../core/error.js';
import { byCharacter, byField } from '../cutters.js';
import { wrongCount } from '../faults.js';
import { isBlank, isCell, isProse, isRule, isSequence, most, WORD } from '../tokens.js';
import { LONG, longFields } from './one-line.js';

/** @import { Context, Format } from '../reader.js' */

const SEPARATOR = /(\s+|[|,;:"'[])/;
/** `,,4`, `1,,2` or `4,2,1,3`, but not `3,3`, which may be a size, or a digit after an indent. */
const SHEET_ROW = /^(?!\t+\d$|\d.\d.\d$)(?:\d?[,;\t]){2,25}\d$/;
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
  const rules = last?.line ? { size: last.size } : context.rules;
  const [long] = longFields(text, context).sort((a, b) => b.length - a.length);
  const cut = long?.some((token) => token !== '.') ? long : cutShort(context);
  if (cut) throw wrongCount(cut, rules);
  const link = 'the link does not hold its puzzle, or holds it in a form that is not read';
  demand(!/(?:%2C[\w.*-]{0,2}){30}/i.test(text), 'format', link);
  if (/:\/\/\S{12}/.test(text)) return { length: 1, doubt: new PuzzleError('format', link) };
  const { length } = lines.textsWhile(700, (line) => /^\s*(?:\d\d|[\w.]),?\s*$/.test(line));
  if (length > 15)
    return { length, error: new PuzzleError('format', 'one cell a line is not read') };
  const side = last?.size ?? 9;
  const spaced = lines.textsWhile(side, (line) => /^[\dA-F ]+$/i.test(line) && !line[side + 1]);
  if (spaced[side - 2] && text[side - 2] && most(spaced, (line) => line.includes('  '))) {
    const error = new PuzzleError('shape', 'rows with spaces for blanks that make no square');
    return { length: spaced.length, error };
  }

  const words = [...(text.match(WORD) ?? [])];
  const areLabels = words[3] && isSequence(words);
  demand(!SHEET_ROW.test(text) || areLabels, 'shape', "a sheet's row that is part of no grid");
  const areNames = words.length > 27 && new Set(words).size === words.length;
  if (areNames || isSequence(words) || isRule(text)) return undefined;
  // Very many cells, or `A..7` or `...7`, which no word or number has.
  const pieces = words.filter((word) => word[14] && /\w[._*-]{2,}\w|\.{3}\w|\w\.{4}/.test(word));
  const many = [byField(text), words].filter((cells) => cells.length >= LONG);
  const cuts = [...many, ...pieces.map((word) => [...word])];
  const cells = cuts.find((some) => most(some.filter(Boolean), (token) => isCell(token, 16)));
  if (cells) throw wrongCount(cells, rules);

  const body = text.replace(/^\s*row ?\d+\W/i, '');
  const characters = isProse(body, context.rules) ? [] : byCharacter(body);
  const isRow = /^(?=.{5}).*(?:\w[._*-]{2}|[._*-]{2}\w|00[1-9].*00)|^\d{9}$|^(?=.*\d).{15}/;
  if (isRow.test(characters.join('')) || (characters[3] && /\|.*\d.*\|/.test(text)))
    throw wrongCount(characters, rules);
  return characters[1] ? { length: 1, doubt: wrongCount(characters, rules) } : undefined;
}

/** @type {(text?: string) => string} With every id alike, and every line of dots. */
const shapeOf = (text = '') =>
  text.trim().replace(/\w*\d[\w.]*|^\.+$/g, (id) => (id[0] === '.' ? '.' : '0'));

/**
 * In a list of one-line puzzles, the few cells that stand where its neighbour has the puzzle.
 * @type {(context: Context) => string[] | undefined}
 */
function cutShort(context) {
  const { text, last, lines, count, isApart, rules } = context;
  /** @type {(line: string) => string | undefined} */
  const puzzleIn = (line) => longFields(line, context, last?.size === 4 ? 16 : LONG)[0]?.join('');
  const follows = count && !isApart;
  const neighbour = (follows && last?.line) || lines.peek(1).text;
  const puzzle = puzzleIn(neighbour);
  if (!puzzle || isRule(text)) return undefined;

  // Both lines are cut after the same number of separators.
  const [before, after = ''] = neighbour.trim().split(puzzle);
  const [parts, place] = [text.trim().split(SEPARATOR), before.split(SEPARATOR).length - 1];
  const [start, [piece, ...others]] = [parts.slice(0, place).join(''), parts.slice(place)];
  const rest = others.join('');
  const isAlike = !rest || (rest[0] === after[0] && isProse(rest) <= isProse(after));
  if (piece === undefined || !isAlike || shapeOf(start) !== shapeOf(before)) return undefined;
  const isCells = [...piece].every((token) => isCell(token, Math.sqrt(puzzle.length), rules));
  if (!isCells || /[A-Z][a-z]|^end$|^END$/.test(piece)) return undefined;
  if (/\w/.test(before)) return [...piece];

  // Numbers and dots may be headings or separators: above a list, beside a lone puzzle, or by turns.
  const isNumber = /^(?:[1-9]\d{0,6}\.?|\d\.\d+)$/.test(piece);
  if (!piece || (isNumber && !follows) || (rest && isSequence(byField(text)))) return undefined;
  const isShort = !follows || (count === 1 && (isNumber || !piece[4]));
  const isLone = isShort && !puzzleIn(lines.peek(follows ? 1 : 2).text);
  const byTurns = [lines.peek(2).text, last?.above].map(shapeOf).includes(shapeOf(text));
  return (isNumber || shapeOf(text) === '.') && (isLone || byTurns) ? undefined : [...piece];
}
