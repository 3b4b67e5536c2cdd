// Firefox and WebKitGTK behind one small interface, with real keys, clicks and downloads.
// Playwright drives only its own builds of these.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { launchFirefox } from '../support/browsers.js';
import { pathOf } from '../support/programs.js';
import { eventually } from './driver.js';

/** @param {string} folder Takes the downloads. */
async function firefox(folder) {
  const browser = await launchFirefox({
    'browser.download.dir': folder,
    'browser.download.folderList': 2,
    'browser.download.alwaysOpenPanel': false,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    type: (text) => page.keyboard.type(text),
    clickAt: (x, y) => page.mouse.click(x, y),
    async control(key) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * WebKitGTK speaks W3C WebDriver. It has no headless mode, so it gets a display of its own.
 * @param {string} folder Its home, where it saves downloads.
 */
async function webkit(folder) {
  const display = spawn(pathOf('Xvfb'), ['-displayfd', '1', '-screen', '0', '1400x1100x24']);
  const number = parseInt(await once(display.stdout, 'data'));
  const env = { PATH: process.env.PATH, HOME: folder, DISPLAY: `:${number}`, NO_AT_BRIDGE: '1' };
  const port = await freePort();
  const driver = spawn(pathOf('WebKitWebDriver'), [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, display].forEach((child) => child.kill());

  let base = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  const hold = (value, ...during) => [
    { type: 'keyDown', value },
    ...during,
    { type: 'keyUp', value },
  ];

  try {
    await eventually(async () => (await send('/status')).ready, true);
    base += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    await send('/window/rect', { width: 1280, height: 1000 });
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    run: (script, ...args) =>
      send('/execute/sync', { script: `return (${script})(...arguments)`, args }),
    type: (text) =>
      act(
        'key',
        [...text].flatMap((key) => hold(key)),
      ),
    control: (key) => act('key', hold('\uE009', ...hold(key))),
    clickAt: (x, y) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}

/** In the page: whether a click now could be taken for the second of a double one. */
export const isShielded = () =>
  !!document.querySelector('sudoku-solver').shadowRoot.querySelector('.shield');

export const ENGINES = [
  { name: 'Firefox', start: firefox, needs: ['Firefox'] },
  { name: 'WebKitGTK', start: webkit, needs: ['WebKitWebDriver', 'Xvfb'] },
];
