// This checkout against another, in one run. Each row is a use that has been made faster, or a set
// that must not get slower. A checkout is `{ folder, sync }`, with its main entry.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { variantSets } from '../support/variants.js';
import { commandOf, MILLION, timeCommands } from './command.js';
import { FORMS } from './inputs.js';
import { meanOf, printTable, sumOf } from './table.js';
import { timed, timeInTurns } from './timing.js';
import { raceVariants, readRecords, solverOf } from './variants.js';

/** A case is `[name, unit, measure]`, and `measure` gives a time for each of the checkouts. */
function formCases({ checkouts, rounds, sampleSet }) {
  const gridsOf = (size) =>
    sampleSet(size)[1]
      .slice(0, 300)
      .map(({ grid }) => grid);
  const [nines, hexes] = [gridsOf(9), gridsOf(16)];
  const solutions = nines.map((grid) => checkouts[0].sync.solve(grid).solution);
  const roundTrip = ({ solve, toRows }, rows) => toRows(solve(rows).solution);
  const solveText = ({ solve }, text) => assert.equal(solve(text).status, 'unique');
  const cases = [
    [
      '9x9 rows of characters, `solve`, `toRows`',
      roundTrip,
      nines.map(FORMS['Rows of characters']),
    ],
    ['Hex rows of numbers, `solve`, `toRows`', roundTrip, hexes.map(FORMS['Rows of numbers'])],
    ['`format`, one line', ({ format }, grid) => format(grid), solutions],
    ['`solve` of a drawn grid', solveText, nines.map(FORMS.Drawn)],
    ['`solve` of a CSV', solveText, nines.map(FORMS.CSV)],
  ];
  return cases.map(([name, call, inputs]) => {
    const calls = checkouts.map(
      ({ sync }) =>
        (input) =>
          call(sync, input),
    );
    return [name, 'µs', () => timeInTurns(calls, inputs, { rounds, ms: 50 })];
  });
}

function commandCases({ checkouts, rounds, longRounds, sampleSet, cpu }) {
  const commands = checkouts.map(({ folder }) => commandOf(folder));
  function seconds(lines, rounds) {
    const times = timeCommands(commands, sampleSet(9)[1], rounds, lines);
    return times.map(({ processor, clock }) => (cpu ? processor : clock));
  }
  return [
    ['The command on a million lines', 's', () => seconds(MILLION, longRounds)],
    ['The command on ten lines', 's', () => seconds(10, rounds)],
  ];
}

function setCases({ checkouts, rounds, sets }) {
  return sets.map(([name, entries]) => {
    const text = entries.map(({ line }) => line).join('\n');
    const { diagonal } = entries[0];
    const calls = checkouts.map(
      ({ sync }) =>
        () =>
          sync.solveBatch(text, { diagonal }),
    );
    const measure = async () => {
      const times = await timeInTurns(calls, [text], { rounds });
      return times.map((time) => time / entries.length);
    };
    return [`\`${name}\``, 'µs', measure];
  });
}

function variantCases({ checkouts, rounds, data }) {
  const folder = join(data, 'variants');
  const solvers = checkouts.map(({ folder, sync }) => solverOf(folder, sync));
  return (existsSync(folder) ? variantSets(folder) : []).map((set) => [
    `\`${set}\``,
    'ms',
    () => raceVariants(solvers, readRecords(set, folder), rounds).map(meanOf),
  ]);
}

/** Only the grids that have their `seconds`: the baseline may never finish the others. */
function slowGridCases({ checkouts, data }) {
  const file = join(data, 'hard/slow-grids.jsonl');
  if (!existsSync(file)) return [];
  const records = readFileSync(file, 'utf8')
    .match(/.+/g)
    .map((line) => JSON.parse(line));
  const timedOnes = records.filter(({ seconds }) => seconds !== null);
  function secondsFor(library, { name, call, grid, status }) {
    const [ms, result] = timed(() => library[call](grid, { timeout: Infinity }));
    assert.equal(result.status, status, name);
    return ms / 1000;
  }
  const total = ({ sync }) => sumOf(timedOnes.map((record) => secondsFor(sync, record)));
  return [[`${timedOnes.length} slow grids, in total`, 's', () => checkouts.map(total)]];
}

function generateCase({ checkouts, longRounds }) {
  const seeds = [...Array(4 * longRounds).keys()];
  const options = { size: 6, kind: 'killer', level: 'expert', timeout: Infinity };
  const mean = ({ sync }) =>
    meanOf(seeds.map((seed) => timed(() => sync.generate({ ...options, seed }))[0]));
  return ['`generate`, expert 6x6 killer', 'ms', () => checkouts.map(mean)];
}

export async function baseline(settings) {
  assert.equal(settings.checkouts.length, 2, 'Name the other checkout with --baseline');
  const cases = [
    ...formCases(settings),
    ...commandCases(settings),
    ...slowGridCases(settings),
    generateCase(settings),
    ...setCases(settings),
    ...variantCases(settings),
  ];
  const rows = [];
  for (const [name, Unit, measure] of cases.filter(([name]) => name.match(settings.rows))) {
    const [own, other] = await measure();
    rows.push({ Case: name, Unit, Now: own, Baseline: other, 'Times as fast': other / own });
  }
  printTable('Against the baseline', rows);
}
