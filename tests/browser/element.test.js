// The element on someone else's page, as plain modules and under a strict policy.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { describedLink } from '../support/described-link.js';
import { readSet } from '../support/puzzles.js';
import { drive, eventually } from './driver.js';
import { BUNDLE, MODULES, useHosts } from './hosts.js';
import { DIAGONAL, edited, HEX, NINE, padded } from './puzzles.js';

const host = useHosts();

test('importing it on a server does nothing', async () => {
  const { SudokuSolver } = await import('../../web/element/index.js');
  assert.equal(SudokuSolver.name, 'SudokuSolver');
  assert.equal(globalThis.customElements, undefined);
});

test('the one-script build works on a page that is not UTF-8, even if loaded twice', async (t) => {
  const script = '<script src="dist/sudoku-solver.js"></script>'.repeat(2);
  const [app] = await host(t, `<sudoku-solver puzzle="${HEX.clues}"></sudoku-solver>`, script);
  await app.click('Solve');
  await app.shows(HEX.solution);
});

test('attributes set the grid, in any order', async (t) => {
  const [letters, diagonal, hex] = await host(
    t,
    `<sudoku-solver puzzle="W..............Z" symbols="WXYZ"></sudoku-solver>
     <sudoku-solver diagonal puzzle="${DIAGONAL.clues}"></sudoku-solver>
     <sudoku-solver symbols="123456789ABCDEFG" size="16"></sudoku-solver>`,
    MODULES,
  );
  await letters.shows('W..............Z');
  await letters.button('X').waitFor();
  await diagonal.says(/Exactly one solution/);
  await diagonal.element.evaluate((solver) => solver.removeAttribute('diagonal'));
  await diagonal.says(/Several solutions/);
  await hex.button('G').click();
  await hex.shows(padded('G', 16));
});

test('properties read back at once, as copies', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  const seen = await app.element.evaluate((solver, line) => {
    const look = () => [
      solver.size,
      solver.symbols.join(''),
      solver.diagonal,
      solver.puzzle.cells[0],
    ];
    solver.size = 6;
    const resized = look();
    solver.puzzle = line;
    solver.puzzle.cells.fill(0);
    const loaded = look();
    Object.assign(solver, { symbols: 'ABCDEFGHI', diagonal: true });
    const relabelled = look();
    solver.puzzle = null;
    return [resized, loaded, relabelled, look()];
  }, NINE.clues);
  assert.deepEqual(seen, [
    [6, '123456', false, 0],
    [9, '123456789', false, 5],
    [9, 'ABCDEFGHI', true, 5],
    [9, 'ABCDEFGHI', true, 0],
  ]);
});

test('a property set before the element is defined takes effect', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>', '');
  await app.element.evaluate(async (solver, puzzle) => {
    solver.puzzle = puzzle;
    await import('/web/element/index.js');
  }, NINE.clues);
  await app.shows(NINE.clues);
});

test('a bad value shows a message, and leaves the grid alone', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  const bad = [{ puzzle: '123' }, { puzzle: 7 }, { size: 3 }, { size: 1e9 }, { symbols: 'AAB' }];
  for (const properties of [...bad, { size: NaN }, { size: -4 }]) {
    await app.element.evaluate((solver) => solver.notify('No fault yet'));
    await app.element.evaluate((solver, given) => void Object.assign(solver, given), properties);
    await app.element.getByRole('alert').waitFor();
    await app.shows(NINE.clues);
  }
});

const SLOW_LINK = describedLink(readSet('25-unique')[0].grid);
const SLOW_LOOSE_LINK = describedLink(readSet('25-random')[1].grid);

test('a link that is slow to read leaves the grid until it is read, with what is set meanwhile', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  const sizeMeanwhile = await app.element.evaluate((solver, link) => {
    solver.setAttribute('puzzle', link);
    const { size } = solver;
    solver.mode = 'play';
    return size;
  }, SLOW_LINK);
  assert.equal(sizeMeanwhile, 9);
  await eventually(() => app.element.evaluate(({ size, mode }) => `${size} ${mode}`), '25 play');
});

test('a link that is slow to read is still refused if a rule is missing', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  await app.element.evaluate((solver, link) => (solver.puzzle = link), SLOW_LOOSE_LINK);
  await app.alerts(/further rule.*Normal rules/);
  await app.shows(NINE.clues);
  await app.element.evaluate((solver) => (solver.size = 4));
  await app.shows('.'.repeat(16));
});

