// The main tables: every contender on every set, with every answer checked.

import assert from 'node:assert/strict';
import { gridOf, lineOf } from '../support/puzzles.js';
import { permuted, seeded } from '../support/random.js';
import { isSolution, unitsOf } from '../support/reference.js';
import { printTable, quantile } from './table.js';

const WARM_UP_MS = 300;

function check({ name, firstOnly, answers }, entries, grids) {
  const units = unitsOf(grids[0]);
  entries.forEach(({ known, count, line }, i) => {
    const blame = `${name} is wrong on a permutation of ${line}`;
    if (known) assert.equal(answers[i].count, Math.min(count ?? 2, firstOnly ? 1 : 2), blame);
    if (answers[i].count === 0) return;
    assert.ok(isSolution(grids[i], gridOf(answers[i].solution).cells, units), blame);
  });
}

/** Each round permutes the set anew, and all contenders take their turn on it. */
async function raceSet(arena, set, entries, rounds) {
  const { size, diagonal } = entries[0].grid;
  const random = seeded(1);
  const sample = entries.slice(0, size > 9 ? 3 : 1000).map(({ line }) => line);
  for (
    let round = 0, start = performance.now();
    round < 3 || performance.now() - start < WARM_UP_MS;
    round++
  ) {
    await arena.run(sample.join('\n'), { size, diagonal });
  }
  const heats = [];
  for (let round = 0; round < rounds; round++) {
    const grids = entries.map(({ grid }) => permuted(grid, random));
    heats.push(await arena.run(grids.map(lineOf).join('\n'), { size, diagonal }));
    for (const result of heats[round]) check(result, entries, grids);
  }
  const [unit, scale] = size > 9 ? ['ms', 1] : ['µs', 1000];
  // The middle round, so that one disturbance from outside does not decide a ratio.
  const mean = (i, field) =>
    quantile(
      heats.map((heat) => heat[i][field]),
      0.5,
    ) / entries.length;
  return heats[0].map(({ name }, i) => {
    const times = heats.flatMap((heat) => heat[i].times ?? []);
    return {
      Set: i === 0 ? set : '',
      Solver: name,
      [`Mean, ${unit}`]: mean(i, 'ms') * scale,
      Ratio: mean(i, 'ms') / mean(0, 'ms'),
      '99th': quantile(times, 0.99) * scale,
      Worst: quantile(times, 1) * scale,
      Nodes: mean(i, 'nodes') || NaN,
    };
  });
}

export async function race(arena, sets, rounds) {
  const [small, large] = [[], []];
  for (const [set, entries] of sets) {
    const rows = await raceSet(arena, set, entries, rounds);
    (entries[0].grid.size > 9 ? large : small).push(...rows);
  }
  printTable(`Up to 9x9, in ${arena.name}`, small);
  printTable(`Above 9x9, in ${arena.name}`, large);
}
