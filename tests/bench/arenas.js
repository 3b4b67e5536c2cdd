// Where a heat runs: in this process or in a browser. Each arena is `{ name, run, close }`.

import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { serve } from '../../web/tools/serve.js';
import { launchChromium, launchFirefox } from '../support/browsers.js';
import { BUILT_IN } from './contenders.js';
import { runHeat } from './heat.js';

/** A command times itself, so that starting it is not held against it. */
function commandContender(command) {
  return {
    name: basename(command.split(' ')[0]),
    accepts: ({ size }) => size > 9,
    solveAll(text, { diagonal }) {
      const output = execSync(command + (diagonal ? ' --diagonal' : ''), { input: `${text}\n` });
      const rows = String(output)
        .trim()
        .split('\n')
        .map((row) => row.split(' '));
      return {
        times: rows.map((row) => Number(row[3])),
        at: (index) => ({ count: Number(rows[index][1]), solution: rows[index][2] }),
      };
    },
  };
}

export async function nodeArena(peers, commands) {
  const modules = await Promise.all(peers.map((path) => import(pathToFileURL(path))));
  const all = [...BUILT_IN, ...modules.map((m) => m.default), ...commands.map(commandContender)];
  return { name: `Node ${process.version}`, run: (...heat) => runHeat(all, ...heat), close() {} };
}

// Browsers give a finer clock to isolated pages.
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

export async function browserArena(which, peers) {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
  const contents = `
    import { BUILT_IN } from './contenders.js';
    import { runHeat } from './heat.js';
    ${peers.map((path, i) => `import peer${i} from ${JSON.stringify(path)};`).join('\n')}
    const all = [...BUILT_IN, ${peers.map((_, i) => `peer${i}`)}];
    globalThis.heat = (args) => JSON.stringify(runHeat(all, ...args));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  await build({ stdin, bundle: true, format: 'esm', outfile: join(folder, 'bench.js') });
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="bench.js"></script>');
  const server = await serve(folder, { headers: ISOLATED });
  const browser = await { chromium: launchChromium, firefox: launchFirefox }[which]();
  const page = await browser.newPage();
  await page.goto(server.url);
  return {
    name: `${which} ${(await browser.version()).replace(/.*\//, '')}`,
    run: async (...heat) => JSON.parse(await page.evaluate((args) => globalThis.heat(args), heat)),
    async close() {
      await browser.close();
      await server.close();
      rmSync(folder, { recursive: true });
    },
  };
}
