// Grids that are typed or drawn one row a line. The lines lose their labels and remarks, and are
// then cut in each way that applies. Only one way can give as many cells as rows.

import { sizesOf, usualBox } from '../../core/rules.js';
import { afterLabel, byBar, byCharacter, byPosition, byWord } from '../cutters.js';
import { readTable, widthOf } from '../table.js';
import {
  areEven,
  isAlwaysBlank,
  isBlank,
  isCell,
  isProse,
  isRule,
  isSequence,
  joined,
} from '../tokens.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Cutter } from '../cutters.js' */
/** @import { Context, Format } from '../reader.js' */
/** @typedef {{ text: string, index: number }} Drawn */
/** @typedef {Drawn & import('../table.js').Row} Row */

/** What a program has around a string that is a row, and LaTeX after a row between bars. */
const WRAPPING =
  /^.*[=:(] *["'`]+(?=[^\s"'`]{4})|["'`]+(?:\.\w+\(.*\))?[ +,;)\]}]*$|(?<=(?:(?:\|.){8}|^ *(?:\|.\|.){2,3})\|)\.$/g;
/** `Row 3`, `r3`, `3:`, `C)`, `[3,]` or `**3**`. Other labels are left to the table. */
const LABEL =
  /^[ "*[]*(?:(?:row ?\w\w?|r\d\d?)(?:[:.)]|(?=[ |]))|(?:\d\d?|[a-z])(?:["*]*(,\]|[:)])(?!.*\1)|\*\*(?= \S )))/i;
/** `3.` could be two cells, but not before a larger group. */
const NUMBER = /^ *(?:\d\.(?=(?: +|\|)[^\s|]{3})|\d\d\.(?=(?: +|\|)[^\s|]{4}))/;
/** A first word that may be one of those, or a bullet. */
const FIRST = /^ *(?:\d\d?|[a-z*+-])\.? /i;
/** What stands to the left of a frame, the frame and its first box, and what stands to the right. */
const FRAMED = /^( *(?:(\w{1,3}) *)?)(\|([^|]*)\|(?:.*\|)?)(?: +([^ |][^|]*))? *$/;
/** What may follow the last cell: an arrow, a rating or a word. */
const REMARK =
  /(?<=\S.{3,})\s(?:<|\(\p{L}|\w+=).*|(?<=[\d._*-].{2,})\s(?:--? )?(?!.xx)\p{L}\p{Ll}{2}.*/u;

/** @param {string} text */
const hasBlanks = (text) => /[-._*\t,;]/.test(text) && !isRule(text);
/** @param {string} text */
const hasBar = (text) => text.includes('|');

/** @type {Format} */
export function readDrawing(context) {
  const lines = linesOf(context);
  let damaged;
  for (const cut of lines[2] ? cuttersFor(lines, context.rules) : []) {
    const rows = rowsOf(lines, cut);
    const find = readTable(rows, { ...context, rules: withBox(rows, context.rules) });
    if (find?.puzzles || find?.error?.readings) return find;
    // A frame leaves the error to the first line that is a row.
    if (!isRule(context.text)) damaged ??= find;
  }
  return readBare(context) ?? damaged;
}

/** @type {(context: Context) => Drawn[]} Up to the next title, without what is plainly a frame. */
function linesOf({ text, lines, rules }) {
  /** @type {Drawn[]} */
  const drawn = [];
  let gaps = 0;
  // A row has no more cells than characters, unless its blanks are spaces.
  const isSpaced = !hasBlanks(text) && /^\W+$|\|/.test(text);
  const size = isSpaced ? 25 : Math.min(25, Math.max(9, byCharacter(text).length));
  lines.textsWhile(200, (line, index) => {
    // The first gap ends the drawing, if the grid may be whole.
    if (!line.trim()) return index && (gaps++ || drawn.length < size);
    if (isRule(line) && /[+=#~]|:-|-:/.test(line)) return index;
    const row = undress(line, rules);
    return row && drawn.push({ text: row, index }) < 3 * size;
  });
  // Above or below a frame, labels cannot be a row.
  const isFramed = drawn.some(({ text }) => hasBar(text));
  return drawn.filter(({ text }) => !isFramed || hasBar(text) || !isSequence(byWord(text)));
}

/** @type {(line: string, rules: Rules) => string | undefined} Undefined for a title. */
function undress(line, rules) {
  if (/^[\d.]{3,25}$|^(?:[\d.] ){3,}[\d.]$/.test(line)) return line;
  if (line.length > 1000 || /[,;][ "]*[,;]|[\w.]{30}|^(?:[^|]*\|){60}/.test(line)) return undefined;
  // Where a whole box fits before it, a bar is no frame.
  const [, left, label, frame, box, right = label] = FRAMED.exec(line) ?? [];
  const isFramed = frame && left.length < box.length - 1 && (!label || label === right.trim());
  let text = isFramed ? frame : line;
  text = text.replace(WRAPPING, '').replace(LABEL, '').replace(NUMBER, '');
  // Some programs draw their bars with exclamation marks, or put each cell in brackets.
  text = (/!.*!/.test(text) ? text.replaceAll('!', '|') : text).replaceAll('[ ]', '[.]');
  const isInGroups = areEven(text.replace(FIRST, '').match(/[^\s|]+/g) ?? []);
  if (!isInGroups || text.includes('=')) text = text.replace(REMARK, '');
  const isTitle = isProse(text, rules) && isProse(text.replace(FIRST, ''), rules);
  return /\S.+\S|\|/.test(text) && !isTitle ? text : undefined;
}

/** @type {(lines: Drawn[], rules: Rules) => Cutter[]} */
function cuttersFor(lines, rules) {
  const texts = lines.map(({ text }) => text).filter((text) => !isRule(text));
  // Spaces are blanks only where there is no other, and not where many rows are equally full.
  const drawn = texts.filter(hasBar);
  const areFull = () => drawn[9] && byWord(drawn[0])[3] && areEven(drawn.map(byWord));
  const sizes = drawn.some(hasBlanks) || areFull() ? [] : sizesOf(rules).toReversed();
  const spaced = sizes.map((size) => byPosition(size, rules, drawn[0]));
  const barred = [...spaced, ...spaced.map(afterLabel), byBar(/\|/), byBar(/\|+/)];
  const cutters = drawn[0] ? barred : [];
  // These would lose an empty cell between two bars.
  const written = texts.filter((text) => /[^ |]/.test(text));
  const isHollow = (/** @type {string} */ text) => /\| +\|/.test(text);
  if (written.every(isHollow) || !written.some(isHollow))
    cutters.push(byWord, byCharacter, afterLabel(byCharacter));
  /** @param {Cutter} cut */
  const misses = (cut) => texts.slice(0, 3).filter((t) => (cut(t) ?? []).length < 4);
  return cutters.filter((cut) => misses(cut).length < 2);
}

/** @type {(lines: Drawn[], cut: Cutter) => Row[]} */
function rowsOf(lines, cut) {
  const top = lines.findIndex(({ text }) => hasBar(text));
  const rows = lines.map(({ text, index }, i) => {
    const cells = cut(text) ?? (isRule(text) || !hasBar(text) ? byWord(text) : []);
    // An empty row between bars may be the heading of a Markdown table, or only for spacing.
    const isHeading = i === top && (lines[i + 1]?.index !== index + 1 || isRule(lines[i + 1].text));
    const isPadding = !/[^ |]/.test(text) && (isHeading || cut(text)?.length === 0);
    return { text, index, cells, spare: isPadding || isRule(text) || /^\.+$/.test(cells.join('')) };
  });
  // A line of dashes or stars is a row of blanks only if the other rows use that blank, or none.
  const blanks = joined(rows.map((row) => (row.spare ? [] : row.cells))).filter(isBlank);
  const areWritten = blanks.some(isAlwaysBlank) || blanks.length > rows.length;
  const used = areWritten ? blanks : [...'-_*', '--', '__'];
  return rows.filter((row) => !isRule(row.text) || row.cells.every((cell) => used.includes(cell)));
}

/**
 * Bars or spaces that part a 6x6 in three, or a 12x12 in four, show boxes that are taller than wide.
 * @type {(rows: Row[], rules: Rules) => Rules}
 */
function withBox(rows, rules) {
  const size = widthOf(rows);
  const [high, wide] = rules.box || !sizesOf(rules).includes(size) ? [1, 1] : usualBox(size);
  const partsOf = (/** @type {string} */ text) =>
    hasBar(text) ? text.replace(/^ *\||\| *$/g, '').split('|') : byWord(text);
  const isParted = (/** @type {Row} */ { text }) => isRule(text) || partsOf(text).length === wide;
  const isTall = high > 1 && high < wide && rows.slice(1, 5).every(isParted);
  return isTall ? { ...rules, box: [wide, high] } : rules;
}

/** @type {Format} With no frame, spaces are blanks only in rows of exactly the right length. */
function readBare(context) {
  const { text, lines, rules } = context;
  const size = [...text].length;
  const cut = (/** @type {string} */ line) => [...line].map((cell) => cell.trim());
  const fits = (/** @type {string} */ t) => isCell(t, size, rules) && !(t && isAlwaysBlank(t));
  const isRow = (/** @type {string} */ line) => cut(line).length === size && cut(line).every(fits);
  const texts = sizesOf(rules).includes(size) ? lines.textsWhile(3 * size, isRow) : [];
  const rows = texts.map((line, index) => ({ cells: cut(line), index }));
  const isGrid = rows.length >= size && / \S|\S /.test(texts.join(''));
  return isGrid ? readTable(rows, context) : undefined;
}
