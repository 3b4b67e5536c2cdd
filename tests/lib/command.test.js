import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { count, format, generate, parseAll, rate, solve } from '../../web/lib/index.js';
import { readSet } from '../support/puzzles.js';

const COMMAND = join(import.meta.dirname, '../../web/command/main.js');
const cwd = mkdtempSync(join(tmpdir(), 'sudoku-command-'));
after(() => rmSync(cwd, { recursive: true }));

const [NINE, OTHER] = readSet('9-minimal');
const [HEX] = readSet('16-minimal');
const solved = ({ solution }) => `${solution}\tunique\n`;

function run(args, input = '', flags = []) {
  const options = { cwd, input, encoding: 'utf8', maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, COMMAND, ...args],
    options,
  );
  return { status, stdout, stderr };
}

test('files and standard input are solved in order, whatever their layout', () => {
  writeFileSync(join(cwd, 'drawn.txt'), `\ufeffMonday\r\n${format(NINE.grid, 'grid')}`);
  writeFileSync(join(cwd, 'hex.txt'), HEX.line);
  const stdout = solved(NINE) + solved(OTHER) + solved(HEX);
  assert.deepEqual(run(['drawn.txt', '-', 'hex.txt'], OTHER.line), {
    status: 0,
    stdout,
    stderr: '',
  });
});

test('a puzzle that is not unique gives its status, and exit status 1', () => {
  const { status, stdout } = run(
    [],
    `${'11'.padEnd(81, '.')}\n${'1'.padEnd(81, '.')}\n${NINE.line}`,
  );
  assert.match(stdout, /^-\tconflict\n1\d{80}\tmultiple\n\d{81}\tunique\n$/);
  assert.equal(status, 1);
});

test('an unreadable line keeps its place, and is reported by number', () => {
  const { status, stdout, stderr } = run(
    [],
    [NINE.line, NINE.line.slice(1), OTHER.line].join('\n'),
  );
  assert.equal(stdout, `${solved(NINE)}-\tunreadable\n${solved(OTHER)}`);
  assert.match(stderr, /^sudoku-wasm: standard input: line 2: 80 cells.*\n$/);
  assert.equal(status, 2);
});

test('a missing file, a folder and an empty input are named, and the other files are solved', () => {
  const { status, stdout, stderr } = run(['absent.txt', '.', '-'], NINE.line);
  assert.deepEqual([status, stdout], [2, solved(NINE)]);
  assert.match(stderr, /^sudoku-wasm: absent.txt: .*\nsudoku-wasm: \.: .*\n$/);
  assert.match(run([]).stderr, /no puzzle/);
});

test('the rule options reach the solver', () => {
  const [diagonal] = readSet('9-diagonal');
  assert.equal(run([], diagonal.line).status, 1);
  assert.match(
    run(['--diagonal', '--style=cells'], diagonal.line).stdout,
    new RegExp(`${diagonal.solution}.*\tunique`),
  );
  assert.match(
    run(['--symbols', 'WXYZ', '--style=cells'], 'W.Y..Z.X..Z.Z..W').stdout,
    /^WXYZYZWXXWZYZYXW\t/,
  );
  assert.match(
    run(['--box', '1x4', '--style=cells'], '1234214.........').stdout,
    /12342143.*\tmultiple/,
  );
  const cages = JSON.stringify([{ sum: 3, cells: [0, 1] }]);
  assert.equal(run(['--cages', cages], '3'.padEnd(16, '.')).stdout, '-\tconflict\n');
  const window = `${'.'.repeat(10)}1${'.'.repeat(19)}1`.padEnd(81, '.');
  assert.equal(run(['--extra', 'windoku'], window).stdout, '-\tconflict\n');
});

