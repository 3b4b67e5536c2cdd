// The signs that a reading of a table has the wrong shape. With any of them, it must be proper.

import { clashes } from './draft.js';
import { cluesOf, isAlwaysBlank, isEmpty, isSequence, joined } from './tokens.js';

export const MARGIN = 'an empty row or column at the edge could be a margin or part of the grid';
export const UNEVEN = 'the spacing is uneven, so the cells could be parts of different grids';
export const CLASH =
  'the clues clash, as if a row is missing or doubled, or labels were taken for clues';
const LABELS = 'the first row or column could be labels, with a row or column missing';

/**
 * A clash is a typo, and left to the solver, unless there is a sign that the shape is wrong.
 * @type {(draft: import('./draft.js').Draft, grid: string[][], runsOn: boolean, table: import('./table.js').Table) => string}
 */
export function doubtAbout(draft, grid, runsOn, { rows, rules, isSheet, passed, doubt }) {
  const { size, tokens } = draft;
  const isDoubled = grid.some((row, i) => `${row}` === `${grid[i - 1]}` && cluesOf(row).length);
  const hasLabels = [grid[0], grid[size - 1], grid.map((row) => row[0])].some(isSequence);
  const hasOthers = rows.length > size || /^\W*\w\w?(?:[,;\t]|$)/.test(passed.at(-1)?.text ?? '');
  const isSuspect = hasLabels || runsOn || (isDoubled && hasOthers);
  if (isSuspect && (hasOthers || !rules.size) && clashes(draft)) return CLASH;
  const isBegun = cluesOf(tokens).length <= 2 * size || !cluesOf(joined(grid.slice(-2)))[0];
  if (hasLabels && !rules.size && size > 6 && !isBegun) return LABELS;

  /** @param {(cells: string[]) => unknown} test */
  const leavesOut = (test) =>
    rows.filter((row) => test(row.cells)).length > grid.filter(test).length;
  // A margin, or the empty row under a title, may have taken the place of a lost row.
  const [top, bottom] = [isEmpty(grid[0]), isEmpty(grid[size - 1])];
  const isShifted =
    (top && passed.some(({ text }) => text)) || ((top || bottom) && leavesOut(isEmpty));
  // A lone line of the grid's own blanks may be a row too many, and no frame.
  const blank = rows.length === size + 1 && tokens.find(isAlwaysBlank);
  const hasExtra = blank && leavesOut((cells) => cells.every((cell) => cell === blank));
  return doubt || ((isSheet ? isShifted : hasExtra) ? MARGIN : '');
}
