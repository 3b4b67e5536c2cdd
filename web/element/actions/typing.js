// Keys that fill cells. The keyboard and the keypad both come through here. In Clues the cursor
// moves on as one reads, and in Play it stays.

import { alphabetName, BLANKS, BLANKS_OR_SYMBOLS, valueIn } from '../../core/alphabets.js';
import { sameGrid, valuesOf } from '../grids.js';
import { applyMove } from '../state/moves.js';

/** @import { Grid } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { Move } from '../state/moves.js' */

/** These leave a blank, unless they are symbols. */
export const BLANK_KEYS = [...` ·?${BLANKS}${BLANKS_OR_SYMBOLS}`];

/**
 * Makes a move at the cursor.
 * @param {Model} model
 * @param {Move['kind']} kind
 * @param {number} value
 * @param {object} [how]
 * @param {Grid} [how.redoing] The grid before the last move, which this one takes the place of.
 * @param {boolean} [how.mayBeRedone] Takes a step even if nothing changes.
 * @param {string} [how.stray] Holds the cell's place, as what was typed there.
 */
function makeMove(model, kind, value, { redoing, mayBeRedone, stray } = {}) {
  const { cursor: cell, isTyped } = model.present;
  const grid = applyMove(redoing ?? model.grid, { kind, cell, value });
  const strays = new Map(model.present.strays);
  const hadStray = strays.delete(cell);
  if (stray) strays.set(cell, stray);
  const isIdle = sameGrid(grid, model.grid);
  if (isIdle && !stray && !hadStray && !mayBeRedone) return;
  model.edit(grid, { strays, isTyped: isTyped || kind === 'clue' }, redoing ? 'amend' : 'commit');
  if (kind !== 'clue' && !isIdle) model.announce({ kind, cell, value });
}

/**
 * @param {Model} model
 * @returns {Move['kind']}
 */
const kindOfMove = ({ mode, pencil }) => (mode === 'clues' ? 'clue' : pencil ? 'mark' : 'entry');

/**
 * Ends the typing of a cell. In Clues the cursor moves on.
 * @param {Model} model
 */
export function advance(model) {
  const { grid, cursor } = model.present;
  if (model.mode === 'play') return model.moveTo(cursor);
  const fits = cursor + 1 < grid.cells.length;
  model.moveTo(fits ? cursor + 1 : cursor);
  model.lastKey = { did: fits ? 'advanced' : 'ended' };
}

/**
 * Gets ready for a new symbol, or says why the cell cannot take one.
 * @param {Model} model
 */
function makeRoom(model) {
  if (model.lastKey?.did === 'began') advance(model);
  const { grid, cursor } = model.present;
  const kind = kindOfMove(model);
  if (model.lastKey?.did === 'ended') {
    model.notify('That is one symbol too many: the last cell is typed already.', 'error');
  } else if (kind !== 'clue' && grid.cells[cursor]) {
    model.notify(model.readOnly ? 'That is a clue.' : 'That is a clue. Change it under Clues.');
  } else if (kind === 'mark' && valuesOf(grid)[cursor]) {
    model.notify('Erase the entry to write marks there.');
  } else {
    return true;
  }
  return false;
}

/**
 * @param {Model} model
 * @param {number} value
 */
export function enter(model, value) {
  if (!makeRoom(model)) return;
  makeMove(model, kindOfMove(model), value);
  advance(model);
}

/**
 * Moves on, and leaves the cell as it is.
 * @param {Model} model
 */
export function skip(model) {
  if (model.lastKey?.did === 'began') advance(model);
  advance(model);
}

/** @param {Model} model */
function leaveBlank(model) {
  if (model.mode === 'play') return erase(model);
  if (model.lastKey?.did === 'began') advance(model);
  // A blank too many must not wipe out the last cell.
  if (model.lastKey?.did !== 'ended') enter(model, 0);
}

/**
 * A clue from another alphabet keeps its cell, so that the rest do not shift and none is lost.
 * @param {Model} model
 * @param {string} character
 */
function typeStray(model, character) {
  const stray = character.toUpperCase();
  if (model.mode === 'play') {
    model.notify(`${stray} is not one of ${alphabetName(model.grid.symbols)}.`);
  } else if (makeRoom(model)) {
    makeMove(model, 'clue', 0, { stray });
    advance(model);
  }
}

/**
 * Takes one character. Where a symbol is the start of a longer one, as 1 is of 12, the cursor waits
 * for the next character. Other punctuation than a blank ends the wait, as a comma does in a text.
 * @param {Model} model
 * @param {string} character
 */
export function type(model, character) {
  const { grid, lastKey } = model;
  const value = valueIn(grid.symbols, character);
  const longer = lastKey?.did === 'began' && valueIn(grid.symbols, lastKey.text + character);
  const mayGoOn = grid.symbols.some((s) => `${s}`.length > 1 && `${s}`.startsWith(character));
  if (longer) {
    makeMove(model, kindOfMove(model), longer, { redoing: lastKey.before });
    advance(model);
  } else if (value && mayGoOn) {
    if (!makeRoom(model)) return;
    makeMove(model, kindOfMove(model), value, { mayBeRedone: true });
    model.lastKey = { did: 'began', text: character, before: grid };
  } else if (value) {
    enter(model, value);
  } else if (BLANK_KEYS.includes(character)) {
    leaveBlank(model);
  } else if (/[\p{L}\p{N}]/u.test(character)) {
    typeStray(model, character);
  } else if (lastKey?.did === 'began') {
    advance(model);
  }
}

/**
 * Empties the cell. In Play that is its entry, or else its marks.
 * @param {Model} model
 */
export function erase(model) {
  const { grid, cursor } = model.present;
  model.moveTo(cursor);
  if (model.mode === 'clues') makeMove(model, 'clue', 0);
  else makeMove(model, grid.entries?.[cursor] ? 'entry' : 'mark', 0);
}

/**
 * Takes back the last cell typed. On a cell that the person moved to, it erases that one alone.
 * @param {Model} model
 */
export function backspace(model) {
  const { grid, cursor, strays } = model.present;
  if (model.mode === 'play') return erase(model);
  const previous = Math.max(cursor - 1, 0);
  const did = model.lastKey?.did;
  if (!did && !valuesOf(grid)[cursor] && !strays.has(cursor)) return model.moveTo(previous);
  if (did === 'advanced' || did === 'erased') model.moveTo(previous);
  erase(model);
  model.lastKey = { did: 'erased' };
}

/**
 * Goes to the start of the next row, unless typing has just wrapped to this one.
 * @param {Model} model
 */
export function endRow(model) {
  const { grid, cursor } = model.present;
  const column = cursor % grid.size;
  const next = cursor - column + grid.size;
  const did = model.lastKey?.did;
  if (did === 'ended') return;
  if (did === 'began' && next === grid.cells.length) return advance(model);
  const stays = next === grid.cells.length || (column === 0 && did === 'advanced');
  model.moveTo(stays ? cursor : next);
}
