import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { eventually, useSite } from './driver.js';
import { CLASH, DIAGONAL, HEX, NINE, padded, TWO, UNSOLVABLE } from './puzzles.js';

const site = useSite();

const rowsOf = (line, size) => line.match(new RegExp(`.{${size}}`, 'g'));
const spreadsheet = (line, size) =>
  rowsOf(line, size)
    .map((row) => [...row].join('\t').replaceAll('.', ''))
    .join('\r\n');

/** Far more work than a test waits for. */
const ENDLESS_FILE = `${HEX.clues}\n`.repeat(100_000);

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
  await app.page.locator('input[type=file]').setInputFiles(path);
  await app.sees('huge.txt is larger than the limit');
  await app.shows(NINE.clues);
});

test('a file of many puzzles gives totals, steps and answers', async (t) => {
  const app = await site.open(t);
  await app.openFile('mixed.txt', [NINE.clues, TWO.clues, UNSOLVABLE, CLASH].join('\n'));
  await app.sees('4 puzzles in mixed.txt');
  await app.sees('1 with one solution, 1 with several, 1 with none, 1 with a clash.');
  await app.shows(NINE.clues);
  await app.click('Next puzzle');
  await app.shows(TWO.clues);
  await app.page.getByLabel('Puzzle number').fill('4');
  await app.press('Enter');
  await app.shows(CLASH);
  await app.click('Previous puzzle');
  await app.says(/No solution/);

  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.click('Download answers'),
  ]);
  const text = await readFile(await download.path(), 'utf8');
  const lines = text.split('\n').map((line) => line.split('\t'));
  const either = TWO.solutions.find((solution) => solution === lines[1][1]);
  assert.deepEqual(lines, [
    [NINE.clues, NINE.solution, 'unique'],
    [TWO.clues, either, 'multiple'],
    [UNSOLVABLE, '-', 'unsolvable'],
    [CLASH, '-', 'conflict'],
    [''],
  ]);
});

test('a number can be pasted into the field for it', async (t) => {
  const app = await site.open(t);
  await app.paste(`${NINE.clues}\n${CLASH}`);
  await app.page.getByLabel('Puzzle number').selectText();
  await app.paste('2');
  await app.press('Enter');
  await app.shows(CLASH);
});

test('the diagonal switch solves a file again, and stays at the same puzzle', async (t) => {
  const app = await site.open(t);
  await app.openFile('two.txt', `${padded('')}\n${DIAGONAL.clues}`);
  await app.sees('2 with several.');
  await app.click('Next puzzle');
  await app.page.getByLabel('Diagonals', { exact: true }).check();
  await app.sees('1 with one solution, 1 with several.');
  await app.shows(DIAGONAL.clues);
});

test('a damaged line in a file is named, and the grid is left alone', async (t) => {
  const app = await site.open(t, `#p=${HEX.clues}`);
  const lines = Array(500).fill(NINE.clues).with(211, NINE.clues.slice(1));
  await app.openFile('many.txt', lines.join('\n'));
  await eventually(() => app.page.getByRole('alert').innerText(), /line 212/i);
  await app.shows(HEX.clues);
});

test('long work shows progress, lets typing go on, and can be stopped', async (t) => {
  const app = await site.open(t);
  await app.openFile('endless.txt', ENDLESS_FILE);
  await app.sees(/Solving endless.txt: [\d,]+/);
  await app.cell(0).click();
  await app.type('55');
  await app.says(/5 appears twice/);
  const progress = async () =>
    Number(await app.page.getByRole('progressbar').getAttribute('value'));
  const done = await progress();
  await eventually(async () => (await progress()) > done, true);
  await app.click('Stop');
  await app.page.getByRole('progressbar').waitFor({ state: 'hidden' });
  await app.shows(padded('55'));
});

test('a file that finishes after the person has typed does not replace their grid', async (t) => {
  const app = await site.open(t);
  await app.page.locator('sudoku-solver').evaluate((solver, line) => {
    solver.open(`${line}\n${line}`);
    solver.shadowRoot.querySelector('.keypad button').click();
  }, NINE.clues);
  await app.sees('2 puzzles in the pasted text');
  await app.shows(padded('1'));
  await app.click('Next puzzle');
  await app.shows(NINE.clues);
});

test('markup in a file name is shown as text', async (t) => {
  const app = await site.open(t);
  const name = '<img src=x onerror=alert(1)>.txt';
  await app.openFile(name, `${NINE.clues}\n${NINE.clues}`);
  await app.sees(`2 puzzles in ${name}`);
  assert.equal(await app.page.locator('img').count(), 0);
});
