import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scan } from '../../web/lib/scan.js';
import { drawPuzzle, FONTS, paint, photograph, sideBySide, write } from '../scan/draw.js';
import { halfFull, HEX_ALPHABETS, NINE, NINE_SOLVED } from '../scan/puzzles.js';

const WHITE = [255, 255, 255];
const SMALL = { width: 560, height: 640 };

const reads = async (image, grid, options) =>
  assert.deepEqual((await scan(image, options)).grid, grid);

function assertNear(corners, expected, pixels) {
  const misses = corners.map(({ x, y }, i) => Math.hypot(x - expected[i].x, y - expected[i].y));
  assert.ok(Math.max(...misses) < pixels, `the corners are off by ${misses}`);
}

/** NINE, with every third blank filled in rightly. */
const entries = NINE.cells.map((clue, cell) => (clue || cell % 3 ? 0 : NINE_SOLVED.cells[cell]));
const played = { ...NINE, entries };

test('a screenshot gives its grid, no doubts and its corners, in every font', async () => {
  for (let font = 0; font < FONTS; font++) {
    const image = drawPuzzle(NINE, { font });
    const { grid, doubts, corners } = await scan(image);
    assert.deepEqual({ grid, doubts }, { grid: NINE, doubts: [] });
    assertNear(corners, image.corners, 4);
  }
});

test("a row of keys under an app's grid is no row of it", async () => {
  function decorate(image, { cell: side, margin }) {
    const top = margin + 9.35 * side;
    for (let key = 0; key < 9; key++) {
      const left = margin + key * side;
      paint(image, [left + 3, top, side - 6, 1.1 * side], [190, 205, 235]);
      write(image, key + 1, { x: left + side / 2, y: top + 0.55 * side, height: side / 2 });
    }
  }
  for (const frame of [true, false]) {
    await reads(drawPuzzle(played, { cell: 64, margin: 120, frame, decorate }), played);
  }
});

test('the size and the shape of the boxes are told from the lines', async () => {
  const boxes = [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [2, 5],
    [3, 4],
    [4, 3],
    [2, 7],
    [3, 5],
  ];
  for (const box of boxes) {
    const grid = halfFull(box, HEX_ALPHABETS['1-G']);
    await reads(drawPuzzle(grid, { cell: 40 }), grid);
  }
});

for (const [i, [name, symbols]] of Object.entries(HEX_ALPHABETS).entries()) {
  test(`a 16x16 in ${name} is read in that alphabet`, () => {
    const grid = halfFull([4, 4], symbols, i);
    return reads(drawPuzzle(grid, { cell: 36, font: i }), grid);
  });
}

test('a grid is found among print, at an angle, on a curved page and in a shadow', async () => {
  const page = drawPuzzle(NINE, { margin: 90, prose: true, font: 1 });
  const photo = photograph(page, { turn: 12, tilt: [0.1, -0.12], curl: 0.08, shadow: 0.6 });
  const { grid, corners } = await scan(photo);
  assert.deepEqual(grid, NINE);
  assertNear(corners, photo.corners, 10);
});

test('a turned grid is read upright, and its corners start at its own top left', async () => {
  for (const turn of [45, 90, 180, 260]) {
    const photo = photograph(drawPuzzle(NINE), { ...SMALL, fill: 0.8, turn });
    const { grid, corners } = await scan(photo);
    assert.deepEqual(grid, NINE);
    assertNear(corners, photo.corners, 8);
  }
});

