import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, hint, parse, rate } from '../../web/lib/index.js';
import { gridOf, readSet } from '../support/puzzles.js';
import { permuted, seeded } from '../support/random.js';
import { referenceSolutions, unitsOf } from '../support/reference.js';

/** For each technique, easiest first, a generated position whose hint uses it. */
const POSITIONS = {
  'hidden single':
    '...9.....6..4...87.9.38....7.5...2..1......6....2.4...5.7.....1........482..5....',
  'naked single':
    '...3824.525.1.9.7.....75.2....9.6...3....7.51.....8...576824...8327915649....3287',
  pointing: '...3824.5254169.7..83475.2...59.6...3.8247.51...5.8...576824...832791564941653287',
  claiming: '83..7..6596.85.37.57..36..81473985266291458373582671..7135.96..2956.47.34867.3.5.',
  'naked pair': '243168579715493862986.5...1.91...7256..5..9.8..8.29.16.69..5.8383.9..657..7....94',
  'hidden pair':
    '493216578.6.7834922789..1.....16.3..93.47.6816..3...4.35.6.78.....89....8..53....',
  'naked triple':
    '.5..34........1.4..7..65..8...6.....1....7.86..9.1...38..4...6..96.5........26879',
  'hidden triple':
    '....3......5.1.3.8.3..92.677..16...3.43.57...5...83.7.2..3784..854.2173.3...4...1',
  'naked quad': '.6.849....41...689.98.....4....34.9...597..3...9.8...2.5.4189....4.95.7898.......',
  'hidden quad':
    '81....54.25.......73......83.5916.7.9.2...156671......498651.2.563..7981127389465',
  'x-wing': '.928..53.87..5.2693.5.9278..592...1823...8695.865.9.27..398.14...8.4.97.9...2185.',
  swordfish: '......6.8.6..2.4..4.9.16.7...4.8.36153....8428.....9576....1.....5..3.....3.7.1..',
  jellyfish: '917..6.3..6.589127.5.3176947.56..913639.517.2..1973..61...65379.7.19.46..967342.1',
  'xy-wing': '493216578.6.7834922789..1.....16.3..93.47.6816..3...4.35.6.78....689....8..53....',
  'xyz-wing': '6983.......392865...54...8.514...7..936.4.5..7821.....3.1..4.95.59.13.768.759.13.',
  'w-wing': '493216578.6.7834922789..1.....16.3..93.47.6816..3...4.35.6.781...689....8..53....',
  'single-digit chain':
    '..9..78..38.9..7.472.1..95.9..2....78...79..1.72431.981.8794...2..81.479497..218.',
  'alternating chain':
    '.789651..6534..987.913876..745.9.2..1.257.469...2.4...5.7.4...1.1.7....482415...6',
};
const TECHNIQUES = [...Object.keys(POSITIONS), 'contradiction'];

/** Pencil marks, kept plainly, against which a reader can check what a step's sentence claims. */
class Reader {
  constructor(grid) {
    this.grid = grid;
    this.units = unitsOf(grid);
    this.marks = Array.from(grid.cells, (clue, cell) => {
      const peers = this.units.filter((unit) => unit.includes(cell)).flat();
      const taken = peers.map((peer) => grid.cells[peer]);
      return clue ? [] : grid.symbols.filter((_, k) => !taken.includes(k + 1));
    });
  }

  /** The cells of "r1c2 and r3c4" or "row 1, column 2". */
  cells(text) {
    const names = [...text.matchAll(/r(?:ow )?(\d+)(?:c|, column )(\d+)/g)];
    return names.map(([, row, column]) => (row - 1) * this.grid.size + (column - 1));
  }

  /** The cells of "box 2", "rows 1 and 4" or "the diagonal from the top left". */
  area(text) {
    const [kind] = text.match(/row|column|box|diagonal/);
    const numbers = text.match(/\d+/g) ?? [text.endsWith('left') ? 1 : 2];
    return numbers.flatMap((n) => this.units.filter((unit) => unit.kind === kind)[n - 1]);
  }

