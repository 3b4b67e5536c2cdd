// A puzzle on one line: in one piece, alone or among other fields, or with its cells set apart.

import { demand } from '../../core/error.js';
import { sizesOf, sizeWithCells } from '../../core/rules.js';
import { byField } from '../cutters.js';
import { areSmallPuzzles, draftOf, isFull, withCandidates } from '../draft.js';
import { wrongCount } from '../faults.js';
import { isNoAccident } from '../choose.js';
import {
  areEven,
  isAlwaysBlank,
  isBlank,
  isCell,
  isProse,
  isRule,
  joined,
  most,
  spell,
} from '../tokens.js';

/** @import { Draft } from '../draft.js' */
/** @import { Context, Find, Format } from '../reader.js' */

/** A field this long is no row, not even a damaged one of the largest grid. */
export const LONG = 30;
/** Bold type, a dot that ends a sentence or a file's name, and what a sheet does to a number. */
const DRESSING =
  /(?<!\S)\*\*([\d.]{81})\*\*(?![\d.*])|((?:[a-z]:? |[=/])\d{81}|(?:\d{9}\.){8}\d{9})\.(?![\d.])|(\d{81})\.0(?![\d.])|(?<![\w.])\d\.\d+e\+\d\d\b/gi;
/** Rows of 6, 9 or 16 cells, with the same mark between each two. */
const PARTED =
  /^(?:.{6}([-._])(?:.{6}\1){4}.{6}|.{9}([-._])(?:.{9}\2){7}.{9}|.{16}([-._])(?:.{16}\3){14}.{16})$/;

/**
 * The fields that are meant as puzzles, whole or not, unlike hashes, addresses and underlines.
 * @type {(text: string, context: Context, least?: number) => string[][]}
 */
