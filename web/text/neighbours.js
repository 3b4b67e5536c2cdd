// What the lines around a line say of it: that it is a separator, a row, or a line cut short.

import { isNoAccident } from './choose.js';
import { areSmallPuzzles } from './draft.js';
import { puzzlesIn } from './runs.js';
import { isBlank, isCell, isProse } from './tokens.js';

/** @import { Context } from './reader.js' */

/** A count, a number in a list, or a rating. */
const NUMBER = /^(?:[1-9]\d{0,6}\.?|0[1-9]|\d\.\d+)$/;

/** @param {string} line The same for all numbers, and for all lines of dots. */
const shapeOf = (line = '') => line.replace(/^ *\d[\d.]{0,6} *$/, '0').replace(/^ *\.[ .]*$/, '.');

/** @param {Context} context The texts of the next few lines that have any. */
const upcoming = ({ lines }) =>
  [1, 2, 3, 4, 5, 6].map((index) => lines.peek(index).text).filter((text) => text.trim());

/** @param {Context} context Whether such numbers or dots stand between the puzzles. */
export function takesTurns(context) {
  const [shape, above] = [context.text, context.last?.above].map(shapeOf);
  if (!/^[0.]$/.test(shape)) return false;
  const [next, afterNext] = upcoming(context).map(shapeOf);
  return shape !== next && (shape === above || shape === afterNext);
}

/** @type {(draft: import('./draft.js').Draft, context: Context) => boolean} Of one on a line. */
export function isPuzzle(draft, context) {
  const { text, rules, last, lines } = context;
  const [{ size }, listed, isDots] = [draft, last?.line ? last.size : 0, shapeOf(text) === '.'];
  if (takesTurns(context)) return false;
  if (isDots && size === listed && size < 9) return text.length === last?.line.length;
  if (rules.size || size === listed || size >= 16 || (size === 9 && !isDots)) return true;
  const [next = '', afterNext = ''] = upcoming(context);
  const beside = listed || [next, afterNext].flatMap((line) => puzzlesIn(line, context))[0]?.size;
  if (isDots) return !last && (!next || isProse(next) || beside === size);
  if (size < beside && !isNoAccident(draft)) return false;
  const below = lines.textsWhile(size === 4 ? 36 : 0, () => true);
  const small = below.flatMap((line) => puzzlesIn(line, context)).filter((one) => one.size === 4);
  return areSmallPuzzles(small.slice(0, 16).flatMap(({ tokens }) => tokens));
}

/** @type {(cells: string[], context: Context) => boolean} Elsewhere, so few could be an id. */
export function isMostOfSmall(cells, context) {
  if (cells.length < 12 || cells.every(isBlank) || !cells.every((cell) => isCell(cell, 4)))
    return false;
  const beside = context.last ?? upcoming(context).flatMap((line) => puzzlesIn(line, context))[0];
  return beside?.size === 4;
}

/** @type {(context: Context) => string[] | undefined} The cells where its list has the puzzles. */
export function cutShort(context) {
  const { text, last, passed, count, rules } = context;
  const [next = '', afterNext = ''] = upcoming(context);
  const isListed = (line = '') => line.length < 10_000 && puzzlesIn(line, context).length > 0;
  const neighbour = last?.line || (!count && [next, afterNext].find(isListed)) || next;
  // In a sheet, a field may have spaces.
  const isSheet = /[,;\t] ?"?[\w.*-]{30}/.test(neighbour);
  const [mark, pair] = [isSheet ? /[^\w.* -]/g : /[^\w.*-]/g, [text.trim(), neighbour.trim()]];
  const [own, model] = pair.map((line) => line.split(mark).map((field) => field.trim()));
  const [marks, usual] = pair.map((line) => line.match(mark)?.join('') ?? '');
  const at = model.findIndex((one) => one.length > (last?.size === 4 ? 15 : 30) && isListed(one));
  if (at < 0 || at >= own.length || !usual.startsWith(marks.replace(/,$/, ''))) return undefined;
  // What stands before it must be the same, but for ids and a sheet's names.
  const [piece, before, size] = [own[at], model.slice(0, at), Math.sqrt(model[at].length)];
  const isSame = before.every((one, i) => one === own[i] || (/\d/.test(one) && /\d/.test(own[i])));
  const isAlike = isSame || (isSheet && piece);
  const isCells = [...piece].every((cell) => isCell(cell, size, rules));
  const [hasWords, mayHave] = [own, model].map((fields) => isProse(fields.slice(at + 1).join(' ')));
  const isWords = /^end$|^END$|[A-Z][a-z]/.test(piece) || (hasWords && !mayHave);
  if (!isAlike || !isCells || isWords) return undefined;
  if (before.some(Boolean) || (piece && marks && marks === usual)) return [...piece];
  // A number may head or end a list, unless it has a title as the puzzles do. One puzzle is no list.
  const isTitled = last?.above && passed.some((line) => line.text);
  const isOutside = !last?.line || (!isListed(next) && (count < 2 || passed.length > 0));
  const isCaption = NUMBER.test(piece) || (count && piece === '...');
  return !piece || (isCaption && isOutside && !isTitled) ? undefined : [...piece];
}
