import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LinkifyIt } from 'linkify-it';
import { alphabetsFor } from '../../web/core/alphabets.js';
import { emptyGrid } from '../../web/core/grid.js';
import { windowsOf } from '../../web/rules/units.js';
import { parse, parseAll } from '../../web/lib/index.js';
import { isLink, readLink, writeLink } from '../../web/text/link.js';
import { readSet } from '../support/puzzles.js';
import { sampleConstraints } from '../support/samples.js';
import { seeded, shuffled } from '../support/random.js';

const read = (fragment) => parse(readLink(fragment, parse));
const RUNS = { seed: 10, numRuns: 150 };

/** Grids of any size and alphabet, from empty to full, with any rules and any progress. */
const grids = fc
  .record({
    size: fc.constantFrom(4, 5, 6, 9, 12, 16, 25),
    share: fc.constantFrom(0, 2, 30, 90),
    parts: fc.subarray([
      'diagonal',
      'regions',
      'extra',
      'cages',
      'constraints',
      'entries',
      'marks',
    ]),
    seed: fc.nat(),
  })
  .map(({ size, share, parts, seed }) => {
    const below = seeded(seed);
    const order = () => shuffled(size ** 2, below);
    const emoji = Array.from({ length: size }, (_, i) => String.fromCodePoint(0x1f400 + i));
    const alphabets = [...alphabetsFor(size), emoji];
    const symbols = alphabets[below(alphabets.length)].map((s, _, all) =>
      /^\d\d$/.test(all.at(-1)) ? +s : s,
    );
    const grid = emptyGrid(size, { symbols, diagonal: parts.includes('diagonal') });
    grid.cells = grid.cells.map((_, cell) => (cell && below(100) < share ? 1 + below(size) : 0));
    const make = {
      regions: () => order().map((cell) => cell % size),
      extra: () => (below(2) && size === 9 ? windowsOf(9) : [order().slice(0, size)]),
      cages: (free = order()) =>
        Array.from({ length: 1 + below(size) }, () => ({
          sum: below(4) ? below(size ** 2) : null,
          cells: free.splice(0, 1 + below(size)),
        })),
      constraints: () => {
        const all = sampleConstraints(size);
        return Array.from({ length: 1 + below(12) }, () => all[below(all.length)]);
      },
      entries: () => grid.cells.map((clue, cell) => (clue ? 0 : cell ? below(size + 1) : size)),
      marks: () =>
        Array.from(grid.cells, (clue, cell) =>
          symbols.flatMap((_, i) => (!clue && (!cell || below(2)) ? [i + 1] : [])),
        ),
    };
    for (const part of parts) if (make[part]) grid[part] = make[part]();
    return grid;
  });

/** Versions 1 to 3, as released. People have these stored: add to the list, and never change it. */
const FOUR = { size: 4, box: [2, 2], diagonal: false, symbols: [...'1234'] };
const cellsOf = (line) => Uint8Array.from(line, Number);
const STORED = {
  '#p=12.............4&symbols=1234&entries=3400000000001&marks=0083000000000': {
    cells: cellsOf('1200000000000004'),
    entries: cellsOf('0034000000000010'),
    marks: [[], [], [], [], [4], [1, 2], ...Array(10).fill([])],
  },
  '#p=&v=2&symbols=1234&extra=windoku&jigsaw=1112122233343444&cages=22023m18&sums=40': {
    cells: new Uint8Array(16),
    extra: [[5, 6, 9, 10]],
    regions: [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3],
    cages: [
      { sum: 3, cells: [0, 1] },
      { sum: null, cells: [12, 11, 15] },
    ],
  },
  '#p=&v=3&symbols=1234&constraints=5,thermo:23022242,sum:1202:6,quad:140262:1224,anti-king:10': {
    cells: new Uint8Array(16),
    constraints: [
      { kind: 'thermo', cells: [0, 1, 2] },
      { kind: 'thermo', cells: [4, 5] },
      { kind: 'sum', cells: [0, 1], value: 5 },
      { kind: 'quad', cells: [0, 1, 4, 5], values: [1, 3] },
      { kind: 'anti-king' },
    ],
  },
};

