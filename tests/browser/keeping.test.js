import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from './driver.js';
import { edited, HEX, NINE, padded } from './puzzles.js';

const site = useSite();

/** Version 1, as released. People have these stored: add to the list, and never change it. */
const LINKS = [
  {
    link: '#p=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
    grid: { box: [3, 3], symbols: '1 2 3 4 5 6 7 8 9', diagonal: false },
    clues: Object.fromEntries([...NINE.clues].flatMap((s, cell) => (s > '.' ? [[cell, +s]] : []))),
  },
  {
    link: '#p=1..................................6&box=3x2&symbols=123456&diagonal=1',
    grid: { box: [3, 2], symbols: '1 2 3 4 5 6', diagonal: true },
    clues: { 0: 1, 35: 6 },
  },
  {
    link: `#p=AF${'.'.repeat(254)}&symbols=0123456789ABCDEF`,
    grid: { box: [4, 4], symbols: '0 1 2 3 4 5 6 7 8 9 A B C D E F', diagonal: false },
    clues: { 0: 11, 1: 16 },
  },
  {
    link: `#p=12,.,1${',.'.repeat(253)}&symbols=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16`,
    grid: { box: [4, 4], symbols: '1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16', diagonal: false },
    clues: { 0: 12, 2: 1 },
  },
  {
    link: '#p=%CE%B2..............%CE%B4&symbols=%CE%B1%CE%B2%CE%B3%CE%B4',
    grid: { box: [2, 2], symbols: 'α β γ δ', diagonal: false },
    clues: { 0: 2, 15: 4 },
  },
];
const SAVED = {
  key: 'sudoku-wasm:grid:1-2',
  record:
    '{"version":1,"link":"#p=1..................................6&box=3x2&symbols=123456&diagonal=1","time":1798700000000}',
};

const gridOf = (app) =>
  app.page.locator('sudoku-solver').evaluate(({ puzzle: { box, symbols, diagonal, cells } }) => ({
    grid: { box, symbols: symbols.join(' '), diagonal },
    clues: Object.fromEntries([...cells.entries()].filter(([, value]) => value)),
  }));

const store = (app, key, record) =>
  app.page.evaluate((entry) => localStorage.setItem(...entry), [key, record]);

test('version 1 links open whole, and are written the same way', async (t) => {
  const profile = await site.newProfile(t);
  for (const { link, ...expected } of LINKS) {
    const app = await site.newTab(profile, link);
    assert.deepEqual(await gridOf(app), expected);
    await app.click('Copy link');
    await eventually(app.clipboard, site.url(link));
    await app.page.close();
  }
});

test('a copied link can be pasted', async (t) => {
  const app = await site.open(t);
  for (const { link, ...expected } of LINKS) {
    await app.paste(site.url(link));
    await eventually(() => gridOf(app), expected);
  }
});

test('a version 1 saved grid opens whole, and is written the same way', async (t) => {
  const app = await site.open(t);
  await store(app, SAVED.key, SAVED.record);
  await app.page.clock.setFixedTime(1798700000000);
  await app.page.reload();
  assert.deepEqual(await gridOf(app), { grid: LINKS[1].grid, clues: LINKS[1].clues });
  await app.type('2');
  const written = await app.page.evaluate(() => Object.values(localStorage).sort());
  assert.deepEqual(written, [SAVED.record, SAVED.record.replace('p=1', 'p=2')]);
});

test('unknown parameters and fields are ignored', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}&v=1&title=Monday`);
  await app.shows(NINE.clues);
  await store(app, SAVED.key, SAVED.record.replace('{', '{"title":"Monday",'));
  await app.page.goto(site.url());
  assert.deepEqual((await gridOf(app)).clues, LINKS[1].clues);
});

test('the address follows the grid', async (t) => {
  const app = await site.open(t);
  await app.type(NINE.clues);
  await eventually(() => app.page.url(), site.url(`#p=${NINE.clues}`));
});

test('a reload restores the grid, even before the address has caught up', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.page.evaluate(() => void (window.setTimeout = () => 0));
  await app.type('534');
  await app.page.reload();
  await app.shows(edited(NINE.clues, { 2: '4' }));
});

test('opening a link keeps what was typed, in this tab and in a new one', async (t) => {
  const profile = await site.newProfile(t);
  const first = await site.newTab(profile);
  await first.type('123');
  await first.page.goto(site.url(`#p=${HEX.clues}`));
  await first.shows(HEX.clues);
  await first.page.reload();
  await first.shows(HEX.clues);
  await first.click('Undo');
  await first.shows(padded('123'));

  const second = await site.newTab(profile, `#p=${NINE.clues}`);
  await second.shows(NINE.clues);
  await second.page.close();
  await (await site.newTab(profile)).shows(padded('123'));
});

