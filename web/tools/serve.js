// Serves dist/ on loopback. PORT chooses the port.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @import { AddressInfo } from 'node:net' */

const HOST = '127.0.0.1';
const USUAL_PORT = 8080;

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
};

/**
 * @param {string} folder
 * @param {string} address The path and query of a request.
 */
function fileAt(folder, address) {
  const { pathname } = new URL(address, `http://${HOST}`);
  // Normalising an absolute path drops each leading "..", which keeps the file inside the folder.
  const path = posix.normalize(decodeURIComponent(pathname).replaceAll('\\', '/'));
  return join(folder, path, path.endsWith('/') ? 'index.html' : '');
}

/**
 * Serves the files in a folder on loopback.
 * @param {string} folder
 * @param {{ port?: number, headers?: Record<string, string> }} [options] A free port by default.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>} The URL ends in a slash.
 */
export async function serve(folder, { port = 0, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileAt(folder, request.url ?? '/');
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache', ...headers });
      response.end(body);
    } catch {
      response.writeHead(404, { 'content-type': TYPES['.txt'] }).end('Not found\n');
    }
  });
  await new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, HOST, () => resolve(undefined));
  });
  return {
    url: `http://${HOST}:${/** @type {AddressInfo} */ (server.address()).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const dist = fileURLToPath(new URL('../../dist', import.meta.url));
  const { PORT } = process.env;
  try {
    const { url } = PORT
      ? await serve(dist, { port: Number(PORT) })
      : await serve(dist, { port: USUAL_PORT }).catch(() => serve(dist));
    console.log(`Serving the page at ${url}`);
  } catch (error) {
    console.error(`Cannot serve on port ${PORT}: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
