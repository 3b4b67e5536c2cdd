// The public API of `sudoku-wasm`. The source is type-checked against these declarations.
// Cells are named by index, row by row from 0. A value is 1..size, the rank of a symbol.

/** Plain data, which survives `structuredClone`. */
export interface Grid {
  /** Cells in a row: 4 to 25. */
  size: number;
  box: [rows: number, columns: number];
  /** Whether both main diagonals hold each symbol once, too. */
  diagonal: boolean;
  /** The caller's own alphabet; numbers for an array of numbers. */
  symbols: (string | number)[];
  /** Row by row; 0 is blank, and k is `symbols[k - 1]`. */
  cells: Uint8Array;
}

export type Cell = string | number | null;

/** A grid, text in any layout, a flat array of cells, an array of rows, or one string a row. */
export type Puzzle = Grid | string | readonly Cell[] | readonly (readonly Cell[])[];

export interface ReadOptions {
  /** The alphabet in order, in place of the one guessed. */
  symbols?: string | readonly (string | number)[] | undefined;
  /** The shape of a box, in place of the usual one for the size. */
  box?: readonly [rows: number, columns: number] | undefined;
  diagonal?: boolean | undefined;
}

export interface Options extends ReadOptions {
  /** Milliseconds; 10,000 by default. `Infinity` waits for the answer. */
  timeout?: number | undefined;
}

export interface CountOptions extends Options {
  /** Counting stops here; 1,000,000 by default. */
  limit?: number | undefined;
}

/** Clues in one unit that have the same value. */
export interface Conflict {
  unit: 'row' | 'column' | 'box' | 'diagonal';
  value: number;
  cells: number[];
}

export type Result =
  | { status: 'unique'; solution: Grid; conflicts: [] }
  | { status: 'multiple'; solution: Grid; conflicts: [] }
  | { status: 'unsolvable'; solution: null; conflicts: [] }
  | { status: 'conflict'; solution: null; conflicts: Conflict[] }
  | { status: 'timeout'; solution: Grid | null; conflicts: [] };

export type Status = Result['status'];

export interface Count {
  count: number;
  /** False where the limit or the timeout stopped the count. */
  exact: boolean;
}

export interface Batch extends Iterable<Result> {
  readonly length: number;
  readonly totals: Record<Status, number>;
  /** The result for one puzzle. As for an array, a negative index counts from the end. */
  at(index: number): Result | undefined;
  /** The puzzle that `at(index)` answers. */
  puzzleAt(index: number): Grid | undefined;
}

/** One edit that leaves exactly one solution. */
export interface Repair {
  kind: 'change' | 'remove' | 'swap' | 'diagonal';
  /** The cells edited: one, two for `swap`, none for `diagonal`. */
  cells: number[];
  /** The mended puzzle. */
  grid: Grid;
}

export type Technique =
  | 'hidden single'
  | 'naked single'
  | 'pointing'
  | 'claiming'
  | 'naked pair'
  | 'hidden pair'
  | 'naked triple'
  | 'hidden triple'
  | 'naked quad'
  | 'hidden quad'
  | 'x-wing'
  | 'swordfish'
  | 'jellyfish'
  | 'xy-wing'
  | 'xyz-wing'
  | 'w-wing'
  | 'single-digit chain'
  | 'alternating chain'
  | 'contradiction';

export interface Step {
  technique: Technique;
  /** The cells that form the pattern; those of a wing or a chain are in order. */
  cells: number[];
  /** Every cell of the units in which the step counts the places for a value, ascending. */
  area: number[];
  eliminations: { cell: number; value: number }[];
  /** The reasoning, in the grid's own symbols. */
  text: string;
}

export interface Hint {
  cell: number;
  value: number;
  /** In order; the last one fills the cell. */
  steps: Step[];
}

export type Level = 'easy' | 'medium' | 'hard' | 'expert';

export interface Rating {
  /** That of the hardest technique needed. */
  level: Level;
  /** That technique's rank, 1 to 19, plus 0.01 for each further sweep of it; 0 for a full grid. */
  score: number;
  /** Those used, easiest first. */
  techniques: Technique[];
}

export interface GenerateOptions extends Options {
  /** 9 by default, or what `box` or `symbols` implies. */
  size?: number | undefined;
  /** `medium` by default, and `easy` below size 6. */
  level?: Level | undefined;
  /** Of the pattern that the clues form; `rotational` by default. */
  symmetry?: 'none' | 'rotational' | 'mirror' | 'diagonal' | undefined;
  /** The same seed gives the same puzzle. Without one, each call gives a new puzzle. */
  seed?: number | string | undefined;
}

export type Style = 'line' | 'grid' | 'csv';

export type ErrorCode =
  | 'empty' // no puzzle in the input
  | 'shape' // a wrong number of rows or cells
  | 'symbol' // a cell that is neither blank nor in the alphabet
  | 'ambiguous' // two readings; an option settles it
  | 'several' // several puzzles where one was expected
  | 'format' // a known format that is not read
  | 'too-large'
  | 'type' // an argument of the wrong type
  | 'option'
  | 'timeout'
  | 'conflict' // a unique puzzle is needed, but two clues clash
  | 'unsolvable' // ... but there is no solution
  | 'multiple' // ... but there are several
  | 'level' // a level that the size cannot reach
  | 'unsupported'; // WebAssembly SIMD is missing or forbidden here

/** The message names the cause and the place, counting rows and columns from 1. */
export class PuzzleError extends Error {
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  readonly code: ErrorCode;
}

/** Finds a solution, and proves whether it is the only one. */
export function solve(puzzle: Puzzle, options?: Options): Result;

/** Lists solutions lazily. The timeout applies to each one. */
export function solutions(puzzle: Puzzle, options?: Options): Generator<Grid, void, undefined>;

export function count(puzzle: Puzzle, options?: CountOptions): Count;

/** The clues that clash. No search: an empty list does not promise a solution. */
export function conflicts(puzzle: Puzzle, options?: Options): Conflict[];

/** Solves every puzzle in a text or an array. The timeout applies to each puzzle. */
export function solveBatch(puzzles: string | readonly Puzzle[], options?: Options): Batch;

/** Reads exactly one puzzle. */
export function parse(puzzle: Puzzle, options?: Options): Grid;

/** Reads every puzzle in a text. */
export function parseAll(text: string, options?: Options): Grid[];

/** Writes a grid in its own symbols; as one line by default. */
export function format(grid: Grid, style?: Style): string;

/** The grid's symbols row by row, with `null` for a blank. */
export function toRows(grid: Grid): Cell[][];

/** For each cell, the values that it takes in some solution: none, if there is no solution. */
export function candidates(puzzle: Puzzle, options?: Options): number[][];

/** Every single edit that leaves exactly one solution, likelier slips first. */
export function repairs(puzzle: Puzzle, options?: Options): Repair[];

/** The simplest deductions that fill one more cell of a unique puzzle; `null` for a full grid. */
export function hint(puzzle: Puzzle, options?: Options): Hint | null;

/** How hard a unique puzzle is for a person. */
export function rate(puzzle: Puzzle, options?: Options): Rating;

/** Makes a puzzle with exactly one solution. */
export function generate(options?: GenerateOptions): Grid;
