import assert from 'node:assert/strict';
import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { describedLink } from '../support/described-link.js';
import { readSet } from '../support/puzzles.js';
import { eventually, useSite } from './driver.js';
import { DIAGONAL, HEX, NINE, padded } from './puzzles.js';

const site = useSite();

const rowsOf = (line, size) => line.match(new RegExp(`.{${size}}`, 'g'));
const spreadsheet = (line, size) =>
  rowsOf(line, size)
    .map((row) => [...row].join('\t').replaceAll('.', ''))
    .join('\r\n');

test('a paste shows the size and alphabet read, and can be undone', async (t) => {
  const app = await site.open(t);
  await app.type('12');
  await app.paste(spreadsheet(HEX.clues, 16));
  await app.shows(HEX.clues);
  await app.sees('Read as 16×16, symbols 0-F');
  await app.press('Control+Z');
  await app.shows(padded('12'));
});

test('a paste works with the focus on nothing, and through the Paste button', async (t) => {
  const app = await site.open(t);
  await app.page.mouse.click(5, 5);
  await app.paste(NINE.clues);
  await app.shows(NINE.clues);
  await app.click('Clear');
  await app.click('Paste');
  await app.shows(NINE.clues);
});

test('choosing another alphabet corrects the reading of a paste', async (t) => {
  const app = await site.open(t);
  await app.paste(padded('ABC', 16));
  await app.sees('symbols A-P');
  await app.choose('Symbols', '0-F');
  await app.sees('Read as 16×16, symbols 0-F, 3 clues');
  await app.shows(padded('ABC', 16));
});

test('another alphabet loses no clue of a paste', async (t) => {
  const app = await site.open(t);
  await app.paste(padded('01F', 16));
  await app.sees('symbols 0-F');
  await app.choose('Symbols', '1-G');
  await app.shows(padded('12G', 16));
});

test('a size that the reader does not guess is offered', async (t) => {
  const app = await site.open(t);
  await app.paste(padded('12345678', 8));
  await app.click('Read as 8×8 (2×4 boxes), 1-8');
  await app.shows(padded('12345678', 8));
});

test("a failed paste shows the reader's message, and leaves the grid alone", async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.paste(rowsOf(NINE.solution, 9).with(3, '85976142').join('\n'));
  await eventually(() => app.page.getByRole('alert').innerText(), /row 4 has 8 cells/i);
  await app.shows(NINE.clues);
});

test('a file opens, also in the UTF-16 that spreadsheets save', async (t) => {
  const app = await site.open(t);
  await app.openFile('sheet.txt', Buffer.from(`\ufeff${spreadsheet(NINE.clues, 9)}`, 'utf16le'));
  await app.shows(NINE.clues);
});

test('a file can be dropped on the grid or beside it', async (t) => {
  const app = await site.open(t);
  for (const [target, line] of [
    [app.cell(40), NINE.clues],
    [app.page.locator('footer'), HEX.clues],
  ]) {
    const dataTransfer = await app.page.evaluateHandle((line) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([line], 'puzzle.txt'));
      return transfer;
    }, line);
    await target.dispatchEvent('drop', { dataTransfer });
    await app.shows(line);
  }
});

test('a file past the limit is refused unread', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'sudoku-'));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, 'huge.txt');
  await writeFile(path, '');
  await truncate(path, 2 ** 30);
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.page.locator('input[type=file]:not([accept])').setInputFiles(path);
  await app.sees('huge.txt is larger than the limit');
  await app.shows(NINE.clues);
});

test('the diagonals stay on only for a paste that needs them', async (t) => {
  const app = await site.open(t);
  await app.tick('Diagonals');
  await app.paste(DIAGONAL.clues);
  await app.sees('Read as 9×9 diagonal');
  await app.says(/Exactly one solution/);
  await app.paste(NINE.clues);
  await app.shows(NINE.clues);
  await app.says(/Exactly one solution/);
  assert.deepEqual(await app.marked('diagonal'), []);
});

test('a described link that is slow to prove is opened or refused as a quick one is', async (t) => {
  const app = await site.open(t);
  const [{ grid }] = readSet('25-unique');
  await app.paste(describedLink(readSet('25-random')[1].grid));
  await app.alerts(/further rule.*Normal rules/);
  await app.paste(describedLink(grid));
  await app.sees('Read as 25×25');
  await app.says(/Exactly one solution/);
});

test('a file that is not text is named for what it is', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  for (const [name, type, bytes, words] of [
    ['paper.pdf', 'application/pdf', await app.page.pdf(), /paper.pdf.* is a PDF/],
    ['all.zip', 'application/zip', 'PK\x03\x04\x14\0', /all.zip.* is a zipped file/],
    ['photo.jpg', 'image/jpeg', [255, 216, 255, 0], /picture/],
  ]) {
    await app.openFile(name, bytes, type);
    await app.alerts(words);
  }
  await app.shows(NINE.clues);
});

test('an empty first visit offers an example', async (t) => {
  const app = await site.open(t);
  await app.click('Example');
  await app.says(/Exactly one solution/);
  assert.ok(await app.button('Example').isHidden());
});

test('there is no Paste button where the clipboard cannot be read', async (t) => {
  const profile = await site.newProfile(t);
  await profile.addInitScript(() => delete window.Clipboard?.prototype.readText);
  const app = await site.newTab(profile);
  await app.button('Solve').waitFor();
  assert.equal(await app.button('Paste').count(), 0);
});
