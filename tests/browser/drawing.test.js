import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { writeLink } from '../../web/text/link.js';
import { blankGrid } from '../support/variants.js';
import { dragger, puzzleOf, solves, tabTo } from './drawing.js';
import { DESKTOP, eventually, PHONE, useSite } from './driver.js';
import { NINE, padded } from './puzzles.js';

const site = useSite();

/** The cells of each letter, in the order of their first cells. */
function groupsIn(rows) {
  const letters = [...rows.replaceAll(' ', '')];
  return [...new Set(letters)].map((one) => letters.flatMap((l, cell) => (l === one ? cell : [])));
}

/** Generated for this project. The killer has no clues, and the solution of NINE. */
const CAGES = groupsIn(
  'aaabccdee fabbgcdhh fiijgcklm nojjppklm nnqjrrsmm tuqvvsswx tuqqvyswx zzABvyCCx zzAADDEEE',
).map((cells) => ({ sum: cells.reduce((sum, cell) => sum + +NINE.solution[cell], 0), cells }));
const JIGSAW = {
  regions: groupsIn(
    'aaaabbccc aaabbbccc aadbbbbcc dddeeeefc ddeeeefff dddefffff gggghhiii ggghhhhii gghhhiiii',
  ),
  clues: '96....845..5...97.38.9.....6........2.......85.81.27......876...4653.18.8.....3..',
};
const WINDOKU = '..2.........2..9.14951...8...4.......5.....7.78.....3.1...2..9....3.7....4.....5.';

const killer = (cages = CAGES) => writeLink({ ...blankGrid([3, 3]), cages });
const hasCages = (app, cages) => eventually(async () => (await puzzleOf(app)).cages, cages);

/** A way through all of a group, a step at a time, that goes back on itself where it must. */
function walk(cells) {
  const way = [];
  (function visit(cell) {
    way.push(cell);
    for (const next of [cell + 1, cell + 9, cell - 1, cell - 9]) {
      const isBeside = Math.abs((next % 9) - (cell % 9)) <= 1;
      if (!isBeside || !cells.includes(next) || way.includes(next)) continue;
      visit(next);
      if (new Set(way).size < cells.length) way.push(cell);
    }
  })(cells[0]);
  return way;
}

async function startDrawing(t, kind, device) {
  const app = await site.open(t, '', device);
  await app.tick(kind);
  return { app, drag: await dragger(app, device?.hasTouch) };
}

test('a killer is drawn by touch, with a stroke and a number for each cage, and solved', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer', PHONE);
  await app.says(/81 cells in no cage\s+Sums: 0 of 405/);
  for (const [index, { sum, cells }] of CAGES.entries()) {
    await drag(...walk(cells));
    for (const digit of `${sum}`) await app.button(digit).tap();
    if (index !== 9) continue;
    await app.page.reload();
    await app.says(/cells in no cage/);
    await app.button('Done').waitFor();
  }
  await app.says(/Every cell is caged\s+Sums: 405 of 405/);
  await app.tap('Done');
  await hasCages(app, CAGES);
  await solves(app);
  await app.shows(NINE.solution);
  assert.match(await app.labelOf(1), /cage 1, 4 cells, sum 19/);
});

test('a jigsaw is drawn by keyboard alone, and solved', async (t) => {
  const app = await site.open(t);
  await tabTo(app, app.page.getByRole('button', { name: /^Rules/ }), 'Shift+Tab');
  await app.press('Enter');
  await tabTo(app, app.page.getByLabel('Jigsaw', { exact: true }), 'Tab');
  await app.press('Space');
  await app.focuses(0);
  const arrows = { 1: 'Right', 9: 'Down', [-1]: 'Left', [-9]: 'Up' };
  // The cursor goes to the first cell of each region, and the last region draws itself.
  for (const way of JIGSAW.regions.slice(0, -1).map(walk)) {
    await app.press(...way.slice(1).map((cell, i) => `Shift+Arrow${arrows[cell - way[i]]}`));
  }
  await app.says(/All regions are drawn/);
  await app.press('Enter');
  await app.type(JIGSAW.clues);
  const { regions } = await puzzleOf(app);
  assert.deepEqual(groupsIn(regions.join('')), JIGSAW.regions);
  await solves(app);
  assert.match(await app.labelOf(20), /region 4/);
});

