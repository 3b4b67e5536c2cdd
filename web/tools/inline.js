// Writes a .wasm file as an ES module, which every bundler and `file://` can load.
//
// A byte is two digits in base 86: a character from `#` to `%`, and one from `(` to `}`. The text
// begins with a list of 86 bytes, and after that each of those is one character, for its place in
// the list. Equal bytes look equal, so this gzips a fifth smaller than base64.

import { readFileSync, writeFileSync } from 'node:fs';

const BASE = 86;
/** The commonest in the solver's modules. Modules that share a list gzip smaller together. */
const COMMON = Buffer.from(
  '000102030405060708090a0b0c0d0e0f10111213141618191a1b1c1f20212223242728292a2c2d2f303637' +
    '3a3b404142454647484a4c4e4f505f616568696a6b6c6d6e71727374767f808e90a0adaec0e0f0f7fcfdff',
  'hex',
);

/** @param {number} number */
const digit = (number) => String.fromCharCode(40 + number);
/** @param {number} byte */
const inFull = (byte) => '#$%'[Math.floor(byte / BASE)] + digit(byte % BASE);
/** @param {number} byte */
const inShort = (byte) => (COMMON.includes(byte) ? digit(COMMON.indexOf(byte)) : inFull(byte));

const [from, to] = process.argv.slice(2);
const text = [...Array.from(COMMON, inFull), ...Array.from(readFileSync(from), inShort)].join('');
const source = `export default /** @type {string} */ (${JSON.stringify(text)});`;
writeFileSync(to, `// Generated from c/ by build.sh.\n${source}\n`);
