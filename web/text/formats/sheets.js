// Spreadsheets: tabs, commas or semicolons between the cells, or the `&` of a LaTeX table.

import { sizesOf } from '../../core/rules.js';
import { byField, separatorOf } from '../cutters.js';
import { readTable } from '../table.js';
import { isAlwaysBlank, isBlank, isProse, isRule, isTitle, joined, most } from '../tokens.js';

/** @import { Context, Format } from '../reader.js' */
/** @import { Row } from '../table.js' */

const UNCLEAR = 'the rows differ in length, and it is not clear which cells they lost';

/** @type {Format} */
export function readSheet(context) {
  const { text, lines, rules } = context;
  // A row that has lost its empty cells may be one clue, or nothing at all.
  const sample = /^\w{0,2}$/.test(text) ? lines.peek(1).text + lines.peek(2).text : text;
  const separator = separatorOf(sample);
  if (!sample.includes(separator) || /[|[\]]|^\s*[{}]|": |^(?:row ?)?\w\w?: /i.test(sample))
    return undefined;

  /** @type {Row[]} */
  const rows = [];
  let [size, gaps] = [9, 0];
  lines.textsWhile(120, (line, index) => {
    const cells = line.length < 1000 ? byField(line, separator) : [line];
    // The first gap or rule ends the sheet, if the grid may be whole.
    size = Math.max(size, cells.length);
    const isBetween = cells.length === 1 && (isRule(line) || line.includes('\\'));
    if ((!line || isBetween) && index && !gaps++ && rows.length >= size) return false;
    const isText = cells.some((cell) => cell[cells.length < 4 ? 2 : 29] && !isBlank(cell));
    const isHeading = !index && cells.filter(Boolean).length < 3 && isTitle(cells, rules);
    const spare = !cells.some(Boolean) || isTitle(cells, rules);
    return isBetween || (!isText && !isHeading && rows.push({ cells, index, spare }));
  });
  const filled = rows.filter((row) => !row.spare);
  const tokens = joined(filled.map((row) => row.cells)).filter(Boolean);
  if (tokens[0] && !most(tokens, (token) => token.length <= 3 || isProse(token))) return undefined;

  const whole = rows.filter(({ cells }) => cells.length > 1 || cells[0]);
  const find = sample === text ? readTable(whole, { ...context, margins: true }) : undefined;
  if (find?.puzzles || find?.error?.readings) return find;
  // Where blanks are written out, a row may end in a separator, and reads as a drawing does.
  if (tokens.some(isAlwaysBlank) || tokens.filter(isBlank).length > 2 * rows.length)
    return undefined;
  const trimmed = readTrimmed(rows, filled, context);
  return trimmed?.puzzles || (find && trimmed?.error?.readings) ? trimmed : find;
}

/**
 * Some programs drop the empty cells at the end of each row. Then no row ends in one.
 * @type {(rows: Row[], filled: Row[], context: Context) => ReturnType<Format>}
 */
function readTrimmed(rows, filled, context) {
  const widest = Math.max(...filled.map(({ cells }) => cells.length));
  const short = filled.filter(({ cells }) => cells.length < widest).length;
  const hasEmpty = filled.some(({ cells }) => cells.includes(''));
  if (short < (hasEmpty ? 1 : 2) || filled.some(({ cells }) => !cells.at(-1))) return undefined;
  // The last column may be empty too, and then every row has lost it.
  const length = sizesOf(context.rules).includes(widest + 1) ? widest + 1 : widest;
  const height = filled[filled.length - 1].index - filled[0].index + 1;
  // A first row of one cell may be a caption.
  const isPlain = short > 1 && height === widest && filled[0].cells.length > 1;
  const whole = rows.map((row) => ({
    ...row,
    cells: Array.from({ length }, (_, i) => row.cells[i] ?? ''),
  }));
  return readTable(whole, { ...context, margins: true, doubt: isPlain ? '' : UNCLEAR });
}
