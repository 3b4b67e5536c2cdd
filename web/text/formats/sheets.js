// Spreadsheets: tabs, commas or semicolons between the cells, or the `&` of a LaTeX table.

import { numbersFrom } from '../../core/alphabets.js';
import { sizesOf } from '../../core/rules.js';
import { rowsOf, showsBlanks } from '../rows.js';
import { readTable } from '../table.js';
import { byField, isMargin, separatorOf } from '../tokens.js';
import { readDrawing } from './drawings.js';

/** Drawings, code, labelled rows, and lines that are only indented. */
const NO_SHEET =
  /[|[\]]|^\s*[{}]|": |^[^;]*,[^;,]*; *$|^(?:row ?)?\w\w?: |^\t+(?:[^\t]{3,}|[^\w\t])$/i;
const UNCLEAR = 'the rows differ in length, and it is not clear which cells they lost';

/** @type {import('../reader.js').Format} */
export function readSheet(context) {
  const { text, lines, rules } = context;
  // A row that has lost its empty cells may be one clue, or nothing at all.
  const sample = /^\w{0,2}$/.test(text) ? lines.peek(1).text + lines.peek(2).text : text;
  const [separator, fields] = [separatorOf(sample), byField(text).filter(Boolean)];
  const isTitle = fields.length > 0 && fields.length < 3 && isMargin(fields, rules);
  if (!sample.includes(separator) || NO_SHEET.test(sample) || isTitle) return undefined;
  const rows = rowsOf(lines, (line) => {
    const cells = line.length < 1000 ? byField(line, separator) : [line];
    if (cells.length === 1 && line.includes('\\')) return [];
    return cells.some((cell) => cell.length > (cells.length < 4 ? 2 : 29)) ? undefined : cells;
  });
  const written = sample === text ? rows.filter(({ cells }) => cells.join()) : [];
  const find = readTable(written, { ...context, isSheet: true });
  if (find?.puzzles || find?.error?.readings) return find;

  // Where no blank is an empty field, a row may end in a separator, and reads as a drawing does.
  const filled = rows.map(({ cells }) => cells).filter((cells) => !isMargin(cells, rules));
  const isFull =
    filled.some((cells) => !cells.at(-1)) &&
    filled.every((cells) => !cells.slice(0, -1).includes(''));
  if (isFull || showsBlanks(filled.flat(), 2 * rows.length)) return readDrawing(context) ?? find;

  // Some programs drop the empty cells at the end of each row, and perhaps a whole last column.
  const widest = Math.max(0, ...filled.map(({ length }) => length));
  const short = filled.filter(({ length }) => length < widest).length;
  const isShort = short > 1 || (short === 1 && filled.flat().includes(''));
  if (!isShort || filled.some((cells) => !cells.at(-1))) return find;
  const columns = numbersFrom(0, sizesOf(rules).includes(widest + 1) ? widest + 1 : widest);
  // So many rows in one piece are the grid, and an empty line after them is none of its rows.
  const end = rows.findIndex(({ cells, index }, i) => index > i || !cells.join());
  const whole = rows.slice(0, end === columns.length ? end : undefined).map((row) => ({
    ...row,
    gaps: 0,
    cells: columns.map((i) => row.cells[i] ?? ''),
  }));
  // A first row of one cell may be a caption.
  const isSure = short > 1 && filled[0].length > 1 && [filled.length, end].includes(widest);
  const doubt = isSure ? '' : UNCLEAR;
  const trimmed = readTable(whole, { ...context, isSheet: true, doubt });
  return trimmed?.puzzles || (find && trimmed?.error?.readings) ? trimmed : find;
}
