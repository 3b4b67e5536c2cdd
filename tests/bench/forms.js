// Every way into the library: each form of input, each function, sync and async, at several sizes.
// A checkout is `{ sync, async }`, its two entry points. Ours is the first, and a baseline the second.

import assert from 'node:assert/strict';
import { FORMS } from './inputs.js';
import { overBaseline, printTable } from './table.js';
import { timeInTurns } from './timing.js';

const EVERYDAY = {
  '4x4': { size: 4, level: 'easy', count: 40 },
  '6x6': { size: 6, level: 'easy', count: 40 },
  '9x9': { size: 9, level: 'medium', count: 40 },
  '16x16': { size: 16, level: 'medium', count: 8 },
  '25x25': { size: 25, level: 'easy', count: 2 },
};

async function firstOfAsync(items) {
  for await (const item of items) return item;
}

/** Takes an item and ends the iterator, as a loop with `break` does. */
function first(items) {
  if (Symbol.asyncIterator in items) return firstOfAsync(items);
  for (const item of items) return item;
}

const callOf = (name) => (library, input) => library[name](input);

/** Each takes an entry point and a puzzle. */
const FUNCTIONS = {
  ...Object.fromEntries(
    [
      'solve',
      'count',
      'conflicts',
      'clashes',
      'parse',
      'candidates',
      'pencilMarks',
      'check',
      'hint',
      'rate',
    ].map((name) => [name, callOf(name)]),
  ),
  solutions: (library, input) => first(library.solutions(input)),
  'solutions, left open': (library, input) => library.solutions(input).next(),
  walkthrough: (library, input) => first(library.walkthrough(input)),
  trace: (library, input) => first(library.trace(input)),
  solveBatch: (library, input) => library.solveBatch([input]),
};

const WRITERS = {
  '`toRows`': (library, grid) => library.toRows(grid),
  ...Object.fromEntries(
    ['line', 'grid', 'csv', 'link'].map((style) => [
      `\`format\`, ${style}`,
      (library, grid) => library.format(grid, style),
    ]),
  ),
};

export async function forms(checkouts, rounds) {
  const { generate, format, parse } = checkouts[0].sync;
  const sets = Object.entries(EVERYDAY).map(([name, { count, ...options }]) => [
    name,
    Array.from({ length: count }, (_, seed) => generate({ ...options, seed })),
  ]);
  const nines = new Map(sets).get('9x9');
  const allForms = Object.entries({ ...FORMS, Link: (grid) => format(grid, 'link') });

  async function time(call, inputs, entry = 'sync', among = checkouts) {
    const calls = among.map((checkout) => (input) => call(checkout[entry], input));
    return overBaseline(await timeInTurns(calls, inputs, { rounds, ms: 10 }));
  }
  async function bySize(heading, timeSet) {
    const row = { ...heading };
    // One warm-up is too short for the compiler, and the first column would pay for that.
    await timeSet(nines);
    for (const [name, grids] of sets) row[name] = await timeSet(grids);
    return row;
  }

  const readers = [];
  for (const [Input, write] of allForms) {
    for (const [, [grid]] of sets) assert.deepEqual(parse(write(grid)).cells, grid.cells);
    readers.push(await bySize({ Input }, (grids) => time(FUNCTIONS.solve, grids.map(write))));
  }
  printTable('`solve`, by the form of its input: microseconds', readers);

  const functions = [];
  for (const [label, call] of Object.entries(FUNCTIONS)) {
    const [name] = label.split(',');
    for (const entry of ['sync', 'async'].filter((entry) => name in checkouts[0][entry])) {
      const heading = {
        Function: label.replace(name, '`$&`') + (entry === 'async' ? ', async' : ''),
      };
      const among = checkouts.filter((checkout) => name in checkout[entry]);
      functions.push(await bySize(heading, (grids) => time(call, grids, entry, among)));
    }
  }
  for (const [Function, call] of Object.entries(WRITERS)) {
    functions.push(await bySize({ Function }, (grids) => time(call, grids)));
  }
  printTable('Each function, on a Grid: microseconds', functions);

  const crossed = [];
  for (const [Input, write] of allForms) {
    const row = { Input };
    for (const name of [
      'count',
      'conflicts',
      'candidates',
      'check',
      'hint',
      'rate',
      'solveBatch',
    ]) {
      row[`\`${name}\``] = await time(FUNCTIONS[name], nines.map(write), 'sync', [checkouts[0]]);
    }
    crossed.push(row);
  }
  printTable('Other functions at 9x9, by the form of their input: microseconds', crossed);
}
