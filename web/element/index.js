// Defines <sudoku-solver>. On a server there is no registry, and importing this does nothing.

import { SudokuSolver as Implementation } from './element.js';

/** @type {typeof import('../types/element.js').SudokuSolver} */
export const SudokuSolver = Implementation;

if (globalThis.customElements && !customElements.get('sudoku-solver')) {
  customElements.define('sudoku-solver', SudokuSolver);
}
