// Typing as one reads. The keyboard and the keypad both come through here.

/** @import { Model, Snapshot } from '../state/model.js' */

/**
 * What changes when the cell under the cursor gets a value. Revealed cells outlive a new clue that
 * agrees with their solution, since it is still the only one.
 * @param {Model} model
 * @param {number} value
 * @returns {Partial<Snapshot>}
 */
function withValue({ present: { grid, cursor, answers } }, value) {
  const agrees = answers?.kind === 'revealed' && answers.solution[cursor] === value;
  const cells = grid.cells.with(cursor, value);
  return { grid: { ...grid, cells }, answers: agrees ? answers : null, source: null };
}

/**
 * @param {Model} model
 * @param {number} value
 */
function put(model, value) {
  if (model.grid.cells[model.present.cursor] !== value) model.commit(withValue(model, value));
}

/** @param {Model} model */
function advance(model) {
  const next = model.present.cursor + 1;
  const fits = next < model.grid.cells.length;
  model.moveTo(fits ? next : next - 1);
  model.lastKey = fits ? 'advanced' : 'ended';
}

/**
 * Fills the cell and moves on.
 * @param {Model} model
 * @param {number} value 0 leaves it blank.
 */
export function enter(model, value) {
  if (model.lastKey === 'began') advance(model);
  // A blank too many must not wipe out the last cell.
  if (value || model.lastKey !== 'ended') put(model, value);
  advance(model);
}

/**
 * Takes one character. Where a symbol is the start of a longer one, as 1 is of 12, the cursor waits
 * for the next character.
 * @param {Model} model
 * @param {string} character
 * @returns {boolean} Whether the character means anything in this grid.
 */
export function type(model, character) {
  const { grid, cursor } = model.present;
  const exact = grid.symbols.map(String);
  const capitals = exact.map((symbol) => symbol.toUpperCase());
  const caseMatters = new Set(capitals).size < grid.size;
  const symbols = caseMatters ? exact : capitals;
  const typed = caseMatters ? character : character.toUpperCase();

  if (model.lastKey === 'began') {
    const longer = symbols.indexOf(symbols[grid.cells[cursor] - 1] + typed) + 1;
    if (longer) model.amend(withValue(model, longer));
    if (longer || typed === ' ') {
      advance(model);
      return true;
    }
  }

  const value = symbols.indexOf(typed) + 1;
  if (!value && !' .0'.includes(typed)) return false;
  if (value && symbols.some((symbol) => symbol !== typed && symbol.startsWith(typed))) {
    if (model.lastKey === 'began') advance(model);
    // Always a step, even over the same value, for the second digit to amend.
    model.commit(withValue(model, value));
    model.lastKey = 'began';
  } else {
    enter(model, value);
  }
  return true;
}

/**
 * Takes back the last cell typed. On a clue that the person moved to, it erases that one.
 * @param {Model} model
 */
export function backspace(model) {
  const { grid, cursor } = model.present;
  const stepsBack = model.lastKey === 'advanced' || !grid.cells[cursor];
  model.moveTo(stepsBack ? Math.max(cursor - 1, 0) : cursor);
  put(model, 0);
}

/** @param {Model} model */
export function erase(model) {
  model.moveTo(model.present.cursor);
  put(model, 0);
}

/**
 * Goes to the start of the next row, unless typing has just wrapped to this one.
 * @param {Model} model
 */
export function endRow(model) {
  const { grid, cursor } = model.present;
  const column = cursor % grid.size;
  const next = cursor - column + grid.size;
  const stays = next === grid.cells.length || (column === 0 && model.lastKey === 'advanced');
  model.moveTo(stays ? cursor : next);
}