const dark = { paper: [24, 26, 32], ink: [235, 235, 235], entryInk: [110, 170, 255] };
const highlights = Object.fromEntries(
  [4, 13, 22, 30, 31, 32].map((cell) => [cell, [190, 215, 250]]),
);
const THEMES = {
  'blue entries': {},
  'light on dark': { ...dark, fine: [70, 70, 80], bold: [150, 150, 160] },
  'lines darker than a dark ground': {
    ...dark,
    paper: [60, 66, 80],
    fine: [30, 30, 40],
    bold: [0, 0, 0],
  },
  'faint lines and highlights': { fine: [228, 230, 236], shades: highlights, ink: [52, 72, 97] },
  'no frame and no margin': { frame: false, margin: 0 },
  'large cells with fine lines': { cell: 130, boldWidth: 0.02, fine: [200, 200, 200] },
  'tiles with gaps between them': {
    shades: Array(81).fill([225, 230, 240]),
    fine: WHITE,
    bold: WHITE,
    boldWidth: 0.2,
  },
  'lines around the boxes only': { fine: WHITE, frame: false },
  'small cells': { cell: 20, margin: 10 },
};
for (const [name, style] of Object.entries(THEMES)) {
  test(`an app with ${name} gives clues and entries`, () =>
    reads(drawPuzzle(played, style), played));
}

test('a 4x4 that fills the picture is not taken for nine boxes', () => {
  const grid = halfFull([2, 2], '1234');
  return reads(drawPuzzle(grid, { cell: 96, margin: 0, frame: false }), grid);
});

test('clues that are all in one colour are clues', () =>
  reads(drawPuzzle(NINE, { ink: [200, 40, 50] }), NINE));

test('handwriting in grey pencil becomes entries', () => {
  const page = drawPuzzle(played, { handwritten: true, entryInk: [100, 100, 100] });
  return reads(photograph(page, SMALL), played);
});

test('pencil marks are not values, not even a lone one in the middle', () => {
  const lists = [[5], [1, 2], [2, 5, 8], [1, 2, 3, 4, 5, 6, 7, 8, 9], [4, 5, 6], [9]];
  const marks = Array.from(NINE.cells, (clue, cell) => (clue ? [] : lists[cell % lists.length]));
  return reads(drawPuzzle({ ...NINE, marks }), NINE);
});

test("a player's wrong entry is kept", () => {
  const wrong = { ...NINE, entries: entries.with(2, 9).with(3, 5) };
  return reads(drawPuzzle(wrong), wrong);
});

test('a clear clue is never overruled, though it leaves no solution', async () => {
  const misprinted = { ...NINE, cells: NINE.cells.with(0, 3) };
  const { grid, doubts } = await scan(drawPuzzle(misprinted));
  assert.deepEqual({ grid, doubts }, { grid: misprinted, doubts: [0, 1] });
});

test('the solver settles a clue that could be either of two, and it is a doubt', async () => {
  // The first cell has a 5 and a 6 on top of each other, mixed in several strengths.
  const [five, six] = [5, 6].map((value) =>
    drawPuzzle({ ...NINE, cells: NINE.cells.with(0, value) }),
  );
  const unsolvable = { diagonal: true };
  let settled = 0;
  for (let share = 0.2; share < 0.8; share += 0.05) {
    const image = { ...five, data: five.data.map((v, i) => v + share * (six.data[i] - v)) };
    const [alone, helped] = [await scan(image, unsolvable), await scan(image)];
    if (alone.grid.cells[0] === 5 || helped.grid.cells[0] !== 5) continue;
    assert.deepEqual(helped.doubts, [0]);
    settled++;
  }
  assert.ok(settled > 0);
});

test('of two grids, the larger is read, and corners pick the other', async () => {
  const other = halfFull([3, 3], '123456789');
  const [large, small] = [drawPuzzle(NINE), drawPuzzle(other, { cell: 28, margin: 6 })];
  const page = sideBySide(large, small);
  await reads(page, NINE);
  await reads(page, other, {
    corners: small.corners.map(({ x, y }) => ({ x: x + large.width, y })),
  });
});

test('a grid is found on squared paper, and beside a crossword', async () => {
  const [side, margin] = [36, 4 * 36];
  const squared = (image) => {
    for (let at = 0; at < image.width; at += side) {
      paint(image, [at, 0, 1, image.height], [0, 0, 0], () => 0.35);
      paint(image, [0, at, image.width, 1], [0, 0, 0], () => 0.35);
    }
  };
  const crossword = (image) => {
    for (let row = 1; row < 13; row++) {
      for (let column = 1; column < (row < 4 ? 13 : 4); column++) {
        const [x, y] = [column * side, row * side];
        paint(image, [x, y, side, side], [0, 0, 0]);
        if (row % 2 || column % 2) paint(image, [x + 1, y + 1, side - 1, side - 1], WHITE);
      }
    }
  };
  for (const decorate of [squared, crossword]) {
    await reads(drawPuzzle(NINE, { cell: side, margin, decorate }), NINE);
  }
});

