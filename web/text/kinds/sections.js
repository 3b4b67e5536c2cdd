// What drawings and sheets share: the walk through their lines.
//
//   Puzzle 1          A title, or a puzzle on one line, ends a section of rows.
//   5 3 . | . 7 .
//   ------+------     Empty lines and ruled lines are gaps. A section's widest gaps stand between
//   6 . . | 1 9 5     grids if its first or last part is a whole grid, and otherwise between bands.
//
// `format` writes a link above rows that cannot show their own rules. Such rows only repeat the link.

import { PuzzleError } from '../../messages/error.js';
import { isRuledLine } from '../cut.js';
import { attempt, entriesOf, excerpt, onLine, puzzleError } from '../errors.js';
import { linesOf } from '../lines.js';
import { unmistakablePuzzlesOn } from '../one-line.js';
import { inGroups, tokensOf } from '../tokens.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Grid } from '../../types/core.js' */
/** @import { Draft } from '../draft.js' */
/** @import { Entries } from '../reader.js' */

/**
 * @typedef {object} SectionRow
 * @property {string[]} cells
 * @property {string} text
 * @property {number} line
 * @property {number} emptyLines Those since the row before.
 * @property {number} ruledGap The gap that ruled lines make since then.
 *
 * @typedef {object} Layout How rows are written.
 * @property {(text: string, rules: Rules) => string[] | 'empty' | 'ruled' | 'title'} cut One line.
 * @property {(rows: SectionRow[], rules: Rules) => Draft[] | undefined} read The grids of rows.
 * @property {(rows: SectionRow[], rules: Rules) => PuzzleError} explain Why they are none.
 */

/** A long section is ended early, at an empty line after more rows than any band has. */
const LONG_SECTION = 1000;
const MORE_THAN_A_BAND = 7;
const MAX_ROWS = 200_000;

/** A line with a letter, other than a row of cells, or with a long run of cells. */
const MAY_HOLD_PUZZLE = /[a-z#]|[^\s,;|]{27}/i;

/**
 * How wide a gap each line makes. An empty line parts more than any frame does, and `=======` more
 * than the `---+---` between two bands.
 */
const GAP = { emptyLine: 10, plainRule: 3, frameRule: 1 };

/** @param {SectionRow} row */
const gapAbove = ({ emptyLines, ruledGap }) => GAP.emptyLine * emptyLines + ruledGap;

/** @param {SectionRow[]} rows */
function splitAtWidestGaps(rows) {
  const widest = rows.reduce((most, row, i) => (i ? Math.max(most, gapAbove(row)) : most), 1);
  const starts = [...rows.keys()].filter((i) => i === 0 || gapAbove(rows[i]) === widest);
  return starts.map((start, i) => rows.slice(start, starts[i + 1]));
}

/**
 * The parts of a section, if its widest gaps stand between grids. Nothing, if between bands.
 * @param {SectionRow[]} rows
 * @param {Draft[]} whole What the rows are if read together.
 * @param {(part: SectionRow[]) => Draft[] | PuzzleError | undefined} read
 */
function separateGrids(rows, whole, read) {
  const hasEmptyLine = rows.some((row, i) => i > 0 && row.emptyLines > 0);
  const parts = whole.length === 1 && !hasEmptyLine ? [] : splitAtWidestGaps(rows);
  // A header may stand apart from its grid.
  if (parts.length < 2 || (whole.length === 1 && parts[0].length === 1)) return undefined;
  /** @param {SectionRow[]} part */
  function isGrid(part) {
    // One grid with a row too few and one with a row too many must not be read as two good ones.
    if (whole.length > 1 && part.length > whole[0].size / 2 + 1) return true;
    const drafts = part.length >= 4 ? read(part) : undefined;
    return drafts instanceof PuzzleError || Boolean(drafts?.length);
  }
  return isGrid(parts[0]) || isGrid(parts[parts.length - 1]) ? parts : undefined;
}

/** @type {(rows: SectionRow[], title: string, layout: Layout, rules: Rules) => Entries} */
function* readSection(rows, title, layout, rules) {
  if (rows.length === 0) return;
  /** @param {SectionRow[]} some */
  const read = (some) => attempt(() => layout.read(some, rules));
  const whole = read(rows);
  const parts = separateGrids(rows, Array.isArray(whole) ? whole : [], read);
  if (parts) {
    for (const part of parts) yield* readSection(part, title, layout, rules);
    return;
  }
  const drafts = whole ?? layout.explain(rows, rules);
  if (drafts instanceof PuzzleError) yield onLine(drafts, rows[0].line);
  else for (const puzzle of drafts) yield { puzzle, line: puzzle.lines?.[0] ?? 1, title };
}

/** @type {(text: string, rules: Rules) => (Draft | Grid)[]} JSON must not pass for a title. */
function puzzlesAmongRows(text, rules) {
  if (/^[\s[]*\{\s*"/.test(text))
    throw puzzleError('format', 'text.noPuzzleOnLine', { quote: excerpt(text) });
  return unmistakablePuzzlesOn(text, rules);
}

/** @param {string} text A row without its frame. */
const onlyCells = (text) => text.replace(/[\s|,;"]/g, '');

/** @param {Grid} grid Its rows as `format` writes them, last row first. */
const rowsToRepeat = (grid) =>
  inGroups(tokensOf(grid, '.'), grid.size)
    .map((row) => row.join(''))
    .reverse();

/**
 * @param {string} source
 * @param {Rules} rules
 * @param {Layout} layout
 * @param {number} [firstLine]
 * @returns {Entries}
 */
export function* readSections(source, rules, layout, firstLine) {
  /** @type {SectionRow[]} */
  let rows = [];
  /** @type {string[]} */
  let repeated = [];
  let title = '';
  let emptyLines = 0;
  let ruledGap = 0;
  let rowsSinceEmptyLine = 0;

  function endSection() {
    const entries = readSection(rows, title, layout, rules);
    rows = [];
    rowsSinceEmptyLine = 0;
    return entries;
  }

  for (const { text, number: line } of linesOf(source, firstLine)) {
    if (line % 1000 === 0) yield;
    if (repeated.length > 0) {
      if (isRuledLine(text)) continue;
      if (onlyCells(text) === repeated.pop()) continue;
      repeated = [];
    }
    const entries = MAY_HOLD_PUZZLE.test(text)
      ? entriesOf(() => puzzlesAmongRows(text, rules), line, title)
      : [];
    if (entries.length > 0) {
      yield* endSection();
      yield* entries;
      const [first] = entries;
      repeated = 'puzzle' in first && 'cells' in first.puzzle ? rowsToRepeat(first.puzzle) : [];
      continue;
    }

    const cells = layout.cut(text, rules);
    if (cells === 'ruled') {
      ruledGap += /[|+:]/.test(text) ? GAP.frameRule : GAP.plainRule;
    } else if (cells === 'title') {
      yield* endSection();
      title = text;
    } else if (cells === 'empty') {
      if (rows.length > LONG_SECTION && rowsSinceEmptyLine >= MORE_THAN_A_BAND) yield* endSection();
      emptyLines++;
      rowsSinceEmptyLine = 0;
    } else {
      rows.push({ cells, text, line, emptyLines, ruledGap });
      emptyLines = ruledGap = 0;
      if (!isRuledLine(text)) rowsSinceEmptyLine++;
      if (rows.length > MAX_ROWS)
        throw puzzleError('too-large', 'text.manyRows', { most: MAX_ROWS });
    }
  }
  yield* endSection();
}
