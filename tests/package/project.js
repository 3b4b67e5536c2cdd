// A user's project in a temporary folder, with the package installed as a user would install it.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { readSet } from '../support/puzzles.js';

export const ROOT = join(import.meta.dirname, '../..');
export const [HEX] = readSet('16-minimal');

/** A folder that is removed after the file's tests. */
export function temporaryFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'sudoku-package-')));
  after(() => rmSync(path, { recursive: true }));
  const run = (command, ...args) =>
    execFileSync(command, args, { cwd: path, encoding: 'utf8', stdio: 'pipe' }).trim();
  function write(files) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(path, name), text);
  }
  return { path, run, write };
}

/** Installs from a git URL if one is given, and else from a new tarball. */
export function installed(gitUrl, flags = ['--ignore-scripts']) {
  const project = temporaryFolder();
  project.write({ 'package.json': '{ "type": "module" }' });
  const source = gitUrl ?? `./${project.run('npm', 'pack', '--silent', ROOT)}`;
  project.run('npm', 'install', '--offline', ...flags, source);
  return { ...project, source };
}

export const tool = (name) => join(ROOT, 'node_modules/.bin', name);
