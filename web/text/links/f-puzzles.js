// The links of f-puzzles, and those of SudokuPad that hold the same JSON, packed by lz-string.
//
//   grid               rows of `{ value, given, region, givenPencilMarks, … }`
//   a key for a rule   see f-puzzles-rules.js. A rule that we lack is refused by name.
//   ruleset, line, …   a description and drawings
//
// A description or a drawing may stand for a rule, and cannot be understood. So a link that has one is
// accepted only if its other rules give exactly one solution: the link's own, if it has one.
// That search may be long, so it is left to reader.js, which can pause in it.

import { charactersFrom } from '../../core/alphabets.js';
import { fieldForRule } from '../../rules/foreign.js';
import { isRecord } from '../../rules/lists.js';
import { boxOf } from '../../rules/units.js';
import { excerpt, puzzleError } from '../errors.js';
import { decompressFromBase64 } from '../generated/lz-string.js';
import { judging } from '../proper.js';
import { Builder, lacking } from './builder.js';
import { damaged, isSet, itemsOf, numberOf, numbersOf, RULES } from './f-puzzles-rules.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Work } from '../../core/work.js' */
/** @import { Grid } from '../../types/core.js' */
/** @import { Unproven } from '../reader.js' */
/** @typedef {Record<string, unknown>} Json */

/**
 * The packed text, after `load=` or `fpuzzles`, or alone: then it starts with `N4Ig`, which is how
 * `{"` packs. An address may have turned each `+` into a space.
 */
const LINK = /(?:[?&]load=|\bfpuz(?:zles)?|^\s*(?=N4Ig))(N[\w+/=%-]{20,}(?: [\w+/=%]{12,})*)/;

/**
 * Packed text can unfold to the square of its length, so both are capped. A 16x16 with every rule and
 * all its pencil marks is below either.
 */
const MAX_PACKED = 20_000;
const MAX_UNPACKED = 500_000;

/** Steps of about a millisecond, to test a described puzzle. */
const STEPS = 3000;

const DRAWINGS = ['line', 'circle', 'rectangle', 'text', 'cage'];

/** The keys that say nothing of the rules, or are read in this file. */
const OTHER_KEYS = `size grid title author ruleset metadata solution id source disabledlogic
  truecandidatesoptions highlightConflicts successMessage fogofwar foglight`.split(/\s+/);

/** @param {Json} record */
export const isFpuzzlesJson = ({ size, grid }) =>
  typeof size === 'number' && Array.isArray(grid) && Array.isArray(grid[0]) && isRecord(grid[0][0]);

/**
 * SudokuPad keeps notes in `metadata`, or as `name: value` in cages that have no cells.
 * @param {Json} json
 * @returns {Json}
 */
function notesOf({ metadata, cage }) {
  const notes = isRecord(metadata) ? { ...metadata } : {};
  for (const { value, cells } of itemsOf(cage)) {
    const note = typeof value === 'string' && !isSet(cells) && /^(\w+): ?([^]*)/.exec(value);
    if (note) notes[note[1]] = note[2] === 'false' ? false : note[2];
  }
  return notes;
}

/** @type {(squares: Json[], builder: Builder) => void} */
function addSquares(squares, builder) {
  const { size } = builder;
  // A given 0 shows that the digits run from 0.
  const offset = squares.some(({ value, given }) => given && numberOf(value) === 0) ? 1 : 0;
  if (offset > 0) builder.symbols = charactersFrom(0, size);
  const values = squares.map(({ value, given }) => {
    const number = numberOf(value);
    if (given && isSet(value) && number === undefined) throw damaged();
    return number === undefined ? 0 : number + offset;
  });
  /** @param {unknown} digits */
  const valuesOf = (digits) => numbersOf(digits).map((digit) => digit + offset);
  builder.cells = values.map((value, cell) => (squares[cell].given ? value : 0));
  builder.entries = values.map((value, cell) => (squares[cell].given ? 0 : value));
  builder.marks = squares.map(({ centerPencilMarks, cornerPencilMarks }) =>
    [...valuesOf(centerPencilMarks), ...valuesOf(cornerPencilMarks)].filter(
      (value) => value >= 1 && value <= size,
    ),
  );
  squares.forEach(({ givenPencilMarks }, cell) => {
    if (isSet(givenPencilMarks)) builder.restrict(cell, valuesOf(givenPencilMarks));
  });
  builder.replaceBoxes(
    squares.map(({ region }, cell) => {
      if (region === undefined) return boxOf(builder, cell);
      return numberOf(region) ?? null;
    }),
  );
}

