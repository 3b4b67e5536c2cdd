// Killers, jigsaws, and the other rules that a picture may show or need.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scan } from '../../web/lib/scan.js';
import { drawPuzzle, photograph } from '../scan/draw.js';
import { coloursOf, made, NINE, smudgedSum } from '../scan/puzzles.js';

const CAMERA = { width: 800, height: 900, tilt: [0.05, -0.06], curl: 0.04, shadow: 0.4, turn: 6 };
const LARGE = { cell: 64, height: 0.45 };

const { grid: KILLER, solution: KILLER_SOLVED } = made('killer', 1);
const { grid: JIGSAW } = made('jigsaw', 1);
const CAGES = KILLER.cages.map(({ cells }) => cells);
const REGIONS = [...Array(9).keys()].map((region) =>
  [...JIGSAW.regions.keys()].filter((cell) => JIGSAW.regions[cell] === region),
);

async function readsSurely(image, expected, options) {
  const { grid, status, questions } = await scan(image, options);
  assert.deepEqual(
    { grid, status, questions },
    { grid: expected, status: 'unique', questions: [] },
  );
}

const dark = {
  paper: [24, 26, 32],
  ink: [235, 235, 235],
  fine: [70, 70, 80],
  bold: [150, 150, 160],
};
const highlight = Object.fromEntries([...Array(9).keys()].map((i) => [36 + i, [200, 220, 250]]));

for (const [name, style] of Object.entries({
  'dashed outlines': {},
  'dots, with the sums inside them': { cage: { period: 0.06, sumInside: true }, font: 2 },
  'light outlines on a dark ground': dark,
  'a highlighted row': { shades: highlight, fine: [210, 210, 210] },
  'colours and outlines': { shades: coloursOf(CAGES, 9) },
  'colours alone': { shades: coloursOf(CAGES, 9), cage: { width: 0 } },
  'bold lines': { boldCages: true, cage: { width: 0 } },
})) {
  test(`a killer is read from ${name}`, () =>
    readsSurely(drawPuzzle(KILLER, { ...LARGE, ...style }), KILLER));
}

test('a photo of a killer with no clues is read upright from its sums', async () => {
  const empty = { ...KILLER, cells: new Uint8Array(81) };
  const page = drawPuzzle(empty, LARGE);
  for (const turn of [6, 95, 184]) {
    assert.deepEqual((await scan(photograph(page, { ...CAMERA, turn }))).grid, empty);
  }
});

test("a killer's entries are entries, even where it has no clues", async () => {
  const entries = KILLER_SOLVED.cells.map((value, cell) => (cell % 2 ? value : 0));
  const played = { ...KILLER, cells: new Uint8Array(81), entries };
  for (const handwritten of [false, true]) {
    assert.deepEqual((await scan(drawPuzzle(played, { ...LARGE, handwritten }))).grid, played);
  }
});

test('a slip in a killer is an entry, though no clue is there to differ from it', async () => {
  const entries = KILLER_SOLVED.cells.map((value, cell) => (cell % 2 ? value : 0));
  entries[1] = (entries[1] % 9) + 1;
  const played = { ...KILLER, cells: new Uint8Array(81), entries };
  const { grid, status } = await scan(drawPuzzle(played, { ...LARGE, entryInk: [20, 20, 20] }));
  assert.deepEqual({ grid, status }, { grid: played, status: 'unique' });
});

test('a killer that needs its clues keeps them, though one is misprinted', async () => {
  const cages = KILLER.cages.filter((_, i) => i % 3 === 0);
  const cells = KILLER_SOLVED.cells.map((value, cell) => (cell % 4 ? value : 0));
  cells[1] = cells[2];
  const misprinted = { ...KILLER, cells, cages };
  const { grid, status, doubts } = await scan(drawPuzzle(misprinted, LARGE));
  assert.deepEqual({ grid, status }, { grid: misprinted, status: 'unsolvable' });
  assert.ok(doubts.includes(1));
});

test('a 6x6 killer is read', () => {
  const { grid } = made('killer', 2, { size: 6 });
  return readsSurely(drawPuzzle(grid, LARGE), grid);
});

test('cells in no cage stay so', () => {
  const some = KILLER.cages.filter((_, i) => i % 3 === 0);
  const grid = {
    ...KILLER,
    cells: KILLER_SOLVED.cells.map((v, cell) => (cell % 4 ? v : 0)),
    cages: some,
  };
  return readsSurely(drawPuzzle(grid, LARGE), grid);
});

