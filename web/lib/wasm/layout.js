// The enums of c/sudoku.h in their order, and the byte offsets in its results, which c/wasm.c pins.

/** `sudoku_status`, and then the one that only the wrapper gives. */
export const STATUSES = /** @type {const} */ ([
  'unsolvable',
  'unique',
  'multiple',
  'conflict',
  'timeout',
]);
export const TIMED_OUT = 4;
export const UNIT_KINDS = /** @type {const} */ (['row', 'column', 'box', 'diagonal']);
export const EDIT_KINDS = /** @type {const} */ (['diagonal', 'swap', 'change', 'remove']);
export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'expert']);
export const SYMMETRIES = /** @type {const} */ (['none', 'rotational', 'mirror', 'diagonal']);

export const BATCH = { done: 0, statuses: 4, grids: 8 };
/** Both `sudoku_listing` and `sudoku_generated`. */
export const MAYBE_GRID = { found: 0, cells: 4 };
export const CONFLICTS = { count: 0, conflicts: 4, stride: 56 };
/** The results below all begin with these. */
export const PROGRESS = { done: 0, total: 4 };
export const CANDIDATES = { values: 8 };
export const REPAIRS = { count: 8, edits: 12, stride: 8 };
export const HINT = { status: 8, stepCount: 12, steps: 16, marks: 1040 };
export const RATING = { status: 8, level: 12, score: 16, sweeps: 20 };
