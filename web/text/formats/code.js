// Lists in brackets, as JSON and programs have them: one for each row, or one for all the cells.

import { usualBox } from '../../core/rules.js';
import { choose, isNoAccident } from '../choose.js';
import { byCharacter, byWord } from '../cutters.js';
import { areSmallPuzzles, clashes, draftOf } from '../draft.js';
import { wrongCount } from '../faults.js';
import { readTable } from '../table.js';
import { fromBoxes, inGroups, isProse, joined, most, spell } from '../tokens.js';

const LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
/** `np.int64(5)` or `Some(5)`, as lists are printed. */
const BOXED = /\b(?:np\.\w{1,9}|Some)\((-?[\d.]{1,4})\)/g;
const ITEM = /"([^"]*)"|'([^']*)'|[^\s,]+|(?<=^ *|, *)(?=,)/g;

/** @param {string} list */
const itemsOf = (list) => Array.from(list.matchAll(ITEM), ([all, a, b]) => a ?? b ?? all);

/** @type {(row: string, i: number, all: string[]) => string[]} In one as long as a row, spaces count. */
function cellsOfString(row, _, { length }) {
  if ([...row].length === length && !row.includes('|')) return [...row].map((cell) => cell.trim());
  return byWord(row).length > 4 ? byWord(row) : byCharacter(row);
}

/** @type {(list: string) => string[][]} Several, if it holds strings or parts them as MATLAB does. */
function rowsIn(list) {
  const strings = /["']/.test(list) ? itemsOf(list) : [];
  if (strings[3] && most(strings, (item) => /^.{4,59}$/.test(item) && !isProse(item)))
    return strings.map(cellsOfString);
  const rows = list.split(/[;|]/).map((part) => itemsOf(part).map((item) => spell(item.trim())));
  return rows.filter((row) => row.length > 2 && most(row, (token) => token.length < 4));
}

/** @type {(lines: import('../lines.js').Lines) => import('../table.js').Row[]} */
function listsOf(lines) {
  /** @type {import('../table.js').Row[]} */
  const rows = [];
  let open = '';
  lines.textsWhile(2000, (text, index) => {
    const whole = `${open} ${text.replace(BOXED, '$1')}`;
    const found = [...whole.matchAll(LIST)].flatMap(([, list]) => rowsIn(list));
    rows.push(...found.map((cells) => ({ cells, index })));
    const [start = ''] = /[[{(][^[\]{}()]{0,9999}$/.exec(whole) ?? [];
    open =
      /[=:]|["'][^\s,"']{4}/.test(start) || isProse(text.split(/[[{(]/).at(-1) ?? '') ? '' : start;
    // The list around the rows ends them, and so does a statement between two.
    const closes = /[\]}][\s|]*[\]}]/.test(lines.ahead[index - 1]?.text + text);
    if (rows[0]?.cells.length > 3 && (closes || rows[0].cells.length > 26)) return false;
    return (
      rows.length < 60 &&
      (found[0] || (rows[0] ? !/[=:]/.test(text) && (open || !/\w/.test(text)) : open))
    );
  });
  return rows;
}

/** @type {import('../reader.js').Format} */
export function readCode(context) {
  const { text, rules, lines } = context;
  let rows = /[[{(]/.test(text) ? listsOf(lines) : [];
  const tokens = joined(rows.map((row) => row.cells));
  const inThrees = rows.every((row) => row.cells.length === 3);
  if (inThrees && tokens.length !== 81) return undefined;
  if (inThrees) rows = inGroups(tokens, 9).map((cells, i) => ({ ...rows[3 * i + 2], cells }));

  const [{ cells, index }] = rows;
  if (cells.length > 26 || (draftOf(cells, rules) && areSmallPuzzles(tokens))) {
    const lists = rows.filter((row) => row.index === index).map((row) => row.cells);
    const bad = lists.find((list) => !draftOf(list, rules));
    const puzzles = lists.flatMap((list) => draftOf(list, rules) ?? []);
    return { length: index + 1, puzzles, error: bad && wrongCount(bad, rules) };
  }

  const find = readTable(rows, context);
  const [draft] = /** @type {import('../choose.js').Reading[]} */ (find?.puzzles ?? []);
  // The lists are rows, unless they make a puzzle only as boxes. Small grids can, by accident.
  if (!draft || draft.size < 9) return find;
  const boxes = { ...draft, tokens: fromBoxes(draft.tokens, rules.box ?? usualBox(draft.size)) };
  const isNested = inThrees && /[[{] *[[{]/.test(text + lines.peek(1).text);
  const isOdd = !clashes(boxes) && !isNoAccident(draft) && (clashes(draft) || isNoAccident(boxes));
  return isNested || isOdd ? choose([draft, boxes], 'the lists could be rows or boxes') : find;
}
