// The public API of `sudoku-wasm/element`. Importing it defines <sudoku-solver>.

import type { Grid, Puzzle, Result } from './index.js';

/** In `clues`, typing fills and moves on. In `play`, the clues are locked. */
export type Mode = 'clues' | 'play';

/** `replace` is another puzzle or a fresh start, and `browse` a step through a file. */
export type Cause = 'edit' | 'replace' | 'browse' | 'undo' | 'redo';

/** Value 0 erases. A `mark` is written or rubbed out, and a `hint` is an entry that was given. */
export interface Move {
  kind: 'entry' | 'mark' | 'hint';
  cell: number;
  value: number;
}

/** What the work has beyond its grid. It is plain JSON. */
export interface Memo {
  /** Each symbol that was typed as a clue but is not in the alphabet, after its cell. */
  strays: [cell: number, symbol: string][];
  /** While there are mistakes, a link to the grid before the first. Check my work goes back to it. */
  checkpoint?: string | undefined;
}

export interface SudokuSolverEventMap extends Omit<HTMLElementEventMap, 'change'> {
  /** The person changed the grid, a stray or the mode. Setting a property or an attribute does not fire it. */
  change: CustomEvent<{ puzzle: Grid; mode: Mode; cause: Cause; id: number }>;
  /** The player changed one cell. */
  move: CustomEvent<Move & { puzzle: Grid }>;
  /** The player's entries have just filled the grid, and all fit. */
  complete: CustomEvent<{ puzzle: Grid }>;
  /** The clues now shown have been checked. */
  verdict: CustomEvent<Result & { puzzle: Grid }>;
}

export class SudokuSolver extends HTMLElement {
  /** A copy, with entries and marks. A value that is no puzzle shows a message, and changes nothing. */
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

  /** Unless this is set with it, a puzzle opens in `play` if it has entries or marks. */
  get mode(): Mode;
  set mode(value: Mode | null | undefined);

  /** Store it with `puzzle`, and set the two together, to bring back all of the work. */
  get memo(): Memo;
  set memo(value: Memo | null | undefined);

  /** Names the piece of work shown. Edits keep it, another puzzle gets another, and undo restores it. */
  readonly workId: number;

  /** Whether it is a puzzle to play, with no way to change the clues. Mirrors the `readonly` attribute. */
  readOnly: boolean;

  /** The verdict on the grid now shown; `null` while it is being checked. */
  readonly result: Result | null;

  /** Reads text or a file of one puzzle or many, as if the person had pasted or dropped it. */
  open(source: string | File | DataTransfer): void;

  /** Shows a message under the verdict until the next change. A `warning` stays until it is dismissed. */
  notify(text: string, tone?: 'info' | 'error' | 'warning'): void;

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
