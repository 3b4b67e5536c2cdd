// Reads a text, which may arrive in pieces. Start here.
//
//   text ── recognise.js ── one parser of kinds/ ── collection.js ── Grids and errors
//           which kind?     finds the tokens        makes the Grids, leaves out solutions
//
// To read a new link or id, add a file to links/. For a new kind of text, add one to kinds/, a test
// to recognise.js, and a line to PARSERS.

import { choiceOf } from '../core/options.js';
import { PuzzleError } from '../messages/error.js';
import { Collection } from './collection.js';
import { onLine, puzzleError } from './errors.js';
import { readCode } from './kinds/code.js';
import { readDrawing } from './kinds/drawing.js';
import { readHtml } from './kinds/html.js';
import { readIssText } from './kinds/iss.js';
import { ListReader, sizeOn } from './kinds/list.js';
import { readSavedGame } from './kinds/saved-game.js';
import { readSheet } from './kinds/sheet.js';
import { readWrapped } from './kinds/wrapped.js';
import { toAscii, withLineFeeds } from './lines.js';
import { whyLinkIsUnread } from './links/unread.js';
import { firstLinesOf, recognise, refuseUnreadable, startOfCleanList } from './recognise.js';

/** @import { Rules } from '../core/rules.js' */
/** @import { Work } from '../core/work.js' */
/** @import { Grid, TextFormat } from '../types/index.js' */
/** @import { Draft } from './draft.js' */

/**
 * @typedef {Grid & { proving: () => Work<void> }} Unproven It counts unless that search throws.
 * @typedef {{ puzzle: Draft | Grid | Unproven, line: number, title?: string }} Entry What a parser
 *   finds.
 * @typedef {Generator<Entry | PuzzleError | undefined, void>} Entries `undefined` is a chance to pause.
 * @typedef {{ grid: Grid, line: number } | PuzzleError} Found The cells may hold the puzzles of
 *   several lines.
 */

/** Each of these takes a whole text. Only a list is read as it arrives. */
const PARSERS = {
  grid: readDrawing,
  sheet: readSheet,
  code: readCode,
  html: readHtml,
  game: readSavedGame,
  iss: readIssText,
  wrapped: readWrapped,
};

/** The values of the `format` option. */
export const FORMATS = ['list', ...Object.keys(PARSERS)];

/** In characters: the start that decides the kind, and the work between two pauses. */
const CHUNK = 65_536;
const MAX_PIECE = 250_000_000;
const MAX_WHOLE_TEXT = 50_000_000;

