import { test } from 'node:test';
import { checkSet } from '../support/answers.js';
import { readSet, setNames } from '../support/puzzles.js';

for (const name of setNames()) {
  test(`every line of ${name} gets its verdict, solution and count`, () => checkSet(readSet(name)));
}
