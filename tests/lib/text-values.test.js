// Arrays, Grid objects, options, links and what is written.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format, parse, toRows } from '../../web/lib/index.js';
import { peek } from '../../web/lib/read.js';
import { HEX, NINE, NINE_SOLVED, OTHER_NINE } from './text/samples.js';
import { gridFrom, inGroups, range, rowsOf, valuesOf } from './text/samples.js';

const HEX_SYMBOLS = '0123456789ABCDEF';
const nine = {
  size: 9,
  box: [3, 3],
  diagonal: false,
  symbols: [...'123456789'],
  cells: valuesOf(NINE),
};

test('arrays of strings read as rows, as cells or as rows of cells', () => {
  const rows = inGroups(NINE, 9);
  const puzzles = [
    NINE,
    rows,
    [...NINE],
    rows.map((row) => [...row]),
    rows.map((row) => row.replaceAll('.', ' ')),
    rows.map((row) => [...row].join(' ')),
    [...NINE].map((cell) => (cell === '.' ? null : cell)),
  ];
  for (const puzzle of puzzles) assert.deepEqual(parse(puzzle), nine);
});

test('arrays of numbers have numbers for symbols', () => {
  const values = [...nine.cells];
  const withBlanks = [0, -1, null, '', '.'].map((blank) => values.map((value) => value || blank));
  for (const puzzle of [...withBlanks, inGroups(values, 9), nine.cells]) {
    assert.deepEqual(parse(puzzle), { ...nine, symbols: range(9, 1) });
  }
});

test('-1 is the blank of numbers that start at 0', () => {
  const cells = valuesOf(HEX, HEX_SYMBOLS);
  const grid = parse(inGroups([...cells], 16).map((row) => row.map((value) => value - 1)));
  assert.deepEqual([grid.symbols, grid.cells], [range(16), cells]);
  assert.deepEqual(parse(Array(256).fill(-1)).symbols, range(16));
  assert.deepEqual(parse([...nine.cells].map((value) => value - 1)).symbols, range(9));
});

test('an array of two-digit strings keeps strings for symbols', () => {
  const grid = gridFrom(1, range(16, 1).map(String), 0.3);
  assert.deepEqual(parse(rowsOf(grid, '')), grid);
});

test('a sparse 16x16 is 0-F unless it has only letters', () => {
  const alphabet = (clues) => parse(clues.padEnd(256, '.')).symbols.join('');
  for (const clues of ['', '129', '0', '0A', '1F']) assert.equal(alphabet(clues), HEX_SYMBOLS);
  assert.equal(alphabet('ACE'), 'ABCDEFGHIJKLMNOP');
  assert.equal(alphabet('1G'), '123456789ABCDEFG');
});

test('the symbols option overrides the guess, in either letter case', () => {
  const grid = parse('ace'.padEnd(256, '.'), { symbols: HEX_SYMBOLS });
  assert.deepEqual([...grid.cells.slice(0, 4)], [11, 13, 15, 0]);
  const word = NINE.replace(/\d/g, (digit) => 'WORDSGAME'[digit - 1]);
  for (const text of [word, inGroups(word, 9).join('\n')]) {
    assert.deepEqual(parse(text, { symbols: 'WORDSGAME' }).cells, nine.cells);
  }
});

test('options override the fields of a Grid', () => {
  const options = { symbols: 'abcdefghi', box: [1, 9], diagonal: true, timeout: 5 };
  const expected = { ...nine, symbols: [...'abcdefghi'], box: [1, 9], diagonal: true };
  assert.deepEqual(parse(nine, options), expected);
  assert.equal(parse({ ...nine, diagonal: true }).diagonal, true);
  assert.equal(parse({ ...nine, diagonal: true }, { diagonal: false }).diagonal, false);
});

test('a parsed grid shares nothing with its source or with other results', () => {
  for (const puzzle of [NINE, structuredClone(nine)]) {
    const [first, second] = [parse(puzzle), parse(puzzle)];
    for (const part of [first.cells, first.symbols, first.box]) part.fill(1);
    peek(OTHER_NINE, { diagonal: true });
    assert.deepEqual(second, nine);
    assert.deepEqual(parse(puzzle), nine);
  }
});

