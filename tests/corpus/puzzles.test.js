import { join } from 'node:path';
import { test } from 'node:test';
import { checkSet } from '../support/answers.js';
import { readSet, setNames } from '../support/puzzles.js';

const folder = join(process.env.CORPUS, 'puzzles');

for (const name of setNames(folder)) {
  test(`every line of ${name} gets its verdict, solution and count`, () =>
    checkSet(readSet(name, folder)));
}
