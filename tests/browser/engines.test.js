// What people do most, in the engines of Firefox and Safari.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from '../../web/tools/serve.js';
import { lacking } from '../support/programs.js';
import { DIST, eventually, FILE_URL } from './driver.js';
import { ENGINES, isShielded } from './engines.js';
import { HEX, NINE, padded } from './puzzles.js';

/** In the page: the middle of the control with this name, or null if it is not shown. */
function middleOf(name) {
  const control = [document, document.querySelector('sudoku-solver').shadowRoot]
    .flatMap((root) => [...root.querySelectorAll('a, button, summary')])
    .filter((node) => node.getBoundingClientRect().width)
    .find((node) => (node.getAttribute('aria-label') ?? node.textContent).trim() === name);
  if (!control) return null;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

/** In the page: the text of all that matches in the element. */
function textsOf(selector) {
  const { shadowRoot } = document.querySelector('sudoku-solver');
  return [...shadowRoot.querySelectorAll(selector)].map((node) => node.textContent || '.').join('');
}

for (const { name, start, needs } of ENGINES) {
  describe(`in ${name}`, { skip: lacking(...needs) }, () => {
    let folder;
    let browser;
    before(async () => {
      folder = await mkdtemp(join(tmpdir(), 'sudoku-'));
      browser = await start(folder);
      // A browser that is still starting up can take the focus from its first page.
      await browser.goto(FILE_URL);
      await shows(padded(''));
    });
    after(async () => {
      await browser?.close();
      await rm(folder, { recursive: true, maxRetries: 5 });
    });

    const shows = (line) => eventually(() => browser.run(textsOf, '[role=gridcell]'), line);
    const says = (verdict) => eventually(() => browser.run(textsOf, '[role=status]'), verdict);
    const address = () => browser.run(() => location.href);

    async function click(name) {
      if (name !== 'Menu' && !(await browser.run(middleOf, name))) await click('Menu');
      await eventually(() => browser.run(isShielded), false);
      await browser.clickAt(...(await browser.run(middleOf, name)));
    }

    async function solves({ solution }) {
      await says(/one solution/);
      await click('Solve');
      await shows(solution);
    }

    /** Each port is an origin, with storage of its own. */
    async function openSite(t) {
      const server = await serve(DIST);
      t.after(server.close);
      await browser.goto(server.url);
      return server;
    }

    for (const place of ['served', 'from a file']) {
      test(`${place}, a puzzle is typed, solved and kept`, async (t) => {
        await (place === 'served' ? openSite(t) : browser.goto(FILE_URL));
        await shows(padded(''));
        await browser.type(NINE.clues.replaceAll('.', ' '));
        await solves(NINE);
        await browser.reload();
        await shows(NINE.clues);
      });
    }

    test('a hex puzzle is typed and solved', async (t) => {
      const { url } = await openSite(t);
      await browser.goto(`${url}#p=${padded('', 16)}&symbols=0123456789ABCDEF`);
      await shows(padded('', 16));
      await browser.type(HEX.clues.toLowerCase());
      await solves(HEX);
    });

    test('a link opens, Back leaves it, and a copied link can be pasted', async (t) => {
      const { url } = await openSite(t);
      await shows(padded(''));
      await browser.type('123');
      await eventually(address, /#p=123/);
      await browser.goto(`${url}#p=${HEX.clues}`);
      await solves(HEX);
      await click('Copy link');
      await eventually(() => browser.run(textsOf, '[part~=notice]'), /Copied/);
      await browser.run(() => history.back());
      await shows(padded('123'));
      await browser.control('v');
      await shows(HEX.clues);
    });

    test('with the server gone, the page loads, solves and downloads a copy that works', async (t) => {
      const server = await openSite(t);
      await eventually(() => browser.run(() => !!navigator.serviceWorker.controller), true);
      await server.close();
      await browser.reload();
      await shows(padded(''));
      await browser.type(NINE.clues);
      await solves(NINE);

      await click('Download this page');
      const copy = join(folder, 'sudoku.html');
      const page = await readFile(join(DIST, 'index.html'));
      await eventually(async () => page.equals(await readFile(copy)), true);
      await browser.goto(`${pathToFileURL(copy)}#p=${HEX.clues}`);
      assert.match(await address(), /^file:/);
      await solves(HEX);
    });
  });
}
