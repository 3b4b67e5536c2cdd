import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import * as sliced from '../../web/lib/async.js';
import * as plain from '../../web/lib/index.js';
import { describedLink } from '../support/described-link.js';
import { readSet } from '../support/puzzles.js';

const [SLOW] = readSet('25-unique');
const EMPTY = '.'.repeat(81);
const endless = (control) => sliced.count(EMPTY, { limit: Infinity, ...control });

test('every searching function has an async twin', () => {
  const unsearching = [
    'clashes',
    'conflicts',
    'format',
    'parse',
    'parseAll',
    'pencilMarks',
    'techniquesOf',
    'toRows',
    'trace',
  ];
  const expected = Object.keys(plain).filter((name) => !unsearching.includes(name));
  assert.deepEqual(Object.keys(sliced), expected);
});

test('overlapping calls, with plain ones between their slices, give the plain answers', async () => {
  const grids = ['25-unique', '25-random', 'traps'].flatMap((name) =>
    readSet(name).map(({ grid }) => grid),
  );
  const expected = grids.map((grid) => plain.solve(grid));
  const onProgress = () => assert.deepEqual(plain.solve(grids.at(-2)), expected.at(-2));
  const [batch, ...results] = await Promise.all([
    sliced.solveBatch(grids, { onProgress }),
    ...grids.map((grid) => sliced.solve(grid, { onProgress })),
  ]);
  assert.deepEqual(results, expected);
  assert.deepEqual([...batch], expected);
});

test('solutions can be awaited one by one', async () => {
  const found = [];
  let done;
  const options = { signal: null, onProgress: (progress) => ({ done } = progress) };
  for await (const grid of sliced.solutions('.'.repeat(16), options))
    assert.equal(found.push(grid), done);
  assert.deepEqual(found, [...plain.solutions('.'.repeat(16))]);
});

test('an abort from a timer rejects with its reason', async () => {
  const controller = new AbortController();
  const { signal } = controller;
  const reason = new Error('enough');
  setTimeout(() => controller.abort(reason), 20);
  const listing = async () => {
    for await (const grid of sliced.solutions(EMPTY, { signal })) assert.equal(grid.size, 9);
  };
  const calls = [endless({ signal }), endless({ signal }), listing()];
  await Promise.all(calls.map((call) => assert.rejects(call, (error) => error === reason)));
  await assert.rejects(sliced.solve(EMPTY, { signal }), (error) => error === reason);
});

test('an endless call does not hold up another', async () => {
  const controller = new AbortController();
  const running = endless({ signal: controller.signal });
  assert.equal(plain.format((await sliced.solve(SLOW.line)).solution), SLOW.solution);
  controller.abort();
  await assert.rejects(running, { name: 'AbortError' });
});

test('calls that start together wait for their turn before they search', async () => {
  const { signal } = new AbortController();
  const log = [];
  const calls = readSet('16-minimal').map(({ line }) =>
    sliced.solve(line, { signal }).then(() => log.push('answer')),
  );
  setImmediate(() => log.push('event'));
  await Promise.all(calls);
  assert.ok(log.indexOf('event') > -1 && log.indexOf('event') < log.length - 1);
});

test('progress only rises, and ends at the total', async () => {
  const lines = Array(200)
    .fill(readSet('9-hard').map(({ line }) => line))
    .flat();
  const seen = [];
  await sliced.solveBatch(lines, { onProgress: (progress) => seen.push(progress) });
  const done = seen.map((progress) => progress.done);
  assert.ok(done.some((n) => n > 0 && n < lines.length));
  assert.deepEqual(
    done,
    done.toSorted((a, b) => a - b),
  );
  assert.deepEqual([seen.at(-1).done, seen.at(-1).total], [lines.length, lines.length]);
});

test('a change to the puzzle after the call does not reach the answer', async () => {
  const puzzle = plain.parse(SLOW.line);
  const answer = sliced.solve(puzzle);
  puzzle.cells.fill(0);
  puzzle.symbols.reverse();
  assert.equal(plain.format((await answer).solution), SLOW.solution);
});

test('bad input rejects, and a timeout applies only when it is given', async () => {
  await assert.rejects(sliced.solve('123'), plain.PuzzleError);
  await assert.rejects(sliced.solve(EMPTY, { signal: true }), { code: 'option' });
  await assert.rejects(sliced.solve(EMPTY, { onProgress: 1 }), { code: 'option' });
  assert.equal((await endless({ timeout: 5 })).exact, false);
});

const SLOW_LINK = describedLink(SLOW.grid);
const SLOW_LOOSE_LINK = describedLink(readSet('25-random')[1].grid);

/** Each way to give an async function one puzzle. */
const CALLS = [
  ...['solve', 'count', 'solveBatch', 'candidates', 'repairs', 'check', 'hint', 'rate'].map(
    (name) => sliced[name],
  ),
  (puzzle, options) => sliced.solveBatch([puzzle, SLOW.grid], options),
  (puzzle, options) => sliced.solutions(puzzle, options).next(),
  (puzzle, options) => sliced.walkthrough(puzzle, options).next(),
];

test('every async call pauses in the search of a described link, and can be aborted there', async () => {
  for (const call of CALLS) {
    // Once the last slice is over, a call waits at its first pause.
    await sleep(10);
    const controller = new AbortController();
    const outcome = call(SLOW_LOOSE_LINK, { signal: controller.signal });
    controller.abort();
    await assert.rejects(outcome, { name: 'AbortError' });
  }
});

test('every async call refuses a slow described link that lacks a rule', async () => {
  for (const call of CALLS) await assert.rejects(call(SLOW_LOOSE_LINK), /further rule/);
});

test('a slow described link gives the plain answers, for the options as they were at the call', async () => {
  const options = { limit: 1 };
  const counted = sliced.count(SLOW_LINK, options);
  options.limit = 5;
  assert.deepEqual(await counted, { count: 1, exact: false });
  const expected = plain.solve(SLOW_LINK);
  assert.deepEqual(await sliced.solve(SLOW_LINK), expected);
  const listed = [];
  for await (const solution of sliced.solutions(SLOW_LINK)) listed.push(solution);
  assert.deepEqual(listed, [expected.solution]);
});

test('the items after a slow described link are answered as they were at the call', async () => {
  const grid = plain.parse(EMPTY);
  const solving = sliced.solveBatch([SLOW_LINK, grid, {}, EMPTY], { unreadable: 'report' });
  grid.cells.fill(1);
  const statuses = Array.from(await solving, ({ status }) => status);
  assert.deepEqual(statuses, ['unique', 'multiple', 'unreadable', 'multiple']);
});