export function longFields(text, { rules, last }, least = Math.min(LONG, (rules.size ?? 9) ** 2)) {
  const words = text.replace(DRESSING, '$1$2$3 ').split(/[\s|,;:"'`<>()[\]{}]/);
  /** @param {string} word In one of the right length, a stray `?` or `#` is a bad cell. */
  const isWhole = (word) => !/\w=|^\/\//.test(word) && sizeWithCells([...word].length, rules);
  const fields = words.flatMap((word) => (isWhole(word) ? word : word.split(/[=&#/?\\]/)));
  return fields.flatMap((field) => {
    if (field.length < least || isRule(field)) return [];
    const step = PARTED.test(field) && Math.ceil(Math.sqrt(field.length));
    const cells = step ? [...field].filter((_, i) => (i + 1) % step) : [...field];
    const size = Math.max(9, last?.size ?? 0, Math.sqrt(cells.length));
    const isMeant =
      (field.length > 64 && isWhole(field)) ||
      cells.filter((cell) => !isCell(cell, size, rules)).length < cells.length / 7;
    return isMeant ? [cells] : [];
  });
}

/** @type {Format} */
export function readFields(context) {
  const { text, rules, title, open } = context;
  const fields = text.length < 16 ? [] : longFields(text, context, 8);
  const size = sizesOf(rules).findLast((n) => fields.some(({ length }) => length === n * n));
  if (!size || (size === 4 && fields.some(({ length }) => length >= LONG)))
    return readWrapped(context);
  const all = fields
    .filter(({ length }) => length === size ** 2)
    .map((tokens) => ({ size, tokens, rules }));

  // A damaged puzzle must not be passed over for a whole one, or for a solution, beside it.
  const areFull = all.every(isFull);
  const isDamaged = (/** @type {string[]} */ cells) =>
    areFull ? cells.filter(isAlwaysBlank)[2] || cells.filter(isBlank)[7] : cells[size * (size - 2)];
  const damaged = fields.find((cells) => cells.length !== size ** 2 && isDamaged(cells));
  if (damaged && size > 4) throw wrongCount(damaged, { size });
  const hasSolutions = open?.solution || /[,;\t].*solution|solution.*[,;\t]/i.test(title);
  const isAlone = areFull && !all[1] && /(?:^|[,;\t]) *[,;\t]|^[^"]*[,;\t] *$|""/.test(text);
  demand(!isAlone || !hasSolutions, 'shape', 'a solution, but no puzzle beside it');

  // A full grid that is the only other field is a solution. In a list, it must also agree.
  const [puzzle, other] = all[1] && !isFull(all[1]) ? all.toReversed() : all;
  const agrees = () => puzzle.tokens.every((clue, i) => isBlank(clue) || clue === other.tokens[i]);
  const isPair = all.length === 2 && isFull(other) && (!/[[\]]/.test(text) || agrees());
  return among(isPair ? [{ ...puzzle, solution: other.tokens }] : all, context);
}

/** @type {Format} A field that runs on over lines of its own length, and one shorter line. */
function readWrapped({ text, lines, rules }) {
  const pieceOf = (line = '') => /^[\s"'+]*([^\s"'+;]{1,200})[\s"'+;]*$/.exec(line)?.[1] ?? '';
  const width = pieceOf(text).length;
  let field = '';
  const { length } = lines.textsWhile(width > 26 ? Math.ceil(625 / width) : 0, (line, index) => {
    const isOver = field.length < index * width || (isRule(line) && draftOf([...field], rules));
    return !isOver && pieceOf(line) && pieceOf(line).length <= width && (field += pieceOf(line));
  });
  const draft = length > 1 && !isRule(field) && draftOf([...field], rules);
  const isCells = draft && most(draft.tokens, (token) => isCell(token, draft.size, rules));
  return isCells ? { length, puzzles: [draft] } : undefined;
}

/** @type {Format} */
export function readSpread(context) {
  const draft = spreadOf(context.text, context);
  return draft && among([draft], context);
}

/**
 * A line cut into as many cells as a puzzle has: by fields, by words, or by equal groups.
 * @type {(text: string, context: Context) => Draft | undefined}
 */
function spreadOf(text, { rules, title }) {
  if (text.length < 15 || text.length > 10_000 || isRule(text)) return undefined;
  // What follows `Puzzle:`, or the last `name=` of a link.
  const cells = text.replace(/^.*[a-z][\w ]{0,5}[:=]/i, '').replaceAll('%20', ',');
  const [fields, words] = [byField(cells), cells.match(/[^\s|,;:"'`()[\]{}/\\]+/g) ?? []];
  // Columns that are numbered alike, as `c1` to `c81`, are the cells, whatever stands beside them.
  const names = fields.length > 16 ? byField(title.replace(/\d+/g, '0')) : [];
  const name = names.find((one, i) => one && one === names[i + 15]);
  if (name && names.length !== fields.length) return undefined;
  const cuts = [fields.filter((_, i) => name && names[i] === name), fields];
  if (!name && !fields.slice(0, -1).includes(''))
    cuts.push(words.map(spell), words[1] && areEven(words) ? [...words.join('')] : []);
  const drafts = cuts
    .filter((tokens) => new Set(tokens).size < tokens.length)
    .flatMap((tokens) => draftOf(tokens, rules) ?? [])
    .map(withCandidates);
  // Sixteen cells that are no 4x4 are left for `among` to tell.
  return drafts.find(({ size, tokens }) =>
    most(tokens.filter(Boolean), (token) => isCell(token, size === 4 ? 16 : size, rules)),
  );
}

/**
 * A line whose neighbours show it to be a separator, a row or a line cut short is no puzzle.
 * @type {(puzzles: Draft[], context: Context) => Find | undefined}
 */
function among(puzzles, context) {
  const { rules, last, lines } = context;
  const [[draft], listed] = [puzzles, last?.line ? last.size : 0];
  const { size, tokens } = draft;
  const isDots = tokens.every((token) => token === '.');
  if (isDots && takesTurns(context)) return undefined;
  if (size < 16 && (size !== 9 || isDots) && !rules.size && size !== listed) {
    const [next] = lines.upcoming();
    const beside = longFields(next ?? '', context, 16)[0]?.length ?? 0;
    const isSeparator = isDots && (last || (next && !isProse(next) && beside !== tokens.length));
    if (isSeparator || (size === 4 && !areSmallPuzzles(sixteens(context)))) return undefined;
    const expected = Math.max(listed, sizeWithCells(beside, rules) ?? 0);
    if (size < expected && !isNoAccident(draft)) throw wrongCount(tokens, { size: expected });
  }
  return { length: 1, puzzles };
}

/** @type {(context: Context) => boolean} Whether such numbers or dots stand between the puzzles. */
export function takesTurns({ text, last, lines }) {
  const shapeOf = (line = '') => line.replace(/^ *\d[\d.]{0,6} *$/, '0').replace(/^ *\.+ *$/, '.');
  const [shape, above, next, afterNext] = [text, last?.above, ...lines.upcoming()].map(shapeOf);
  return /^[0.]$/.test(shape) && shape !== next && (shape === above || shape === afterNext);
}

/** @type {(context: Context) => string[]} The cells of the next lines that have 16, up to 256. */
function sixteens(context) {
  const rows = context.lines
    .textsWhile(36, () => true)
    .map((line) => {
      const words = line.match(/(?<![\w.*-])[\w.*-]{16}(?![\w.*-])/g)?.filter((w) => !isProse(w));
      return words ? [...words.join('')] : (spreadOf(line, context)?.tokens ?? []);
    });
  return joined(rows.filter((row) => row.length % 16 === 0)).slice(0, 256);
}