test('whatever it writes reads back with the same rules', () => {
  const puzzles = [
    NINE.grid,
    HEX.grid,
    ...['diagonal', 'jigsaw', 'killer'].map((kind) => generate({ size: 6, kind, seed: 1 })),
    generate({ box: [3, 2], seed: 32 }),
    generate({ size: 8, seed: 1 }),
    generate({ constraints: [{ kind: 'thermo', cells: [0, 1, 2] }], seed: 1 }),
  ];
  const links = (grids) => grids.map((grid) => format(grid, 'link'));
  const input = links(puzzles).join('\n');
  const solutions = puzzles.map((puzzle) => solve(puzzle).solution);
  const readBack = (...args) => links(parseAll(run(args, input).stdout));
  for (const style of ['line', 'grid', 'csv', 'link']) {
    assert.deepEqual(readBack('--style', style), links(solutions), style);
    assert.deepEqual(readBack('rate', '--style', style), links(puzzles), style);
  }
  assert.deepEqual(readBack('count'), links(puzzles));
  assert.deepEqual(readBack('--json'), links(puzzles));
  assert.deepEqual(readBack('rate', '--json', '--style', 'grid'), links(puzzles));
});

test('UTF-16 gets one message, which names it', () => {
  const text = `\ufeff${`${NINE.line}\r\n`.repeat(20)}`;
  for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    const { status, stdout, stderr } = run([], bytes);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /^sudoku-wasm: .*UTF-16.*\n$/);
  }
});

test('a fault that ends a file keeps the results before it', () => {
  const { status, stdout } = run([], `${NINE.line}\n`.repeat(1000) + 'x'.repeat(3_000_000));
  assert.equal(status, 2);
  assert.ok(stdout.startsWith(solved(NINE).repeat(1000)));
});