test('clues that are left out of the cages get none', () => {
  const cells = KILLER_SOLVED.cells.map((value, cell) => (CAGES[3].includes(cell) ? value : 0));
  const grid = { ...KILLER, cells, cages: KILLER.cages.toSpliced(3, 1) };
  return readsSurely(drawPuzzle(grid, LARGE), grid);
});

test('a sum that is rubbed out follows from the total, and is a question', async () => {
  const { cells } = KILLER.cages[5];
  const { grid, questions, doubts } = await scan(smudgedSum(KILLER, cells[0]));
  assert.deepEqual(grid, KILLER);
  assert.deepEqual(questions, [{ kind: 'sum', cells: [cells[0]] }]);
  assert.deepEqual(doubts, [cells[0]]);
});

test('a clear sum is never overruled, though it spoils the total', async () => {
  const cages = KILLER.cages.map((cage, i) => (i === 5 ? { ...cage, sum: cage.sum + 1 } : cage));
  const misprinted = { ...KILLER, cages };
  const { grid, status, doubts } = await scan(drawPuzzle(misprinted, LARGE));
  assert.deepEqual({ grid, status }, { grid: misprinted, status: 'unsolvable' });
  assert.ok(doubts.length > 0);
});

test('cages that are given are not read', async () => {
  const cages = KILLER.cages.slice(0, 3);
  assert.deepEqual((await scan(drawPuzzle(KILLER, LARGE), { cages })).grid.cages, cages);
});

test('a jigsaw is read from bold lines, also in a photo', async () => {
  const page = drawPuzzle(JIGSAW);
  await readsSurely(page, JIGSAW);
  await readsSurely(photograph(page, CAMERA), JIGSAW);
});

test('a jigsaw is read from colours alone', () =>
  readsSurely(drawPuzzle(JIGSAW, { shades: coloursOf(REGIONS, 9), boldRegions: false }), JIGSAW));

for (const [name, style] of Object.entries({
  'wider but paler': { fine: [0, 0, 0], bold: [185, 185, 185], boldWidth: 0.08 },
  'of another colour': { bold: [40, 120, 255], boldWidth: 0.04, fineWidth: 0.04 },
  'dark, among light ones': {
    ...dark,
    paper: [60, 60, 70],
    fine: [150, 150, 160],
    bold: [0, 0, 0],
  },
})) {
  test(`a jigsaw is read from lines that are ${name}`, () =>
    readsSurely(drawPuzzle(JIGSAW, { ...LARGE, ...style }), JIGSAW));
}

test('regions that are given hold, whatever the picture shows', async () => {
  const { regions } = JIGSAW;
  await readsSurely(drawPuzzle(JIGSAW), JIGSAW, { regions });
  await readsSurely(drawPuzzle(JIGSAW, { boldRegions: false }), JIGSAW, { regions });
});

test('shaded boxes make no jigsaw', () => {
  const isShaded = (cell) => (Math.floor(cell / 27) + Math.floor((cell % 9) / 3)) % 2;
  const shades = Array.from(NINE.cells, (_, cell) => isShaded(cell) && [215, 225, 245]);
  return readsSurely(drawPuzzle(NINE, { shades, boldRegions: false }), NINE);
});

test('diagonals or windows are offered where they leave one solution', async () => {
  for (const kind of ['diagonal', 'windoku']) {
    const { diagonal, extra, ...plain } = made(kind, 3).grid;
    const image = drawPuzzle(plain);
    const { grid, status, suggestion } = await scan(image);
    assert.deepEqual(
      { grid, status, suggestion },
      {
        grid: { ...plain, diagonal: false },
        status: 'multiple',
        suggestion: diagonal ? { diagonal } : { extra },
      },
    );
    assert.equal((await scan(image, { diagonal: false })).suggestion, undefined);
  }
});

test('a reading that is no proper puzzle is never sure', async () => {
  const sparse = { ...NINE, cells: NINE.cells.map((clue, cell) => (cell % 2 ? 0 : clue)) };
  const { grid, status, doubts } = await scan(drawPuzzle(sparse));
  assert.deepEqual({ grid, status }, { grid: sparse, status: 'multiple' });
  assert.ok(doubts.length > 0);
});
