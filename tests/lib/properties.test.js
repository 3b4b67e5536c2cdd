import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conflicts, count, solutions, solve } from '../../web/lib/index.js';
import { expectedStatus } from '../support/answers.js';
import { readSet } from '../support/puzzles.js';
import { permuted, seeded } from '../support/random.js';
import { hasClash, isSolution, referenceSolutions } from '../support/reference.js';

const LIMIT = 40;

/** Part of a shuffled full grid, with a random clue added half of the time. */
function randomGrid(box, diagonal, percent, random) {
  const size = box[0] * box[1];
  const symbols = Array.from({ length: size }, (_, k) => k + 1);
  const [full] = solutions({ size, box, diagonal, symbols, cells: new Uint8Array(size * size) });
  const grid = permuted(full, random);
  grid.cells = grid.cells.map((value) => (random(100) < percent ? value : 0));
  if (random(2)) grid.cells[random(size * size)] = 1 + random(size);
  return grid;
}

function take(limit, iterable) {
  const taken = [];
  for (const item of iterable) if (taken.push(item) === limit) break;
  return taken;
}

for (const [box, percent, rounds] of [
  [[2, 2], 25, 100],
  [[1, 5], 30, 40],
  [[2, 3], 33, 60],
  [[4, 2], 40, 30],
  [[3, 3], 38, 80],
  [[3, 4], 50, 15],
  [[4, 4], 57, 10],
  [[4, 5], 65, 6],
]) {
  test(`the solver agrees with the reference on random grids with ${box.join('x')} boxes`, () => {
    const random = seeded(percent);
    for (let round = 0; round < rounds; round++) {
      const grid = randomGrid(box, round % 2 === 1, percent, random);
      const expected = referenceSolutions(grid, LIMIT);
      const found = take(LIMIT, solutions(grid)).map(({ cells }) => cells);
      assert.equal(new Set(found.map(String)).size, expected.length);
      assert.ok(found.every((cells) => isSolution(grid, cells)));
      assert.equal(solve(grid).status, expectedStatus({ grid, count: expected.length }));
      assert.equal(conflicts(grid).length > 0, hasClash(grid));
      assert.equal(count(grid, { limit: LIMIT }).count, expected.length);
    }
  });
}

test('permuting a puzzle keeps its count', () => {
  const random = seeded(1);
  for (const { grid, count: expected } of ['counts', 'counts-diagonal', '9-hard'].flatMap((name) =>
    readSet(name),
  )) {
    for (let round = 0; round < 5; round++) {
      assert.deepEqual(count(permuted(grid, random)), { count: expected, exact: true });
    }
  }
});

test('permuted traps keep their verdicts, and their solutions are all different', () => {
  const random = seeded(2);
  for (const entry of readSet('traps')) {
    for (let round = 0; round < 5; round++) {
      const grid = round ? permuted(entry.grid, random) : entry.grid;
      assert.equal(solve(grid).status, expectedStatus(entry));
      const found = take(grid.size > 9 ? 5 : 100, solutions(grid));
      assert.equal(new Set(found.map(({ cells }) => String(cells))).size, found.length);
      assert.ok(found.every(({ cells }) => isSolution(grid, cells)));
    }
  }
});

test('iterators that take turns, with other calls between, list what each lists alone', () => {
  const entries = readSet('counts').filter((entry) => entry.count > 1);
  const alone = entries.map(({ grid }) => [...solutions(grid)]);
  const iterators = entries.map(({ grid }) => solutions(grid));
  const longest = Math.max(...alone.map(({ length }) => length));
  for (let turn = 0; turn <= longest; turn++) {
    iterators.forEach((iterator, i) => assert.deepEqual(iterator.next().value, alone[i][turn]));
    assert.equal(solve(entries[turn % entries.length].grid).status, 'multiple');
  }
});
