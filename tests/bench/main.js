// `make bench ARGS="..."`. docs/performance.md describes the arguments.

import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { FIXTURES, readSet, setNames } from '../support/puzzles.js';
import { browserArena, nodeArena } from './arenas.js';
import { assist } from './assist.js';
import { counting, scaling, startUp } from './costs.js';
import { benchPage } from './page.js';
import { race } from './race.js';
import { tails } from './tails.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: 'string', multiple: true, default: [] },
    command: { type: 'string', multiple: true, default: [] },
    only: { type: 'string', default: 'node,tails,costs,assist' },
    sets: { type: 'string', default: '' },
    rounds: { type: 'string', default: '9' },
  },
});
const folder = positionals[0] ?? FIXTURES;
const peers = values.peer.map((path) => resolve(path));

const all = new Map(setNames(folder).map((name) => [name, readSet(name, folder)]));
const sizeOf = (entries) => entries[0]?.grid.size;
const sets = [...all].filter(
  ([name, entries]) =>
    name.match(values.sets) && new Set(entries.map(({ grid }) => grid.size)).size === 1,
);

/** The plain set of a size whose puzzles are the everyday kind, or else the first. */
function sampleSet(size) {
  const plain = sets.filter(([, entries]) => sizeOf(entries) === size && !entries[0].diagonal);
  return plain.find(([name]) => /17clue|everyday|minimal/.test(name)) ?? plain[0];
}

async function raceIn(arena) {
  try {
    await race(arena, sets, Number(values.rounds));
  } finally {
    await arena.close();
  }
}

const PARTS = {
  node: async () => raceIn(await nodeArena(peers, values.command)),
  chromium: async () => raceIn(await browserArena('chromium', peers)),
  firefox: async () => raceIn(await browserArena('firefox', peers)),
  tails: () => tails(all.get('traps') ?? []),
  assist: () => assist(folder),
  page: () => benchPage(folder),
  costs() {
    const samples = [9, 16].map(sampleSet).filter(Boolean);
    const lines = samples.map(([, entries]) => entries[0].line);
    counting(lines);
    startUp(lines);
    for (const [name, entries] of samples.filter(([, entries]) => sizeOf(entries) === 9)) {
      scaling(
        name,
        entries.map(({ line }) => line),
      );
    }
  },
};

console.log(`${cpus()[0].model}, ${cpus().length} cores`);
for (const part of values.only.split(',')) {
  if (!PARTS[part]) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}`);
  await PARTS[part]();
}