test('cages are drawn by taps and by keys, and a sum ends when no digit could follow', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer');
  for (const cell of [0, 1, 2, 2, 9]) await drag(cell);
  await app.says(/Type the sum of 3 cells/);
  await app.type('1');
  assert.deepEqual(await app.marked('clash'), []);
  await app.type('57');
  await app.press('Shift+ArrowRight', '9', 'Space', 'ArrowDown', 'Space', 'Enter');
  await hasCages(app, [
    { sum: 15, cells: [0, 1, 9] },
    { sum: 7, cells: [2] },
    { sum: 9, cells: [3, 4] },
    { sum: null, cells: [5, 14] },
  ]);
  await app.shows(padded(''));
});

test('slips in drawing cages are harmless, or named and mended', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer');
  await drag(0, 1);
  await app.type('18');
  await app.says(/2 cells cannot make 18/);
  await app.press('Backspace', '3');
  const first = { sum: 13, cells: [0, 1] };
  // A quick stroke that skips a cell, and overshoots into the cage beside it.
  await drag(4, 2, 1);
  await app.type('6');
  await hasCages(app, [first, { sum: 6, cells: [2, 3, 4] }]);

  await drag(1, 2);
  await hasCages(app, [
    { sum: 13, cells: [0, 1, 2] },
    { sum: 6, cells: [3, 4] },
  ]);
  await app.click('Undo');
  await drag(3);
  await app.type('21');
  await hasCages(app, [first, { sum: 21, cells: [2, 3, 4] }]);
  await app.click('Undo');
  await hasCages(app, [first, { sum: 6, cells: [2, 3, 4] }]);
  await drag(4);
  await app.click('Erase cage');
  await drag(9, 17, 26, 25);
  await hasCages(app, [first, { sum: null, cells: [9, 10, 11, 12, 13, 14, 15, 16, 17] }]);
  await app.type('4');
  await app.press('Escape');
  assert.equal((await puzzleOf(app)).cages[1].sum, 4);
});

test('two digits that a cage cannot make are shown as a slip, and make no further cage', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer');
  await drag(0, 1);
  for (const slip of [21, 31, 71]) {
    await app.type(`${slip}`);
    await app.says(new RegExp(`2 cells cannot make ${slip}`));
    await hasCages(app, [{ sum: slip, cells: [0, 1] }]);
  }
  await app.type('12');
  await hasCages(app, [{ sum: 12, cells: [0, 1] }]);
  await app.focuses(2);
});

test('a reload goes on drawing: after a slip, before a sum, and between its digits', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer');
  async function reload() {
    await app.page.reload();
    await app.button('Done').waitFor();
  }
  await drag(0, 1);
  await app.type('18');
  await reload();
  await drag(2, 3);
  await reload();
  await app.type('15');
  await drag(4, 5);
  await app.type('1');
  await reload();
  await app.type('4');
  await hasCages(app, [
    { sum: 18, cells: [0, 1] },
    { sum: 15, cells: [2, 3] },
    { sum: 14, cells: [4, 5] },
  ]);
  await app.shows(padded(''));
});

test('after Done, a button in view and a tap on a cage both lead back to the cages', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer', PHONE);
  await drag(0, 1, 2);
  await app.type('12');
  await app.tap('Done');
  const { y, height } = await app.button('Edit cages').boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
  await app.button('Edit cages').tap();
  await app.says(/78 cells in no cage/);
  await app.tap('Done');
  await app.cell(1).tap();
  await app.tap('2');
  await app.tap('1');
  await hasCages(app, [{ sum: 21, cells: [0, 1, 2] }]);
  await app.shows(padded(''));
  // Someone who did want a clue there is told how.
  await app.tap('Done');
  await app.cell(1).tap();
  await app.sees('press Done to type a clue here');
  await app.tap('Done');
  await app.tap('7');
  await app.shows(padded('.7'));
});

