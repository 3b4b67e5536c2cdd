// Times hints, ratings, repairs, candidates and generation.

import { candidates, generate, hint, rate, repairs, solve } from '../../web/lib/index.js';
import { FIXTURES, readSet, setNames } from '../support/puzzles.js';
import { seeded } from '../support/random.js';
import { hasClash } from '../support/reference.js';
import { figure, printTable, quantile } from './table.js';

const SETS = { '9-top1465': 200, '9-hardest': 200, '9-diagonal': 100, '16-minimal': 30 };
const SEEDS = { 9: 101, 16: 11, 25: 3 };
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/** For each kind of repair, how to make the slip that it undoes. `drop` leaves a clue out. */
const SLIPS = {
  change: ({ cells }, cell, value) => cells[cell] && (cells[cell] = value),
  remove: ({ cells }, cell, value) => (cells[cell] ||= value),
  swap({ cells, size }, cell, value) {
    const other = cell + (value % 2 && (cell + 1) % size ? 1 : size);
    if (other < cells.length) [cells[cell], cells[other]] = [cells[other], cells[cell]];
  },
  diagonal: (grid) => (grid.diagonal = !grid.diagonal),
  drop: ({ cells }, cell) => (cells[cell] = 0),
};

/** A copy of a unique puzzle with one slip, after which it is not unique. */
export function slipped(puzzle, kind, random) {
  for (;;) {
    const grid = structuredClone(puzzle);
    SLIPS[kind](grid, random(grid.cells.length), 1 + random(grid.size));
    if (solve(grid).status !== 'unique') return grid;
  }
}

/** A clash would point straight at the slip, and leave little to time. */
function hiddenSlip(puzzle, kind, random) {
  const grid = slipped(puzzle, kind, random);
  return hasClash(grid) ? hiddenSlip(puzzle, kind, random) : grid;
}

/** The position at which a puzzle gets its longest hint. */
function hardestPosition(puzzle) {
  const grid = structuredClone(puzzle);
  let hardest = { effort: 0 };
  for (let next; (next = hint(grid)); grid.cells[next.cell] = next.value) {
    const effort = next.steps.flatMap((step) => [step, ...step.eliminations]).length;
    if (effort > hardest.effort) hardest = { effort, grid: structuredClone(grid) };
  }
  return hardest.grid;
}

/** Milliseconds, as "median (worst)". */
function time(inputs, call) {
  call(inputs[0]);
  const times = inputs.map((input) => {
    const start = performance.now();
    call(input);
    return performance.now() - start;
  });
  return `${figure(quantile(times, 0.5))} (${figure(quantile(times, 1))})`;
}

function timeSet(name, folder) {
  const random = seeded(5);
  const puzzles = readSet(name, folder)
    .slice(0, SETS[name])
    .map(({ grid }) => grid);
  const [changed, dropped] = ['change', 'drop'].map((kind) =>
    puzzles.map((puzzle) => hiddenSlip(puzzle, kind, random)),
  );
  return {
    set: name,
    'first hint': time(puzzles, hint),
    'longest hint': time(puzzles.map(hardestPosition), hint),
    rate: time(puzzles, rate),
    'repairs, wrong clue': time(changed, repairs),
    'repairs, lost clue': time(dropped, repairs),
    'candidates, lost clue': time(dropped, candidates),
  };
}

function timeLevels(size) {
  const seeds = [...Array(SEEDS[size]).keys()];
  const timeLevel = (level) => [level, time(seeds, (seed) => generate({ size, level, seed }))];
  return { size, ...Object.fromEntries(LEVELS.map(timeLevel)) };
}

/** Prints two tables; the first is for those of the sets that the folder has. */
export function assist(folder = FIXTURES) {
  const names = setNames(folder).filter((name) => name in SETS);
  printTable(
    'Assistance: median (worst) milliseconds',
    names.map((name) => timeSet(name, folder)),
  );
  printTable(
    'Generating: median (worst) milliseconds',
    Object.keys(SEEDS).map(Number).map(timeLevels),
  );
}
