// Walks through a text, and asks the formats what each line begins.
//
//   lines ── formats/* ─┬─ table ─┬─ choose ── collection ── draft: tokens into values
//                       └─────────┘
//
// A format is a function of the Context. It answers with a Find, with undefined for "not mine", or
// by throwing an error about the first line. To add one, write a file in formats/ and list it below.

import { demand, PuzzleError } from '../core/error.js';
import { sizeWithCells } from '../core/rules.js';
import { Collection, onLine } from './collection.js';
import { alphabetsOf } from './draft.js';
import { Follower } from './follower.js';
import { readCode } from './formats/code.js';
import { readDrawing } from './formats/drawings.js';
import { readFpuzzles } from './formats/f-puzzles.js';
import { readHtml } from './formats/html.js';
import { readJigsaw, readKiller } from './formats/forums.js';
import { readFields, readSpread } from './formats/one-line.js';
import { readOwnLink, readRecord } from './formats/own.js';
import { readSavedGame } from './formats/saved-games.js';
import { readSheet } from './formats/sheets.js';
import { readSolo } from './formats/solo.js';
import { readSudokuWiki } from './formats/sudokuwiki.js';
import { readLeftover, refuseByName } from './formats/unread.js';
import { CHUNK, Lines, NOT_YET } from './lines.js';

/** @import { Grid } from '../types/core.js' */
/** @import { Rules } from '../core/rules.js' */
/** @import { Found } from './collection.js' */
/** @import { Draft } from './draft.js' */
/** @import { Line } from './lines.js' */

/**
 * @typedef {object} Context
 * @property {string} text Of the line in question.
 * @property {(index: number) => Line} peek From that line on. Past the end, its number is 0.
 * @property {Rules} rules What the caller has settled.
 * @property {(grid: Grid) => boolean} isProper
 * @property {number} count The puzzles so far.
 * @property {string} title The last line that was passed over, and was not empty.
 * @property {{ size: number, above: string, line: string }} [last] The puzzle before: any title
 *   right above it and, if it was one line, that line.
 * @property {boolean} [follows] Whether that was the line before.
 * @property {Draft} [open] The same puzzle, while a format may still add to it.
 *
 * @typedef {object} Find
 * @property {number} length The lines that it covers.
 * @property {(Draft | Grid)[]} [puzzles]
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
 * so a line counts for more than it holds, and so does each that a format looked ahead at.
 */
const PATIENCE = { total: 1_500_000, line: 200, look: 20 };
const PAST_THE_END = { text: '', number: 0, raw: '' };
const TWO_LINES = /^([\w.*-]{81,625})\r?\n([\w.*-]{81,625})(?![^\r\n])/;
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
  constructor(given) {
    const peek = (/** @type {number} */ index) => this.#lines.peek(index) ?? PAST_THE_END;
    this.#context = { ...given, peek, text: '', count: 0, title: '' };
  }

  /** @type {(piece: string) => Generator<Found | undefined>} */
  *push(piece) {
    demand(piece.length <= MAX_PIECE, 'too-large', 'the text is over 250,000,000 characters');
    const lines = this.#lines;
    for (let at = 0; at < piece.length; at += CHUNK) {
      lines.add(piece.slice(at, at + CHUNK));
      yield* this.#read();
    }
    // Someone who types a puzzle a line is waiting for this one.
    const isIdle = !lines.ahead.length && lines.at === lines.text.length;
    if (isIdle && this.#context.last?.line) yield* this.#collection.release();
  }

  /** @returns {Generator<Found | undefined>} */
  *end() {
    this.#lines.add('\n');
    this.#lines.ended = true;
    yield* this.#read();
    yield* this.#collection.flush();
    demand(this.#context.count || this.#doubt, 'empty', 'there is no puzzle in the text');
    if (!this.#context.count) yield this.#doubt;
  }

  /** @returns {Generator<Found | undefined>} */
  *#read() {
    const lines = this.#lines;
    if (lines.number === 1) this.#open();
    for (;;) {
      const line = lines.number;
      const grid = !lines.ahead.length && this.#follower.read(lines);
      if (grid) {
        yield* this.#collection.release();
        yield* this.#collection.pass({ grid, line });
        this.#count(lines.number - line);
        continue;
      }
      const find = this.#find();
      if (!find) return;
      yield* this.#take(find, lines.ahead.splice(0, find.length));
      yield;
    }
  }

  /** A text that opens with two bare puzzles is followed from its first line. */
  #open() {
    const { rules } = this.#context;
    const [, line = '', next = ''] = TWO_LINES.exec(this.#lines.text) ?? [];
    const size = line.length === next.length && sizeWithCells(line.length, rules);
    // The labels of a jigsaw's regions have a 0 only as often as a row is long.
    if (!size || next.split(/[0._*-]/).length <= size + 1) return;
    const draft = { size, tokens: [...line], rules };
    try {
      const [symbols, other] = alphabetsOf(draft);
      if (other) return;
      this.#follower.learn(draft, symbols, line);
      if (!this.#follower.read({ text: `${line}\n`, at: 0, number: 1 })) return;
      this.#collection.known = symbols;
      this.#context.last = { size, above: '', line };
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  }

  /** @returns {Find | undefined} Undefined where the text in hand runs out. */
  #find() {
    const [context, lines] = [this.#context, this.#lines];
    const open = this.#collection.waiting.at(-1)?.puzzle;
    context.open = open && 'tokens' in open ? open : undefined;
    lines.reach = 0;
    try {
      if (!lines.peek(0)) return undefined;
      context.text = lines.ahead[0].text;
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

  /** @type {(find: Find, taken: Line[]) => Generator<Found>} */
  *#take({ puzzles = [], error, doubt, length }, taken) {
    const [context, idle] = [this.#context, this.#idle];
    const { text, number, raw } = taken.find((line) => line.text.trim()) ?? taken[0];
    const setting = {
      isApart: idle.cost > 0,
      isNamed: idle.isNamed || taken.some((line) => SOLUTIONS.test(line.text)),
    };
    try {
      if (error) throw error;
      for (const puzzle of puzzles) {
        const symbols = yield* this.#collection.add(puzzle, number, setting);
        context.last = { size: puzzle.size, above: idle.title, line: length > 1 ? '' : text };
        const isListed = context.count && !idle.title && length === 1 && puzzles.length === 1;
        const isPlain = 'tokens' in puzzle && puzzle.rules === context.rules;
        if (isListed && isPlain) this.#follower.learn(puzzle, symbols, raw);
      }
    } catch (fault) {
      yield* this.#collection.flush();
      yield onLine(fault, number);
    }
    if (error || puzzles.length) return this.#count(puzzles.length || 1);

    if (doubt) this.#doubt ??= onLine(doubt, number);
    if (text.trim()) context.title = idle.title = text;
    // A header that has a column of solutions is no title of a section.
    idle.isNamed ||= setting.isNamed && !/\w"?[,;\t]"?\w/.test(text);
    idle.cost += text.length + length * PATIENCE.line + this.#lines.reach * PATIENCE.look;
    context.follows = false;
    demand(
      idle.cost <= PATIENCE.total,
      'too-large',
      `too much text without a puzzle, up to line ${number}`,
    );
  }

  /** @param {number} puzzles */
  #count(puzzles) {
    this.#context.count += puzzles;
    this.#context.follows = true;
    this.#idle = { cost: 0, title: '', isNamed: false };
  }
}
