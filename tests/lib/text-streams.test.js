// A text that arrives in pieces, and one with bad lines in it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PuzzleError } from '../../web/lib/index.js';
import { readPieces, readText } from '../../web/lib/read.js';
import { describedLink } from '../support/described-link.js';
import { lineOf, readSet } from '../support/puzzles.js';
import { HEX, NINE, NINE_SOLVED, OTHER_NINE, inGroups, valuesOf } from './text/samples.js';

/** `line: cells` for each puzzle, and `line: code` for each error. */
const summaryOf = (found) =>
  found.filter(Boolean).flatMap((item) => {
    if (item instanceof PuzzleError) return `${item.line}: ${item.code}`;
    const puzzles = inGroups(lineOf(item.grid), item.grid.size ** 2);
    return puzzles.map((puzzle, i) => `${item.line + i}: ${puzzle}`);
  });

function readLive(pieces) {
  const read = readText();
  return summaryOf([...pieces.flatMap((piece) => [...read(piece)]), ...read('', true)]);
}

const ROWS = inGroups(NINE, 9);
const LINES = [
  ...['Puzzles', NINE, OTHER_NINE, NINE.slice(1), NINE, NINE.replace('7', 'é'), OTHER_NINE],
  ...[NINE_SOLVED, 'Grid 1', ...ROWS.with(3, '7.3'), 'Grid 2', ...ROWS, '', HEX],
];
const EXPECTED = [
  ...[`2: ${NINE}`, `3: ${OTHER_NINE}`, '4: shape', `5: ${NINE}`, '6: symbol', `7: ${OTHER_NINE}`],
  ...['13: shape', `20: ${NINE}`, `30: ${HEX}`],
];

test('reading goes on after a bad puzzle, and each has its line', () => {
  assert.deepEqual(readLive([LINES.join('\n')]), EXPECTED);
});

test('a text reads the same wherever it is cut into pieces', () => {
  const ends = fc.constantFrom('\n', '\r\n', '\r');
  const property = fc.property(ends, fc.integer({ min: 1, max: 200 }), (end, length) => {
    assert.deepEqual(readLive(inGroups(LINES.join(end), length)), EXPECTED);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a puzzle on a line of its own comes out as soon as the line ends', () => {
  const read = readText();
  for (const line of [NINE, OTHER_NINE, NINE]) {
    const [found] = [...read(`${line}\n`)].filter(Boolean);
    assert.deepEqual(found.grid.cells, valuesOf(line));
  }
});

test('a fault that ends the text comes after every puzzle before it', () => {
  const found = [];
  const text = `${NINE}\n`.repeat(1000) + 'x'.repeat(300_000);
  assert.throws(
    () => {
      for (const item of readText()(text, true)) found.push(item);
    },
    { code: 'too-large', line: 1001 },
  );
  assert.equal(summaryOf(found).length, 1000);
});

test('the reader pauses in the proof of a described link', () => {
  const [{ grid }] = readSet('25-unique');
  const links = `${describedLink(grid)}\n`.repeat(3);
  const steps = [...readPieces([links])];
  assert.ok(steps.indexOf(steps.find(Boolean)) > 5);
  assert.deepEqual(
    steps.filter(Boolean).map((found) => found.grid.cells),
    Array(3).fill(grid.cells),
  );
});
