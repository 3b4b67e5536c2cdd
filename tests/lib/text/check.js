// Runs the reader's seeded properties. CASES and SEED make a longer or a different run.

import fc from 'fast-check';

const numRuns = Number(process.env.CASES ?? 500);
const seed = Number(process.env.SEED ?? 1);

export const check = (...parts) =>
  fc.assert(fc.property(...parts), { seed, numRuns, includeErrorInReport: true });

export const index = fc.noBias(fc.nat());
export const pick = (items, i) => items[i % items.length];