test('bars show which way the boxes of a 6x6 lie', () => {
  const grid = gridFrom(1, [...'123456'], 0.5, [3, 2]);
  assert.deepEqual(parse(format(grid, 'grid')), grid);
});

test('a first row or column in order is clues, unless the grid is whole without it', () => {
  const ordered = NINE_SOLVED.replace(/\d/g, (digit) => NINE_SOLVED.indexOf(digit) + 1);
  const csv = (line) => inGroups([...line], 9).join('\n');
  assert.deepEqual(parse(`${csv(ordered)}\n,,,,,,,,`).cells, valuesOf(ordered));
  assert.deepEqual(parse(csv(`123456789${NINE}`)), nine);
  const small = parse(' 1 3 | 2 4\n 2 4 | 1 3\n 3 2 | 4 1\n 4 1 | 3 2');
  assert.deepEqual(small.cells, valuesOf('1324241332414132'));
});

test("the page's links keep their box, symbols and diagonals", () => {
  const link = (grid, gap, rest) =>
    `https://example.org/#p=${rowsOf(grid, '.').flat().join(gap)}${rest}`;
  const eight = { ...gridFrom(1, [...'ABCDEFGH'], 0.3, [4, 2]), diagonal: true };
  assert.deepEqual(parse(link(eight, '', '&box=4x2&symbols=ABCDEFGH&diagonal=1&new=1')), eight);
  for (const symbols of ['ABCD', '0123', '1234', 'WXYZ']) {
    const four = gridFrom(1, [...symbols], 0.5);
    assert.deepEqual(parse(link(four, '', `&symbols=${symbols}`)), four);
  }
  const numbers = gridFrom(1, range(16, 1), 0.3);
  assert.deepEqual(parse(link(numbers, '%2C', `&symbols=${numbers.symbols}`)), numbers);
  assert.deepEqual(parse(`Try #p=${NINE}&diagonal=1.`), { ...nine, diagonal: true });
  assert.deepEqual(parse(`#p=${NINE}&diagonal=1`, { diagonal: false }), nine);
});

test('format writes a line, a drawing or CSV', () => {
  const grid = parse('1..4..1..1..4..2');
  assert.equal(format(grid), '1..4..1..1..4..2');
  assert.equal(format(grid, 'csv'), '1,,,4\n,,1,\n,1,,\n4,,,2');
  assert.equal(
    format(grid, 'grid'),
    '| 1 . | . 4 |\n| . . | 1 . |\n|-----+-----|\n| . 1 | . . |\n| 4 . | . 2 |',
  );
  assert.deepEqual(toRows(grid)[0], ['1', null, null, '4']);
  assert.throws(() => format(grid, 'html'), { code: 'option' });
  assert.throws(() => format(NINE), { code: 'type' });
  assert.throws(() => format({ ...grid, symbols: ['=', ...'234'] }, 'csv'), { code: 'type' });
});

test('format picks a blank that shows the alphabet, where the clues do not', () => {
  const alphabets = [[...'123456789ABCDEFG'], range(16)];
  for (const symbols of alphabets) {
    const grid = gridFrom(1, symbols, 0.3);
    grid.cells = grid.cells.map((value) => (value === 1 || value === grid.size ? 0 : value));
    for (const style of ['line', 'grid', 'csv']) {
      assert.deepEqual(parse(format(grid, style)), grid);
    }
  }
});

test('a grid with one clue reads back from CSV', () => {
  for (const size of [6, 9, 12, 16]) {
    const grid = parse('1'.padEnd(size * size, '.'));
    assert.deepEqual(parse(format(grid, 'csv')), grid);
  }
});

test('an empty grid reads back in every style', () => {
  for (const size of [4, 6, 9, 12, 16, 25]) {
    const grid = parse('.'.repeat(size * size));
    assert.equal(grid.size, size);
    for (const style of ['line', 'grid', 'csv']) assert.deepEqual(parse(format(grid, style)), grid);
  }
});
