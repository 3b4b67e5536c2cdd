// Lists: one puzzle a line, as one-line.js reads it, or one JSON object a line. This is also the kind
// of a single puzzle or link among words. A list may be of any length, and is read as it arrives.
//
// Every line that is no puzzle is reported, except for:
//
//   an empty line, a comment, or a ruled line
//   words above the first puzzle, and below a puzzle that is the only one
//   a title of the list's own pattern: see titles.js
//
// Beside larger puzzles, a 4x4, 6x6 or 12x12 must be proper. Otherwise it is a line cut short.

import { readCleanLine } from '../../core/line.js';
import { PuzzleError } from '../../messages/error.js';
import { cutFields, isRuledLine, isWords } from '../cut.js';
import { draftOf, isFull, tryGrid, wrongCount } from '../draft.js';
import { attempt, onLine, puzzleError } from '../errors.js';
import { damagedPuzzleOn, whyNoPuzzleOn } from '../faults.js';
import { tidy } from '../lines.js';
import { isShortLink } from '../links/unread.js';
import { puzzlesOn } from '../one-line.js';
import { isProper } from '../proper.js';
import { puzzlesInCode } from './code.js';
import { fastReaderLike } from './fast-list.js';
import { Titles } from './titles.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Grid } from '../../types/core.js' */
/** @import { Draft } from '../draft.js' */
/** @import { Line } from '../lines.js' */
/** @import { Entries } from '../reader.js' */
/** @import { FastReader } from './fast-list.js' */
/** @import { CellColumns } from './titles.js' */

const MAX_LINE = 200_000;
/** This many lines in a row with no puzzle end the reading, so that junk is quick to refuse. */
const MAX_OTHER_LINES = 10_000;

/** The sizes that a longer line, cut short, could pass for. */
const EASILY_MISTAKEN = [4, 6, 12];

/** What a spreadsheet or a decoder leaves of a value that it has lost. */
const LOST_VALUE = /#N\/A|#[A-Z/0]+[!?]|#{4}|\?{4}|\ufffd{4}/;

