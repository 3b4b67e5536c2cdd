import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { scan } from '../../web/lib/scan.js';
import { blankImage, drawPuzzle, sideBySide } from '../scan/draw.js';
import { HEX_ALPHABETS, halfFull, made } from '../scan/puzzles.js';
import { gridOf } from '../support/puzzles.js';
import { DESKTOP, eventually, FILE_URL, SMALL_PHONE, useSite } from './driver.js';
import { isShielded } from './engines.js';
import * as pictures from './pictures.js';
import { DIAGONAL, edited, HEX, NINE, padded } from './puzzles.js';

const { give, jpegOf, photoOf, pngOf, screenshotOf, smudged, transposedPhotoOf, unruled } =
  pictures;
const site = useSite();
const checkout = useSite(fileURLToPath(new URL('../..', import.meta.url)));

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Sends files one after another within one task, each with this text beside it. */
const send = (app, type, files, text = '') =>
  app.cell(0).evaluate(
    (cell, [type, files, text]) => {
      for (const { name, mimeType, base64 } of files) {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const transfer = new DataTransfer();
        transfer.items.add(new File([bytes], name, { type: mimeType }));
        if (text) transfer.setData('text/plain', text);
        const Kind = type === 'drop' ? DragEvent : ClipboardEvent;
        const init = { bubbles: true, composed: true, cancelable: true };
        cell.dispatchEvent(
          new Kind(type, { ...init, dataTransfer: transfer, clipboardData: transfer }),
        );
      }
    },
    [
      type,
      files.map(({ buffer, ...rest }) => ({ ...rest, base64: buffer.toString('base64') })),
      text,
    ],
  );

/** NINE with the first row filled in, wrongly in its third cell. */
const PLAYED = { ...gridOf(NINE.clues), entries: gridOf(padded('..26.8912')).cells };
const SMUDGED = smudged(PLAYED, { 12: 4, 19: 2, 27: 7, 44: 6, 55: 7, 66: 3, 80: 4 });
const { doubts: DOUBTS } = await scan(SMUDGED);

async function openSmudged(t, device) {
  assert.ok(DOUBTS.length >= 2, 'the scanner should be unsure of overprinted clues');
  const app = await site.open(t, '', device);
  await give(app, pngOf(SMUDGED));
  await eventually(() => app.marked('doubt'), DOUBTS);
  return app;
}

test('from a file and offline, a photo is read and solved, and Undo brings back the last grid', async (t) => {
  const profile = await site.newProfile(t, { ...DESKTOP, offline: true });
  const app = await site.newTab(profile, `${FILE_URL}#p=${HEX.clues}`);
  const picture = app.page.getByRole('img', { name: /straightened/ });
  await give(app, jpegOf(photoOf(NINE.clues, { turn: 8, shadow: 0.3 })));
  await app.shows(NINE.clues);
  await app.sees('Read as 9×9, 30 clues');
  await picture.waitFor();
  await app.click('Solve');
  await app.shows(NINE.solution);
  await app.press('ControlOrMeta+z', 'ControlOrMeta+z');
  await app.shows(HEX.clues);
  assert.equal(await picture.count(), 0);
  await app.click('Redo');
  await picture.waitFor();
});

test('the EXIF tag is obeyed', async (t) => {
  const app = await site.open(t);
  await give(app, jpegOf(photoOf(NINE.clues, { turn: -90 }), 6));
  await app.shows(NINE.clues);
  await app.click('Undo');
  await give(app, transposedPhotoOf(NINE.clues));
  await app.shows(NINE.clues);
});

test('a picture can be opened, dropped or pasted, also with its name or address beside it', async (t) => {
  const app = await site.open(t);
  const file = screenshotOf(NINE.clues);
  const copy = () =>
    app.page.evaluate(
      (bytes) => {
        const blob = new Blob([Uint8Array.from(bytes)], { type: 'image/png' });
        return navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
      },
      [...file.buffer],
    );
  for (const way of [
    () => app.openFile('SCREEN.PNG', file.buffer, 'application/octet-stream'),
    () => send(app, 'drop', [file]),
    () => send(app, 'drop', [file], 'https://example.com/daily'),
    () => send(app, 'paste', [file], file.name),
    () => copy().then(() => app.press('ControlOrMeta+V')),
    () => app.click('Paste'),
  ]) {
    await way();
    await app.shows(NINE.clues);
    await app.click('Undo');
    await app.shows(padded(''));
  }
  await send(app, 'paste', [file], HEX.clues);
  await app.shows(HEX.clues);
});