test('a phone is not told of keys that it lacks', async (t) => {
  for (const [device, advice] of [
    [PHONE, /Drag, or tap each cell\.$/],
    [DESKTOP, /Shift\+arrows/],
  ]) {
    for (const kind of ['Killer', 'Jigsaw']) {
      const { app } = await startDrawing(t, kind, device);
      await app.says(advice);
    }
  }
});

test("a cage's sum stands clear above the symbol in its cell", async (t) => {
  for (const box of [3, 4]) {
    const grid = { ...blankGrid([box, box]), cages: [{ sum: 25, cells: [0, 1, 2, 3] }] };
    grid.cells[0] = grid.symbols.map(String).indexOf('1') + 1;
    const app = await site.open(t, writeLink(grid), PHONE);
    const sumFoot = await app.page
      .locator('.drawn .sum')
      .evaluate(
        (text) => text.getStartPositionOfChar(0).y * text.getScreenCTM().d + text.getScreenCTM().f,
      );
    const symbolTop = await app.cell(0).evaluate((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(cell);
      context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const { fontBoundingBoxAscent, actualBoundingBoxAscent } = context.measureText('1');
      return range.getBoundingClientRect().top + fontBoundingBoxAscent - actualBoundingBoxAscent;
    });
    assert.ok(sumFoot < symbolTop, `the sum ends at ${sumFoot}, and the 1 begins at ${symbolTop}`);
  }
});

test('a mistyped sum shows in the total, and Find the typo mends it', async (t) => {
  const app = await site.open(t, killer(CAGES.with(0, { ...CAGES[0], sum: 23 })));
  await app.click('Draw cages');
  await app.says(/A sum is mistyped\s+Sums: 409 of 405/);
  await app.click('Done');
  await app.click('Find the typo');
  await app.page.getByRole('button', { name: /sum 23 to 19/ }).click();
  await solves(app);
});

test('a killer with free cells goes on from the first, and can be called done', async (t) => {
  const app = await site.open(t, killer(CAGES.slice(0, 2)));
  await app.says(/74 cells in no cage/);
  await app.focuses(4);
  await app.type('7');
  await app.says(/73 cells in no cage/);
  await app.click('Undo');
  await app.click('Done');
  await app.says(/A cage may be missing/);
  await app.click('Solve');
  await app.says(/Several solutions\s+Showing 1/);
});

test('two full regions trade cells', async (t) => {
  const { app, drag } = await startDrawing(t, 'Jigsaw');
  await drag(0, 8, 17);
  await drag(9, 17);
  await app.says(/63 cells in no region/);
  await drag(8, 17);
  await app.says(/has 10 of 9 cells/);
  await drag(9, 0);
  const { regions } = await app.page.locator('sudoku-solver').evaluate(({ memo }) => memo.draft);
  assert.equal(regions.slice(0, 19).join(''), '100000000111111110-1');
});

test('a half-drawn jigsaw is saved, is never solved, and upsets no control', async (t) => {
  const { app, drag } = await startDrawing(t, 'Jigsaw');
  await drag(0, 3);
  await app.says(/77 cells in no region\s+This region has 4 of 9 cells/);
  await app.click('Done');
  await app.cell(0).click();
  await app.type('11');
  await app.page.reload();
  await app.shows(padded('11'));
  await app.press('ControlOrMeta+C');
  await app.click('Copy text');
  await app.sees('not the half-drawn rules');
  await app.choose('Symbols', 'A-I');
  await app.tick('Diagonals');
  await app.click('Play');
  await app.type('b');
  await app.says(/77 cells in no region/);
  assert.equal(await app.page.locator('sudoku-solver').evaluate(({ result }) => result), null);
  await app.click('Draw regions');
  await app.says(/has 4 of 9 cells/);
});