/** @type {(text: string, rules: Rules) => (Draft | Grid)[]} */
const puzzlesOnLine = (text, rules) =>
  /^\s*\{\s*"/.test(text) ? puzzlesInCode(text, rules) : puzzlesOn(text, rules);

/** @type {(fields: string[], columns: CellColumns, rules: Rules) => Draft} */
function draftOfColumns(fields, { total, indexes }, rules) {
  if (fields.length !== total) {
    const found = fields.length - total + indexes.length;
    throw puzzleError('shape', 'text.cellCount', { found, expected: indexes.length });
  }
  const tokens = indexes.map((index) => fields[index]);
  const draft = draftOf(tokens, rules);
  if (!draft) throw wrongCount(tokens, rules);
  return draft;
}

/** Stands for the size of a puzzle that cannot be read. It is below any real size. */
const DAMAGED = 1;

/**
 * The size of the puzzle on a line: 0 if it has none, or DAMAGED.
 * @param {string} text
 * @param {Rules} rules
 * @param {Map<string, (Draft | Grid)[]>} [read] Gets the line's puzzles, if they had to be read.
 */
export function sizeOn(text, rules, read) {
  const clean = readCleanLine(text, rules);
  if (clean && clean.size >= 9) return clean.size;
  const puzzles = attempt(() => puzzlesOnLine(text, rules));
  if (puzzles instanceof PuzzleError) return DAMAGED;
  read?.set(text, puzzles);
  return puzzles[0]?.size ?? 0;
}

export class ListReader {
  /** @type {Rules} */
  #rules;
  #titles;
  /** @type {Map<string, (Draft | Grid)[]>} Those of the first lines, which need no second reading. */
  #headPuzzles = new Map();
  /** The start of a line whose end has not arrived. */
  #rest = '';
  #lineNumber = 1;
  #otherLines = 0;
  #puzzleCount = 0;
  /** The largest size so far, and the latest. */
  #largest = 0;
  #size = 0;
  #hasSolutions = false;
  /** @type {Line[]} The words below the first puzzle. They are faults only if a second follows. */
  #postscript = [];
  /** @type {FastReader | undefined} */
  #readFast;

  /**
   * @param {Line[]} head The first lines, which show the list's pattern.
   * @param {Rules} rules
   */
  constructor(head, rules) {
    this.#rules = rules;
    const sizes = head.map(({ text }) => sizeOn(text, rules, this.#headPuzzles));
    this.#largest = Math.max(0, ...sizes);
    this.#size = sizes.find((size) => size > DAMAGED) ?? 0;
    this.#titles = new Titles(head, sizes, rules);
    this.#hasSolutions = this.#titles.namesSolutionColumn;
  }

  /** @type {(piece: string, isLast: boolean) => Entries} */
  *read(piece, isLast) {
    const text = this.#rest + piece + (isLast ? '\n' : '');
    let at = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', at)) {
      const run = this.#readFast?.(text, at);
      if (run) {
        yield { puzzle: run.grid, line: this.#lineNumber, title: this.#titles.current };
        this.#lineNumber += run.lines;
        at += run.characters;
      } else {
        this.#readFast = undefined;
        yield* this.#readLine(text.slice(at, end), this.#lineNumber++);
        at = end + 1;
      }
    }
    this.#rest = text.slice(at);
    if (this.#rest.length > MAX_LINE) {
      throw onLine(puzzleError('too-large', 'text.longLine', {}), this.#lineNumber);
    }
  }

  /** @type {(raw: string, line: number) => Entries} */
  *#readLine(raw, line) {
    const text = tidy(raw);
    const puzzles = attempt(() => this.#puzzlesOn(text));
    if (puzzles instanceof PuzzleError || puzzles.length === 0) {
      if (++this.#otherLines > MAX_OTHER_LINES) {
        throw puzzleError('too-large', 'text.manyOtherLines', { line }, { line });
      }
      const error = puzzles instanceof PuzzleError ? puzzles : this.#faultOf(text, line);
      yield error && onLine(error, line);
      return;
    }
    for (const words of this.#postscript.splice(0)) {
      yield onLine(whyNoPuzzleOn(words.text, this.#rules), words.number);
    }
    for (const puzzle of puzzles) yield { puzzle, line, title: this.#titles.current };

    const followsPuzzle = this.#puzzleCount > 0 && this.#otherLines === 0;
    this.#remember(puzzles);
    if (followsPuzzle) this.#readFast = this.#fastReaderFor(raw, puzzles);
  }

  /** @param {(Draft | Grid)[]} puzzles Those of one line. */
  #remember(puzzles) {
    const [first] = puzzles;
    this.#puzzleCount += puzzles.length;
    this.#otherLines = 0;
    this.#size = first.size;
    this.#largest = Math.max(this.#largest, first.size);
    if ('tokens' in first && first.solution) this.#hasSolutions = true;
  }

  /**
   * Only a line with one plain puzzle, of the list's largest size, can be the model for the next.
   * @type {(line: string, puzzles: (Draft | Grid)[]) => FastReader | undefined}
   */
  #fastReaderFor(line, [puzzle, another]) {
    if (another || !('tokens' in puzzle) || puzzle.size !== this.#largest) return undefined;
    const isPlain = puzzle.rules === this.#rules && !puzzle.entries && !puzzle.marks;
    return isPlain ? fastReaderLike(line, puzzle) : undefined;
  }

  /** @param {string} text */
  #puzzlesOn(text) {
    const rules = this.#rules;
    const { cellColumns } = this.#titles;
    const fields = cellColumns && cutFields(text);
    const isInColumns = fields && fields.length > 4 && fields.some((field) => /^\w$/.test(field));
    const puzzles =
      isInColumns && !this.#titles.isHeader(text)
        ? [draftOfColumns(fields, cellColumns, rules)]
        : (this.#headPuzzles.get(text) ?? puzzlesOnLine(text, rules));
    const [first] = puzzles;
    if (!first || !('tokens' in first)) return puzzles;

    const mayBeCutShort = EASILY_MISTAKEN.includes(first.size) && first.size < this.#largest;
    if (mayBeCutShort && !isProper(tryGrid(first))) {
      throw wrongCount(first.tokens, { size: this.#largest });
    }
    if (this.#hasSolutions && /[,;\t:]/.test(text) && !first.solution && isFull(first)) {
      throw puzzleError('shape', 'text.solutionAlone', {});
    }
    return puzzles;
  }

  /**
   * What is wrong with a line that has no puzzle, if anything.
   * @type {(text: string, line: number) => PuzzleError | undefined}
   */
  #faultOf(text, line) {
    const rules = this.#size ? { ...this.#rules, size: this.#size } : this.#rules;
    if (/^[\s,;"]*$/.test(text) || this.#titles.isHeader(text)) return undefined;
    const wasPuzzle = LOST_VALUE.test(text) || isShortLink(text) || damagedPuzzleOn(text, rules);
    if (wasPuzzle || this.#titles.isLikePuzzleLine(text)) return whyNoPuzzleOn(text, rules);
    if (isRuledLine(text) || this.#titles.accept(text)) return undefined;
    // Around a single puzzle there may be a letter or a program, but no cells on their own.
    const isAround = isWords(text, rules) || !/[\d.]/.test(text);
    if (isAround && this.#puzzleCount === 0) return undefined;
    if (isAround && this.#puzzleCount === 1) {
      this.#postscript.push({ text, number: line });
      return undefined;
    }
    return whyNoPuzzleOn(text, rules);
  }
}
