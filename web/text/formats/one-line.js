// A puzzle on one line: in one piece, alone or among other fields, or with its cells set apart.

import { demand } from '../../core/error.js';
import { sizesOf, sizeWithCells } from '../../core/rules.js';
import { areSmallPuzzles, isNoAccident } from '../choose.js';
import { byField } from '../cutters.js';
import { draftOf, isFull, withCandidates } from '../draft.js';
import { wrongCount } from '../faults.js';
import {
  areEven,
  isAlwaysBlank,
  isBlank,
  isCell,
  isProse,
  isRule,
  most,
  spell,
  WORD,
} from '../tokens.js';

/** @import { Draft } from '../draft.js' */
/** @import { Context, Find, Format } from '../reader.js' */

/** A field this long is no row, not even a damaged one of the largest grid. */
export const LONG = 30;
/**
 * Bold type; after a word or in a link, a dot that ends a sentence or a file's name; and what a
 * spreadsheet does to a number: `.0`, or an exponent, which leaves no puzzle to read.
 */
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
  if (text.length < least) return [];
  const bare = text.replace(/%(?:2[ADE]|5F)/gi, decodeURIComponent).replace(DRESSING, '$1$2$3 ');
  const isLink = text.includes('://');
  /** @param {string} word In one of the right length, a stray `?` or `#` is a bad cell. */
  const isWhole = (word) => !isLink && !/\w=/.test(word) && sizeWithCells([...word].length, rules);
  const words = (bare.match(WORD) ?? []).filter((word) => word.length >= least);
  const fields = words.flatMap((word) => (isWhole(word) ? word : word.split(/[=&#/?\\]/)));
  return fields.flatMap((field) => {
    const step = PARTED.test(field) && Math.ceil(Math.sqrt(field.length));
    const cells = step ? [...field].filter((_, i) => (i + 1) % step) : [...field];
    const size = Math.max(9, last?.size ?? 0, Math.sqrt(cells.length));
    const isMeant =
      (field.length > 64 && isWhole(field)) ||
      cells.filter((cell) => !isCell(cell, size, rules)).length < cells.length / 7 ||
      cells.filter(isBlank).length > cells.length / 2;
    return isMeant && field.length >= least && !isRule(field) ? [cells] : [];
  });
}

/** @type {Format} */
export function readFields(context) {
  const { text, rules, title, open } = context;
  const long = longFields(text, context);
  const fields = long.length ? long : longFields(text, context, 16);
  const size = sizesOf(rules).findLast((size) => fields.some(({ length }) => length === size ** 2));
  if (!size) return readWrapped(context);
  const isWhole = (/** @type {string[]} */ cells) => cells.length === size ** 2;
  const all = fields.filter(isWhole).map((tokens) => ({ size, tokens, rules }));

  // A damaged puzzle must not be passed over for a whole one, or for a solution, beside it.
  const areFull = all.every(isFull);
  const hasBlanks = (/** @type {string[]} */ cells) =>
    cells.filter(isBlank)[7] || cells.filter(isAlwaysBlank)[2];
  const damaged = areFull
    ? longFields(text, context, 8).find((cells) => !isWhole(cells) && hasBlanks(cells))
    : long.find((cells) => !isWhole(cells) && cells.length > size ** 2 * 0.75);
  if (damaged && long.length) throw wrongCount(damaged, { size });
  const hasSolutions = open?.solution || /[,;\t].*solution|solution.*[,;\t]/i.test(title);
  const isAlone = areFull && !all[1] && /(?:^|[,;\t]) *[,;\t]|[^"][,;\t] *$|""/.test(text);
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
    const piece = field.length === index * width && !isRule(line) ? pieceOf(line) : '';
    return piece && piece.length <= width && (field += piece);
  });
  const draft = length > 1 && draftOf([...field], rules);
  const isCells = draft && most(draft.tokens, (token) => isCell(token, draft.size, rules));
  return isCells ? { length, puzzles: [draft] } : undefined;
}

/** @type {Format} */
export function readSpread(context) {
  const draft = spreadOf(context.text, context);
  return draft?.tokens.some(Boolean) ? among([draft], context) : undefined;
}

/**
 * A line cut into as many cells as a puzzle has: by fields, by words, or by equal groups.
 * @type {(text: string, context: Context) => Draft | undefined}
 */
function spreadOf(text, { rules, title }) {
  if (text.length < 15 || text.length > 10_000 || isRule(text)) return undefined;
  // What follows `Puzzle:`, or the last `name=` of a link.
  const cells = text.replace(/^.*[a-z][\w ]{0,5}[:=]/i, '').replace(/%2C|%20/gi, ',');
  const [fields, words] = [byField(cells), cells.match(/[^\s|,;:"'`()[\]{}/\\]+/g) ?? []];
  // Columns that are numbered alike, as `c1` to `c81`, are the cells, whatever stands beside them.
  const names = fields.length > 16 ? byField(title.replace(/\d+/g, '0')) : [];
  const name = names.find((one, i) => one && one === names[i + 15]);
  if (name && names.length !== fields.length) return undefined;
  const cuts = [fields.filter((_, i) => name && names[i] === name), fields];
  if (!name && !fields.slice(0, -1).includes(''))
    cuts.push(words.map(spell), words[1] && areEven(words) ? [...words.join('')] : []);
  const unnamed = cuts.filter((tokens) => !tokens[LONG] || new Set(tokens).size < tokens.length);
  const drafts = unnamed.flatMap((tokens) => draftOf(tokens, rules) ?? []).map(withCandidates);
  return drafts.find(({ size, tokens }) => {
    const filled = tokens.filter(Boolean);
    return !filled[0] || most(filled, (token) => isCell(token, size === 4 ? 16 : size, rules));
  });
}

/**
 * A line whose neighbours show it to be a row, a separator or a line cut short is no puzzle.
 * @type {(puzzles: Draft[], context: Context) => Find | undefined}
 */
function among(puzzles, context) {
  const { rules, last, lines } = context;
  const [{ size, tokens }, listed] = [puzzles[0], last?.line ? last.size : 0];
  const isDots = tokens.every((token) => token === '.');
  if (size < 16 && (size !== 9 || isDots) && !rules.size && size !== listed) {
    const next = lines.peek(1).text.trim() || lines.peek(2).text;
    const beside = longFields(next, context, 16)[0]?.length ?? 0;
    const isSeparator = isDots && (last || (next && !isProse(next) && beside !== tokens.length));
    if (isSeparator || (size === 4 && !areSmallPuzzles(sixteens(context)))) return undefined;
    const expected = Math.max(listed, sizeWithCells(beside, rules) ?? 0);
    const isCut = size < expected && !isNoAccident(puzzles[0], context);
    if (isCut) throw wrongCount(tokens, { size: expected });
  }
  return { length: 1, puzzles };
}

/** @type {(context: Context) => string[]} The cells of the next lines that have 16, up to 256. */
function sixteens(context) {
  /** @type {string[]} */
  const tokens = [];
  context.lines.textsWhile(48, (line) => {
    const words = line.slice(0, 1000).match(/(?<![\w.*-])[\w.*-]{16}(?![\w.*-])/g);
    const spread = words ? undefined : spreadOf(line, context);
    const cells = spread?.size === 4 ? spread.tokens : words?.filter((w) => !isProse(w)).join('');
    return tokens.push(...(cells ?? '')) < 256;
  });
  return tokens;
}