test('of two pictures at once, only the second is shown', async (t) => {
  const app = await site.open(t);
  await send(app, 'drop', [screenshotOf(NINE.clues), screenshotOf(HEX.clues)]);
  await app.shows(HEX.clues);
  await app.click('Undo');
  await app.shows(padded(''));
  assert.ok(await app.button('Undo').isDisabled());
});

test('the diagonal rule stays on for a picture that needs it', async (t) => {
  const app = await site.open(t, `#p=${padded('')}&diagonal=1`);
  await give(app, screenshotOf(DIAGONAL.clues));
  await app.says(/Exactly one solution/);
  await app.click('Solve');
  await app.shows(DIAGONAL.solution);
});

test("a player's entries are a tap from a check or a hint", async (t) => {
  const app = await site.open(t);
  await give(app, pngOf(drawPuzzle({ ...PLAYED, entries: PLAYED.entries.with(8, 0) })));
  await eventually(() => app.marked('entry'), [2, 3, 5, 6, 7]);
  await app.click('Check my work');
  await app.click('Show which');
  await eventually(() => app.marked('wrong'), [2]);
  await app.click('Erase the mistakes');
  await app.click('Hint');
  await app.button('Show why').waitFor();
});

test('on a small phone, Hint is in view once no doubt is left', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  await give(app, screenshotOf(NINE.clues));
  await app.says(/Exactly one solution/);
  // Hint lies where Photo did, and a tap there so soon would be the second of a double one.
  await eventually(() => app.page.evaluate(isShielded), false);
  await app.page.touchscreen.tap(
    ...Object.values(middleOf(await app.button('Hint').boundingBox())),
  );
  await app.button('Show why').waitFor();
});

test('on a small phone, a tap on a doubt and one on a key fix it, and a clue stays a clue', async (t) => {
  const app = await openSmudged(t, SMALL_PHONE);
  const [cell, ...rest] = DOUBTS;
  assert.match(await app.labelOf(cell), /unsure in the photo/);

  await app.cell(cell).tap();
  await app.says(/Is this/);
  const [key, card] = await Promise.all(
    ['9', 'Compare'].map((name) => app.button(name).boundingBox()),
  );
  assert.ok(key.y + key.height <= card.y && card.y + card.height <= SMALL_PHONE.viewport.height);
  await app.tap('5');
  await eventually(() => app.labelOf(cell), /^5, clue/);
  assert.deepEqual(await app.marked('doubt'), rest);
  await app.tap('Mine');
  await eventually(() => app.labelOf(cell), /^5, entry/);
  await app.tap('Blank');
  await app.says(/Is this blank/);
  for (let step = 0; step < 3; step++) await app.tap('Undo');
  await eventually(() => app.marked('doubt'), DOUBTS);
});

test('the keyboard goes through every doubt, and then has the grid back', async (t) => {
  const app = await openSmudged(t);
  await app.button(`${DOUBTS.length} unsure`).press('Enter');
  for (const cell of DOUBTS) {
    await eventually(() => app.marked('cursor'), [cell]);
    await app.press(NINE.clues[cell], 'Enter');
  }
  await app.button('None unsure').waitFor();
  assert.deepEqual(await app.marked('doubt'), []);
  assert.doesNotMatch(await app.page.getByRole('status').innerText(), /Is this/);
});

test('Compare lays the picture on the board, where any cell can be fixed', async (t) => {
  const app = await site.open(t, '', SMALL_PHONE);
  const picture = app.page.getByRole('img', { name: /straightened/ });
  await give(app, pngOf(drawPuzzle(halfFull([4, 4], HEX_ALPHABETS['1-16']))));
  await app.sees('Read as 16×16');
  assert.equal(await picture.count(), 0);
  await app.tap('Compare');
  assert.deepEqual(await picture.boundingBox(), await app.page.getByRole('grid').boundingBox());
  await app.cell(100).tap();
  await app.says(/Is this/);
  await app.type('12');
  await eventually(() => app.labelOf(100), /^12, clue/);
  await app.tap('Put the photo away');
  await picture.waitFor({ state: 'hidden' });
  await app.tap('Show the photo');
  await app.button('Compare').waitFor();
});