test('a link that is slow to read outlasts a removal, and gives way to a later puzzle', async (t) => {
  const [replaced, removed] = await host(t, '<sudoku-solver></sudoku-solver>'.repeat(2));
  await replaced.element.evaluate(
    async (first, { link, line }) => {
      const second = first.nextElementSibling;
      first.puzzle = second.puzzle = link;
      await Promise.resolve();
      first.puzzle = line;
      second.remove();
      await Promise.resolve();
      first.after(second);
    },
    { link: SLOW_LINK, line: NINE.clues },
  );
  await eventually(() => removed.element.evaluate(({ size }) => `${size}`), '25');
  await replaced.shows(NINE.clues);
});

test('change tells of edits by the person, and verdict of every grid', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.says(/Type or paste/);
  const log = await app.element.evaluateHandle((solver, line) => {
    const log = [];
    for (const type of ['change', 'verdict']) {
      document.addEventListener(type, ({ detail: { puzzle, status } }) => {
        log.push([type, puzzle.cells[0], status ?? solver.result]);
        // As a framework does that holds the state.
        solver.puzzle = puzzle;
      });
    }
    solver.puzzle = line;
    return log;
  }, NINE.clues);
  await app.says(/Exactly one solution/);
  await app.click('Solve');
  await app.cell(0).click();
  await app.click('3');
  await eventually(
    () => log.jsonValue(),
    [
      ['verdict', 5, 'unique'],
      ['change', 3, null],
      ['verdict', 3, 'conflict'],
    ],
  );
  assert.deepEqual(await app.marked('cursor'), [1]);
});

test('read-only is a puzzle to play, with events for each move and for the end', async (t) => {
  const clues = edited(NINE.solution, { 2: '.', 3: '.' });
  const [app] = await host(t, `<sudoku-solver readonly puzzle="${clues}"></sudoku-solver>`);
  const log = await app.element.evaluateHandle(() => {
    const log = [];
    for (const type of ['move', 'complete']) {
      document.addEventListener(type, ({ detail: { kind, cell, value, puzzle } }) => {
        log.push(kind ? [kind, cell, value] : [type, puzzle.entries[3]]);
      });
    }
    return log;
  });
  await app.cell(0).click();
  await app.type('1');
  await app.press('Backspace', 'Delete', 'Control+Z');
  await app.paste(HEX.clues);
  await app.shows(clues);
  for (const name of ['Clues', 'Paste']) assert.equal(await app.button(name).count(), 0);
  await app.cell(2).click();
  await app.type(' 4 4');
  await app.press('ArrowRight', '1', '6');
  await app.says(/Finished/);
  assert.deepEqual(await log.jsonValue(), [
    ['mark', 2, 4],
    ['entry', 2, 4],
    ['entry', 3, 1],
    ['entry', 3, 6],
    ['complete', 6],
  ]);
  await app.element.evaluate((solver, line) => void (solver.puzzle = line), NINE.clues);
  await app.press('Control+Z');
  await app.click('Solve');
  await app.shows(NINE.solution);
});

test('change tells an edit from another puzzle, and undo brings back the id', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  const log = await app.element.evaluateHandle((solver) => {
    const log = [];
    const first = solver.workId;
    solver.addEventListener('change', ({ detail: { cause, id, mode } }) => {
      log.push([cause, id === first, mode]);
    });
    return log;
  });
  await app.click('5');
  await app.click('Play');
  await app.paste(NINE.clues);
  await app.shows(NINE.clues);
  await app.click('Undo');
  assert.deepEqual(await log.jsonValue(), [
    ['edit', true, 'clues'],
    ['edit', true, 'play'],
    ['replace', false, 'play'],
    ['undo', true, 'play'],
  ]);
});

test('a grid with entries opens in Play, and bad ones are refused', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  const enter = (value, mode) =>
    app.element.evaluate(
      (solver, [value, mode]) => {
        const puzzle = { ...solver.puzzle, entries: new Uint8Array(81).with(2, value) };
        Object.assign(solver, { mode, puzzle });
        return [solver.mode, solver.puzzle.entries[2]];
      },
      [value, mode],
    );
  assert.deepEqual(await enter(4), ['play', 4]);
  assert.deepEqual(await enter(2, 'clues'), ['clues', 2]);
  assert.deepEqual(await enter(10), ['clues', 2]);
  await app.alerts(/entry at row 1, column 3/);
});

