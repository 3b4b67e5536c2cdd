import { after, before, test } from 'node:test';
import { serve } from '../../web/tools/serve.js';
import { launchFirefox } from '../support/browsers.js';
import { DIST, eventually, FILE_URL } from './driver.js';
import { HEX, NINE } from './puzzles.js';

let browser;
let server;
before(async () => {
  [browser, server] = await Promise.all([launchFirefox(), serve(DIST)]);
});
after(() => Promise.all([browser?.close(), server?.close()]));

for (const [place, address] of [
  ['served', () => server.url],
  ['from a file', () => FILE_URL],
]) {
  test(`in Firefox, ${place}, puzzles are typed, solved, kept and pasted`, async () => {
    const page = await browser.newPage();
    const click = (selector) => page.click(`sudoku-solver >>> ${selector}`);
    const board = () =>
      page.$eval('sudoku-solver >>> [role=grid]', (grid) =>
        [...grid.querySelectorAll('[role=gridcell]')].map((c) => c.textContent || '.').join(''),
      );
    async function control(key) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    }
    await page.goto(address());
    await page.keyboard.type(NINE.clues.replaceAll('.', ' '));
    await click('[part~=solve]');
    await eventually(board, NINE.solution);

    await click('[role=gridcell]');
    await control('c');
    await click('[aria-label^=Hex]');
    await page.keyboard.type(HEX.clues);
    await click('[part~=solve]');
    await eventually(board, HEX.solution);
    await page.reload();
    await eventually(board, HEX.clues);
    await control('v');
    await eventually(board, NINE.solution);
    await page.close();
  });
}
