// Walks through a text, and asks the formats what each line begins.
//
//   lines ─┬─ formats/* ── table ── choose ── draft ─┬─ collection
//          └─ follower, for the rest of a list ──────┘
//
// A format is a function of the Context. It answers with a Find, with undefined for "not mine", or
// by throwing an error about the first line. To add one, write a file in formats/ and list it below.

import { demand, PuzzleError } from '../core/error.js';
import { Collection } from './collection.js';
import { toGrids } from './draft.js';
import { onLine } from './faults.js';
import { Follower } from './follower.js';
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
import { readLeftover, refuseByName } from './formats/unread.js';
import { CHUNK, Lines, NOT_YET } from './lines.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Found } from './collection.js' */
/** @import { Draft } from './draft.js' */

/**
 * @typedef {object} Context
 * @property {string} text Of the line in question.
 * @property {Lines} lines From that line on.
 * @property {import('../core/rules.js').Rules} rules What the caller has settled.
 * @property {(grid: Grid) => boolean} isProper
 * @property {number} count The puzzles so far.
 * @property {string} title The last line that was passed over, and was not empty.
 * @property {{ size: number, above: string, line: string }} [last] The puzzle before: any title
 *   right above it and, if it was one line, that line.
 * @property {boolean} [isApart] Whether a line has been passed over since.
 * @property {Draft} [open] The same puzzle, while a format may still amend it.
 *
 * @typedef {object} Find
 * @property {number} length The lines that it covers.
 * @property {(Draft | Grid)[]} [puzzles]
 * @property {Draft} [amended] To take the place of the open puzzle.
 * @property {PuzzleError} [error]
 * @property {PuzzleError} [doubt] What to say if the text has no puzzle.
 *
 * @typedef {(context: Context) => Find | undefined} Format
 */

/** @type {Format[]} The first to answer has the line. Those with a signature come first. */
const FORMATS = [
  ...[refuseByName, readOwnLink, readRecord, readSolo, readSudokuWiki, readFpuzzles],
  ...[readKiller, readJigsaw, readSavedGame, readHtml],
  ...[readFields, readCode, readSpread, readSheet, readDrawing, readLeftover],
];

const MAX_PIECE = 250_000_000;
/**
 * What may stand between two puzzles, in characters. The bound is what makes junk quick to refuse,
 * so a line counts for more than it holds, and more again if a format looked far ahead from it.
 */
const PATIENCE = { total: 1_500_000, line: 200, look: 20 };
const SOLUTIONS = /solution|solved|answer/i;

/** Yields what it finds, an error for each puzzle that it cannot read, and chances to pause. */
export class Reader {
  #lines = new Lines();
  #collection = new Collection();
  #follower = new Follower();
  /** @type {PuzzleError | undefined} */
  #doubt;
  /** What has been passed over since the last puzzle. */
  #idle = { cost: 0, title: '', isNamed: false };
  /** @type {Context} */
  #context;

  /** @param {Pick<Context, 'rules' | 'isProper'>} given */
  constructor({ rules, isProper }) {
    this.#context = { text: '', lines: this.#lines, rules, isProper, count: 0, title: '' };
  }

  /** @type {(piece: string) => Generator<Found | undefined>} */
  *push(piece) {
    demand(piece.length <= MAX_PIECE, 'too-large', 'the text is over 250,000,000 characters');
    for (let at = 0; at < piece.length; at += CHUNK) yield* this.#read(piece.slice(at, at + CHUNK));
    // Someone who types a puzzle a line is waiting for this one.
    const { ahead, at, text } = this.#lines;
    const isAwaited = !ahead.length && at === text.length && this.#context.last?.line;
    if (isAwaited && !this.#collection.waiting.at(-1)?.isNamed) yield* this.#collection.release();
  }

  /** @type {(piece?: string) => Generator<Found | undefined>} With the last piece, if any. */
  *end(piece = '') {
    // A short one is read once its end is known, so that no format has to start again.
    const isShort = piece.length < CHUNK;
    if (!isShort) yield* this.push(piece);
    this.#lines.ended = true;
    yield* this.#read(isShort ? `${piece}\n` : '\n');
    yield* this.#collection.release();
    demand(this.#context.count || this.#doubt, 'empty', 'there is no puzzle in the text');
    if (!this.#context.count) yield this.#doubt;
  }

  /** @type {(chunk: string) => Generator<Found | undefined>} */
  *#read(chunk) {
    const [context, lines] = [this.#context, this.#lines];
    lines.add(chunk);
    for (;;) {
      const line = lines.number;
      const run = this.#follower.read(lines, context.rules);
      if (run) {
        yield* this.#collection.add({ grids: [run.grid], line });
        this.#count(lines.number - line, run.grid.size, run.last);
        continue;
      }
      const find = this.#find();
      if (!find) return;
      yield* this.#take(find);
      yield;
    }
  }

  /** @returns {Find | undefined} Undefined where the text in hand runs out. */
  #find() {
    const [context, lines] = [this.#context, this.#lines];
    context.open = this.#collection.waiting.at(-1)?.draft;
    lines.reach = 0;
    try {
      if (!lines.peek(0).number) return undefined;
      context.text = lines.peek(0).text;
      // Only before the first puzzle can an empty line be a row.
      for (const format of context.text || !context.count ? FORMATS : []) {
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

  /** @type {(find: Find) => Generator<Found>} */
  *#take({ length, puzzles = [], amended, error, doubt }) {
    const [context, collection, idle] = [this.#context, this.#collection, this.#idle];
    const taken = this.#lines.ahead.splice(0, length);
    const { text, number: line, raw } = taken.find(({ text }) => text.trim()) ?? taken[0];
    const isNamed = idle.isNamed || taken.some(({ text }) => SOLUTIONS.test(text));
    const isListed = context.count && !idle.title && length === 1 && puzzles.length === 1;
    try {
      if (error) throw error;
      if (amended) collection.amend(amended);
      for (const puzzle of puzzles) {
        const draft = 'tokens' in puzzle ? puzzle : undefined;
        const grids = 'tokens' in puzzle ? toGrids(puzzle) : [puzzle];
        yield* collection.add({ grids, draft, line, isNamed, isApart: context.isApart });
        const isPlain = isListed && draft?.rules === context.rules && !this.#lines.ahead.length;
        if (isPlain) this.#follower.learn(draft, collection.waiting.at(-1)?.grids ?? [], raw);
      }
    } catch (fault) {
      yield* collection.release();
      yield onLine(fault, line);
    }
    if (error || puzzles.length)
      return this.#count(puzzles.length || 1, puzzles.at(-1)?.size, length > 1 ? '' : text);

    if (doubt) this.#doubt ??= onLine(doubt, line);
    if (text.trim()) context.title = idle.title = text;
    // A header that has a column of solutions is no title of a section.
    idle.isNamed ||= isNamed && !/\w"?[,;\t]"?\w/.test(text);
    const looks = Math.max(0, this.#lines.reach - 2) * (PATIENCE.look + text.length / 4);
    idle.cost += text.length + length * PATIENCE.line + looks;
    context.isApart = true;
    const message = `too much text without a puzzle, up to line ${line}`;
    demand(idle.cost <= PATIENCE.total, 'too-large', message);
  }

  /** @type {(puzzles: number, size: number | undefined, line: string) => void} */
  #count(puzzles, size, line) {
    if (size) this.#context.last = { size, above: this.#idle.title, line };
    this.#context.count += puzzles;
    this.#context.isApart = false;
    this.#idle = { cost: 0, title: '', isNamed: false };
  }
}
