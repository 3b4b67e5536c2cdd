// Times every main-thread task while hard puzzles are typed into the page and solved.
// Needs `make dist`. Alone: node tests/bench/page.js <folder of puzzles> [puzzles from each file]

import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { serve } from '../../web/tools/serve.js';
import { DESKTOP, DIST, drive, eventually } from '../browser/driver.js';
import { launchChromium } from '../support/browsers.js';

const LIMIT_MS = 50;
const AFTERMATH_MS = 500;
const HARD_SETS = ['16-extreme.txt', '25-random.txt'];

/** The hard sets if the folder has them, and else its other large grids under the plain rule. */
async function setsIn(folder) {
  const names = await readdir(folder);
  const hard = names.filter((name) => HARD_SETS.includes(name));
  return hard.length ? hard : names.filter((name) => /^(16|25)-(?!diagonal)/.test(name));
}

/** Playwright finds things on the page's own thread, so that is done before the timing starts. */
async function prepare(page, line) {
  const [clues, , solution = '-'] = line.split(' ');
  const size = Math.sqrt(clues.length);
  const app = drive(page);
  await app.choose('Size', `${size}×${size}`);
  await app.cell(0).click();
  const solve = await app.button('Solve').boundingBox();
  const grid = await page.getByRole('grid').elementHandle();
  const expected = solution === '-' ? new RegExp(`^${clues.replaceAll('.', '\\w')}$`) : solution;
  return async function typeAndSolve() {
    await app.type(clues);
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

async function timePuzzle(browser, url, line) {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block' });
  await page.goto(url);
  const typeAndSolve = await prepare(page, line);
  await browser.startTracing(page, { categories: ['toplevel'] });
  await typeAndSolve();
  const tasks = mainThreadTasks(await browser.stopTracing());
  await page.close();
  if (!tasks.length) throw new Error('The trace has no main-thread tasks.');
  return tasks;
}

/**
 * Prints a row for each set. Clock time includes waiting for a core, and processor time does not.
 * @param {string} folder
 * @param {number} [most] How many puzzles to take from each set.
 */
export async function benchPage(folder, most = 3) {
  const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);
  const rows = {};
  try {
    for (const name of await setsIn(folder)) {
      const lines = (await readFile(join(folder, name), 'utf8')).trim().split('\n').slice(0, most);
      const tasks = [];
      for (const line of lines) tasks.push(await timePuzzle(browser, server.url, line));
      const all = tasks.flat();
      const longest = (kind) => +all.reduce((ms, task) => Math.max(ms, task[kind]), 0).toFixed(1);
      rows[basename(name, '.txt')] = {
        puzzles: lines.length,
        tasks: all.length,
        [`over ${LIMIT_MS} ms`]: all.filter(({ clock }) => clock > LIMIT_MS).length,
        'longest, ms': longest('clock'),
        'longest on the processor, ms': longest('processor'),
      };
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
  console.table(rows);
  return rows;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await benchPage(process.argv[2], Number(process.argv[3]) || undefined);
}
