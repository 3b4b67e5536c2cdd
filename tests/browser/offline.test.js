import assert from 'node:assert/strict';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { serve } from '../../web/tools/serve.js';
import { DESKTOP, DIST, eventually, FILE_URL, useSite } from './driver.js';
import { NINE } from './puzzles.js';

const site = useSite();
const WITH_WORKER = { ...DESKTOP, serviceWorkers: 'allow' };
const PAGE = await readFile(join(DIST, 'index.html'));

/** Serves a copy of dist/ from a sub-path, and opens it with its worker in control. */
async function install(t) {
  const root = await mkdtemp(join(tmpdir(), 'sudoku-'));
  const folder = join(root, 'games', 'sudoku');
  await cp(DIST, folder, { recursive: true });
  const server = await serve(root);
  t.after(() => Promise.all([server.close(), rm(root, { recursive: true })]));
  const app = await site.open(t, `${server.url}games/sudoku/`, WITH_WORKER);
  await eventually(() => app.page.evaluate(() => !!navigator.serviceWorker.controller), true);
  return { app, server, folder };
}

async function typeAndSolve(app) {
  await app.type(NINE.clues);
  await app.click('Solve');
  await app.shows(NINE.solution);
}

test('the page is at most 80 KB gzipped', () => {
  const { length } = gzipSync(PAGE);
  assert.ok(length <= 80_000, `${length} bytes`);
});

test('the page works from a file, asks for no other, and keeps its grid', async (t) => {
  const profile = await site.newProfile(t);
  const requests = [];
  profile.on('request', (request) => requests.push(request.url()));
  const app = await site.newTab(profile, FILE_URL);
  await typeAndSolve(app);
  assert.deepEqual(requests, [FILE_URL]);
  await app.page.goto(FILE_URL);
  await app.shows(NINE.clues);
});

test('the page asks only for its own files, and tells the server nothing', async (t) => {
  const profile = await site.newProfile(t, WITH_WORKER);
  const requests = [];
  profile.on('request', (request) => requests.push(request.url()));
  await typeAndSolve(await site.newTab(profile));
  const files = ['', 'index.html', 'service-worker.js', 'manifest.webmanifest'];
  const own = [...files, 'icon-192.png', 'icon-512.png'].map((file) => site.url(file));
  assert.deepEqual([...new Set([...own, ...requests])], own);
});

test('the security policy allows no other origin, and no script or style but its own', async (t) => {
  const { page } = await site.open(t);
  const policy = await page.locator('[http-equiv=Content-Security-Policy]').getAttribute('content');
  assert.match(policy, /^default-src 'none'; script-src 'sha256-\S+' 'wasm-unsafe-eval'; /);
  assert.doesNotMatch(policy, /'unsafe-|\*|https?:/);
});

test('from a sub-path, the page is installable', async (t) => {
  const { app } = await install(t);
  const session = await app.page.context().newCDPSession(app.page);
  const { manifest, errors } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, app.page.url());
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const reasons = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    reasons.filter((reason) => reason !== 'in-incognito'),
    [],
  );
});

test('with the server gone, the page reloads, solves and offers its own file', async (t) => {
  const { app, server } = await install(t);
  await server.close();
  await app.page.reload();
  await typeAndSolve(app);
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.page.getByRole('link', { name: 'Download this page' }).click(),
  ]);
  assert.equal(download.suggestedFilename(), 'sudoku.html');
  assert.ok(PAGE.equals(await readFile(await download.path())));
});

test('a new release replaces the cached one', async (t) => {
  const { app, server, folder } = await install(t);
  const change = async (name, pattern, text) => {
    const path = join(folder, name);
    await writeFile(path, (await readFile(path, 'utf8')).replace(pattern, text));
  };
  await change('index.html', /<title>[^<]*/, '<title>Next release');
  await change('service-worker.js', /"hash":"[^"]*/, '"hash":"next');
  // The worker falls back on its cache if a busy machine is slow to answer.
  await eventually(() => app.page.reload().then(() => app.page.title()), 'Next release');
  await eventually(() => app.page.evaluate(async () => `${await caches.keys()}`), /^[^,]* next$/);
  await server.close();
  await app.page.reload();
  assert.equal(await app.page.title(), 'Next release');
});
