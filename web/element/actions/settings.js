// Changing the size, the alphabet or the rules. While a grid is as it was read, a new size or alphabet
// corrects the reading.

import { alphabetName, alphabetsFor, valueIn } from '../../core/alphabets.js';
import { emptyGrid } from '../../core/grid.js';
import { FEATURES } from '../features/index.js';
import { addedRules, clueCount, symbolOf, symbolsUsed, withSymbols } from '../grids.js';
import { applyMove } from '../state/moves.js';
import { solveAgain } from './collections.js';
import { openText, tryParse } from './reading.js';
import { startOver } from './starting.js';

/** @import { Grid, ReadOptions } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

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
    const read = tryParse(source.text, options);
    if (!read) return false;
    // A text with blanks already has a mark for them, so its zeros must not turn blank too.
    const hasBlanks = grid.cells.includes(0);
    if (read.size === grid.size && hasBlanks && clueCount(read) < clueCount(grid)) return false;
  }
  const rules = options.symbols ? addedRules(grid) : { diagonal: grid.diagonal };
  openText(model, { ...source, options: { ...options, ...rules } });
  return true;
}

/**
 * Changes which rules hold, for the rest of an open file too.
 * @param {Model} model
 * @param {Grid} grid
 */
export function setRules(model, grid) {
  model.edit(grid, { source: model.present.source });
  solveAgain(model);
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
    let empty = emptyGrid(box[0] * box[1], { box, diagonal: grid.diagonal });
    for (const { resize } of FEATURES) empty = resize?.(grid, empty) ?? empty;
    startOver(model, empty);
  }
}

/**
 * @param {Model} model
 * @param {Grid['symbols']} symbols
 */
export function setSymbols(model, symbols) {
  if (readAgain(model, { box: model.grid.box, symbols })) return;
  // Each alphabet is applied to what was typed, so trying one and going back changes nothing.
  const typed = model.present.relabelled ?? model.grid;
  const strays = new Map(model.present.strays);
  let grid = withSymbols(typed, symbols);
  for (const [cell, stray] of strays) {
    const value = valueIn(symbols, stray);
    if (value && strays.delete(cell)) grid = applyMove(grid, { kind: 'clue', cell, value });
  }
  const missing = symbolsUsed(typed).find((symbol) => !valueIn(symbols, symbol));
  model.edit(grid, { strays, relabelled: missing ? typed : null });
  if (!missing) return;
  const now = symbolOf(grid, valueIn(typed.symbols, missing));
  model.notify(
    `${alphabetName(symbols)} has no ${missing}, so all were renamed: ${missing} is ${now}.`,
  );
}

/**
 * An alphabet that has every symbol typed, strays included.
 * @param {Model} model
 */
export function alphabetForStrays({ present: { grid, strays } }) {
  const typed = [...symbolsUsed(grid), ...strays.values()];
  return alphabetsFor(grid.size).find((symbols) => typed.every((text) => valueIn(symbols, text)));
}