/** @type {(json: Json, notes: Json, builder: Builder) => void} */
function addRules(json, notes, builder) {
  const noted = Object.keys(notes).filter((key) => key !== 'rules' && fieldForRule(key));
  const own = Object.keys(json).filter((key) => ![...OTHER_KEYS, ...DRAWINGS].includes(key));
  const all = { ...notes, ...json };
  const keys = [...new Set([...own, ...noted])].filter((key) => isSet(all[key]));
  const unknown = keys.filter((key) => !Object.hasOwn(RULES, key));
  if (unknown.length > 0) throw lacking(unknown);
  for (const key of keys) RULES[key](builder, all[key], all);
  // Sums and ratios of digits from 0 are not those of values from 1.
  const hasArithmetic = builder.constraints.length > 0 || builder.groups.some(({ sum }) => sum);
  if (builder.symbols && hasArithmetic) throw puzzleError('format', 'text.rulesFromZero', {});
}

/**
 * Whether it has drawings of the setter's own. An extension also draws the rules that it adds.
 * @type {(json: Json, squares: Json[]) => boolean}
 */
function hasDrawings(json, squares) {
  /** @param {Json} item */
  const isOwn = (item) =>
    !item.fromConstraint && !item.isNewConstraint && isSet(item.cells ?? item.lines);
  const hasColouredCell = squares.some(({ c }) => isSet(c));
  return hasColouredCell || DRAWINGS.some((key) => itemsOf(json[key]).some(isOwn));
}

/**
 * Throws unless the grid has one solution, which agrees with the `given` one if there is any.
 * @type {(grid: Grid, description: string, given: unknown) => Work<void>}
 */
function* checkingNoRuleIsMissing(grid, description, given) {
  const { status, solution } = yield* judging(grid, { steps: STEPS });
  const digits = typeof given === 'string' ? [...given] : given;
  const own = Array.isArray(digits) && digits.length === grid.cells.length ? digits : [];
  const first = grid.symbols[0] === '0' ? 0 : 1;
  /** @type {(digit: unknown, cell: number) => boolean} The link's solution may have blanks. */
  const agrees = (digit, cell) =>
    !numberOf(digit) || numberOf(digit) === first + (solution?.[cell] ?? 0) - 1;
  if (solution && own.every(agrees)) return;
  const params = { quote: excerpt(description.replace(/\s+/g, ' '), 400) };
  if (status === 'timeout') throw puzzleError('format', 'text.furtherRuleUnknown', params);
  throw puzzleError('format', description ? 'text.furtherRule' : 'text.furtherDrawing', params);
}

/** @type {(json: Json, rules: Rules) => Grid | Unproven} */
export function readFpuzzlesJson(json, rules) {
  const rows = Array.isArray(json.grid) ? json.grid : [];
  const builder = new Builder(rows.length);
  if (!rows.every((row) => Array.isArray(row) && row.length === rows.length)) throw damaged();
  const squares = rows.flat().map((square) => (isRecord(square) ? square : {}));
  const notes = notesOf(json);
  addSquares(squares, builder);
  addRules(json, notes, builder);
  const grid = builder.finish(rules);

  const texts = [json.ruleset, notes.rules].flat().filter((text) => typeof text === 'string');
  const description = texts.join(' ').trim();
  if (!description && !hasDrawings(json, squares)) return grid;
  const solution = json.solution ?? notes.solution;
  return { ...grid, proving: () => checkingNoRuleIsMissing(grid, description, solution) };
}

/**
 * @param {string} packed
 * @returns {unknown} Nothing, if it is damaged.
 */
function unpack(packed) {
  const tooLarge = () => puzzleError('too-large', 'text.largeLink', {});
  if (packed.length > MAX_PACKED) throw tooLarge();
  let text = '';
  try {
    text = decompressFromBase64(decodeURIComponent(packed).replaceAll(' ', '+')) ?? '';
    if (text.length <= MAX_UNPACKED) return JSON.parse(text);
  } catch {
    return undefined;
  }
  throw tooLarge();
}

/** @type {import('./index.js').LinkReader} */
export function readFpuzzlesLink(text, rules) {
  const packed = LINK.exec(text)?.[1];
  if (!packed) return undefined;
  const json = unpack(packed);
  if (!isRecord(json)) throw damaged();
  return readFpuzzlesJson(json, rules);
}