test('a warning outlasts keys, until it is dismissed', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.element.evaluate((solver) => solver.notify('Not saved.', 'warning'));
  await app.click('5');
  await app.type('3');
  await app.shows(padded('53'));
  await app.alerts('Not saved.');
  await app.click('Dismiss the warning');
  assert.equal(await app.element.getByRole('alert').count(), 0);
});

test("the keys that it uses fire none of the host's shortcuts", async (t) => {
  const scripts = `${BUNDLE}<script src="node_modules/mousetrap/mousetrap.js"></script>`;
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>', scripts);
  const fired = await app.page.evaluateHandle(() => {
    const fired = [];
    for (const action of ['keydown', 'keypress', 'keyup']) {
      const keys = ['right', '5', 'j', '/', 'space', 'enter', 'backspace', 'ctrl+z', 'f2'];
      keys.push('mod+c', 'mod+v');
      window.Mousetrap.bind(keys, (_, key) => void fired.push(key), action);
    }
    for (const type of ['copy', 'paste']) document.addEventListener(type, () => fired.push(type));
    return fired;
  });
  await app.cell(0).click();
  await app.press('ArrowRight', '5', 'j', 'Backspace', '/', 'Space', 'Enter', 'Control+z');
  await app.button('Redo').focus();
  await app.press('Enter');
  await app.cell(0).click();
  await app.paste(NINE.clues);
  await app.shows(NINE.clues);
  await app.press('ControlOrMeta+C', 'F2');
  await app.sees('Copied');
  assert.deepEqual([...new Set(await fired.jsonValue())], ['f2']);
});

test("a tap on one solver's keypad takes the keys from another", async (t) => {
  const [first, second] = await host(t, '<sudoku-solver></sudoku-solver>'.repeat(2));
  await first.cell(0).click();
  await second.click('1');
  await second.type('2');
  await second.shows(padded('12'));
  await first.shows(padded(''));
});

test("the host's text styles and root font size change nothing in it", async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  await app.says(/Level/);
  const before = await app.element.screenshot();
  await app.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html { font-size: 62.5% }
      * { text-indent: 1.5em; letter-spacing: 3px; text-transform: uppercase; white-space: pre;
          word-spacing: 1em; font-style: italic; line-height: 3; text-shadow: 1px 1px red }`);
    document.adoptedStyleSheets = [sheet];
  });
  assert.ok(before.equals(await app.element.screenshot()));
});

test("the docs' verdict example hears of the first verdict, wherever its script is", async (t) => {
  const docs = await readFile(new URL('../../docs/element.md', import.meta.url), 'utf8');
  const [example] = /(?<=```js\n)[^`]*'verdict'[^`]*/.exec(docs);
  const script = `<script src="data.js"></script>`;
  const tag = `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`;
  const element = '<script src="dist/sudoku-solver.js"></script>';
  for (const body of [element + tag + script, tag + script + element]) {
    const logging = `window.heard = []; console.log = (status) => heard.push(status); ${example}`;
    const [app] = await host(t, body, '', { 'data.js': logging });
    await eventually(() => app.page.evaluate(() => window.heard), ['unique']);
  }
});

test("several share a page, and leave the host's things alone", async (t) => {
  const tag = '<sudoku-solver></sudoku-solver>';
  const [first, second] = await host(t, `<input><button>Host</button>${tag}${tag}`);
  const { page } = first;
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'BODY');
  await first.cell(0).click();
  await first.type('12');
  await second.cell(0).click();
  await second.paste(HEX.clues);
  await second.shows(HEX.clues);
  await page.locator('body > input').click();
  await first.type('34');
  await first.paste(NINE.clues);
  assert.equal(await page.locator('body > input').inputValue(), `34${NINE.clues}`);
  await page.getByRole('button', { name: 'Host' }).click();
  await first.type('5');
  await first.press('Control+Z');
  await first.shows(padded('12'));
  await second.shows(HEX.clues);
  const traces = await page.evaluate(() => [
    location.hash,
    localStorage.length + sessionStorage.length,
    document.styleSheets.length + document.adoptedStyleSheets.length,
  ]);
  assert.deepEqual(traces, ['', 0, 0]);
});

test('custom properties and parts theme it', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  await app.page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { --sudoku-accent: rgb(1, 2, 3) } ::part(clue) { color: rgb(4, 5, 6) }');
    document.adoptedStyleSheets = [sheet];
  });
  await app.click('Solve');
  await app.shows(NINE.solution);
  const colourOf = (cell) => app.cell(cell).evaluate((node) => getComputedStyle(node).color);
  assert.deepEqual([await colourOf(2), await colourOf(0)], ['rgb(1, 2, 3)', 'rgb(4, 5, 6)']);
});

