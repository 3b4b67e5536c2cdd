// Times every main-thread task while hard puzzles are typed into the page and solved.

import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../../web/tools/serve.js';
import { DESKTOP, DIST, drive, eventually } from '../browser/driver.js';
import { launchChromium } from '../support/browsers.js';
import { readSet, setNames } from '../support/puzzles.js';
import { printTable } from './table.js';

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
export async function benchPage(folder) {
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
