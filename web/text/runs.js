// Finds the runs of cells in a line: whole puzzles, and what is left of damaged ones.

import { sizeWithCells } from '../core/rules.js';
import { draftOf, withCandidates } from './draft.js';
import { areEven, byField, byWord, isCell, isRule, most } from './tokens.js';

/** @import { Context } from './reader.js' */
/** @typedef {(text: string, context: Context) => string[][]} Finder */

/** Bold type, a dot that ends a sentence or a file's name, and what a sheet does to a number. */
const DRESSING =
  /(?<!\S)\*\*([\d.]{81})\*\*(?![\d.*])|((?:[a-z]:? |[=/])\d{81}|(?:\d{9}\.){8}\d{9})\.(?![\d.])|(\d{81})\.0(?![\d.])|(?<![\w.])\d\.\d+e\+\d\d\b/gi;
/** Rows of 6, 9 or 16 cells, with the same mark between each two. */
const PARTED =
  /^(?:.{6}([-._])(?:.{6}\1){4}.{6}|.{9}([-._])(?:.{9}\2){7}.{9}|.{16}([-._])(?:.{16}\3){14}.{16})$/;

/** @type {(tokens: string[], size: number, rules: Context['rules']) => boolean} Unlike names. */
export const areCells = (tokens, size, rules) =>
  new Set(tokens).size < tokens.length &&
  most(tokens.filter(Boolean), (token) => isCell(token, size, rules));

/** @type {Finder} Those in one piece, unlike hashes, addresses and underlines. */
export function fieldsIn(text, { rules, last }) {
  /** @param {string} word In one of the right length, a stray `?` or `#` is a bad cell. */
  const isWhole = (word) => !/\w=|^\/\//.test(word) && sizeWithCells([...word].length, rules);
  const words = text.replace(DRESSING, '$1$2$3 ').match(/[^\s|,;:"'`<>()[\]{}]{8,}/g) ?? [];
  const fields = words.flatMap((word) =>
    isWhole(word) ? word : (word.match(/[^=&#/?\\]{8,}/g) ?? []),
  );
  return fields.flatMap((field) => {
    if (isRule(field)) return [];
    const step = PARTED.test(field) ? Math.ceil(Math.sqrt(field.length)) : Infinity;
    const cells = [...field].filter((_, i) => (i + 1) % step);
    const size = Math.max(9, last?.size ?? 0, Math.sqrt(cells.length));
    const strays = cells.filter((cell) => !isCell(cell, size, rules));
    return strays.length < cells.length / 7 || (field.length > 64 && isWhole(field)) ? [cells] : [];
  });
}

/** @type {Finder} The line as cells set apart: by fields, by words or in equal groups. */
function spreadsIn(text, { title }) {
  if (text.length < 15 || text.length > 10_000 || isRule(text)) return [];
  // What follows `Puzzle:`, or the last `name=` of a link.
  const cells = text.replace(/^.*[a-z][\w ]{0,5}[:=]/i, '').replaceAll('%20', ',');
  // A list in brackets is code, unless it is one long string.
  if (/[[{(](?! *["'][^"']{26})/.test(cells)) return [];
  const [fields, groups] = [byField(cells), cells.match(/[^\s|,;:"'`()[\]{}/\\]+/g) ?? ['']];
  // Columns that are numbered alike, as `c1` to `c81`, are the cells, whatever stands beside them.
  const names = fields.length > 15 ? byField(title.replace(/\d+/g, '0')) : [];
  const name = names.find((one, i) => one && one === names[i + 15]);
  const named = names.length === fields.length ? fields.filter((_, i) => names[i] === name) : [];
  if (name) return named.length && new Set(fields).size < fields.length ? [named, fields] : [];
  const inGroups = groups.length > 1 && areEven(groups) ? [...groups.join('')] : [];
  return fields.slice(0, -1).includes('') ? [fields] : [fields, byWord(cells), inGroups];
}

/** @type {(text: string, context: Context) => import('./draft.js').Draft[]} The largest of them. */
export function puzzlesIn(text, context) {
  const { rules } = context;
  const fields = fieldsIn(text, context).flatMap((tokens) => draftOf(tokens, rules) ?? []);
  const spreads = fields.some(({ size }) => size > 4) ? [] : spreadsIn(text, context);
  const [spread] = spreads
    .flatMap((tokens) => draftOf(tokens, rules) ?? [])
    .map(withCandidates)
    .filter(({ size, tokens }) => areCells(tokens, size === 4 ? 16 : size, rules));
  const size = Math.max(...fields.map((field) => field.size));
  return spread ? [spread] : fields.filter((field) => field.size === size);
}
