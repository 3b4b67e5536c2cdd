import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, generate, parse, repairs, solve } from '../../web/lib/index.js';
import { slipped } from '../support/slips.js';
import { gridOf, lineOf, readSet } from '../support/puzzles.js';
import { seeded, shuffled } from '../support/random.js';
import { referenceSolutions } from '../support/reference.js';
import { blankGrid, randomCages, randomRegions } from '../support/variants.js';

const isUnique = (grid) => referenceSolutions(grid, 2).length === 1;
const ascending = (cells) => cells.toSorted((a, b) => a - b);
const cagesOf = ({ cages }) => cages?.map(({ sum, cells }) => `${sum}:${ascending(cells)}`);
const keyOf = ({ kind, cells, grid }) =>
  `${kind} ${cells} ${lineOf(grid)} ${grid.diagonal} ${cagesOf(grid)} ${grid.regions}`;

function* cageEdits(grid) {
  const { size, cages } = grid;
  for (const [index, { sum, cells }] of cages.entries()) {
    for (let other = 1; sum && other <= (size * (size + 1)) / 2; other++) {
      const edited = { ...grid, cages: cages.with(index, { sum: other, cells }) };
      if (other !== sum) yield { kind: 'sum', cells: ascending(cells), grid: edited };
    }
  }
  const cageOf = (cell) => cages.find(({ cells }) => cells.includes(cell));
  for (const cell of grid.cells.keys()) {
    const sides = [cell % size ? cell - 1 : cell, (cell + 1) % size ? cell + 1 : cell];
    const around = [...sides, cell - size, cell + size].filter((other) => other in grid.cells);
    for (const target of new Set(around.map(cageOf))) {
      const moved = cages.map((cage) => ({
        sum: cage.sum,
        cells: cage === target ? [...cage.cells, cell] : cage.cells.filter((each) => each !== cell),
      }));
      if (
        target === cageOf(cell) ||
        moved.some(({ cells }) => !cells.length || cells.length > size)
      )
        continue;
      yield { kind: 'cage', cells: [cell], grid: { ...grid, cages: moved } };
    }
  }
}

function* allEdits(grid) {
  const { size, cells } = grid;
  yield { kind: 'diagonal', cells: [], grid: { ...grid, diagonal: !grid.diagonal } };
  if (grid.cages) yield* cageEdits(grid);
  for (const [cell, clue] of cells.entries()) {
    for (let value = 0; clue && value <= size; value++) {
      const edited = { ...grid, cells: cells.with(cell, value) };
      if (value !== clue) yield { kind: value ? 'change' : 'remove', cells: [cell], grid: edited };
    }
    for (const other of (cell + 1) % size ? [cell + 1, cell + size] : [cell + size]) {
      if (other >= cells.length || cells[other] === clue) continue;
      const edited = { ...grid, cells: cells.with(cell, cells[other]).with(other, clue) };
      yield { kind: 'swap', cells: [cell, other], grid: edited };
    }
  }
}

/** Small grids with a third to two thirds of a solution's cells, and up to two wrong ones. */
function* randomGrids(count, random) {
  const boxes = [
    [2, 2],
    [1, 4],
    [1, 5],
    [2, 3],
    [3, 2],
  ];
  for (let seed = 0; seed < count; seed++) {
    const rules = { box: boxes[seed % boxes.length], diagonal: random(3) === 0 };
    const grid = generate({ ...rules, level: 'easy', seed });
    const [cells] = referenceSolutions(grid, 1);
    const blanks = Math.floor((cells.length * (40 + random(40))) / 100);
    for (const cell of shuffled(cells.length, random).slice(0, blanks)) cells[cell] = 0;
    for (let slips = random(3); slips--;) cells[random(cells.length)] = 1 + random(grid.size);
    yield { ...grid, cells };
  }
}

test('repairs are exactly the edits that the reference solver finds unique', () => {
  const random = seeded(3);
  const [diagonal] = readSet('9-diagonal');
  const large = ['change', 'swap', 'drop'].map((kind) =>
    slipped(generate({ level: 'hard', seed: kind }), kind, random),
  );
  const kinds = new Set();
  for (const grid of [...randomGrids(150, random), ...large, gridOf(diagonal.line)]) {
    const expected = isUnique(grid) ? [] : [...allEdits(grid)].filter((e) => isUnique(e.grid));
    assert.deepEqual(repairs(grid).map(keyOf).sort(), expected.map(keyOf).sort(), lineOf(grid));
    for (const { kind } of expected) kinds.add(kind);
  }
  assert.equal(kinds.size, 4);
});

/** 4x4 grids with cages or regions, a few clues, and one slip. */
function* randomVariants(count, random) {
  const fills = referenceSolutions(blankGrid([2, 2]), Infinity);
  for (let made = 0; made < count; made++) {
    const full = { ...blankGrid([2, 2]), cells: fills[random(fills.length)] };
    const grid = {
      ...full,
      cells: full.cells.map((value) => (random(made % 4 ? 8 : 3) ? 0 : value)),
    };
    if (made % 4 < 2) grid.regions = randomRegions(full, 2, random);
    if (made % 4) grid.cages = randomCages(full, 3, random).slice(random(2));
    const edits = [...allEdits(grid)].filter(
      ({ kind }) => kind === ['sum', 'cage', 'change'][made % 3],
    );
    yield edits[random(edits.length)]?.grid ?? grid;
  }
}

