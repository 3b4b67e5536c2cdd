import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { solve } from '../../web/lib/index.js';
import { isSolution } from '../support/reference.js';
import { readVariants, turned, variantSets } from '../support/variants.js';

const folder = join(process.env.CORPUS, 'variants');
const TURNS = [3, 5, 6];
const MIRRORS = [1, 2, 4, 7];

for (const set of variantSets(folder)) {
  test(`every puzzle of ${set} gets its solution, also turned and mirrored`, () => {
    for (const [index, entry] of readVariants(set, folder).entries()) {
      for (const way of [0, TURNS[index % 3], MIRRORS[index % 4]]) {
        const { name, grid, solution } = turned(entry, way);
        const result = solve(grid);
        assert.equal(result.status, 'unique', name);
        assert.deepEqual(result.solution.cells, solution, name);
      }
    }
  });
}

test('the slow grids that have a known status get it', () => {
  const lines = readFileSync(join(process.env.CORPUS, 'hard/slow-grids.jsonl'), 'utf8').match(
    /.+/g,
  );
  const known = lines.map((line) => JSON.parse(line)).filter((record) => record.status);
  assert.ok(known.length > 0);
  for (const { name, grid, status } of known) {
    const result = solve(grid, { timeout: Infinity });
    assert.equal(result.status, status, name);
    if (result.solution) assert.ok(isSolution(grid, result.solution.cells), name);
  }
});

test('every stage of entering an everyday killer cage by cage gets a solution', () => {
  for (const { name, grid } of readVariants('killer-everyday', folder)) {
    for (let entered = 1; entered <= grid.cages.length; entered++) {
      const stage = { ...grid, cages: grid.cages.slice(0, entered) };
      const { status, solution } = solve(stage);
      assert.match(status, /unique|multiple/, name);
      assert.ok(isSolution(stage, solution.cells), name);
    }
  }
});
