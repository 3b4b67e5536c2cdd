// Finds a puzzle whose cells are spread along a line, and reports cells that belong to no puzzle.

import { PuzzleError } from '../error.js';
import { isCell, isMark } from './alphabet.js';
import { withoutCandidates } from './candidates.js';
import { byCharacter, byField, byWord } from './cells.js';
import { FIELD, LONG, draftOf, shapeError } from './fields.js';
import { isRule, isWordy, splitLabel } from './labels.js';

/** @import { Find } from './fields.js' */
/** @import { Line, Lines } from './lines.js' */
/** @import { Rules } from './rules.js' */

/**
 * One puzzle whose cells stand apart, or in equal groups, or are wrapped over several lines.
 * @param {Lines} lines
 * @param {Line} line
 * @param {Rules} rules
 * @returns {Find | undefined}
 */
export function findSpread(lines, line, rules) {
  const text = withoutName(line.text);
  if (text.length < 16 || text.length > 10_000) return undefined;
  const groups = text.match(FIELD) ?? [];
  const even = groups.length > 1 && groups.every((group) => group.length === groups[0]?.length);
  const words = byWord(text, Infinity);
  const wrapped = unwrap(lines);
  const cuttings = [
    byField(text, Infinity),
    words && withoutCandidates(words, Math.sqrt(words.length), rules),
    even && byCharacter(text, Infinity),
    wrapped.length > 1 && [...wrapped.join('')],
  ];
  for (const [i, tokens] of cuttings.entries()) {
    const draft = tokens && tokens.some(Boolean) && !isRule(text) && draftOf(line, tokens, rules);
    if (draft && nearlyAll(tokens, (token) => isCell(token, draft.size, rules))) {
      return { drafts: [draft], length: i === 3 ? wrapped.length : 1 };
    }
  }
  return undefined;
}

/**
 * What follows `Puzzle:`, or the last `name=` of a link.
 * @param {string} text
 */
const withoutName = (text) => text.replace(/^.*[a-z][\w ]{0,5}[:=]/i, '').replace(/%2C|%20/gi, ',');

/**
 * The next lines, for as long as each is one field as long as the first, and one shorter line.
 * @param {Lines} lines
 */
function unwrap(lines) {
  /** @type {string[]} */
  const pieces = [];
  while (pieces.length < 25) {
    const [piece, more] = lines.peek(pieces.length)?.text.match(/[^\s"'+;]+/g) ?? [];
    const width = (pieces[0] ?? piece)?.length ?? 0;
    if (!piece || more || width <= 26 || piece.length > width) break;
    pieces.push(piece);
    if (piece.length < width) break;
  }
  return pieces;
}

/**
 * The error for a line of cells that belongs to no grid.
 * @param {Line} line
 * @param {Rules} rules
 * @param {number} least Fewer cells are a page number or the like, unless they look like a row.
 */
export function strayCells(line, rules, least) {
  const text = withoutName(line.text);
  if (/\de\+[1-9]\d/i.test(text)) {
    const message = 'a spreadsheet has rounded the puzzle as a number; save that column as text';
    return new PuzzleError('format', `line ${line.number}: ${message}`);
  }
  const characters = text.match(/[\w.*-]/g) ?? [];
  const words = text.match(FIELD) ?? [];
  const likeRow = characters.length > 4 && /\d\.\.|\.\.\d|00[1-9].*00|^\d{9}$/.test(text);
  if (isRule(text) || (characters.length < least && !likeRow)) return undefined;

  const isCells =
    !isWordy(splitLabel(line.text)?.[1] ?? line.text) ||
    (words.length === 1 && characters.filter(isMark).length > characters.length / 4) ||
    words.some((word) => isFragment(word, rules)) ||
    (characters.length >= LONG && nearlyAll(characters, (cell) => isCell(cell, 9, {}))) ||
    (words.length >= LONG && nearlyAll(words, (word) => word.length <= 2));
  if (!isCells) return undefined;
  const fields = byField(text, Infinity) ?? [];
  const apart = [fields, words].find((cells) => cells.length >= Math.min(LONG, characters.length));
  return shapeError(line, (apart ?? characters).length, rules);
}

/**
 * Whether the word is a piece of a puzzle. A time in milliseconds is just too short to be one.
 * @param {string} word
 * @param {Rules} rules
 */
const isFragment = (word, rules) =>
  word.length > 14 &&
  (rules.size ? /[\d.]/ : /\w[._*-]{2,}\w|\.{4}/).test(word) &&
  !isRule(word) &&
  [...word].every((cell) => isCell(cell, rules.size ?? 16, rules));

/** @type {(tokens: string[], test: (token: string) => boolean) => boolean} */
const nearlyAll = (tokens, test) => tokens.filter(test).length > tokens.length * 0.95;
