// One step of undo. A snapshot is never changed, so steps share whatever they have in common.

import { endsEarly, hasProgress, sameGrid, valuesOf } from '../grids.js';

/** @import { Mode } from '../../types/element.js' */
/** @import { Grid, ReadOptions } from '../../types/index.js' */
/** @import { Collection } from './collection.js' */

/**
 * The solver's answers on the board: `values` has 0 for a cell that shows none.
 * @typedef {{ kind: 'solution', values: Uint8Array, index: number }
 *   | { kind: 'certain', values: Uint8Array }} Answers
 *
 * A pasted text or a file, and how it is to be read.
 * @typedef {{ text: string, name: string, options?: ReadOptions }} Source
 *
 * @typedef {object} Snapshot
 * @property {number} id Names the piece of work. Edits keep it, and another puzzle gets another.
 * @property {Grid} grid
 * @property {Mode} mode
 * @property {number} cursor
 * @property {Map<number, string>} strays What was typed as a clue but is not in the alphabet.
 * @property {string | undefined} checkpoint The host's link to the grid before the first mistake.
 * @property {Answers | null} answers
 * @property {boolean} isTyped Whether the clues are being typed, as against read or made.
 * @property {Source | null} source What the grid was read from, while it is unedited.
 * @property {Grid | null} relabelled The grid before its symbols were renamed, while it is unedited.
 * @property {Collection | null} collection
 */

let lastId = 0;

/**
 * A new piece of work.
 * @param {Grid} grid
 * @param {Partial<Snapshot>} [rest]
 * @returns {Snapshot}
 */
export function freshSnapshot(grid, rest) {
  return {
    id: ++lastId,
    grid,
    mode: hasProgress(grid) ? 'play' : 'clues',
    cursor: resumingCell(grid, rest),
    strays: new Map(),
    checkpoint: undefined,
    answers: null,
    isTyped: false,
    source: null,
    relabelled: null,
    collection: null,
    ...rest,
  };
}

/**
 * Whether two steps have the same things written in their cells, under the same rules.
 * @param {Snapshot} a
 * @param {Snapshot} b
 */
export const sameWriting = (a, b) =>
  sameGrid(a.grid, b.grid) && `${[...a.strays]}` === `${[...b.strays]}`;

/**
 * Where the next key does no harm: after the last clue if they stop early, and else on a blank.
 * @param {Grid} grid
 * @param {Partial<Snapshot>} [rest]
 */
function resumingCell(grid, { mode, strays } = {}) {
  const cells = valuesOf(grid).map((value, cell) => value || (strays?.has(cell) ? 1 : 0));
  if (mode !== 'play' && endsEarly({ ...grid, cells })) return cells.findLastIndex(Boolean) + 1;
  return Math.max(cells.indexOf(0), 0);
}
