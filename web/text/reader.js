// Walks through a text, and asks the formats what each line begins.
//
//   lines ─┬─ formats/* ── table ── choose ── draft ─┬─ collection
//          └─ follow, for the rest of a list ────────┘

import { demand, PuzzleError } from '../core/error.js';
import { Collection } from './collection.js';
import { onLine } from './faults.js';
import { follow } from './follow.js';
import { readCode } from './formats/code.js';
import { readDrawing } from './formats/drawings.js';
import { readFpuzzles } from './formats/f-puzzles.js';
import { readJigsaw, readKiller } from './formats/forums.js';
import { readHtml } from './formats/html.js';
import { readFields, readSpread } from './formats/one-line.js';
import { readOwnLink, readRecord } from './formats/own.js';
import { readSavedGame } from './formats/saved-games.js';
import { readSheet } from './formats/sheets.js';
import { readSolo } from './formats/solo.js';
import { readSudokuWiki } from './formats/sudokuwiki.js';
import { readLeftover, refuseByName, whyNoPuzzle } from './formats/unread.js';
import { CHUNK, Lines, NOT_YET } from './lines.js';

/**
 * @import { Found } from './collection.js'
 * @import { Draft } from './draft.js'
 *
 * @typedef {(context: Context) => Find | undefined} Format It answers undefined for "not mine", and
 *   may throw an error about the first line. To add one, write a file in formats/ and list it below.
 *
 * @typedef {object} Context
 * @property {string} text Of the line in question.
 * @property {Lines} lines From that line on.
 * @property {import('../core/rules.js').Rules} rules What the caller has settled.
 * @property {number} count The puzzles so far, read or not.
 * @property {import('./lines.js').Line[]} passed The lines with text in them since the last one.
 * @property {string} title The last such line, here or before earlier puzzles.
 * @property {{ size: number, above?: string, line: string }} [last] The puzzle before: any title
 *   above it and, if it was one line, that line.
 * @property {Draft} [open] The same puzzle, while a format may still amend it.
 *
 * @typedef {object} Find
 * @property {number} length The lines that it covers.
 * @property {(Draft | import('../types/core.js').Grid)[]} [puzzles]
 * @property {Draft} [amended] To take the place of the open puzzle.
 * @property {PuzzleError} [error]
 */

/** @type {Format[]} The first to answer has the line. Those with a signature come first. */
const FORMATS = [
  ...[refuseByName, readOwnLink, readRecord, readSolo, readSudokuWiki, readFpuzzles],
  ...[readKiller, readJigsaw, readSavedGame, readHtml],
  ...[readFields, readCode, readSpread, readSheet, readDrawing, readLeftover],
];

/**
 * Gives a function that takes the text in pieces. It yields grids, whose cells may hold the puzzles
 * of several lines; an error for each puzzle that cannot be read; and undefined, as a chance to pause.
 * @type {(rules: Context['rules']) => (piece: string, isLast?: boolean) => Generator<Found | undefined>}
 */
export function readerOf(rules) {
  const [lines, collection] = [new Lines(), new Collection()];
  /** @type {Context} */
  const context = { text: '', lines, rules, count: 0, passed: [], title: '' };
  return function* (piece, isLast = false) {
    demand(piece.length <= 250_000_000, 'too-large', 'the text is over 250,000,000 characters');
    for (let at = 0, find; at <= piece.length; at += CHUNK) {
      lines.add(piece.slice(at, at + CHUNK), isLast && at + CHUNK > piece.length);
      for (; (find = findIn(context)); yield) yield* take(find, context, collection);
    }
    // Someone who types a puzzle a line is waiting for this one.
    const isAwaited = context.last?.line && !lines.ahead.length && !lines.rest;
    if (isLast || (isAwaited && !collection.last?.isNamed)) yield* collection.release();
    context.open = collection.last?.draft;
    if (isLast && !context.count) yield whyNoPuzzle(context);
  };
}

/** @type {Format} Undefined where the text in hand runs out. */
function findIn(context) {
  const { lines, count } = context;
  try {
    if (!lines.peek(0).number) return undefined;
    context.text = lines.peek(0).text;
    // Only before the first puzzle can an empty line be a row.
    for (const format of context.text || !count ? FORMATS : []) {
      const find = format(context);
      if (find) return find;
    }
    return { length: 1 };
  } catch (error) {
    if (error === NOT_YET) return undefined;
    if (error instanceof PuzzleError && lines.ahead.length) return { length: 1, error };
    throw error;
  }
}

/** @type {(find: Find, context: Context, collection: Collection) => Generator<Found>} */
function* take({ length, puzzles = [], amended, error }, context, collection) {
  const { lines, passed, rules, count } = context;
  const isApart = lines.isApart;
  const taken = lines.take(length, !error && !puzzles.length);
  const first = taken.find(({ text }) => text.trim());
  const { text, number: line, raw } = first ?? taken[0];
  try {
    if (error) throw error;
    if (amended) collection.amend(amended);
    for (const puzzle of puzzles) yield* collection.add(puzzle, line, isApart, passed, taken);
  } catch (fault) {
    yield* collection.release();
    yield onLine(fault, line);
  }
  context.open = collection.last?.draft;
  if (!error && !puzzles.length) {
    if (first) [context.passed[passed.length], context.title] = [first, text];
    return;
  }
  [context.count, context.passed] = [count + (puzzles.length || 1), []];
  if (error) return;
  context.last = {
    size: puzzles[0].size,
    above: passed.at(-1)?.text,
    line: length > 1 ? '' : text,
  };
  // The second plain line of a list shows how the rest are laid out.
  const isPlain = length === 1 && puzzles.length === 1 && context.open?.rules === rules;
  if (!isPlain || !count || passed.length || !collection.last) return;
  for (const run of follow(lines, raw, collection.last)) {
    yield* collection.add(run.grid, run.line, false, [], []);
    context.open = undefined;
  }
}
