// The pictures of $CORPUS/pictures that training never sees, and drawn ones in fonts that it never sees.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { outcomesOf, ratesOf } from '../scan/rates.js';
import { setsOf } from '../scan/sets.js';

const sets = setsOf(join(process.env.CORPUS, 'pictures'));
const all = [];

for (const [name, measure, least] of [
  ['harder', 'grids', 0.75],
  ['dashed killers', 'grids', 0.85],
  ['coloured killers', 'grids', 0.8],
  ['jigsaws', 'grids', 0.9],
  ['diagonals and windows', 'grids', 0.8],
  ['newspaper', 'grids', 0.95],
  ['pencilled', 'grids', 0.8],
  ['screens', 'grids', 0.9],
  ['nonsense', 'cells', 0.99],
  ['drawn apps', 'grids', 0.95],
  ['drawn killers', 'grids', 0.8],
  ['drawn hex', 'grids', 0.95],
]) {
  test(`${name}: at least ${100 * least}% of the ${measure} are right`, async () => {
    const outcomes = await outcomesOf(sets[name]());
    all.push(...outcomes);
    const rate = ratesOf(outcomes)[measure];
    const misses = outcomes.filter(({ wrong }) => wrong.length).map(({ file }) => file);
    assert.ok(rate >= least, `${rate} are right; wrong are ${misses.join(', ')}`);
  });
}

test('doubts point at nine in ten misread grids, and are few in right ones', () => {
  const { misread, flagged, medianDoubts } = ratesOf(all);
  assert.ok(flagged >= 0.9 * misread, `${flagged} of ${misread}`);
  assert.ok(medianDoubts <= 2);
});
