// Changing the size, alphabet or rule, and starting afresh. While a grid is as it was read, a new
// setting corrects the reading.

import { generate } from '../../lib/async.js';
import { clueCount, emptyGrid, withSymbols } from '../grids.js';
import { openText, tryParse } from './opening.js';

/** @import { Grid, Level, ReadOptions } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @param {Grid} grid An empty one.
 */
function startOver(model, grid) {
  const hadClues = clueCount(model.grid) > 0;
  model.load(grid);
  if (hadClues) model.notify('Undo brings back the last grid.');
}

/**
 * Reads the grid's source again with other options, where it can be read that way.
 * @param {Model} model
 * @param {ReadOptions} options
 * @returns {boolean} Whether it did.
 */
function readAgain(model, options) {
  const { grid, source, collection } = model.present;
  if (!source) return false;
  if (!collection) {
    const read = tryParse(source, options);
    if (!read) return false;
    // A text with blanks already has a mark for them, so its zeros must not turn blank too.
    const hasBlanks = grid.cells.includes(0);
    if (read.size === grid.size && hasBlanks && clueCount(read) < clueCount(grid)) return false;
  }
  openText(model, { ...source, options: { ...options, diagonal: grid.diagonal } });
  return true;
}

/**
 * @param {Model} model
 * @param {Grid['box']} box
 */
export function setBox(model, box) {
  const { grid, collection } = model.present;
  if (`${box}` === `${grid.box}`) return;
  if (box[0] * box[1] === grid.size) {
    if (!readAgain(model, { box, symbols: grid.symbols })) model.edit({ ...grid, box });
  } else if (collection || !readAgain(model, { box })) {
    startOver(model, emptyGrid(box, grid.diagonal));
  }
}

/**
 * @param {Model} model
 * @param {Grid['symbols']} symbols
 */
export function setSymbols(model, symbols) {
  const { grid } = model;
  if (!readAgain(model, { box: grid.box, symbols })) model.edit(withSymbols(grid, symbols));
}

/**
 * @param {Model} model
 * @param {boolean} diagonal
 */
export function setDiagonal(model, diagonal) {
  const { grid, source, collection } = model.present;
  model.commit({ grid: { ...grid, diagonal }, answers: null });
  // The totals and answers of a file depend on the rule.
  if (!source || !collection) return;
  openText(model, { ...source, options: { ...source.options, diagonal } });
}

/** @param {Model} model */
export function clear(model) {
  const { grid } = model;
  startOver(model, { ...grid, cells: new Uint8Array(grid.cells.length) });
}

/**
 * @param {Model} model
 * @param {Level} level
 */
export function newPuzzle(model, level) {
  const { size, box, symbols, diagonal } = model.grid;
  model.tasks.run(
    'request',
    'Making a puzzle',
    (control) => generate({ size, box, symbols, diagonal, level, ...control }),
    (grid) => model.load(grid),
  );
}
