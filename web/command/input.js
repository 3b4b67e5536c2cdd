// Gives the text of a file, or of standard input, in pieces.

import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

/** V8 takes fresh pages from the system for each string of over 128 KB. */
const PIECE_BYTES = 60_000;

/**
 * The length of an ordinary file. A pipe or a terminal has none, and may keep its reader waiting.
 * @param {string} file `-` is standard input.
 */
export function bytesIn(file) {
  const stats = file === '-' ? fstatSync(0) : statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

/**
 * For an ordinary file. A stream would take a new buffer for each piece, which costs more than reading.
 * @type {(file: string) => Generator<string>}
 */
export function* piecesOf(file) {
  const descriptor = file === '-' ? 0 : openSync(file, 'r');
  const buffer = Buffer.alloc(PIECE_BYTES);
  const decoder = new StringDecoder();
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) {
      yield decoder.write(buffer.subarray(0, length));
    }
    yield decoder.end();
  } finally {
    if (file !== '-') closeSync(descriptor);
  }
}

/** @type {(file: string) => AsyncIterable<string>} For any other. */
export const streamOf = (file) =>
  (file === '-' ? process.stdin : createReadStream(file)).setEncoding('utf8');
