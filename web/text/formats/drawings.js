// Grids that are typed or drawn one row a line. The lines lose their labels and remarks, and are
// then cut in each way there is. Only one way can give as many cells as rows.

import { usualBox } from '../../core/rules.js';
import { clashes, isFull, tryGrid } from '../draft.js';
import { rowsOf } from '../rows.js';
import { byLength, byPlace, hasOnlySpaces } from '../spaces.js';
import { readTable } from '../table.js';
import { areEven, byCharacter, byWord, isProse, joined, unquote } from '../tokens.js';

/**
 * @import { Rules } from '../../core/rules.js'
 * @typedef {(undressed: string, line: string) => string[][]} Cutter Cells, in the line's groups.
 */

/** What a program has around a string that is a row, or the dot that ends one in LaTeX. */
const WRAPPING =
  /^.*(?:[=:(] *|\w +\[|r#)["'`]+(?=[^\s"'`]{4}|\S \S )|["'`]+(?:\.\w+\(.*\))?[ +,;)\]}]*$|(?<=^\|.*\|)\.$/g;
/** `Row 3`, `r3`, `3:`, `C)`, `[3,]`, or `3.` before a group. Other labels are left to the table. */
const LABEL =
  /^[ "*[]*(?:(?:row ?\w\w?|r\d\d?)(?:[:.)]|(?=[ |]))|(?:\d\d?|[a-z])["*]*(,\]|[:)])(?!.*\1))|^ *(?:\d\d?\.(?= \S \S )|\d\.(?=[ |]+[^\s|]{3})|\d\d\.(?=[ |]+[^\s|]{4}))/i;
/** A first word that may be a label, or a bullet. */
const FIRST = /^ *(\d\d?|[a-z*+-])\.? /i;
/** What may follow the last cell: an arrow, a rating or a word. */
const REMARK =
  /(?<=\S.{3,})\s(?:<|\(\p{L}|\w+=).*|(?<=[\d._*-].{2,}|^ *\|.*\|)\s(?:--? )?(?!.xx)\p{L}\p{Ll}{2}[^|]*$/u;
/** With corners or colons, it is no row of dashes for blanks. */
const FRAME = /^(?=.*(?:[=#~]|\S ?\+|:-|-:|\.---|---\.))[^\p{L}\p{N}\p{So}]*$/u;
/** A `-1` beside a single cell is one blank, and not two characters. */
const MINUS_ONE = /(?<![^\s[])(?:\S +-1|-1 +(?:\S|-1))(?![^\s\]])/;

/** @param {string} text */
const cutterOf = (text) => (MINUS_ONE.test(text) && byWord(text)[2] ? byWord : byCharacter);

/** @type {Cutter[]} A bar may be double. */
const BY_BARS = [(text) => byBar(text.split('|')), (text) => byBar(text.split(/\|+/))];
/** @type {Cutter[]} Words; characters; and those after a label, if the first row has one. */
const BY_WORDS = [
  (text) => text.split('|').map(byWord),
  (text) => text.split(/[\s|,:/[\]]+/).map(cutterOf(text)),
  (text) => [FIRST.exec(text)?.slice(1) ?? [], cutterOf(text)(text.replace(FIRST, ''))],
];

/** @type {import('../reader.js').Format} */
export function readDrawing(context) {
  const { text, lines, rules } = context;
  const first = undress(text, rules);
  const undressed = new Map([[text, first]]);
  let damaged;
  const written = [...BY_BARS, ...BY_WORDS.slice(0, FIRST.test(first) ? 3 : 2)];
  for (const cut of [...byPlace(first, context), ...written, byLength(context)]) {
    const groupsIn = (/** @type {string} */ line) => {
      if (!undressed.has(line)) undressed.set(line, undress(line, rules));
      return cut(undressed.get(line) ?? '', line);
    };
    const rows = rowsOf(lines, (line) => {
      if (FRAME.test(line)) return [];
      const cells = joined(groupsIn(line));
      return cells.length > 2 && cells.length < 100 ? cells : undefined;
    });
    if (rows.length < 3 || rows.every(({ index }) => !lines.peek(index).text.trim())) continue;
    // What is empty at one end of every row is outside the frame.
    if (rows.every(({ cells }) => !cells[0])) for (const { cells } of rows) cells.shift();
    if (rows.every(({ cells }) => !cells.at(-1))) for (const { cells } of rows) cells.pop();
    /** @param {(text: string) => unknown} trait */
    const differIn = (trait) => new Set(rows.map((r) => trait(lines.peek(r.index).text))).size > 1;
    // Cutting by words would lose an empty cell between two bars, unless every row has that gap.
    if (BY_WORDS.includes(cut) && differIn((line) => /\| +\||^,\S/.test(line))) continue;
    // A 6x6 in three parts, or a 12x12 in four, has boxes that are taller than wide.
    const groupsAt = (/** @type {number} */ i) => groupsIn(lines.peek(rows[i].index).text);
    const boxes = [...groupsAt(1), ...groupsAt(2)].filter(({ length }) => length > 1);
    const [high, wide] = usualBox(Math.ceil(joined(boxes).length / 2));
    /** @type {Rules} */
    const shown = boxes.length === 2 * wide && areEven(boxes) ? { box: [wide, high] } : {};
    const find = readTable(rows, { ...context, rules: { ...shown, ...rules } });
    const [draft] = /** @type {import('../draft.js').Draft[]} */ (find?.puzzles ?? []);
    // A space for the only blank is lost too, and a cell too many may then hide it.
    const isCrammed = draft && isFull(draft) && differIn((line) => line.split('|').length);
    if (isCrammed && clashes(draft)) continue;
    if (draft && (written.includes(cut) || isFull(draft) || hasOnlySpaces(draft))) return find;
    if (!draft || !tryGrid(draft)) damaged ??= find;
  }
  return damaged;
}

/** @type {(line: string, rules: Rules) => string} Nothing, for a title. */
function undress(line, rules) {
  if (/^[\d.]{3,25}$|^(?:[\d.] ){3,}[\d.]$/.test(line)) return line;
  if (line.length > 1000 || /[,;][ "]*[,;]|[\w.]{30}/.test(line)) return '';
  let text = line.replace(WRAPPING, '').replace(LABEL, '');
  // Some programs draw their bars with exclamation marks, or put each cell in brackets.
  text = (/!.*!/.test(text) ? text.replaceAll('!', '|') : text).replaceAll('[ ]', '[.]');
  const isInGroups = areEven(text.replace(FIRST, '').match(/[^\s|]+/g) ?? []);
  if (!isInGroups || text.includes('=')) text = text.replace(REMARK, '');
  return /\S.+\S|\|/.test(text) && !isProse(text.replace(FIRST, ''), rules) ? text : '';
}

/** @param {string[]} parts `| 5 | 3 |   |`, or colons inside a box. */
function byBar(parts) {
  const groups = parts.map((part) => part.split(' : ').map(unquote));
  const crowded = groups.flat().filter((field) => field.includes(' ') && !isProse(field));
  return crowded.length < parts.length / 4 ? groups : [];
}
