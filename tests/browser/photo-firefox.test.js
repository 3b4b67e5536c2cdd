// Firefox decodes, turns and scales pictures with code of its own.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { launchFirefox } from '../support/browsers.js';
import { lacking } from '../support/programs.js';
import { eventually, FILE_URL } from './driver.js';
import { isShielded } from './engines.js';
import { jpegOf, photoOf, pngOf, screenshotOf, transposedPhotoOf, unruled } from './pictures.js';
import { HEX, NINE, padded } from './puzzles.js';

test('in Firefox, from a file, pictures are solved', { skip: lacking('Firefox') }, async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'sudoku-'));
  const browser = await launchFirefox();
  t.after(() => browser.close().finally(() => rm(folder, { recursive: true })));
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(FILE_URL);

  const find = (selector) => page.waitForSelector(`sudoku-solver >>> ${selector}`);
  async function click(selector) {
    await eventually(() => page.evaluate(isShielded), false);
    await (await find(selector)).click();
  }
  const textOf = (selector) =>
    page.$eval(
      'sudoku-solver',
      ({ shadowRoot }, selector) =>
        [...shadowRoot.querySelectorAll(selector)].map((node) => node.textContent || '.').join(''),
      selector,
    );
  const shows = (line) => eventually(() => textOf('[role=gridcell]'), line);
  const says = (verdict) => eventually(() => textOf('[role=status]'), verdict);

  let count = 0;
  async function give({ name, buffer }) {
    const path = join(folder, `${++count}-${name}`);
    await writeFile(path, buffer);
    await (await find('input[accept]')).uploadFile(path);
  }

  async function solves({ clues, solution }) {
    await shows(clues);
    await says(/one solution/);
    await click('[part~=main]');
    await shows(solution);
    await click('[aria-label=Undo]');
    await click('[aria-label=Undo]');
    await shows(padded(''));
  }

  for (const [file, puzzle] of [
    [jpegOf(photoOf(NINE.clues, { turn: -85 }), 6), NINE],
    [transposedPhotoOf(NINE.clues), NINE],
    [screenshotOf(HEX.clues), HEX],
  ]) {
    await give(file);
    await solves(puzzle);
  }

  const image = unruled(NINE.clues);
  await give(pngOf(image));
  await says(/Mark the corners/);
  const frame = await (await find('[aria-label="The photo"]')).boundingBox();
  const scale = frame.width / image.width;
  for (const { x, y } of image.corners) {
    await page.mouse.click(frame.x + x * scale, frame.y + y * scale);
  }
  await click('[part~=main]');
  await solves(NINE);
});
