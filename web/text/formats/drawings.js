// Grids that are typed or drawn one row a line. The lines lose their labels and remarks, and are
// then cut in each way that applies. Only one way can give as many cells as rows.

import { sizesOf, usualBox } from '../../core/rules.js';
import { byBar, byCharacter, byPlace, byWord } from '../cutters.js';
import { readTable } from '../table.js';
import { areEven, isAlwaysBlank, isBlank, isCell, isProse, isRule, isSequence } from '../tokens.js';

/**
 * @import { Rules } from '../../core/rules.js'
 * @import { Cutter } from '../cutters.js'
 * @import { Context, Format } from '../reader.js'
 * @typedef {{ text: string, index: number }} Drawn
 * @typedef {Drawn & import('../table.js').Row} Row
 */

/** What a program has around a string that is a row. */
const WRAPPING = /^.*(?:[=:(] *|\w +\[)["'`]+(?=[^\s"'`]{4})|["'`]+(?:\.\w+\(.*\))?[ +,;)\]}]*$/g;
/** `Row 3`, `r3`, `3:`, `C)`, `[3,]`, or `3.` before a group. Other labels are left to the table. */
const LABEL =
  /^[ "*[]*(?:(?:row ?\w\w?|r\d\d?)(?:[:.)]|(?=[ |]))|(?:\d\d?|[a-z])["*]*(,\]|[:)])(?!.*\1))|^ *(?:\d\.(?=[ |]+[^\s|]{3})|\d\d\.(?=[ |]+[^\s|]{4}))/i;
/** A first word that may be a label, or a bullet. */
const FIRST = /^ *(\d\d?|[a-z*+-])\.? /i;
/** What may follow the last cell: an arrow, a rating or a word. */
const REMARK =
  /(?<=\S.{3,})\s(?:<|\(\p{L}|\w+=).*|(?<=[\d._*-].{2,}|^ *\|.*\|)\s(?:--? )?(?!.xx)\p{L}\p{Ll}{2}[^|]*$/u;

/** @type {Format} */
export function readDrawing(context) {
  const lines = linesOf(context);
  const texts = lines.map(({ text }) => text).filter((text) => !isRule(text));
  const boxesIn = insideFrame(texts, /\|+/);
  // Bars or spaces may show how many boxes are in a row.
  const parts = texts
    .slice(1, 4)
    .map((text) => (text.includes('|') ? boxesIn(text) : byWord(text)));
  const across = areEven(parts) ? parts[0]?.length : 0;
  let damaged;
  for (const cut of lines.length > 2 ? cuttersFor(texts, context.rules) : []) {
    const find = readTable(rowsOf(lines, cut), { ...context, across });
    if (find?.puzzles) return find;
    // A frame leaves the error to the first line that is a row.
    if (find?.error?.readings || !isRule(context.text)) damaged ??= find;
  }
  return readBare(context) ?? damaged;
}

/** @type {(context: Context) => Drawn[]} Up to the next title, without what is plainly a frame. */
function linesOf({ text, lines, rules }) {
  /** @type {Drawn[]} */
  const drawn = [];
  let gaps = 0;
  // A row has no more cells than characters, unless its blanks are spaces.
  const size = hasBlanks(text) ? Math.min(25, Math.max(9, byCharacter(text).length)) : 25;
  lines.textsWhile(200, (line, index) => {
    if (!line.trim()) return index && (gaps++ || drawn.length < size);
    if (isRule(line) && /[+=#~]|:-|-:/.test(line)) return index;
    const row = undress(line, rules);
    return row && drawn.push({ text: row, index }) < 3 * size;
  });
  return drawn;
}

/** @param {string} text */
const hasBlanks = (text) => /[-._*\t,;]|\b0+\b.*\b0+\b|00|x.*x/i.test(text) && !isRule(text);

/** @type {(line: string, rules: Rules) => string | undefined} Undefined for a title. */
function undress(line, rules) {
  if (/^[\d.]{3,25}$|^(?:[\d.] ){3,}[\d.]$/.test(line)) return line;
  if (line.length > 1000 || /[,;][ "]*[,;]|[\w.]{30}|^(?:[^|]*\|){60}/.test(line)) return undefined;
  let text = line.replace(WRAPPING, '').replace(LABEL, '');
  // Some programs draw their bars with exclamation marks, or put each cell in brackets.
  text = (/!.*!/.test(text) ? text.replaceAll('!', '|') : text).replaceAll('[ ]', '[.]');
  const isInGroups = areEven(text.replace(FIRST, '').match(/[^\s|]+/g) ?? []);
  if (!isInGroups || text.includes('=')) text = text.replace(REMARK, '');
  return /\S.+\S|\|/.test(text) && !isProse(text.replace(FIRST, ''), rules) ? text : undefined;
}

/**
 * Parts a line at its bars. It leaves out what all the rows have outside a frame: nothing, labels,
 * or the dot that ends a row in LaTeX.
 * @type {(texts: string[], bar: RegExp) => (text: string) => string[]}
 */
function insideFrame(texts, bar) {
  const rows = texts.filter((text) => text.includes('|')).map((text) => text.split(bar));
  const [left, right] = [0, -1].map((side) => rows.map((row) => row.at(side)?.trim() ?? ''));
  const opens = !left.join('') || isSequence(left.filter(Boolean).slice(0, 4));
  const closes = !right.join('') || (opens && right.every((end, i) => end === (left[i] || '.')));
  return (text) =>
    text
      .padEnd(200)
      .split(bar)
      .slice(+opens, closes ? -1 : undefined);
}

/** @type {(texts: string[], rules: Rules) => Cutter[]} Those that suit most of the first rows. */
function cuttersFor(texts, rules) {
  const barred = texts.filter((text) => text.includes('|'));
  const [cellsIn, boxesIn] = [/\|/, /\|+/].map((bar) => insideFrame(texts, bar));
  // Spaces are blanks only where there is no other. Four boxes three wide are the cells of a 4x4.
  const model = barred[0] && !barred.some(hasBlanks) ? boxesIn(barred[0]) : [];
  const isShape = (/** @type {number} */ size) =>
    (rules.box ?? usualBox(size)).includes(model.length);
  const sizes = model[3] && !model[1][3] ? [] : sizesOf(rules).filter(isShape);
  const cutters = sizes.flatMap((size) => byPlace(size, model, boxesIn));
  if (barred[0])
    cutters.push(
      (text) => byBar(cellsIn(text)),
      (text) => byBar(boxesIn(text)),
    );
  // These would lose an empty cell between two bars.
  const hollow = texts.filter((text) => /[^ |]/.test(text)).map((text) => /\| +\|/.test(text));
  if (new Set(hollow).size < 2) cutters.push(byWord, byCharacter, afterLabel);
  const misses = (/** @type {Cutter} */ cut) =>
    texts.slice(0, 3).filter((t) => cut(t)?.[3] === undefined);
  return cutters.filter((cut) => misses(cut).length < 2);
}

/** @type {Cutter} `10 ..CB|6521` */
function afterLabel(text) {
  const [start, label] = FIRST.exec(text) ?? [];
  return start ? [label, ...byCharacter(text.slice(start.length))] : undefined;
}

/** @type {(lines: Drawn[], cut: Cutter) => Row[]} */
function rowsOf(lines, cut) {
  const top = lines.findIndex(({ text }) => text.includes('|'));
  const rows = lines.map(({ text, index }, i) => {
    const cells = cut(text) ?? (isRule(text) || !text.includes('|') ? byWord(text) : []);
    // An empty row between bars may be the heading of a Markdown table, or only for spacing.
    const isHeading = i === top && (lines[i + 1]?.index !== index + 1 || isRule(lines[i + 1].text));
    const isPadding = !/[^ |]/.test(text) && (isHeading || cut(text)?.length === 0);
    return { text, index, cells, spare: isPadding || isRule(text) || /^\.+$/.test(cells.join('')) };
  });
  // A line of dashes or stars is a row of blanks only if the other rows use that blank, or none.
  const blanks = rows.flatMap((row) => (row.spare ? [] : row.cells.filter(isBlank)));
  const areWritten = blanks.some(isAlwaysBlank) || blanks.length > rows.length;
  const used = areWritten ? blanks : [...'-_*', '--', '__'];
  return rows.filter((row) => !isRule(row.text) || row.cells.every((cell) => used.includes(cell)));
}

/** @type {Format} With no frame, spaces are blanks only in rows of exactly the right length. */
function readBare(context) {
  const { text, lines, rules } = context;
  const size = text.length;
  const isRow = (/** @type {string} */ line) => line.length === size && !/[-._*|]/.test(line);
  const texts = sizesOf(rules).includes(size) ? lines.textsWhile(3 * size, isRow) : [];
  const rows = texts.map((line, index) => ({ cells: [...line].map((cell) => cell.trim()), index }));
  const isGrid =
    rows.length >= size &&
    rows.every(({ cells }) => cells.every((cell) => isCell(cell, size, rules)));
  return isGrid && / \S|\S /.test(texts.join('')) ? readTable(rows, context) : undefined;
}