/** Lines with a puzzle that the next lines may belong to. */
const MAY_GO_ON = [
  /^#/, // a link, which `format` may have written above rows
  /^[\s[]|[[{(]\s*$/, // code
  /~/, // items of ISS
];

/**
 * @param {Entry | PuzzleError | undefined} entry
 * @returns {entry is Entry & { puzzle: Unproven }}
 */
const isUnproven = (entry) => entry !== undefined && 'puzzle' in entry && 'proving' in entry.puzzle;

export class Reader {
  /** The steps, of about a millisecond each, that have gone into Unproven puzzles. */
  searchSteps = 0;

  #rules;
  /** @type {TextFormat | undefined} */
  #format;
  #collection = new Collection();
  /** What has arrived and has not been read. */
  #text = '';
  /** The start of the text, once it has decided the kind. */
  #head = '';
  #isDecided = false;
  /** Carriage returns at the end of a piece, whose line feed may be in the next. */
  #returns = '';
  /** @type {ListReader | undefined} */
  #list;
  #hasFoundAny = false;

  /**
   * @param {Rules} rules What the caller has settled.
   * @param {TextFormat} [format]
   */
  constructor(rules, format) {
    if (format !== undefined) choiceOf(FORMATS, format, 'format');
    this.#rules = rules;
    this.#format = format;
  }

  /**
   * Yields each puzzle, or its error. It throws only what ends the whole text.
   * @type {(piece: string, isLast?: boolean) => Generator<Found | undefined, void>}
   */
  *read(piece, isLast = false) {
    if (piece.length > MAX_PIECE) throw puzzleError('too-large', 'text.long', { most: MAX_PIECE });
    try {
      yield* this.#readChunks(piece, isLast);
    } catch (error) {
      // The puzzles before the fault are still good.
      yield* this.#collection.release();
      throw error;
    }
    if (isLast) yield* this.#collection.release();
    if (isLast && !this.#hasFoundAny) yield this.#whyNoPuzzle();
  }

  /**
   * As `read`, where the next piece may be long in coming: someone who types a puzzle a line is
   * waiting for the last one.
   * @type {Reader['read']}
   */
  *readLive(piece, isLast) {
    yield* this.read(piece, isLast);
    if (this.#list && piece.endsWith('\n')) yield* this.#collection.release();
  }

  /** @type {(piece: string, isLast: boolean) => Generator<Found | undefined, void>} */
  *#readChunks(piece, isLast) {
    for (let at = 0; at <= piece.length; at += CHUNK) {
      const isEnd = isLast && at + CHUNK > piece.length;
      this.#append(piece.slice(at, at + CHUNK), isEnd);
      for (let entry of this.#entries(isEnd)) {
        if (isUnproven(entry)) entry = yield* this.#proving(entry);
        this.#hasFoundAny ||= entry !== undefined;
        const settled = entry ? this.#collection.add(entry) : [];
        if (settled.length === 0) yield;
        for (const found of settled) yield found;
      }
    }
  }

  /** @type {(entry: Entry & { puzzle: Unproven }) => Generator<undefined, Entry | PuzzleError>} */
  *#proving({ puzzle: { proving, ...grid }, line, title }) {
    try {
      for (const search = proving(); !search.next().done; this.searchSteps++) yield;
      return { puzzle: grid, line, title };
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      return onLine(error, line);
    }
  }

  /** @type {(chunk: string, isEnd: boolean) => void} */
  #append(chunk, isEnd) {
    const text = this.#returns + chunk;
    this.#returns = isEnd ? '' : (/\r?\r$/.exec(text.slice(-2))?.[0] ?? '');
    this.#text += withLineFeeds(text.slice(0, text.length - this.#returns.length));
    if (this.#text.length > MAX_WHOLE_TEXT) {
      throw puzzleError('too-large', 'text.longAndNoList', { most: MAX_WHOLE_TEXT });
    }
  }

  /** @type {(isEnd: boolean) => Entries | []} */
  #entries(isEnd) {
    if (!this.#isDecided && !this.#decide(isEnd)) return [];
    const format = this.#format;
    if (format && format !== 'list')
      return isEnd ? PARSERS[format](toAscii(this.#text), this.#rules) : [];
    const text = this.#text;
    this.#text = '';
    return this.#list?.read(text, isEnd) ?? [];
  }

  /**
   * Decides the kind if enough has arrived, and says whether it has.
   * @param {boolean} isEnd
   */
  #decide(isEnd) {
    const isWhole = isEnd || this.#text.length >= CHUNK;
    if (!isWhole && !this.#isTypedPuzzle()) return false;
    this.#head = this.#text.slice(0, CHUNK);
    refuseUnreadable(this.#head);
    const cleanLines = startOfCleanList(this.#head, this.#rules);
    const lines = cleanLines ?? firstLinesOf(this.#head);
    this.#format ??= cleanLines ? 'list' : recognise(toAscii(this.#head), lines, this.#rules);
    if (this.#format === 'list') this.#list = new ListReader(lines, this.#rules);
    this.#isDecided = true;
    return true;
  }

  /** Whether the text so far is whole lines, each with a puzzle that cannot be the start of more. */
  #isTypedPuzzle() {
    const text = this.#text;
    if (!text.endsWith('\n') || MAY_GO_ON.some((sign) => sign.test(text))) return false;
    return firstLinesOf(text).every((line) => sizeOn(line.text, this.#rules) > 4);
  }

  #whyNoPuzzle() {
    if (this.#format === 'code') return puzzleError('empty', 'text.noPuzzleInCode', {});
    for (const { text, number } of firstLinesOf(this.#head)) {
      const error = whyLinkIsUnread(text);
      if (error) return onLine(error, number);
    }
    return puzzleError('empty', 'text.noPuzzle', {});
  }
}
