// Times hints, ratings, repairs, candidates and generation.

import { candidates, generate, hint, rate, repairs } from '../../web/lib/index.js';
import { readSet, setNames } from '../support/puzzles.js';
import { seeded } from '../support/random.js';
import { hasClash } from '../support/reference.js';
import { slipped } from '../support/slips.js';
import { timed } from './heat.js';
import { figure, printTable, quantile } from './table.js';

const SETS = {
  '9-minimal': 200,
  '9-top1465': 200,
  '9-hardest': 200,
  '9-diagonal': 100,
  '16-minimal': 30,
};
const SEEDS = { 9: 101, 16: 11, 25: 3 };
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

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
  const times = inputs.map((input) => timed(() => call(input))[0]);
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
export function assist(folder) {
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
