// Defines <sudoku-solver>. On a server there is no registry, and importing this does nothing.

import { SudokuSolver } from './element.js';

if (globalThis.customElements && !customElements.get('sudoku-solver')) {
  customElements.define('sudoku-solver', SudokuSolver);
}

export { SudokuSolver };
