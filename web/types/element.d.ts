// The public API of `sudoku-wasm/element`. Importing it defines <sudoku-solver>.

import type { Grid, Puzzle, Result } from './index.js';

export interface SudokuSolverEventMap extends Omit<HTMLElementEventMap, 'change'> {
  /** The person changed the grid. Setting a property or an attribute does not fire it. */
  change: CustomEvent<{ puzzle: Grid }>;
  /** The grid now shown has been checked. */
  verdict: CustomEvent<Result & { puzzle: Grid }>;
}

export class SudokuSolver extends HTMLElement {
  /** A copy of the clues. A value that is no puzzle shows a message, and leaves the grid alone. */
  get puzzle(): Grid;
  set puzzle(value: Puzzle | null | undefined);

  /** Cells in a row. Another size gives an empty grid. */
  get size(): number;
  set size(value: number | `${number}` | null | undefined);

  /** The alphabet in order. A string has one character a symbol, or commas between symbols. */
  get symbols(): (string | number)[];
  set symbols(value: string | readonly (string | number)[] | null | undefined);

  /** Whether both main diagonals hold each symbol once, too. */
  diagonal: boolean;

  /** Whether the clues are locked. Mirrors the `readonly` attribute. */
  readOnly: boolean;

  /** The verdict on the grid now shown; `null` while it is being checked. */
  readonly result: Result | null;

  /** Reads text or a file of one puzzle or many, as if the person had pasted or dropped it. */
  open(source: string | File | DataTransfer): void;

  /** Shows a message under the verdict until the next change. */
  notify(text: string, tone?: 'info' | 'error'): void;

  /** Moves the focus to the grid. */
  focus(options?: FocusOptions): void;

  addEventListener<K extends keyof SudokuSolverEventMap>(
    type: K,
    listener: (this: SudokuSolver, event: SudokuSolverEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;

  removeEventListener<K extends keyof SudokuSolverEventMap>(
    type: K,
    listener: (this: SudokuSolver, event: SudokuSolverEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-solver': SudokuSolver;
  }
}