test('corners may be rough and in any order', async () => {
  const photo = photograph(drawPuzzle(NINE), { ...SMALL, turn: 95, tilt: [0.1, 0] });
  const corners = [2, 0, 1, 3].map((k, i) => {
    const { x, y } = photo.corners[k];
    return { x: x + (i % 2 ? 11 : -11), y: y + (i < 2 ? -9 : 9) };
  });
  const result = await scan(photo, { corners });
  assert.deepEqual(result.grid, NINE);
  assertNear(result.corners, photo.corners, 8);
});

test('with corners, a grid needs no lines', () => {
  const image = drawPuzzle(NINE, { fine: WHITE, bold: WHITE });
  return reads(image, NINE, { corners: image.corners });
});

test('options settle the symbols and the rules', async () => {
  const symbols = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  await reads(drawPuzzle(NINE), { ...NINE, symbols, diagonal: true }, { symbols, diagonal: true });
  const backwards = halfFull([2, 3], 'FEDCBA');
  await reads(drawPuzzle(backwards), backwards, { symbols: 'FEDCBA' });
});

test('the straightened picture has each cell in its place, upright and in colour', async () => {
  const page = drawPuzzle(NINE, { shades: { 2: [255, 200, 0] } });
  const { picture } = await scan(photograph(page, { ...SMALL, turn: 100, noise: 0 }));
  assert.deepEqual([picture.width, picture.height, picture.data.length], [432, 432, 4 * 432 ** 2]);
  const middleOf = (column) => [
    ...picture.data.slice(4 * (24 * 432 + 48 * column + 24)).slice(0, 4),
  ];
  assert.deepEqual(
    [middleOf(2), middleOf(3)],
    [
      [217, 170, 0, 255],
      [217, 217, 217, 255],
    ],
  );
});

test('a transparent ground is white paper', () => {
  const image = drawPuzzle(NINE);
  const data = image.data.map((_, i, all) => (i % 4 === 3 ? 255 - all[i - 1] : 0));
  return reads({ ...image, data }, NINE);
});

test('a picture that is shrunk on the way in has corners in its own pixels', async () => {
  const image = drawPuzzle(NINE, { cell: 120, margin: 450 });
  const { grid, corners } = await scan(image);
  assert.deepEqual(grid, NINE);
  assertNear(corners, image.corners, 10);
});

test('a symbol from outside the alphabet is a doubt', async () => {
  const image = drawPuzzle(NINE);
  write(image, 'K', { x: 40 + 2.5 * 48, y: 40 + 24, height: 25 });
  const { doubts } = await scan(image);
  // Taken for a clue, it may spoil the puzzle, and such a reading always has two doubts.
  assert.ok(doubts.includes(2) && doubts.length <= 2, `the doubts are ${doubts}`);
});

test('calls can overlap, and leave their images as they were', async () => {
  const grids = [NINE, halfFull([2, 3], '123456')];
  const images = grids.map((grid) => drawPuzzle(grid));
  const before = structuredClone(images);
  await Promise.all(images.map((image, i) => reads(image, grids[i])));
  assert.deepEqual(images, before);
});

test('events get through during a scan, and a signal ends it', async () => {
  const image = drawPuzzle(halfFull([4, 4], HEX_ALPHABETS['0-F']));
  const control = new AbortController();
  const scanning = scan(image, { signal: control.signal });
  setImmediate(() => setImmediate(() => control.abort('enough')));
  await assert.rejects(scanning, (reason) => reason === 'enough');
  await assert.rejects(scan(image, { signal: AbortSignal.abort() }), { name: 'AbortError' });
});