const { grid: SIX } = made('standard', 1, { size: 6 });
const UNRULED = unruled(NINE.clues);

/** Each moves a ring from one point of the screen to another. */
const DRAGS = {
  async mouse({ page }, from, to) {
    await page.mouse.move(from.x + 5, from.y + 5);
    await page.mouse.down();
    await page.mouse.move(to.x + 5, to.y + 5, { steps: 3 });
    await page.mouse.up();
  },
  async finger({ page }, from, to) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
  },
  async keyboard(app, from, to, width) {
    for (const [axis, less, more] of [
      ['x', 'ArrowLeft', 'ArrowRight'],
      ['y', 'ArrowUp', 'ArrowDown'],
    ]) {
      const steps = Math.round((200 * Math.abs(to[axis] - from[axis])) / width);
      const key = to[axis] < from[axis] ? less : more;
      await app.press(...Array(Math.floor(steps / 10)).fill(`Shift+${key}`));
      await app.press(...Array(steps % 10).fill(key));
    }
    await app.press('Space');
  },
};

for (const [name, drag] of Object.entries(DRAGS)) {
  test(`where no grid is found, a ${name} marks its corners`, async (t) => {
    const app = await site.open(t, '', name === 'finger' ? SMALL_PHONE : DESKTOP);
    await give(app, pngOf(UNRULED));
    await app.says(/Mark the corners/);
    await app.alerts(/No Sudoku grid/);
    const frame = await app.page.getByRole('img', { name: 'The photo' }).boundingBox();
    const scale = frame.width / UNRULED.width;
    for (const [corner, { x, y }] of UNRULED.corners.entries()) {
      const ring = app.page.getByRole('button', { name: `Corner ${corner + 1}` });
      const to = { x: frame.x + x * scale, y: frame.y + y * scale };
      await drag(app, middleOf(await ring.boundingBox()), to, frame.width);
    }
    await (name === 'keyboard' ? app.press('Enter') : app.click('Read'));
    await app.shows(NINE.clues);
    await app.says(/Exactly one solution/);
  });
}

test('Corners reads a picture again, at the size that is chosen, and keeps corrections', async (t) => {
  const app = await site.open(t);
  await give(app, jpegOf(photoOf(NINE.clues, { turn: 10, fill: 0.6 })));
  await app.shows(NINE.clues);
  await app.click('Compare');
  await app.cell(2).click();
  await app.type('1');
  await app.click('Done');
  await app.shows(edited(NINE.clues, { 2: '1' }));
  await app.click('Corners');
  await app.choose('Size of the grid in the photo', '9×9');
  await app.click('Read');
  await app.sees('Kept your 1 change.');
  await app.shows(edited(NINE.clues, { 2: '1' }));
  assert.match(await app.labelOf(2), /^1, clue/);
});

test('where Corners reads another grid, it says that corrections stay behind', async (t) => {
  const app = await site.open(t);
  const [large, small] = [drawPuzzle(gridOf(NINE.clues)), drawPuzzle(SIX)];
  const page = sideBySide(large, small);
  await give(app, pngOf(page));
  await app.shows(NINE.clues);
  await app.type('4');
  await app.click('Corners');
  const frame = await app.page.getByRole('img', { name: 'The photo', exact: true }).boundingBox();
  const scale = frame.width / page.width;
  for (const corner of [1, 2, 0, 3]) {
    const { x, y } = small.corners[corner];
    const ring = app.page.getByRole('button', { name: `Corner ${corner + 1}` });
    const to = { x: frame.x + (large.width + x) * scale, y: frame.y + y * scale };
    await DRAGS.mouse(app, middleOf(await ring.boundingBox()), to);
  }
  await app.click('Read');
  await app.sees('it lacks your 1 change');
  await app.click('Undo');
  await app.shows(edited(NINE.clues, { 2: '4' }));
});

