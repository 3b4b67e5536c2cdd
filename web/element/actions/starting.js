// Starting afresh: an empty grid, the example, or a new puzzle.

import { emptyGrid } from '../../core/grid.js';
import { generate } from '../../lib/async.js';
import { parse } from '../../lib/index.js';
import { isEmpty } from '../grids.js';
import { kindsOf } from '../wording/grid.js';

/** @import { Grid, Level } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/** From Wikipedia's article on Sudoku. */
const EXAMPLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/**
 * @param {Model} model
 * @param {Grid} grid An empty one.
 */
export function startOver(model, grid) {
  const hadWork = !isEmpty(model.grid);
  model.load(grid);
  if (hadWork) model.notify('Undo brings back the last grid.');
}

/** @param {Model} model */
export const openExample = (model) => model.load(parse(EXAMPLE));

/** @param {Model} model */
export function clear(model) {
  const { grid, strays, collection, answers } = model.present;
  if (isEmpty(grid) && !strays.size && !collection && !answers) return;
  const { size, box, symbols, diagonal, extra } = grid;
  startOver(model, { ...emptyGrid(size, { box, symbols, diagonal }), ...(extra && { extra }) });
}

/**
 * @param {Model} model
 * @param {Level} level
 */
export function newPuzzle(model, level) {
  const { size, box, symbols, extra } = model.grid;
  // Cages and regions are made afresh. Windows, or whatever units take their place, are kept.
  const kind = kindsOf(model.grid).filter((name) => name !== 'windoku');
  model.tasks.run(
    'request',
    'Making a puzzle',
    (control) => generate({ size, box, symbols, extra, kind, level, ...control }),
    (grid) => model.load(grid, { mode: 'play' }),
    {
      refused: () =>
        model.notify(`No ${size}×${size} puzzle is ${level}. Choose an easier level.`, 'error'),
    },
  );
}
