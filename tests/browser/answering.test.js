import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually, useSite } from './driver.js';
import { CLASH, DIAGONAL, edited, HEX, NINE, padded, TWO, UNSOLVABLE } from './puzzles.js';

const site = useSite();

const styleOf = (cell, property) =>
  cell.evaluate((node, property) => getComputedStyle(node)[property], property);

test('the verdict and level are live, and the solution waits for Solve', async (t) => {
  const app = await site.open(t);
  await app.says(/Type or paste/);
  await app.type(NINE.clues.slice(0, 40));
  await app.says(/Keep going/);
  assert.ok(await app.button('Find the typo').isHidden());
  await app.type(NINE.clues.slice(40));
  await app.says(/Exactly one solution\s+Level: easy/);
  await app.shows(NINE.clues);
  await app.click('Solve');
  await app.shows(NINE.solution);
  await app.click('Hide answers');
  await app.shows(NINE.clues);
});

test('the verdict and the marks of a clash hold steady from key to key', async (t) => {
  const app = await site.open(t, `#p=${CLASH}`);
  await app.says(/clash/);
  const seen = await app.button('5').evaluate(async (key) => {
    // With the clock stopped, a busy machine cannot use up the time for a quick verdict.
    performance.now = () => 0;
    const root = key.getRootNode();
    const turn = new MessageChannel();
    const later = new Promise((resolve) => (turn.port1.onmessage = resolve));
    turn.port2.postMessage(null);
    key.click();
    key.click();
    await later;
    return [root.querySelector('[role=status]').innerText, root.querySelectorAll('.clash').length];
  });
  assert.match(seen[0], /5 appears 3 times in row 1/);
  assert.equal(seen[1], 3);
});

test('clues and answers differ in weight and in name', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.click('Solve');
  await app.shows(NINE.solution);
  const [clue, answer] = [app.cell(0), app.cell(2)];
  assert.notEqual(await styleOf(clue, 'fontWeight'), await styleOf(answer, 'fontWeight'));
  assert.equal(await clue.getAttribute('aria-label'), '5, clue, row 1, column 1');
  assert.equal(await answer.getAttribute('aria-label'), '4, answer, row 1, column 3');
});

test('a clash is named, and marked by more than colour', async (t) => {
  const app = await site.open(t);
  await app.type(CLASH.slice(0, 5));
  await app.says(/5 appears twice in row 1/);
  assert.deepEqual(await app.marked('clash'), [0, 2]);
  assert.equal(await styleOf(app.cell(2), 'textDecorationLine'), 'underline');
  assert.equal(await app.cell(2).getAttribute('aria-invalid'), 'true');
  await app.click('Solve');
  await app.sees('nothing to show');
});

test('an edit takes the solution away', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.click('Solve');
  await app.cell(2).click();
  await app.type('1');
  await app.says(/No solution/);
  await app.shows(UNSOLVABLE);
});

test('work asked of an older grid never lands on a newer one', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  for (const name of ['Hint', 'Solve', 'New puzzle']) {
    await app.paste(NINE.clues);
    await app.says(/Exactly one solution/);
    await app.button(name).evaluate((button, older) => {
      const solver = button.getRootNode().host;
      if (button.textContent === 'Solve') solver.open(older);
      button.click();
      solver.shadowRoot.querySelector('.keypad button').click();
    }, DIAGONAL.clues);
    await app.says(/No solution|Several solutions/);
    assert.deepEqual(await app.marked('answer'), []);
    assert.deepEqual(await app.marked('target'), []);
    await app.shows(edited(name === 'Solve' ? DIAGONAL.clues : NINE.clues, { 0: '1' }));
  }
});

test('one cell can be revealed, and stays while right values are typed', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.cell(10).click();
  await app.click('Reveal cell');
  await app.sees('Row 2, column 2 is 7.');
  await app.click('Reveal cell');
  await app.cell(2).click();
  await app.type('4');
  await app.shows(edited(NINE.clues, { 2: '4', 10: '7', 11: '2' }));
  await app.type('2');
  await app.shows(edited(NINE.clues, { 2: '4', 3: '2' }));
});

test('a hint says where, then why, and only then the value', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  await app.click('Hint');
  await app.sees(/Look at row \d, column \d/);
  const [cell] = await app.marked('target');
  await app.click('Show why');
  await app.sees(/(Hidden|Naked) single\. \D*$/);
  assert.ok((await app.marked('pattern')).includes(cell));
  await app.shows(NINE.clues);
  await app.click('Show the value');
  await app.shows(edited(NINE.clues, { [cell]: NINE.solution[cell] }));
  await app.click('Next hint');
  await app.button('Show why').waitFor();
  assert.notDeepEqual(await app.marked('target'), [cell]);
});