test('so they are with cages and regions, and candidates are the union of the solutions', () => {
  const kinds = new Set();
  for (const grid of randomVariants(160, seeded(8))) {
    const expected = isUnique(grid) ? [] : [...allEdits(grid)].filter((e) => isUnique(e.grid));
    assert.deepEqual(repairs(grid).map(keyOf).sort(), expected.map(keyOf).sort());
    for (const { kind } of expected) kinds.add(kind);
    const solutions = referenceSolutions(grid, Infinity);
    const valuesAt = (_, cell) => ascending([...new Set(solutions.map((cells) => cells[cell]))]);
    assert.deepEqual(candidates(grid), Array.from(grid.cells, valuesAt));
  }
  assert.equal(kinds.size, 6);
});

test('a windoku without its windows gets them offered first, and a plain puzzle loses them', () => {
  const windoku = parse('.'.repeat(81), { extra: 'windoku' });
  windoku.cells = solve(windoku).solution.cells;
  for (const cell of shuffled(81, seeded(9))) {
    const fewer = windoku.cells.with(cell, 0);
    if (solve({ ...windoku, cells: fewer }).status === 'unique') windoku.cells = fewer;
  }
  assert.deepEqual(repairs(lineOf(windoku))[0], { kind: 'windoku', cells: [], grid: windoku });
  const [{ grid }] = readSet('9-minimal');
  assert.deepEqual(repairs(grid, { extra: 'windoku' })[0], { kind: 'windoku', cells: [], grid });
});

test('the true fix of each kind of slip in a hex puzzle is listed', () => {
  const random = seeded(4);
  const [{ grid: puzzle }] = readSet('16-minimal');
  for (const kind of ['change', 'remove', 'swap', 'diagonal']) {
    const found = repairs(slipped(puzzle, kind, random));
    const fix = found.find((each) => each.kind === kind && lineOf(each.grid) === lineOf(puzzle));
    assert.deepEqual(fix?.grid, puzzle);
  }
});

test('above 16x16, the changes that mend several solutions are those that `solve` finds unique', () => {
  const random = seeded(8);
  const puzzle = generate({ size: 20, level: 'medium', seed: 1 });
  let grid;
  do grid = slipped(puzzle, 'change', random);
  while (solve(grid).status !== 'multiple');
  const changed = [...grid.cells].flatMap((clue, cell) =>
    grid.symbols.flatMap((_, k) =>
      clue && clue !== k + 1 ? [{ ...grid, cells: grid.cells.with(cell, k + 1) }] : [],
    ),
  );
  const expected = changed.filter((each) => solve(each).status === 'unique').map(lineOf);
  const found = repairs(grid).filter(({ kind }) => kind === 'change');
  assert.ok(expected.includes(lineOf(puzzle)));
  assert.deepEqual(found.map((each) => lineOf(each.grid)).sort(), expected.sort());
});

test('the rule comes first, then swaps, changes to the next symbol, other changes, removals', () => {
  const likelihood = (grid, { kind, cells: [cell], grid: mended }) => {
    const isNext = kind === 'change' && Math.abs(grid.cells[cell] - mended.cells[cell]) === 1;
    return ['diagonal', 'swap', 'next', 'change', 'remove'].indexOf(isNext ? 'next' : kind);
  };
  const random = seeded(5);
  const seen = new Set();
  for (const [index, { grid: puzzle }] of readSet('9-diagonal').slice(0, 30).entries()) {
    const grid = slipped(puzzle, ['change', 'remove', 'diagonal'][index % 3], random);
    const order = repairs(grid).map((repair) => likelihood(grid, repair));
    assert.deepEqual(order, order.toSorted());
    for (const each of order) seen.add(each);
  }
  assert.equal(seen.size, 5);
});

test("a removal that restores the clues' symmetry comes before changes that do not", () => {
  const puzzle = generate({ symmetry: 'rotational', seed: 1 });
  const found = repairs(slipped(puzzle, 'remove', seeded(6)));
  assert.deepEqual(found[0].grid, puzzle);
  assert.ok(found.some(({ kind }) => kind === 'change'));
});

test('no single edit mends an empty, a sparse or a badly clashing large grid', () => {
  const sparse = generate({ size: 16, level: 'easy', seed: 1 });
  sparse.cells = sparse.cells.map((clue, cell) => (cell % 3 ? 0 : clue));
  for (const grid of ['.'.repeat(625), 'AB.'.repeat(208) + 'C', sparse]) {
    assert.deepEqual(repairs(grid), []);
  }
});

test('candidates are the union of all solutions', () => {
  const random = seeded(7);
  const large = [0, 1, 2, 3].map((seed) =>
    slipped(slipped(generate({ seed, diagonal: seed > 1 }), 'drop', random), 'drop', random),
  );
  const counts = [];
  for (const grid of [...randomGrids(300, random), ...large]) {
    const solutions = referenceSolutions(grid, Infinity);
    const union = Array.from(grid.cells, (_, cell) =>
      [...new Set(solutions.map((cells) => cells[cell]))].sort(),
    );
    assert.deepEqual(candidates(grid), union, lineOf(grid));
    counts.push(solutions.length);
  }
  assert.ok(counts.includes(0) && counts.includes(1) && counts.some((count) => count > 300));
});

test('with one clue in a large grid, only that value in its units is ruled out', () => {
  const grid = parse(`A${'.'.repeat(624)}`);
  const all = grid.symbols.map((_, k) => k + 1);
  const expected = Array.from(grid.cells, (clue, cell) => {
    const [row, column] = [Math.floor(cell / 25), cell % 25];
    return clue ? [1] : all.slice(row === 0 || column === 0 || (row < 5 && column < 5) ? 1 : 0);
  });
  assert.deepEqual(candidates(grid, { timeout: Infinity }), expected);
});