test('a link opens even if it arrives just as the address catches up', async (t) => {
  const app = await site.open(t);
  await app.page.evaluate(() => void (window.setTimeout = (run) => void (window.catchUp = run)));
  await app.type('1');
  await app.page.evaluate((line) => {
    location.hash = `p=${line}`;
    window.catchUp();
  }, NINE.clues);
  await app.shows(NINE.clues);
});

test('each tab keeps its own grid, and Earlier grids has those of closed tabs', async (t) => {
  const profile = await site.newProfile(t);
  const first = await site.newTab(profile);
  await first.type('123');
  const second = await site.newTab(profile);
  await second.shows(padded('123'));
  await second.type('9876');
  await first.page.goto(site.url());
  await first.shows(padded('123'));
  await first.page.close();

  await second.paste(HEX.clues);
  await second.shows(HEX.clues);
  await second.page.getByText('Earlier grids').click();
  await second.page.getByRole('link', { name: /^9×9, 3 clues/ }).click();
  await second.shows(padded('123'));
  await second.page.getByRole('link', { name: /^9×9, 4 clues/ }).click();
  await second.shows(padded('9876'));
});

test('a reload keeps the grid that a tab opened with, whatever other tabs do', async (t) => {
  const profile = await site.newProfile(t);
  const first = await site.newTab(profile);
  await first.type('123');
  const second = await site.newTab(profile);
  await first.type('4');
  await second.page.reload();
  await second.shows(padded('123'));
});

test('the oldest of 100 saved grids makes room for a new one', async (t) => {
  const app = await site.open(t);
  await app.page.evaluate(() => {
    for (let time = 0; time < 100; time++) {
      const line = `${'.'.repeat(time % 50)}${time < 50 ? 1 : 2}`.padEnd(81, '.');
      const record = JSON.stringify({ version: 1, link: `#p=${line}`, time });
      localStorage.setItem(`sudoku-wasm:grid:${time}`, record);
    }
  });
  await app.type('9');
  const keys = await app.page.evaluate(() => Object.keys(localStorage));
  assert.equal(keys.length, 100);
  assert.ok(keys.includes('sudoku-wasm:grid:1') && !keys.includes('sudoku-wasm:grid:0'));
});

test('a damaged link gives a message, and leaves the saved grid', async (t) => {
  const profile = await site.newProfile(t);
  await (await site.newTab(profile)).type('123');
  for (const damaged of [
    `#p=${NINE.clues.slice(1)}`,
    `#p=${NINE.clues}&v=2`,
    `#p=${NINE.clues}&box=2x`,
    `#p=${NINE.clues}&diagonal=maybe`,
    `#p=${NINE.clues}&symbols=12`,
    '#p=%E0%A4%A',
    '#p=',
  ]) {
    const app = await site.newTab(profile, damaged);
    await eventually(() => app.page.getByRole('alert').innerText(), /link cannot be opened: .+/);
    await app.shows(padded('123'));
    await app.page.close();
  }
});

test('a saved grid that cannot be read is reported, and left as it is', async (t) => {
  const app = await site.open(t);
  const later = '{"version":2}';
  await store(app, SAVED.key, later);
  await app.page.evaluate(() => sessionStorage.setItem('sudoku-wasm:grid', '{"version":1,"li'));
  await app.page.reload();
  await app.sees('saved grid could not be read');
  await app.type('1');
  await app.shows(padded('1'));
  assert.equal(await app.page.evaluate((key) => localStorage.getItem(key), SAVED.key), later);
});

test('blocked storage gives a message and a working page', async (t) => {
  const profile = await site.newProfile(t);
  await profile.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  const app = await site.newTab(profile);
  await app.sees('does not let the page save');
  await app.type(NINE.clues);
  await eventually(() => app.page.url(), site.url(`#p=${NINE.clues}`));
  await app.page.reload();
  await app.sees('does not let the page save');
  await app.click('Solve');
  await app.shows(NINE.solution);
});

test('full storage gives a message, and a reload still restores the grid', async (t) => {
  const app = await site.open(t);
  await app.page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem(`${length}`, 'x'.repeat(length));
      } catch {
        // A shorter one may still fit.
      }
    }
  });
  await app.type('1');
  await app.sees('does not let the page save');
  await app.page.goto(site.url());
  await app.shows(padded('1'));
});
