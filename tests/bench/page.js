// Times the page: its first load, files, keys, and every main-thread task while hard puzzles are solved.

import { setTimeout as sleep } from 'node:timers/promises';
import { format, generate, pencilMarks } from '../../web/lib/index.js';
import { serve } from '../../web/tools/serve.js';
import { DESKTOP, DIST, drive, eventually } from '../browser/driver.js';
import { launchChromium } from '../support/browsers.js';
import { readSet, setNames } from '../support/puzzles.js';
import { overBaseline, printTable, quantile, sumOf } from './table.js';

const LIMIT_MS = 50;
const AFTERMATH_MS = 500;
const HARD_SETS = ['16-extreme', '25-random'];
const PUZZLES_PER_SET = 3;

/** The hard sets if the folder has them, and else its other large grids under the plain rule. */
function setsIn(folder) {
  const names = setNames(folder);
  const hard = names.filter((name) => HARD_SETS.includes(name));
  return hard.length ? hard : names.filter((name) => /^(16|25)-(?!diagonal)/.test(name));
}

/** Playwright finds things on the page's own thread, so that is done before the timing starts. */
async function prepare(page, { line, grid: { size }, solution }) {
  const app = drive(page);
  await app.choose('Size', `${size}×${size}`);
  await app.cell(0).click();
  const solve = await app.button('Solve').boundingBox();
  const grid = await page.getByRole('grid').elementHandle();
  const expected = solution ?? new RegExp(`^${line.replaceAll('.', '\\w')}$`);
  return async function typeAndSolve() {
    await app.type(line);
    await page.mouse.click(solve.x + solve.width / 2, solve.y + solve.height / 2);
    await eventually(() => grid.evaluate((node) => node.textContent), expected);
    // The frame that draws the solution, and the work that follows it, count too.
    await sleep(AFTERMATH_MS);
  };
}

/** The tasks of the thread that handled the keys, in milliseconds of clock and processor time. */
function mainThreadTasks(trace) {
  const { traceEvents } = JSON.parse(trace);
  const tasks = traceEvents.filter(({ name, dur }) => name.endsWith('::RunTask') && dur);
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return tasks
    .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
    .map(({ dur, tdur = dur }) => ({ clock: dur / 1000, processor: tdur / 1000 }));
}

async function timePuzzle(browser, url, puzzle) {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.goto(url);
  const typeAndSolve = await prepare(page, puzzle);
  await browser.startTracing(page, { categories: ['toplevel'] });
  await typeAndSolve();
  const tasks = mainThreadTasks(await browser.stopTracing());
  await page.close();
  if (!tasks.length) throw new Error('The trace has no main-thread tasks.');
  return tasks;
}

/** Prints a row for each set. Clock time includes waiting for a core, and processor time does not. */
export async function pageTasks(folder) {
  const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);
  const rows = [];
  try {
    for (const set of setsIn(folder)) {
      const puzzles = readSet(set, folder).slice(0, PUZZLES_PER_SET);
      let tasks = [];
      for (const puzzle of puzzles)
        tasks = tasks.concat(await timePuzzle(browser, server.url, puzzle));
      const longest = (kind) => tasks.reduce((ms, task) => Math.max(ms, task[kind]), 0);
      rows.push({
        set,
        puzzles: puzzles.length,
        tasks: tasks.length,
        [`over ${LIMIT_MS} ms`]: tasks.filter(({ clock }) => clock > LIMIT_MS).length,
        'longest, ms': longest('clock'),
        'longest on the processor, ms': longest('processor'),
      });
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  printTable("The page's main-thread tasks while puzzles are typed and solved", rows);
}

/** Milliseconds from the start of the navigation until a cell is drawn, and then a solution. */
async function timeFirstLoad(page, url, { line, solution }) {
  const start = performance.now();
  await page.goto(`${url}#p=${line}`, { waitUntil: 'commit' });
  await page.getByRole('gridcell').first().waitFor();
  const drawn = performance.now() - start;
  await drive(page).button('Solve').click();
  await drive(page).shows(solution);
  return [drawn, performance.now() - start];
}

/** Milliseconds from choosing a file until the page has the verdicts on all of its puzzles. */
async function timeFile(page, lines, count) {
  const text = Array.from({ length: count }, (_, i) => lines[i % lines.length]).join('\n');
  const file = { name: 'puzzles.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  const input = page.locator('input[type=file]:not([accept])');
  await input.setInputFiles(file);
  const start = performance.now();
  await page
    .getByText(new RegExp(`${count.toLocaleString('en')}.{0,30}(unique|one solution)`))
    .first()
    .waitFor();
  return performance.now() - start;
}

const ARROW_KEYS = 20;

/** Milliseconds of the main thread's processor time for each key, with its frame. */
async function timeArrowKey(page, url) {
  const hex = generate({ size: 16, level: 'hard', seed: 1 });
  await page.goto(url + format({ ...hex, marks: pencilMarks(hex) }, 'link'));
  await drive(page).says(/one solution/);
  await sleep(AFTERMATH_MS);
  await drive(page).cell(0).click();
  await page
    .context()
    .browser()
    .startTracing(page, { categories: ['toplevel'] });
  for (let i = 1; i <= ARROW_KEYS; i++) {
    await page.keyboard.press(i % 4 ? 'ArrowRight' : 'ArrowDown');
    await page.evaluate('new Promise(requestAnimationFrame)');
  }
  const tasks = mainThreadTasks(await page.context().browser().stopTracing());
  return sumOf(tasks.map(({ processor }) => processor)) / ARROW_KEYS;
}

const FILE_LENGTHS = [1000, 100_000];

async function timeVisit(browser, url, entries) {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  const times = await timeFirstLoad(page, url, entries[0]);
  const lines = entries.map(({ line }) => line);
  for (const count of FILE_LENGTHS) times.push(await timeFile(page, lines, count));
  times.push(await timeArrowKey(page, url));
  await page.close();
  return times;
}

/** Each of the folders holds a built page. The first is ours, and a second the baseline's. */
export async function pageWaits(folders, entries, rounds) {
  const browser = await launchChromium();
  const servers = await Promise.all(folders.map((folder) => serve(folder)));
  const visits = servers.map(() => []);
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [i, { url }] of servers.entries()) {
        visits[i].push(await timeVisit(browser, url, entries));
      }
    }
  } finally {
    await Promise.all([browser.close(), ...servers.map((server) => server.close())]);
  }
  const waits = [
    'First load, until the board is drawn',
    'First load, until a link is solved',
    ...FILE_LENGTHS.map((count) => `A file of ${count.toLocaleString('en')} 9x9s`),
    'An arrow key on a 16x16 full of marks, on the processor',
  ];
  const medians = (k) =>
    visits.map((all) =>
      quantile(
        all.map((times) => times[k]),
        0.5,
      ),
    );
  const rows = waits.map((Wait, k) => ({ Wait, Milliseconds: overBaseline(medians(k)) }));
  printTable('The page, in Chromium', rows);
}