test('stored links open whole, and are written the same way', () => {
  for (const [link, fields] of Object.entries(STORED)) {
    assert.deepEqual(read(link), { ...FOUR, ...fields });
    assert.equal(writeLink({ ...FOUR, ...fields }), link);
  }
  const { cages } = read('#p=&v=2&cages=11Eg&sums=Ba');
  assert.deepEqual(cages, [{ sum: 45, cells: [80] }]);
});

test('any grid reads back from its link, with its parameters in any order', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const link = writeLink(grid);
      const reversed = `#${link.slice(1).split('&').reverse().join('&')}`;
      for (const fragment of [link, reversed, link.replaceAll('&', '&amp;')]) {
        assert.ok(isLink(fragment));
        assert.deepEqual(read(fragment), grid);
      }
    }),
    RUNS,
  );
});

test('a link has the lowest version that holds its rules, and p comes first', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const link = writeLink(grid);
      const version = new URLSearchParams(link.slice(1)).get('v') ?? '1';
      assert.equal(
        version,
        grid.constraints ? '3' : grid.regions || grid.extra || grid.cages ? '2' : '1',
      );
      assert.match(link, /^#p=\S{16,}/);
    }),
    RUNS,
  );
});

test('an autolinker finds the whole of every link, wherever it stands in a message', () => {
  const linkify = new LinkifyIt();
  function survives(grid) {
    const url = `https://example.org/sudoku/${writeLink(grid)}`;
    for (const text of [url, `Try ${url}.`, `(${url}), or not`, `${url}, ok?\nBye`]) {
      assert.equal(linkify.match(text)[0].raw, url);
    }
  }
  for (const name of ['9-minimal', '16-sparse']) {
    for (const { line } of readSet(name)) survives(parse(line));
  }
  fc.assert(fc.property(grids, survives), RUNS);
});

test('punctuation after a link is no part of it', () => {
  fc.assert(
    fc.property(grids, (grid) => {
      for (const end of ['.', '!', ')', '?', ',', ').', '!!', '">', ';']) {
        assert.deepEqual(read(writeLink(grid) + end), grid);
      }
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test('a link that is cut inside a list is refused', () => {
  fc.assert(
    fc.property(grids, fc.nat(), (grid, at) => {
      const link = writeLink(grid);
      for (const { index, 1: name, 2: list } of link.matchAll(/&(\w+=)([\w,:-]+)/g)) {
        if (!/extra|jigsaw|cages|sums|constraints|entries|marks/.test(name)) continue;
        const cut = link.slice(0, index + 1 + name.length + (at % list.length));
        assert.throws(() => read(cut), { code: 'format', message: /cut short/ });
      }
    }),
    RUNS,
  );
});

test('a later version, and rules that are missing or impossible, are refused', () => {
  const p = `p=1${'.'.repeat(80)}`;
  for (const [fragment, message] of [
    [`#${p}&v=4`, /later version/],
    [`#v=4&${p}`, /later version/],
    ['#v=4&packed=abc', /later version/],
    [`#${p}&v=2`, /cut short/],
    ['#p=', /no puzzle/],
    [`#${p}&entries=${'a'.repeat(80)}`, /damaged after "entries="/],
    [`#${p}&v=2&cages=21010&sums=11`, /two cages/],
    [`#${p}&v=2&jigsaw=${'1'.repeat(81)}`, /81 cells, expected 9/],
  ]) {
    assert.throws(() => read(fragment), { name: 'PuzzleError', message }, fragment);
  }
});

test('half-drawn regions are carried, and are no puzzle', () => {
  const draft = { ...emptyGrid(9), regions: [0, 0, 1, ...Array(78).fill(-1)] };
  assert.deepEqual(readLink(writeLink(draft), parse, { draft: true }), draft);
  assert.throws(() => read(writeLink(draft)), { code: 'rules', message: /half drawn/ });
});

test('a fragment with no puzzle and no version is no link', () => {
  for (const fragment of ['', '#', '#top', '#help=1', '#step=2']) assert.ok(!isLink(fragment));
});

test('a link reads the same alone as in a text', () => {
  const addresses = fc.constantFrom('', 'https://example.org/sudoku/');
  fc.assert(
    fc.property(grids, addresses, (grid, address) => {
      const link = address + writeLink(grid);
      assert.deepEqual([parse(link)], parseAll(`${link}\n`));
    }),
    RUNS,
  );
});
