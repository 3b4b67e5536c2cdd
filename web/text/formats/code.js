// Lists in brackets, as JSON and programs have them: one for each row, or one for all the cells.

import { usualBox } from '../../core/rules.js';
import { choose, isNoAccident } from '../choose.js';
import { byCharacter, byWord } from '../cutters.js';
import { areSmallPuzzles, clashes, draftOf } from '../draft.js';
import { wrongCount } from '../faults.js';
import { readTable } from '../table.js';
import { fromBoxes, inGroups, isBlank, isProse, joined, most, spell } from '../tokens.js';

/** @import { Context, Format } from '../reader.js' */
/** @import { Row } from '../table.js' */

/** An innermost list, with any bracket that opens or closes the list around it. */
const LIST = /([[{(]\|? *)?[[{(]([^[\]{}()]*)[\]})]( *\|?[\]})])?/g;
const OPEN_LIST = /(?:[[{(] *)?[[{(]([^[\]{}()]*)$/;
/** `np.int64(5)` or `Some(5)`, as lists are printed. */
const BOXED = /\b(?:np\.\w{1,9}|Some)\((-?[\d.]{1,4})\)/g;
const ITEM = /"[^"]*"|'[^']*'|[^\s,]+|(?<=^ *|, *)(?=,)/g;

/** @param {string} item */
const isShort = (item) => item.length < 3 || isBlank(item);

/** @param {string} list */
const itemsOf = (list) =>
  (list.match(ITEM) ?? []).map((item) => (item[1] ? item.replace(/^(["'])(.*)\1$/, '$2') : item));

/** @param {string} part Of a list. */
const isCells = (part) =>
  itemsOf(part).every((item) => item.length < 60 && !isProse(spell(item)) && item[0] !== ':');

/** @type {(row: string, i: number, all: string[]) => string[]} In one as long as a row, spaces count. */
function cellsOfString(row, _, { length }) {
  if ([...row].length === length) return [...row].map((cell) => cell.trim());
  const words = byWord(row);
  return words.length > 4 && words.every(isShort) ? words : byCharacter(row);
}

/** @type {(list: string) => string[][]} Several, if it holds strings or parts them as MATLAB does. */
function rowsIn(list) {
  const items = /["']/.test(list) ? itemsOf(list) : [];
  const isSpaced =
    items[8] && items.every((item) => item.length === items.length && !item.includes('|'));
  const areStrings = isSpaced || (items[3] && most(items, (item) => item[3] && !isProse(item)));
  if (areStrings) return items.map(cellsOfString);
  const hasRows = /[, ]/.test(list.replaceAll('; ', ';').trim());
  const parts = hasRows ? list.split(/[;|]/) : [list.replace(/^\||\|$/g, '').replaceAll(';', ',')];
  const rows = parts.map((part) => itemsOf(part).map((item) => spell(item.trim())));
  const filled = rows.filter((row) => row.length);
  return filled.every((row) => row.length > 2) && most(joined(rows), isShort) ? filled : [];
}

/** @type {(context: Context) => Row[]} From this line to the end of the list around them. */
function listsOf({ lines }) {
  /** @type {Row[]} */
  const rows = [];
  let open = '';
  lines.textsWhile(2000, (text, index) => {
    const [own, before] = [text.replace(BOXED, '$1').trim(), rows.length];
    const isInside = open && !/[[\]{}()]/.test(own) && isCells(own);
    open += ` ${own}`;
    if (isInside) return open.length < 20_000;
    let isEnd = false;
    for (const [, opens = '(', list, closes = ')'] of open.matchAll(LIST)) {
      const found = list.length > 4 ? rowsIn(list) : [];
      const width = found[0]?.length ?? 0;
      if (width > 3 && before && (opens[0] !== '(' || width > 26)) return false;
      rows.push(...found.map((cells) => ({ cells, index })));
      isEnd ||= width > 3 && (!closes.endsWith(')') || found.length > 1 || width > 26);
    }
    const rest = OPEN_LIST.exec(open);
    open = rest && isCells(rest[1]) ? rest[0] : '';
    const isBetween = before ? !/[\w=]/.test(own) || (open && !/[=:]/.test(own)) : open;
    return !isEnd && rows.length < 60 && (rows.length > before || isBetween);
  });
  return rows;
}

/** @type {Format} */
export function readCode(context) {
  const { text, rules, lines } = context;
  let rows = /[[{(]/.test(text) ? listsOf(context) : [];
  const tokens = joined(rows.map((row) => row.cells));
  const inThrees = rows.every((row) => row.cells.length === 3);
  if (inThrees && tokens.length !== 81) return undefined;
  if (inThrees) rows = inGroups(tokens, 9).map((cells, i) => ({ ...rows[3 * i + 2], cells }));

  const [{ cells, index }] = rows;
  if (cells.length > 26 || (draftOf(cells, rules) && (rules.size || areSmallPuzzles(tokens)))) {
    const lists = rows.flatMap((row) => (row.index === index ? [row.cells] : []));
    const bad = lists.find((list) => !draftOf(list, rules));
    const puzzles = bad ? [] : lists.flatMap((list) => draftOf(list, rules) ?? []);
    return { length: index + 1, puzzles, error: bad && wrongCount(bad, rules) };
  }

  const find = readTable(rows, context);
  const [draft] = /** @type {import('../choose.js').Reading[]} */ (find?.puzzles ?? []);
  // Small grids can make a puzzle as boxes by accident.
  if (!draft || draft.size < 9) return find;
  // The lists are rows, unless they make a puzzle only as boxes.
  const boxes = { ...draft, tokens: fromBoxes(draft.tokens, rules.box ?? usualBox(draft.size)) };
  const isNested = inThrees && /[[{] *[[{]/.test(text + lines.peek(1).text) && text.includes(',');
  const isOdd = !clashes(boxes) && !isNoAccident(draft) && (clashes(draft) || isNoAccident(boxes));
  return isNested || isOdd ? choose([draft, boxes], 'the lists could be rows or boxes') : find;
}
