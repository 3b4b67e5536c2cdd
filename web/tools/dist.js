// Writes dist/: the page as one file, the files that make it installable, and the one-file builds.

import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { bundle, DIST, scripts, WEB } from './bundles.js';

const COPIED = ['manifest.webmanifest', 'icon-192.png', 'icon-512.png'];

/** @param {string} path */
const read = (path) => readFile(new URL(path, WEB));

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('base64');

async function page() {
  const early = await bundle('page/early.js');
  // A browser would parse the body of a wrapping function twice.
  const script = await bundle('page/main.js', { format: 'esm' });
  const style = await bundle('page/page.css');
  const icon = `data:image/svg+xml;base64,${(await read('page/icon.svg')).toString('base64')}`;
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(early)}' 'sha256-${sha256(script)}' 'wasm-unsafe-eval'`,
    `style-src 'sha256-${sha256(style)}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  const charset = '<meta charset="utf-8" />';
  const replacements = [
    [charset, `${charset}<meta http-equiv="Content-Security-Policy" content="${policy}" />`],
    ['page/icon.svg', icon],
    ['<link rel="stylesheet" href="page/page.css" />', `<style>${style}</style>`],
    ['<script src="page/early.js">', `<script>${early}`],
    ['<script type="module" src="page/main.js">', `<script type="module">${script}`],
  ];
  let html = `${await read('index.html')}`;
  for (const [marker, content] of replacements) {
    if (!html.includes(marker)) throw new Error(`web/index.html has no ${marker}`);
    html = html.replace(marker, () => content);
  }
  return html;
}

/** @type {Map<string, string | Buffer>} */
const files = new Map([['index.html', await page()]]);
for (const name of COPIED) files.set(name, await read(`page/${name}`));

const release = { hash: sha256([...files.values()].map(sha256).join()), files: [...files.keys()] };
const banner = { js: `self.RELEASE=${JSON.stringify(release)};` };
files.set('service-worker.js', await bundle('page/service-worker.js', { banner }));
for (const [name, script] of await scripts()) files.set(name, script);

await rm(DIST, { recursive: true, force: true });
await mkdir(DIST);
for (const [name, content] of files) {
  await writeFile(new URL(name, DIST), content);
  console.log(`dist/${name}: ${(gzipSync(content).length / 1000).toFixed(1)} KB gzipped`);
}