test('a picture that cannot be read says why, and loses nothing', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  const { buffer } = screenshotOf(HEX.clues);
  for (const [file, words] of [
    [
      { name: 'a.heic', mimeType: 'image/heic', buffer: Buffer.from('ftypheic') },
      /^a.heic did not open.*JPEG/,
    ],
    [
      { name: '<b>.png', mimeType: 'image/png', buffer: buffer.subarray(0, 20) },
      /^<b>.png did not open/,
    ],
    [
      { name: 'none.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(0) },
      /^none.jpg did not open/,
    ],
  ]) {
    await give(app, file);
    await app.alerts(words);
  }
  await app.page.locator('sudoku-solver').evaluate((solver) => {
    solver.open(new File(Array(101).fill(new Blob([new Uint8Array(1e6)])), 'huge.jpg'));
  });
  await app.alerts(/huge.jpg is larger than the limit of 100 MB/);

  await give(app, pngOf(blankImage(300, 200)));
  await app.says(/Mark the corners/);
  await app.click('Read');
  await app.alerts(/no clues/);
  await give(app, pngOf(blankImage(1, 1)), 'Retake');
  await app.says(/Mark the corners/);
  await app.click('Cancel');
  await app.says(/Exactly one solution/);
  await app.shows(NINE.clues);
});

test("a picture past the scanner's limit is scaled down", async (t) => {
  const app = await site.open(t);
  const bytes = [...screenshotOf(NINE.clues).buffer];
  await app.page.locator('sudoku-solver').evaluate(async (solver, bytes) => {
    const canvas = new OffscreenCanvas(7200, 7200);
    const small = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    canvas.getContext('2d').drawImage(small, 0, 0, canvas.width, canvas.height);
    solver.open(new File([await canvas.convertToBlob({ type: 'image/jpeg' })], 'large.jpg'));
  }, bytes);
  await app.shows(NINE.clues);
});

test('a site gets Photo and Watch only by asking, and needs no more of its policy', async (t) => {
  const profile = await checkout.newProfile(t);
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  const asked = [];
  profile.on('request', (request) => asked.push(request.url()));
  async function host(script) {
    await profile.route(checkout.url('host'), (route) =>
      route.fulfill({
        headers: { 'content-type': 'text/html', 'content-security-policy': policy },
        body: `<!doctype html><sudoku-solver></sudoku-solver><script ${script}></script>`,
      }),
    );
    return checkout.newTab(profile, 'host');
  }
  const file = screenshotOf(NINE.clues);

  const plain = await host('type="module" src="web/element/index.js"');
  await plain.openFile(file.name, file.buffer, file.mimeType);
  await plain.alerts(/is a picture/);
  assert.equal(await plain.button('Photo').count(), 0);
  assert.doesNotMatch(asked.join(), /web\/(scan|element\/(photo|watch))\//);

  await plain.page.evaluate(() => import('/web/element/full.js').then(() => {}));
  for (const app of [plain, await host('src="dist/sudoku-solver-full.js"')]) {
    await give(app, file);
    await app.shows(NINE.clues);
    await app.click('Watch backtracking');
    await app.says(/Plain search/);
  }
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe-core finds nothing around a photo in the ${colorScheme} theme`, async (t) => {
    const app = await openSmudged(t, { ...DESKTOP, colorScheme });
    await app.page.evaluate(axe.source);
    for (const name of [`${DOUBTS.length} unsure`, 'Compare', 'Done', 'Corners']) {
      await app.click(name);
      if (name === 'Corners') await app.says(/Mark the corners/);
      const { violations } = await app.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
        [],
      );
    }
  });
}

test('on a small phone, the card covers no control', async (t) => {
  const app = await openSmudged(t, { ...SMALL_PHONE, viewport: { width: 320, height: 568 } });
  const card = await app.page.locator('[part=photo]:visible').boundingBox();
  for (const button of await app.page.locator('button:visible:not([part=photo] *)').all()) {
    const { y, height } = await button.boundingBox();
    assert.ok(y + height <= card.y || y >= card.y + card.height, await button.innerText());
  }
});