test('a hidden single shades its whole unit', async (t) => {
  const app = await site.open(t, '#p=12.4.4.2.1..4..1');
  await app.click('Hint');
  await app.click('Show why');
  await app.sees('Hidden single');
  assert.deepEqual(await app.marked('pattern'), [0, 1, 2, 3]);
});

test('a hint draws what it rules out, without adding to the text of a cell', async (t) => {
  const app = await site.open(t, `#p=${HEX.clues}`);
  const onward = app.page.getByRole('button', { name: /^(Hint|Show|Next)/ });
  const ruledOut = app.page.getByRole('gridcell', { name: /, not \w/ });
  while (!(await ruledOut.count())) {
    const seeksHint = /hint/i.test(await onward.textContent());
    await onward.click();
    if (seeksHint) await app.button('Show why').waitFor();
  }
  assert.equal(await ruledOut.first().textContent(), '');
  const drawn = await ruledOut.first().evaluate((node) => getComputedStyle(node, ':after').content);
  assert.match(drawn, /^"[0-9A-F ]+"$/);
});

test('Find the typo marks the suspects, and one click mends the grid', async (t) => {
  const app = await site.open(t, `#p=${UNSOLVABLE}`);
  await app.says(/No solution/);
  await app.click('Find the typo');
  await app.button('Remove 1 at row 1, column 3').hover();
  await eventually(() => app.marked('pointed'), [2]);
  assert.ok((await app.marked('suspect')).includes(2));
  await app.click('Change 1 at row 1, column 3 to 4');
  await app.says(/Exactly one solution/);
  await app.shows(edited(NINE.clues, { 2: '4' }));
});

test('Find the typo offers a slipped clue and a forgotten rule', async (t) => {
  const app = await site.open(t, `#p=${edited(NINE.clues, { 9: '.', 10: '6' })}`);
  await app.click('Find the typo');
  await app.click('Move 6 at row 2, column 2 one cell left');
  await app.shows(NINE.clues);
  await app.paste(DIAGONAL.clues);
  await app.click('Find the typo');
  await app.click('Switch the diagonals on');
  await app.says(/Exactly one solution/);
});

test('several solutions are counted, stepped through and compared', async (t) => {
  const app = await site.open(t, `#p=${TWO.clues}`);
  await app.says(/Several solutions/);
  await app.click('Solve');
  await app.says(/Several solutions\s+Showing 1 of 2\./);
  const first = (await app.symbols()).join('');
  await app.click('Next solution');
  await app.says(/Showing 2 of 2\./);
  assert.deepEqual([first, (await app.symbols()).join('')].sort(), TWO.solutions.toSorted());
  assert.ok(await app.button('Next solution').isDisabled());
  await app.click('Previous solution');
  await app.shows(first);
  await app.click('Certain cells');
  await app.shows(TWO.certain);
  assert.deepEqual(await app.marked('open'), [32, 35, 41, 44]);
});

test('a count that was cut short says so', async (t) => {
  const app = await site.open(t, `#p=${padded('')}`);
  await app.click('Solve');
  await app.says(/Showing 1 of at least [\d,]+\./);
});

test('what the board shows is copied as text', async (t) => {
  const app = await site.open(t, `#p=${NINE.clues}`);
  const copied = async () => (await app.clipboard()).replace(/[^\d.]/g, '');
  await app.press('ControlOrMeta+C');
  await eventually(copied, NINE.clues);
  await app.click('Solve');
  await app.click('Copy text');
  await eventually(copied, NINE.solution);
});

test('the grid prints on one sheet, in dark ink and without controls', async (t) => {
  const app = await site.open(t, `#p=${HEX.clues}`);
  await app.click('Solve');
  await app.page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  assert.equal(await app.page.getByRole('button').count(), 0);
  assert.equal(await styleOf(app.cell(2), 'color'), 'rgb(29, 32, 38)');
  for (const paper of [{ format: 'A4' }, { format: 'Letter', landscape: true }]) {
    const pdf = await app.page.pdf(paper);
    assert.equal(pdf.toString('latin1').match(/\/Type \/Page\b/g).length, 1);
  }
});