  /** The cells of the units in which a sentence counts the places for a symbol. */
  areaOf(text) {
    const units =
      /(?:row|column|box) \d+|(?:rows|columns) [\d, ]+ and \d+|diagonal .+? (?:left|right)/g;
    const names = text.replace(/row \d+, column \d+|lies in .*|^In .*/g, '').match(units);
    return [...new Set(names?.flatMap((name) => this.area(name)))].sort((a, b) => a - b);
  }

  /** Whether the named cells can hold nothing but the listed symbols. */
  holdOnly(cells, symbols) {
    const allowed = symbols.split(/, | and | or /);
    return this.cells(cells).every((cell) => this.marks[cell].every((s) => allowed.includes(s)));
  }

  /** Whether the listed symbols have no places in the area but those. */
  lieOnly(symbols, area, places) {
    const others = this.area(area).filter((cell) => !places.includes(cell));
    return symbols.split(/, | and /).every((s) => others.every((c) => !this.marks[c].includes(s)));
  }

  /** Each kind of claim that a sentence can make, and whether it is true. */
  claims = [
    [
      /only places? for (.+?) in (.+?) (?:is at|are) (.+?)(?:, which|\.)/g,
      (s, area, at) => this.lieOnly(s, area, this.cells(at)),
    ],
    [/left at (.+) is (\w+)/g, (at, s) => this.holdOnly(at, s)],
    [
      /Every place for (\w+) in (.+) lies in (.+), which/g,
      (s, area, at) => this.lieOnly(s, area, this.area(at)),
    ],
    [/cells (.+) must hold (.+) between/g, (at, s) => this.holdOnly(at, s)],
    [/Cells (.+) are each (\w+ or \w+)/g, (at, s) => this.holdOnly(at, s)],
    [
      /the (\w+) of ([^,;]+) is in (\w+ or \w+)/g,
      (s, area, at) => this.lieOnly(s, area, this.cells(at)),
    ],
    [/(r\d+c\d+) is ((?:\w+, )?\w+ or \w\b)/g, (at, s) => this.holdOnly(at, s)],
    [/(\w+) is not (\w+), \w+ it is (\w+)/g, (at, s, t) => this.holdOnly(at, `${s} or ${t}`)],
    [
      /(\w+) is not (\w+), \w+ the \2 of (.+?) is in (\w+)/g,
      (a, s, area, b) => this.lieOnly(s, area, this.cells(`${a} ${b}`)),
    ],
    [/Trying (.+) at (.+) leads .+ it is (\w+)/g, (s, at, t) => this.holdOnly(at, `${s} or ${t}`)],
  ];

  /** Reads the steps in order, and returns whether everything that they claim is so by then. */
  follows(steps) {
    return steps.every(({ text, eliminations }) => {
      const verdicts = this.claims.flatMap(([claim, isTrue]) =>
        [...text.matchAll(claim)].map((match) => isTrue(...match.slice(1))),
      );
      assert.ok(verdicts.length > 0, `no claim in: ${text}`);
      for (const { cell, value } of eliminations) {
        const symbol = this.grid.symbols[value - 1];
        assert.ok(this.marks[cell].includes(symbol), `nothing to remove: ${text}`);
        this.marks[cell] = this.marks[cell].filter((other) => other !== symbol);
      }
      return verdicts.every(Boolean);
    });
  }
}

/** Checks a hint against the solution and its own words, and that it can spare no step. */
function checkHint(grid, solution) {
  const { cell, value, steps } = hint(grid);
  const story = steps.map(({ text }) => text).join('\n');
  assert.equal(grid.cells[cell], 0);
  assert.equal(value, solution[cell]);
  assert.deepEqual(steps.at(-1).cells, [cell]);
  for (const removed of steps.flatMap(({ eliminations }) => eliminations)) {
    assert.notEqual(removed.value, solution[removed.cell], story);
  }
  const reader = new Reader(grid);
  for (const { area, text } of steps) assert.deepEqual(area, reader.areaOf(text), text);
  assert.ok(reader.follows(steps), story);
  for (let spared = 0; spared < steps.length - 1; spared++) {
    assert.ok(!new Reader(grid).follows(steps.toSpliced(spared, 1)), `${spared} in ${story}`);
  }
  return { cell, value, steps };
}

