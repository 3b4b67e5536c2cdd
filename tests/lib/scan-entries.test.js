// How the scanner tells clues from a player's entries, and symbols from other marks.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scan } from '../../web/lib/scan.js';
import { drawPuzzle, paint, photograph, write } from '../scan/draw.js';
import { halfFull, HEX_ALPHABETS, NINE, NINE_SOLVED } from '../scan/puzzles.js';

const BLACK = [20, 20, 20];
const reads = async (image, grid) => assert.deepEqual((await scan(image)).grid, grid);
const shadesOf = (cells, colour) => Object.fromEntries(cells.map((cell) => [cell, colour]));
const cellsWhere = (test) => [...NINE.cells.keys()].filter((cell) => test(NINE.cells[cell], cell));

/** Every third blank is filled in, and one of them wrongly. */
const entries = NINE.cells.map((clue, cell) => (clue || cell % 3 ? 0 : NINE_SOLVED.cells[cell]));
const played = { ...NINE, entries: entries.with(3, 2) };

for (const [name, style] of Object.entries({
  weight: { entryInk: BLACK, boldClues: true },
  grey: { entryInk: [120, 120, 120] },
  'a pale colour': { entryInk: [250, 210, 60] },
  size: { entryInk: BLACK, entryScale: 0.8 },
  "the cell's shade": { entryInk: BLACK, shades: shadesOf(cellsWhere(Boolean), [223, 223, 223]) },
  'being black beside blue clues': { entryInk: BLACK, ink: [40, 90, 210] },
})) {
  test(`entries that differ only by ${name} are entries, and a slip stays one`, async () => {
    const { grid, status } = await scan(drawPuzzle(played, style));
    assert.deepEqual({ grid, status }, { grid: played, status: 'unique' });
  });
}

test('a clue on a highlight stays a clue, though the puzzle could spare it', async () => {
  const sixes = cellsWhere((clue) => clue === 6);
  const firstRow = cellsWhere((_, cell) => cell < 9);
  for (const colour of [
    [255, 200, 0],
    [120, 180, 255],
  ]) {
    for (const cells of [[0], sixes, firstRow]) {
      await reads(drawPuzzle(NINE, { shades: shadesOf(cells, colour), ink: [52, 72, 97] }), NINE);
    }
  }
});

test('clues that are printed in two colours are all clues', () => {
  const [cells, red] = [0, 1].map((half) =>
    NINE.cells.map((clue, cell) => (cell % 2 === half ? clue : 0)),
  );
  return reads(drawPuzzle({ ...NINE, cells, entries: red }, { entryInk: [210, 40, 40] }), NINE);
});

test('small digits are values, and the smaller marks beside them are not', async () => {
  const marks = Array.from(NINE.cells, (clue, cell) =>
    clue || cell % 2 ? [] : [5, 1 + (cell % 4)],
  );
  for (const height of [0.2, 0.27]) {
    const style = { cell: 80, height, markHeight: 0.11 };
    await reads(drawPuzzle({ ...NINE, marks }, style), NINE);
  }
});

test('a lone mark in the middle of a cell is no entry', () => {
  const marks = Array.from(NINE.cells, (clue, cell) => (clue || cell % 4 ? [] : [5]));
  const style = { cell: 80, height: 0.32, markHeight: 0.21, markInk: [40, 90, 210] };
  return reads(drawPuzzle({ ...NINE, marks }, style), NINE);
});

test('a slashed zero is a zero', () => {
  const grid = halfFull([4, 4], HEX_ALPHABETS['0-F']);
  function decorate(image, { cell: side, margin }) {
    for (const cell of [...grid.cells.keys()].filter((cell) => grid.cells[cell] === 1)) {
      const [x, y] = [cell % 16, cell >> 4].map((k) => margin + (k + 0.5) * side);
      for (let t = -6; t <= 6; t += 0.5) paint(image, [x + 0.6 * t - 1, y - t - 1, 2, 2], BLACK);
    }
  }
  return reads(drawPuzzle(grid, { cell: 36, decorate }), grid);
});

test('faint pencil is read', () => {
  const page = drawPuzzle(played, { handwritten: true, entryInk: [185, 185, 185] });
  return reads(photograph(page, { width: 640, height: 720, noise: 2 }), played);
});

test('print that shows through the page is no entry', () => {
  function decorate(image, { cell: side, margin }) {
    for (const cell of [2, 24, 50]) {
      const [x, y] = [cell % 9, Math.floor(cell / 9)].map((k) => margin + (k + 0.5) * side);
      write(image, 8, { x, y, height: side / 2, ink: [218, 218, 218] });
    }
  }
  return reads(photograph(drawPuzzle(NINE, { decorate }), { width: 560, height: 640 }), NINE);
});
