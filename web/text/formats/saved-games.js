// Games in progress, as HoDoKu, SadMan Sudoku and OpenSudoku save them.

import { PuzzleError } from '../../core/error.js';
import { emptyGrid } from '../../core/grid.js';
import { unitsOf } from '../../core/units.js';
import { isBlank } from '../tokens.js';

/** @import { Format } from '../reader.js' */

const DIGITS = [...'123456789'];
/** `+` before an entry, and after a colon the removed candidates, each as value, row and column. */
const HODOKU = /^(.{0,40}?[\s:"])??((?:\+[1-9]|[\d.]){81})(?::((?:[1-9]{3} ?)*))?(?![^\s:"])/;
/** Each cell is `value|notes|editable|`, and from version 4 there are two kinds of notes. */
const OPEN_SUDOKU = /version: (\d)(?:&#10;|&#xA;| )([-\d,|]+)/gi;
const SECTION = /^\s*\[(state|pencil ?marks|colou?rs)\]/i;

/** @type {Format} */
export const readSavedGame = (context) =>
  readHodoku(context) ?? readOpenSudoku(context) ?? readSection(context);

/** @type {Format} */
function readHodoku({ text, rules }) {
  const [all, before = '', grid, list = ''] = (/[+:]/.test(text) && HODOKU.exec(text)) || [];
  if (!all || (rules.size ?? 9) !== 9) return undefined;
  const removed = [...(list.match(/\d{3}/g) ?? [])];
  // A lone number after a colon may be a count of solutions, unless the line is from a library.
  if (!grid.includes('+') && removed.length < (before[0] === ':' ? 1 : 2)) return undefined;

  const cells = grid.match(/\+?./g) ?? [];
  const values = cells.map((cell) => cell.slice(-1));
  const units = unitsOf(emptyGrid(9, rules));
  const marks = values.map((value, cell) => {
    if (!removed.length || !isBlank(value)) return [];
    const seen = units.flatMap((unit) =>
      unit.cells.includes(cell) ? unit.cells.map((peer) => values[peer]) : [],
    );
    const place = `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
    return DIGITS.filter((digit) => !seen.includes(digit) && !removed.includes(digit + place));
  });
  const tokens = cells.map((cell) => (cell[1] || isBlank(cell) ? '.' : cell));
  return {
    length: 1,
    puzzles: [{ size: 9, tokens, entries: cells.map((cell) => cell[1] ?? '.'), marks, rules }],
  };
}

/** @type {Format} */
function readOpenSudoku({ text, rules }) {
  const puzzles = [...text.matchAll(OPEN_SUDOKU)].map(([, version, data]) => {
    const fields = data.split('|').slice(0, -1);
    const step = fields.length / 81;
    if (step !== 3 && step !== 4)
      throw new PuzzleError('format', 'the saved game does not have 81 cells');
    const cells = Array.from({ length: 81 }, (_, cell) =>
      fields.slice(cell * step, (cell + 1) * step),
    );
    /** @type {(notes: string, digit: string) => unknown} Later versions write a bit for each. */
    const has = (notes, digit) =>
      version === '1' ? notes.includes(digit) : (+notes >> (+digit - 1)) & 1;
    return {
      size: 9,
      rules,
      tokens: cells.map((cell) => (cell.at(-1) === '0' ? cell[0] : '0')),
      entries: cells.map((cell) => (cell.at(-1) === '0' ? '0' : cell[0])),
      marks: cells.map(([value, ...notes]) =>
        DIGITS.filter(
          (digit) => value === '0' && notes.slice(0, -1).some((some) => has(some, digit)),
        ),
      ),
    };
  });
  return puzzles.length ? { length: 1, puzzles } : undefined;
}

/**
 * The sections of an `.sdk` file that hold the player's work on the puzzle before them.
 * @type {Format}
 */
function readSection({ text, lines, open }) {
  const name = SECTION.exec(text)?.[1][0].toLowerCase();
  if (!name) return undefined;
  const texts = lines.textsWhile(100, (line, index) => !index || !/^\s*\[/.test(line));
  const [{ length }, rows] = [texts, texts.slice(1).filter((row) => row.trim())];
  const cells = rows.flatMap((row) =>
    name === 's' ? [...row.replace(/[\s|]/g, '')] : row.split(','),
  );
  if (name === 'c' || cells.length !== open?.tokens.length) return { length };
  const { tokens } = open;
  if (name === 'p') {
    const marks = cells.map((cell, i) =>
      isBlank(tokens[i]) ? [...new Set(cell.match(/[^\s0]/g))] : [],
    );
    return { length, amended: { ...open, marks } };
  }
  const keepsClues = tokens.every((token, cell) => isBlank(token) || token === cells[cell]);
  const blank = tokens.find(isBlank) ?? '';
  const entries = cells.map((cell, i) => (isBlank(tokens[i]) && !isBlank(cell) ? cell : blank));
  return { length, amended: keepsClues ? { ...open, entries } : undefined };
}
