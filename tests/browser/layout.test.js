// What is in view, and what stays still, on screens of each shape.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, SMALL_PHONE, useSite } from './driver.js';
import { edited, HEX, NINE, padded, TWO, UNSOLVABLE } from './puzzles.js';

const site = useSite();

const SCREENS = [
  DESKTOP,
  { viewport: { width: 960, height: 1000 } },
  PHONE,
  SMALL_PHONE,
  { ...PHONE, viewport: { width: 320, height: 568 } },
  { ...PHONE, viewport: { width: 568, height: 320 } },
];

async function assertInView(part) {
  await part.waitFor();
  const { width, height } = part.page().viewportSize();
  const box = await part.boundingBox();
  const fits = box.x + box.width <= width + 0.5 && box.y + box.height <= height + 0.5;
  assert.ok(box.x >= 0 && box.y >= -0.5 && fits, `${part} is at ${JSON.stringify(box)}`);
}

/** Uses a control, and then checks that a second tap would land on the same one, or on none. */
async function assertStill(app, name, settled) {
  const control = app.button(name);
  await control.click({ trial: true });
  const node = await control.elementHandle();
  const { x, y, width, height } = await control.boundingBox();
  const point = [x + width / 2, y + height / 2];
  await app.page.mouse.click(...point);
  await settled();
  const other = await node.evaluate((node, point) => {
    const under = node
      .getRootNode()
      .elementFromPoint(...point)
      .closest('button');
    return under === node ? undefined : under?.outerHTML;
  }, point);
  assert.equal(other, undefined, `after ${name}`);
}

for (const device of SCREENS) {
  const { width, height } = device.viewport;

  test(`at ${width}x${height}, the first screen has the board, keypad, verdict and button`, async (t) => {
    const app = await site.open(t, '', device);
    const { page } = app;
    const parts = [page.getByRole('grid'), page.getByRole('status'), page.locator('[part~=main]')];
    parts.push(page.getByRole('group', { name: 'Keypad' }), app.button('Menu'));
    for (const line of [NINE.clues, edited(HEX.clues, { 0: 'C', 255: '4' }), HEX.clues]) {
      await app.paste(line);
      await app.shows(line);
      await app.click('Skip');
      assert.equal(await page.evaluate(() => scrollY), 0);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const part of parts) await assertInView(part);
    }
    await app.click('Clear');
    await app.says(/Type or paste/);
    assert.ok(await page.getByRole('status').evaluate((s) => s.scrollWidth <= s.clientWidth));
  });

  test(`at ${width}x${height}, errors, Stop, totals and hints are in view`, async (t) => {
    const app = await site.open(t, `#p=${NINE.clues}`, device);
    const { page } = app;
    await app.paste(NINE.clues.slice(1));
    await assertInView(page.getByRole('alert'));
    assert.equal(await page.getByRole('status').getAttribute('data-tone'), 'plain');
    await app.click('Dismiss');
    await app.click('Hint');
    await app.click('Show why');
    for (const part of [page.getByRole('grid'), page.getByText(/One symbol has no other place/)])
      await assertInView(part);
    await page.evaluate(() => scrollTo(0, 0));
    await page
      .locator('sudoku-solver')
      .evaluate((solver, line) => solver.open(`${line}\n`.repeat(10_000)), padded('A', 25));
    await assertInView(app.button('Stop'));
    await app.click('Stop');
    await assertInView(page.getByText(/^[\d,]+ not reached/));
  });

  test(`at ${width}x${height}, a notice covers neither the keypad nor Stop`, async (t) => {
    const app = await site.open(t, '', device);
    const solver = app.page.locator('sudoku-solver');
    const notice = app.page.locator('[part=notice]');
    async function showNotice() {
      await solver.evaluate((solver) => solver.notify('A notice that takes two lines. '.repeat(2)));
      const [box, keys] = [await notice.boundingBox(), await app.button('1').boundingBox()];
      assert.ok(box.y + box.height <= keys.y, `${box.y + box.height} is below ${keys.y}`);
      assert.equal(await notice.evaluate((node) => getComputedStyle(node).opacity), '1');
      return box;
    }
    await showNotice();
    await solver.evaluate(
      (solver, line) => solver.open(`${line}\n`.repeat(10_000)),
      padded('A', 25),
    );
    const stop = await app.button('Stop').boundingBox();
    assert.equal(await notice.evaluate((node) => getComputedStyle(node).opacity), '0');
    const { x, width } = await showNotice();
    assert.ok(x + width <= stop.x);
  });

  test(`at ${width}x${height}, a second tap lands on no other control`, async (t) => {
    const app = await site.open(t, `#p=${NINE.clues}`, device);
    await assertStill(app, 'Reveal cell', () => app.says(/cells to go/));
    await assertStill(app, 'Check my work', () => app.sees('No mistakes'));
    await assertStill(app, 'Solve', () => app.says(/Solved/));
    await app.paste(UNSOLVABLE);
    await assertStill(app, 'Find the typo', () => app.sees('possible fixes'));
    await app.paste([NINE.clues, TWO.clues, UNSOLVABLE, NINE.clues].join('\n'));
    await app.sees('4 puzzles');
    for (const verdict of [/Several/, /No solution/, /Exactly/]) {
      await assertStill(app, 'Next puzzle', () => app.says(verdict));
    }
  });
}