test('it can be moved in the document while it works', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.element.evaluate((solver, line) => {
    solver.open(line);
    document.body.append(solver);
  }, NINE.clues);
  await app.says(/Exactly one solution/);
  await app.cell(2).click();
  await app.type('5');
  await app.says(/clash/);
});

test('a size given as text, as templates give it, is a number', async (t) => {
  const [app] = await host(t, `<sudoku-solver puzzle="${NINE.clues}"></sudoku-solver>`);
  await app.element.evaluate((solver) => void (solver.size = '9'));
  await app.shows(NINE.clues);
  assert.equal(await app.element.getByRole('alert').count(), 0);
  await app.element.evaluate((solver) => void (solver.size = '16'));
  await app.shows(padded('', 16));
});

test('properties set before the element is defined outrank its attributes', async (t) => {
  const [app] = await host(t, '<sudoku-solver size="16" diagonal></sudoku-solver>', '');
  const seen = await app.element.evaluate(async (solver) => {
    Object.assign(solver, { size: 6, diagonal: false });
    await import('/web/element/index.js');
    return [solver.size, solver.diagonal];
  });
  assert.deepEqual(seen, [6, false]);
});

test('a move does not drop a file that is being read', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.element.evaluate((solver, line) => {
    solver.open(new File([line], 'puzzle.txt'));
    document.body.append(solver);
  }, NINE.clues);
  await app.shows(NINE.clues);
});

test('taken out of the document and put back, it finds the level that it lacked', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.element.evaluate(async (solver, line) => {
    solver.puzzle = line;
    await new Promise((resolve) => {
      solver.addEventListener('verdict', () => resolve(solver.remove()), { once: true });
    });
    document.body.append(solver);
  }, NINE.clues);
  await app.says(/Level: easy/);
});

test('moved to another window, it keeps its styles and takes keys and pastes', async (t) => {
  const [{ page, element }] = await host(t, '<sudoku-solver></sudoku-solver><iframe></iframe>');
  await element.evaluate((solver) => frames[0].document.body.append(solver));
  const app = drive(page, page.frameLocator('iframe'));
  await app.cell(0).click();
  await app.type('12');
  await app.shows(padded('12'));
  assert.equal(await app.cell(0).evaluate((node) => getComputedStyle(node).fontWeight), '600');
  await app.paste(NINE.clues);
  await app.shows(NINE.clues);
});

test('a memo stored as JSON with the puzzle brings its strays to another element', async (t) => {
  const [first, second] = await host(t, '<sudoku-solver></sudoku-solver>'.repeat(2));
  await first.element.evaluate((solver) =>
    solver.addEventListener('change', ({ detail: { puzzle } }) => {
      const stored = JSON.stringify({ puzzle, memo: solver.memo });
      Object.assign(solver.nextElementSibling, JSON.parse(stored));
    }),
  );
  await first.cell(0).click();
  await first.type('1q');
  await second.shows(padded('1Q'));
  await second.says(/Q is not one of 1-9/);
});

test('a host that sets the puzzle and the memo at each change does not hold up typing', async (t) => {
  const [app] = await host(t, '<sudoku-solver></sudoku-solver>');
  await app.element.evaluate((solver) =>
    solver.addEventListener('change', ({ detail: { puzzle } }) => {
      Object.assign(solver, { puzzle, memo: solver.memo });
    }),
  );
  await app.cell(0).click();
  await app.type('53..7');
  await app.shows(padded('53..7'));
});

test('half-drawn regions that a host stored go into the memo, with or without drawing', async (t) => {
  const [first, second] = await host(t, '<sudoku-solver></sudoku-solver>'.repeat(2));
  const regions = Array(81).fill(-1).fill(0, 0, 3);
  await first.element.evaluate((solver, regions) => {
    solver.puzzle = { ...solver.puzzle, regions };
    const { puzzle, memo } = solver;
    Object.assign(solver.nextElementSibling, JSON.parse(JSON.stringify({ puzzle, memo })));
  }, regions);
  const seen = await second.element.evaluate(({ puzzle, memo, result }) => [
    puzzle.regions,
    memo.draft,
    result,
  ]);
  assert.deepEqual(seen, [undefined, { regions }, null]);
  assert.equal(await second.element.getByRole('alert').count(), 0);
});
