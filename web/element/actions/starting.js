// Starting afresh: an empty grid, the example, or a new puzzle.

import { emptyGrid } from '../../core/grid.js';
import { generate } from '../../lib/async.js';
import { parse } from '../../lib/index.js';
import { kindName, kindsOf } from '../wording/grid.js';

/** @import { Grid, Level, PuzzleError } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/** From Wikipedia's article on Sudoku. */
const EXAMPLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/** Some large kinds would take hours to make, and nothing tells them apart beforehand. */
const MAKING_SECONDS = 20;

/**
 * @param {Model} model
 * @param {Grid} grid An empty one.
 */
export function startOver(model, grid) {
  const { hasWork } = model;
  model.load(grid);
  if (hasWork) model.notify('Undo brings back the last grid.');
}

/** @param {Model} model */
export const openExample = (model) => model.load(parse(EXAMPLE));

/** @param {Model} model */
export function clear(model) {
  const { grid, collection, answers } = model.present;
  if (!model.hasWork && !collection && !answers) return;
  const { size, box, symbols, diagonal, extra } = grid;
  startOver(model, { ...emptyGrid(size, { box, symbols, diagonal }), ...(extra && { extra }) });
}

/**
 * @param {Grid} grid
 * @param {Level} level
 * @param {PuzzleError['code']} code
 */
function whyNotMade(grid, level, code) {
  const name = `${kindName(grid)} puzzle`;
  if (code === 'level') return `No ${name} is ${level}. Choose an easier level.`;
  const limit = code === 'timeout' ? ` in ${MAKING_SECONDS} seconds` : '';
  const easier = level === 'easy' ? '' : 'an easier level, ';
  return `No ${level} ${name} was found${limit}. Try ${easier}a smaller size or fewer rules.`;
}

/**
 * @param {Model} model
 * @param {Level} level
 */
export function newPuzzle(model, level) {
  const { size, box, symbols, extra } = model.grid;
  // Cages and regions are made afresh. Windows, or whatever units take their place, are kept.
  const kind = kindsOf(model.grid).filter((name) => name !== 'windoku');
  const options = { size, box, symbols, extra, kind, level, timeout: 1000 * MAKING_SECONDS };
  /** @param {PuzzleError} error */
  const refused = ({ code }) => model.notify(whyNotMade(model.grid, level, code), 'error');
  model.tasks.run(
    'request',
    'Making a puzzle',
    (control) => generate({ ...options, ...control }),
    (grid) => model.load(grid, { mode: 'play' }),
    { refused },
  );
}
