// Runs each JavaScript example. A comment after a console.log is what that line must print.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { installed, ROOT } from './project.js';

const project = installed();

for (const page of ['README.md', 'docs/api.md']) {
  test(`the examples in ${page} print what they say`, () => {
    const examples = readFileSync(join(ROOT, page), 'utf8').match(/(?<=^```js\n)[^]*?(?=^```)/gm);
    for (const example of examples) {
      const said = example.match(/(?<=console\.log\(.*; \/\/ ).*/g);
      project.write({ 'example.js': example });
      assert.equal(project.run('node', 'example.js'), said.join('\n'));
    }
  });
}