/** Follows hints to the end, and returns the techniques that they used. */
function followHints(puzzle, solution = referenceSolutions(puzzle, 1)[0]) {
  const grid = parse(puzzle);
  const used = new Set();
  while (grid.cells.includes(0)) {
    const { cell, value, steps } = checkHint(grid, solution);
    grid.cells[cell] = value;
    for (const { technique } of steps) used.add(technique);
  }
  assert.equal(hint(grid), null);
  return used;
}

for (const [technique, line] of Object.entries(POSITIONS)) {
  test(`${technique}: the hint is true, however the grid is turned`, () => {
    const random = seeded(1);
    const grid = gridOf(line);
    const { steps } = checkHint(grid, referenceSolutions(grid, 1)[0]);
    assert.ok(steps.some((step) => step.technique === technique));
    for (let turn = 0; turn < 4; turn++) {
      const turned = permuted(grid, random);
      checkHint(turned, referenceSolutions(turned, 1)[0]);
    }
  });
}

test('hints solve diagonal puzzles, with the last resort only where the rating needs it', () => {
  const resorts = readSet('9-diagonal')
    .slice(0, 12)
    .map(({ grid, solution }) => {
      const used = followHints(grid, gridOf(solution).cells).has('contradiction');
      assert.equal(used, rate(grid).techniques.includes('contradiction'));
      return used;
    });
  assert.deepEqual(new Set(resorts), new Set([true, false]));
});

test('hints solve a hex puzzle, and speak in its symbols', () => {
  const [{ grid, solution }] = readSet('16-minimal');
  followHints(grid, gridOf(solution).cells);
});

test('hints solve puzzles whose boxes are not square', () => {
  for (const box of [
    [2, 3],
    [4, 2],
    [1, 7],
    [3, 4],
  ]) {
    followHints(generate({ box, level: 'expert', seed: 1 }));
  }
});

test('the last blank of a unit is the first hint', () => {
  assert.deepEqual(hint('ab.d.d.b.a..d..a', { symbols: 'abcd' }), {
    cell: 2,
    value: 3,
    steps: [
      {
        technique: 'hidden single',
        cells: [2],
        area: [0, 1, 2, 3],
        eliminations: [],
        text: 'The only place for c in row 1 is at row 1, column 3.',
      },
    ],
  });
});

test('hint and rate say why a puzzle that is not unique gets neither', () => {
  for (const assist of [hint, rate]) {
    assert.throws(() => assist('1...............'), { code: 'multiple', message: /has several/ });
    assert.throws(() => assist('12....3.......4.'), { code: 'unsolvable', message: /has none/ });
    assert.throws(() => assist('1234341221434312'), {
      name: 'PuzzleError',
      code: 'conflict',
      message: /the 1 at row 2, column 3 clashes with the one at row 4, column 3/,
    });
  }
});

test('the level and the score follow the hardest technique', () => {
  const levels = { easy: 2, medium: 6, hard: 16, expert: 19 };
  const puzzles = [...Object.values(POSITIONS), ...readSet('9-diagonal').map(({ grid }) => grid)];
  for (const puzzle of puzzles) {
    const { level, score, techniques } = rate(puzzle);
    assert.deepEqual(
      techniques,
      TECHNIQUES.filter((name) => techniques.includes(name)),
    );
    const rank = TECHNIQUES.indexOf(techniques.at(-1)) + 1;
    assert.equal(Math.floor(score), rank);
    assert.equal(
      level,
      Object.keys(levels).find((name) => rank <= levels[name]),
    );
  }
});

test('the hardest technique of a rating is the hardest that hints use', () => {
  for (const line of Object.values(POSITIONS)) {
    const used = followHints(gridOf(line));
    assert.equal(
      rate(line).techniques.at(-1),
      TECHNIQUES.findLast((name) => used.has(name)),
    );
  }
});

test('permuting a puzzle keeps its rating', () => {
  const random = seeded(2);
  for (const line of Object.values(POSITIONS)) {
    assert.deepEqual(rate(permuted(gridOf(line), random)), rate(line));
  }
});

test('a full grid needs no technique', () => {
  assert.deepEqual(rate('1234341221434321'), { level: 'easy', score: 0, techniques: [] });
});
