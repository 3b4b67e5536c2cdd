import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, eventually, PHONE, useSite } from './driver.js';
import { CLASH, edited, HEX, NINE, TWO, UNSOLVABLE } from './puzzles.js';

const site = useSite();

const open = async (app, line, verdict) => {
  await app.paste(line);
  await app.says(verdict);
};

/** Each follows on from the one before. */
const STATES = {
  empty: (app) => app.says(/Type or paste/),
  clash: (app) => open(app, CLASH, /clash/),
  async hint(app) {
    await open(app, NINE.clues, /one solution/);
    await app.click('Hint');
    await app.click('Show why');
  },
  async solved(app) {
    await app.click('Solve');
    await app.shows(NINE.solution);
  },
  async typo(app) {
    await open(app, UNSOLVABLE, /No solution/);
    await app.click('Find the typo');
    await app.sees('possible fixes');
  },
  async 'several, in a file'(app) {
    await open(app, `${TWO.clues}\n${NINE.clues}`, /Several/);
    await app.click('Solve');
    await app.paste('not a puzzle');
    await app.page.getByRole('alert').waitFor();
  },
  async hex(app) {
    await open(app, HEX.clues, /one solution/);
    await app.click('Solve');
  },
};

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ['light', 'dark']) {
    test(`axe-core finds nothing on a ${name} in the ${colorScheme} theme`, async (t) => {
      const app = await site.open(t, '', { ...device, colorScheme });
      await app.page.evaluate(axe.source);
      for (const [state, reach] of Object.entries(STATES)) {
        await reach(app);
        const { violations } = await app.page.evaluate(() => window.axe.run());
        const found = violations.map(({ id, nodes }) => `${state}: ${id}: ${nodes[0].html}`);
        assert.deepEqual(found, []);
        assert.equal(await app.page.getByRole('status').count(), 1);
        assert.equal(await app.page.getByRole('button', { name: /solve/i }).count(), 1);
      }
    });
  }

  test(`on a ${name}, the hex grid, keypad, verdict and Solve need no scrolling`, async (t) => {
    const app = await site.open(t, '', device);
    const { page } = app;
    const { width, height } = device.viewport;
    const parts = ['grid', 'status'].map((role) => page.getByRole(role));
    parts.push(page.getByRole('group', { name: 'Keypad' }), app.button('Solve'));
    for (const line of [edited(HEX.clues, { 0: 'C', 255: '4' }), HEX.clues]) {
      await app.paste(line);
      await app.shows(line);
      assert.equal(await page.evaluate(() => scrollY), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const part of parts) {
        const box = await part.boundingBox();
        const fits = box.x + box.width <= width && box.y + box.height <= height;
        assert.ok(box.x >= 0 && box.y >= 0 && fits, `${part} is at ${JSON.stringify(box)}`);
      }
    }
  });
}

test('the whole job works by keyboard alone', async (t) => {
  const app = await site.open(t);
  const isFocused = (control) => control.evaluate((node) => node.matches(':focus'));
  async function use(name) {
    await app.button(name).waitFor();
    for (let tabs = 0; !(await isFocused(app.button(name))); tabs++) {
      assert.ok(tabs < 10, `${name} is out of reach`);
      await app.press('Tab');
    }
    await app.press('Enter');
  }
  await app.type(UNSOLVABLE);
  await use('Find the typo');
  await use('Change 1 at row 1, column 3 to 4');
  await app.focuses(80);
  await app.says(/Exactly one solution/);
  await use('Hint');
  await use('Show why');
  await use('Show the value');
  await eventually(async () => (await app.marked('answer')).length, 1);
  await app.press('Shift+Tab', 'Enter');
  await app.shows(NINE.solution);
});