test('a bad argument is named before anything is read', () => {
  const faults = {
    '--diagonals': /diagonals/,
    '--box=3': /box/,
    '--style=x': /style/,
    '--timeout=5s': /timeout/,
    '--cages={': /JSON/,
    '--size': /--size needs a value/,
    '--json=1': /takes no value/,
    '--jobs=0': /--jobs must be a whole number/,
    '--level=hard': /--level is only for generate/,
    generat: /generat: ENOENT/,
  };
  for (const [argument, message] of Object.entries(faults)) {
    const { status, stdout, stderr } = run([argument], NINE.line);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
  assert.match(run(['--help']).stdout, /^Usage/);
});

test('a text far larger than the heap streams through', () => {
  const lines = 400_000;
  const { status, stdout } = run([], `${NINE.line}\n`.repeat(lines), ['--max-old-space-size=24']);
  assert.equal(status, 0);
  assert.ok(stdout === solved(NINE).repeat(lines));
});

test('a closed pipe ends the command quietly', async () => {
  writeFileSync(join(cwd, 'many.txt'), `${NINE.line}\n`.repeat(50_000));
  const child = spawn(process.execPath, [COMMAND, 'many.txt'], { cwd });
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  assert.deepEqual([await once(child, 'close'), stderr], [[0, null], '']);
});

const linesOf = (text) => text.trimEnd().split('\n');
const objectsOf = (text) => linesOf(text).map((line) => JSON.parse(line));
const CLASH = '11'.padEnd(81, '.');
const LOOSE = NINE.line.replace(/\d/, '.');

test('--version gives that of the package', () => {
  const { version } = JSON.parse(readFileSync(join(COMMAND, '../../../package.json'), 'utf8'));
  assert.equal(run(['--version']).stdout, `${version}\n`);
});

test('generate, rate, count and solve pipe into each other', () => {
  const made = run(['generate', '--count', '3', '--level', 'hard', '--seed', 'pipe']).stdout;
  const puzzles = linesOf(made);
  assert.equal(new Set(puzzles).size, 3);
  assert.equal(puzzles[0], format(generate({ level: 'hard', seed: 'pipe' })));

  const rated = run(['rate'], made);
  const ratings = puzzles.map((line) => `${line}\thard\t${rate(line).score.toFixed(2)}`);
  assert.deepEqual([rated.status, linesOf(rated.stdout)], [0, ratings]);
  const counted = run(['count'], rated.stdout).stdout;
  assert.deepEqual(
    linesOf(counted),
    puzzles.map((line) => `${line}\t1`),
  );
  const solutions = puzzles.map((line) => `${format(solve(line).solution)}\tunique`);
  assert.deepEqual(linesOf(run([], counted).stdout), solutions);
});

test('rate and count keep the place of a puzzle that is not unique', () => {
  const input = [LOOSE, CLASH, '.'.repeat(80) + '1'].join('\n');
  const rated = run(['rate'], input);
  const fieldsOf = ({ stdout }) => linesOf(stdout).map((line) => line.slice(82));
  assert.deepEqual([rated.status, fieldsOf(rated)], [1, ['multiple', 'conflict', 'multiple']]);
  const counted = run(['count', '--limit', '100000'], input);
  const counts = [`${count(LOOSE).count}`, '0', '100000+'];
  assert.deepEqual([counted.status, fieldsOf(counted)], [0, counts]);
  assert.equal(run(['count', '--limit=Infinity', '--timeout=0'], '.'.repeat(81)).status, 1);
});

test('--json keeps each puzzle and its line', () => {
  writeFileSync(
    join(cwd, 'week.txt'),
    ['# Monday', NINE.line, NINE.line.slice(1), CLASH].join('\n'),
  );
  const [good, damaged, clashing] = objectsOf(run(['--json', 'week.txt']).stdout);
  const file = 'week.txt';
  assert.deepEqual(good, {
    puzzle: NINE.line,
    status: 'unique',
    solution: NINE.solution,
    line: 2,
    file,
  });
  assert.deepEqual([damaged.puzzle, damaged.status, damaged.line], [null, 'unreadable', 3]);
  assert.deepEqual(clashing, { puzzle: CLASH, status: 'conflict', solution: null, line: 4, file });

  const [rated] = objectsOf(run(['rate', '--json'], NINE.line).stdout);
  assert.deepEqual(rated, { puzzle: NINE.line, status: 'unique', ...rate(NINE.line), line: 1 });
  for (const { puzzle, seed } of objectsOf(run(['generate', '--count=2', '--json']).stdout)) {
    assert.equal(puzzle, format(generate({ seed })));
  }
});

test('generate names a fault once, and makes nothing', () => {
  for (const args of [['--level', 'tricky'], ['--size', '7'], ['3']]) {
    const { status, stdout, stderr } = run(['generate', '--count', '50', ...args]);
    assert.deepEqual([status, stdout, stderr.match(/sudoku-wasm:/g).length], [2, '', 1]);
  }
});

test('--min-clues makes gentler puzzles, which are still proper', () => {
  const args = ['generate', '--size', '6', '--count', '5', '--seed', 'class'];
  const cluesOn = (line) => line.match(/\d/g).length;
  assert.ok(linesOf(run([...args, '--level=easy']).stdout).every((line) => cluesOn(line) < 24));
  const { status, stdout } = run([...args, '--min-clues', '24']);
  assert.deepEqual([status, linesOf(stdout).length], [0, 5]);
  for (const line of linesOf(stdout)) {
    assert.ok([24, 25].includes(cluesOn(line)), line);
    assert.equal(rate(line).level, 'easy');
  }
});

test('--min-clues that cannot be met is named, and nothing is made', () => {
  const faults = [
    [['--min-clues=37'], /whole number from 0 to 36/],
    [['--min-clues=many'], /whole number from 0 to 36/],
    [['--min-clues=34', '--level=hard'], /hard.*34/],
  ];
  for (const [args, message] of faults) {
    const { status, stdout, stderr } = run(['generate', '--size=6', ...args]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

/** Makes the command take its standard error for a terminal. */
const AS_TERMINAL = [
  '--import',
  `data:text/javascript,
    import tty from 'node:tty';
    import { syncBuiltinESMExports } from 'node:module';
    process.stderr.clearLine = tty.WriteStream.prototype.clearLine;
    tty.isatty = (descriptor) => descriptor === 2;
    syncBuiltinESMExports();`,
];
const ERASE_LINE = '\x1b[2K';

test('long work shows its progress on a terminal alone, and leaves none behind', () => {
  // The empty grid is counted until the time is up.
  const args = ['count', '--limit=Infinity', '--timeout=2000', '--jobs=1'];
  const input = `${NINE.line}\n${'.'.repeat(81)}`;
  const { stdout, stderr } = run(args, input, AS_TERMINAL);
  assert.match(stdout, /^[\d.]{81}\t1\n\.{81}\t\d+\+\n$/);
  const shown = stderr.split(ERASE_LINE);
  assert.deepEqual([shown.shift(), shown.pop()], ['', '']);
  assert.ok(
    shown.some((text) => /^1 puzzle in \d+ s\r$/.test(text)),
    stderr,
  );
  assert.equal(run(args, input).stderr, '');
});

test('print makes a booklet of new puzzles, or of those given', () => {
  const made = run(['print', '--count', '2', '--seed', '1', '--title', 'Class <4>']);
  assert.match(made.stdout, /^<!doctype html>[^]*Class &(lt|#60);4/i);
  const piped = run(['generate', '--count', '2', '--seed', '1']).stdout;
  assert.deepEqual(run(['print', '--title', 'Class <4>'], piped), made);
  assert.equal(run(['print', '--count', '100000']).status, 2);
});

/** Makes the command say "worker" on standard error whenever it starts one. */
const WATCH_WORKERS = [
  '--import',
  `data:text/javascript,process.on('worker', () => console.error('worker'))`,
];

test('a large input is shared between threads, and its results keep their order', () => {
  const entries = [...readSet('9-minimal'), { line: CLASH }, { line: NINE.line.slice(1) }];
  const expected = entries.map((entry) => entry.solution && solved(entry));
  expected.splice(-2, 2, '-\tconflict\n', '-\tunreadable\n');
  const indexes = Array.from({ length: 100_000 }, (_, i) =>
    i % 9973 > 1 ? (i * 7) % (entries.length - 2) : entries.length - 1 - (i % 9973),
  ).slice(2);
  const input = indexes.map((i) => entries[i].line).join('\n');
  for (const jobs of [1, 3]) {
    const { status, stdout, stderr } = run(['--jobs', `${jobs}`], input, WATCH_WORKERS);
    assert.ok(stdout === indexes.map((i) => expected[i]).join(''));
    assert.deepEqual([status, stderr.split('worker').length], [2, jobs]);
    assert.match(stderr, /line 9972: [^]*line 19945: /);
  }
});

test('a large file reads the same wherever its pieces end', () => {
  // Each jigsaw has its regions on the next line. With a comment, the three take 200 bytes, and the
  // shifts put the ends of the pieces inside its last character and after the clues.
  const jigsaw = generate({ kind: 'jigsaw', seed: 1 });
  const labels = jigsaw.regions.map((region) => 'ABCDEFGHI'[region]).join('');
  const item = `${format(jigsaw, 'cells')}\n${labels}\n# ${'-'.repeat(31)}é\n`;
  const expected = `${format(solve(jigsaw).solution)}\tunique\n`.repeat(700);
  for (const shift of [2, 118]) {
    writeFileSync(join(cwd, 'jigsaws.txt'), '\n'.repeat(shift) + item.repeat(700));
    assert.deepEqual(run(['jigsaws.txt']), { status: 0, stdout: expected, stderr: '' });
  }
});

test('standard input may be a file, and a large one starts the threads', () => {
  const file = join(cwd, 'large.txt');
  writeFileSync(file, `${HEX.line}\n${' '.repeat(10_000)}\n`.repeat(110));
  const options = { stdio: [openSync(file, 'r')], encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...WATCH_WORKERS, COMMAND, '-j2'],
    options,
  );
  assert.deepEqual([stdout, stderr], [solved(HEX).repeat(110), 'worker\n']);
});

test('a small input starts no thread', () => {
  const { status, stderr } = run(['--jobs=4'], `${NINE.line}\n`.repeat(1000), WATCH_WORKERS);
  assert.deepEqual([status, stderr], [0, '']);
});

test('a list gives the same lines as its puzzles one by one, also when time runs out', () => {
  const lines = ['9-multiple', '16-minimal', '25-random'].flatMap((name) =>
    readSet(name)
      .slice(0, 6)
      .map(({ line }) => line),
  );
  const input = [...lines, CLASH, CLASH, CLASH].join('\n');
  for (const args of [[], ['--timeout=0']]) {
    const objects = objectsOf(run(['--json', ...args], input).stdout);
    const listed = linesOf(run(args, input).stdout);
    assert.equal(listed.length, objects.length);
    if (args.length > 0) assert.ok(listed.some((line) => line.endsWith('\ttimeout')));
    objects.forEach(({ solution, status }, i) => {
      if (status === 'timeout' || listed[i].endsWith('\ttimeout')) return;
      assert.equal(listed[i], `${solution ?? '-'}\t${status}`);
    });
  }
});

test('a line that is typed is answered at once', async () => {
  const child = spawn(process.execPath, [COMMAND]);
  child.stdin.write(`${NINE.line}\n`);
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  assert.equal(`${answer}`, solved(NINE));
  await once(child, 'close');
});
