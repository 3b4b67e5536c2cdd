import js from '@eslint/js';
import globals from 'globals';

/** Imports point one way: page, element, lib. */
const forbid = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] });

export default [
  { ignores: ['.toolchain/', 'build/', 'dist/', 'tests/fixtures/', 'web/lib/wasm/module.js'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['web/lib/**'],
    languageOptions: { globals: globals['shared-node-browser'] },
    rules: forbid('node:*', '**/element/**', '**/page/**'),
  },
  {
    files: ['web/element/**'],
    languageOptions: { globals: globals.browser },
    rules: forbid('node:*', '**/page/**', '**/lib/*', '!**/lib/index.js', '!**/lib/async.js'),
  },
  { files: ['web/page/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/tools/**'], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