test('on a small phone, a player has Hint in view and a newcomer just Photo', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  await assertInView(app.button('Photo'));
  const tops = await app.page
    .getByRole('button')
    .evaluateAll((all) => all.map((node) => node.getBoundingClientRect().top));
  assert.equal(tops.filter((top) => top < 553).length, 16);
  await app.tap('New puzzle');
  await assertInView(app.button('Hint'));
});

test('on a small phone, an opened puzzle has its board and Hint in view', async (t) => {
  const app = await site.open(t, `#p=${HEX.clues}`, SMALL_PHONE);
  await app.page.evaluate(() => scrollTo(0, 200));
  await app.openFile('puzzle.txt', NINE.clues);
  await app.shows(NINE.clues);
  await assertInView(app.page.getByRole('grid'));
  await assertInView(app.button('Hint'));
});

test("on a small phone, a file's card leaves the keypad once a cell is picked", async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  await app.paste([UNSOLVABLE, TWO.clues].join('\n'));
  await app.sees('2 puzzles');
  await assertInView(app.button('Next puzzle'));
  await app.cell(2).tap();
  const { x, y, width, height } = await app.button('Backspace').boundingBox();
  await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  await app.shows(NINE.clues);
  await app.tap('Next puzzle');
  await app.page.evaluate(() => scrollTo(0, 0));
  await assertInView(app.button('Download answers'));
});

test('a double tap on Example reveals no cell, though that button takes its place', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  await app.doubleTap(app.button('Example'));
  await app.tap('Skip');
  await app.shows(NINE.clues);
});

test('a double tap works a button once, though it then does something else', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`, SMALL_PHONE);
  await app.doubleTap(app.button('Hint'));
  await app.doubleTap(app.button('Show why'));
  await app.button('Show the value').waitFor();
  await app.shows(NINE.clues);
  await app.tap('Mark which are clues');
  await app.doubleTap(app.button('Done'));
  await app.says(/^Exactly one solution/);
});

test('a double tap on a key or on Undo counts twice', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  await app.type('12');
  await app.doubleTap(app.button('3'));
  await app.shows(padded('1233'));
  await app.doubleTap(app.button('Undo'));
  await app.shows(padded('12'));
});

test('a first visit has the title, and neither the switch nor Redo until they are of use', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  const buttons = () =>
    app.page
      .getByRole('button')
      .evaluateAll((all) => all.map((node) => node.ariaLabel ?? node.textContent));
  const keys = [...'123456789', 'Skip', 'Backspace'];
  const ways = ['Photo', 'Paste', 'Open file', 'Example'];
  assert.deepEqual(await buttons(), ['Rules: 9×9, 1-9', 'Undo', 'Menu', 'Solve', ...keys, ...ways]);
  await app.page.getByRole('heading').click({ trial: true });
  const places = () => Promise.all(['Undo', '5'].map((name) => app.button(name).boundingBox()));
  const before = await places();
  await app.tap('5');
  await app.tap('Undo');
  for (const name of ['Play', 'Redo']) await assertInView(app.button(name));
  assert.deepEqual(await places(), before);
});

test('a second Enter on Find the typo applies no fix', async (t) => {
  const app = await site.open(t, `#p=${UNSOLVABLE}`);
  await app.button('Find the typo').press('Enter');
  await app.sees('possible fixes');
  await app.press('Enter');
  await app.sees('possible fixes');
  await app.shows(UNSOLVABLE);
});

test('a double click in the menu works nothing that lies beneath it', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  for (const name of ['Copy text', 'Copy link']) {
    await app.click('Menu');
    await app.button(name).dblclick();
    await app.sees('Copied');
    await app.shows(NINE.clues);
  }
});

test('nothing shows through the gap under a card that lies over the keypad', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`, SMALL_PHONE);
  await app.tap('Hint');
  const { x, y, width, height } = await app.page.locator('[part=aid]:visible').boundingBox();
  const clip = { x, y: Math.ceil(y + height) + 1, width, height: 2 };
  const before = await app.page.screenshot({ clip });
  await app.page.locator('[part=panel]').evaluate(({ style }) => (style.background = 'red'));
  assert.ok(before.equals(await app.page.screenshot({ clip })));
});
