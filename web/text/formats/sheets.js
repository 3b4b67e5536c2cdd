// Spreadsheets: tabs, commas or semicolons between the cells, or the `&` of a LaTeX table.

import { demand } from '../../core/error.js';
import { sizesOf } from '../../core/rules.js';
import { byField, separatorOf } from '../cutters.js';
import { readTable, widthOf } from '../table.js';
import { isAlwaysBlank, isBlank, isProse, isRule, isTitle, joined, most } from '../tokens.js';

/** @import { Context, Format } from '../reader.js' */
/** @import { Row } from '../table.js' */

const UNCLEAR = 'the rows differ in length, and it is not clear which cells they lost';

/** @type {(row: Row, length: number) => Row} */
function fit({ cells, index, spare }, length) {
  return { cells: Array.from({ length }, (_, i) => cells[i] ?? ''), index, spare };
}

/** @type {Format} */
export function readSheet(context) {
  const { text, lines, rules } = context;
  // A row that has lost its empty cells may be one clue, or nothing at all.
  const sample = /^\w{0,2}$/.test(text) ? lines.peek(1).text + lines.peek(2).text : text;
  const separator = separatorOf(sample);
  if (!sample.includes(separator) || /[|[\]]|^\s*[{}]|": |^(?:row ?)?\w\w?: /i.test(sample))
    return undefined;

  /** @type {Row[]} */
  const all = [];
  let [size, gaps] = [9, 0];
  lines.textsWhile(120, (line, index) => {
    const cells = line.length < 1000 ? byField(line, separator) : [line];
    // The first gap or rule ends the sheet, if the grid may be whole.
    size = Math.max(size, cells.length);
    const isBetween = cells.length === 1 && (isRule(line) || line.includes('\\'));
    if ((!line || isBetween) && index && !gaps++ && all.length >= size) return false;
    if (isBetween) return true;
    const isText = cells.some((cell) => cell[cells.length < 4 ? 2 : 29] && !isBlank(cell));
    const isHeading = (!index || (cells[0] && all.length >= 9)) && cells.filter(Boolean).length < 3;
    if (isText || (isHeading && isTitle(cells, rules))) return false;
    return all.push({ cells, index, spare: !cells.some(Boolean) || isTitle(cells, rules) });
  });
  const tokens = joined(all.map((row) => (row.spare ? [] : row.cells))).filter(Boolean);
  if (tokens[0] && !most(tokens, (token) => token.length <= 3 || isProse(token))) return undefined;

  // A number on a line of its own is a caption, unless the rows have lost their empty cells.
  const caption = all.find(({ cells }) => cells.length === 1 && cells[0])?.index ?? Infinity;
  const rows = all.filter(({ cells, index }) => (cells[0] || cells.length > 1) && index < caption);
  const width = widthOf(rows);
  const even = rows.map((row) => (row.spare ? fit(row, width) : row));
  const find = sample === text ? readTable(even, { ...context, margins: true }) : undefined;
  if (find?.puzzles) return find;
  // A word among cells is no title, if the grid would lack that row.
  const words = find || !rows[0]?.spare ? [] : rows[0].cells.filter(Boolean);
  const isRow = words[2] && !words.slice(1).some((cell) => cell[2]);
  demand(!isRow || rows.length !== width, 'symbol', `'${words[0]}' in row 1 is no cell`);
  // Where blanks are written out, a row may end in a separator, as in a program.
  const areWritten = tokens.some(isAlwaysBlank) || tokens.filter(isBlank).length > 2 * rows.length;
  const ended = rows.map((row) => fit(row, row.cells.length - +!row.cells.at(-1)));
  const again = areWritten ? find && readTable(ended, context) : readTrimmed(all, context);
  return again?.puzzles || (find && again?.error?.readings) ? again : find;
}

/**
 * Some programs drop the empty cells at the end of each row. Then no row ends in one.
 * @type {(rows: Row[], context: Context) => ReturnType<Format>}
 */
function readTrimmed(rows, context) {
  const filled = rows.filter((row) => !row.spare);
  const widest = Math.max(...filled.map(({ cells }) => cells.length));
  const short = filled.filter(({ cells }) => cells.length < widest).length;
  const hasEmpty = filled.some(({ cells }) => cells.includes(''));
  if (short < (hasEmpty ? 1 : 2) || filled.some(({ cells }) => !cells.at(-1))) return undefined;
  // The last column may be empty too, and then every row has lost it.
  const width = sizesOf(context.rules).includes(widest + 1) ? widest + 1 : widest;
  const height = filled[filled.length - 1].index - filled[0].index + 1;
  // A first row of one cell may be a caption.
  const isPlain = short > 1 && height === widest && filled[0].cells.length > 1;
  const whole = rows.map((row) => fit(row, width));
  return readTable(whole, { ...context, margins: true, doubt: isPlain ? '' : UNCLEAR });
}
