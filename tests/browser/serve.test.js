import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const SERVER = fileURLToPath(new URL('../../web/tools/serve.js', import.meta.url));

test('the server prints a loopback URL, and serves dist/ and nothing beside it', async (t) => {
  const server = spawn(process.execPath, [SERVER], { env: { ...process.env, PORT: '0' } });
  t.after(() => server.kill());
  const [url] = `${await once(server.stdout, 'data')}`.match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(url)).text(), /<sudoku-solver>/);
  for (const path of ['missing', '..%2Fpackage.json', '..%5Cpackage.json', '%E0%A4%A']) {
    assert.equal((await fetch(url + path)).status, 404);
  }
});