test('a double tap on a kind draws nothing, and one on Done puts the pen down', async (t) => {
  const app = await site.open(t, '', PHONE);
  await app.doubleTap(await app.field('Jigsaw'));
  await app.says(/81 cells in no region/);
  await app.cell(0).tap();
  await app.doubleTap(app.button('Done'));
  await app.button('Draw regions').waitFor();
  await app.tap('5');
  await app.shows(padded('5'));
});

test('a pasted killer is told by its cages, and opens with its last cell filled', async (t) => {
  const app = await site.open(t);
  await app.paste(killer());
  await app.sees(`Read as 9×9 killer, symbols 1-9, ${CAGES.length} cages.`);
  await app.paste(`${killer()}&entries=${'9'.padStart(81, '0')}`);
  await app.sees(`${CAGES.length} cages, 1 entry.`);
  await app.focuses(0);
});

test('a kind that New puzzle cannot make in time is given up, and the grid is kept', async (t) => {
  const line = padded('ABC', 25);
  const rules = 'extra=windoku&constraints=1,anti-knight:10';
  const app = await site.open(t, `#p=${line}&v=3&symbols=ABCDEFGHIJKLMNOPQRSTUVWXY&${rules}`);
  await app.click('New puzzle');
  await app.sees('Making a puzzle');
  await app.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 20_000;
  });
  await app.alerts(
    'No easy 25×25 windoku variant puzzle was found in 20 seconds. Try a smaller size or fewer rules.',
  );
  await app.shows(line);
});

test('rules are saved under version 2, and outlive being switched off', async (t) => {
  const { app, drag } = await startDrawing(t, 'Killer');
  await drag(0, 1);
  await app.type('7');
  await app.tick('Killer');
  await hasCages(app, undefined);
  const records = await app.page.evaluate(() => Object.values(localStorage).map(JSON.parse));
  assert.deepEqual(records.map(({ version }) => version).sort(), [1, 2]);
  await app.page.reload();
  await app.page.getByText('Earlier grids').click();
  await app.page.getByRole('link', { name: /9×9 killer, 1 cage/ }).click();
  await hasCages(app, [{ sum: 7, cells: [0, 1] }]);
});

test('Undo past the choice of a kind puts the pen down', async (t) => {
  const { app } = await startDrawing(t, 'Jigsaw');
  await app.click('Undo');
  await app.type('1');
  await app.shows(padded('1'));
});

test('a windoku is offered for a grid that is unique as one', async (t) => {
  const app = await site.open(t, `#p=${WINDOKU}`);
  await app.click('Find the typo');
  await app.page.getByRole('button', { name: /windows on/ }).click();
  await solves(app);
  assert.match(await app.labelOf(10), /window 1/);
  assert.ok(await (await app.field('Windoku')).isChecked());
});

for (const [kind, field] of Object.entries({
  Killer: 'cages',
  Jigsaw: 'regions',
  Windoku: 'extra',
})) {
  test(`New puzzle makes a ${kind.toLowerCase()} when that is the kind`, async (t) => {
    const { app } = await startDrawing(t, kind);
    await app.click('New puzzle');
    await solves(app);
    assert.ok((await puzzleOf(app))[field].length > 3);
  });
}

test('a jigsaw may be of a size that has no boxes', async (t) => {
  const { app } = await startDrawing(t, 'Jigsaw');
  await app.choose('Size', '7×7');
  await app.says(/49 cells in no region/);
  await app.click('New puzzle');
  await solves(app);
});

test('a killer, and its drawing, pass an accessibility check in both themes', async (t) => {
  const axe = createRequire(import.meta.url)('axe-core');
  for (const colorScheme of ['light', 'dark']) {
    const app = await site.open(t, killer(), { ...DESKTOP, colorScheme });
    await app.page.evaluate(axe.source);
    await app.click('Draw cages');
    await app.page.getByRole('button', { name: /^Rules/ }).click();
    const { violations } = await app.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
  }
});
