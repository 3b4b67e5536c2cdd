// Compiles the module on first use.

import { PuzzleError } from '../error.js';
import base64 from './module.js';

/**
 * The functions of c/wasm.c, and views of its memory, which never grows.
 * @typedef {object} Instance
 * @property {Record<string, (...numbers: number[]) => number>} exports
 * @property {Uint8Array} bytes
 * @property {DataView} view
 * @property {number} input The address for puzzles.
 */

/** @type {Instance | undefined} */
let loaded;

export const instance = () => (loaded ??= instantiate());

function decode() {
  const text = atob(base64);
  const binary = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) binary[i] = text.charCodeAt(i);
  return binary;
}

/** @param {Uint8Array<ArrayBuffer>} binary */
function compile(binary) {
  try {
    return new WebAssembly.Module(binary);
  } catch (cause) {
    // Validating is allowed under any policy, so a valid module was forbidden.
    const message = globalThis.WebAssembly?.validate(binary)
      ? "This page's content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src."
      : 'The solver needs WebAssembly with SIMD, which is missing or switched off here. Use Chrome 100, Firefox 104, Safari 16.4 or later.';
    throw new PuzzleError('unsupported', message, { cause });
  }
}

/** @returns {Instance} */
function instantiate() {
  const module = compile(decode());
  const all = new WebAssembly.Instance(module).exports;
  const exports = /** @type {Instance['exports']} */ (all);
  const { buffer } = /** @type {WebAssembly.Memory} */ (all.memory);
  const input = exports.input_address();
  return { exports, bytes: new Uint8Array(buffer), view: new DataView(buffer), input };
}
