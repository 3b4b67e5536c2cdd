// Reads puzzle sets without the product's reader. docs/development.md describes the files.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures/puzzles', import.meta.url));

const KINDS = {
  16: { box: [2, 2], symbols: '1234' },
  36: { box: [2, 3], symbols: '123456' },
  81: { box: [3, 3], symbols: '123456789' },
  256: { box: [4, 4], symbols: '0123456789ABCDEF' },
  625: { box: [5, 5], symbols: 'ABCDEFGHIJKLMNOPQRSTUVWXY' },
};

export function gridOf(line, diagonal = false) {
  const { box, symbols } = KINDS[line.length];
  const cells = Uint8Array.from(line, (symbol) => symbols.indexOf(symbol) + 1);
  return { size: symbols.length, box: [...box], diagonal, symbols: [...symbols], cells };
}

export const lineOf = ({ cells, symbols }) =>
  Array.from(cells, (value) => symbols[value - 1] ?? '.').join('');

/** `count` is a number, or null for "several"; `solution` is a line, or null where not given. */
export function readSet(name, folder = FIXTURES) {
  const diagonal = name.includes('diagonal');
  const text = readFileSync(join(folder, `${name}.txt`), 'utf8');
  return (text.match(/^[^#\s].*/gm) ?? []).map((entry) => {
    const [line, count = '?', solution = '-'] = entry.trim().split(/\s+/);
    return {
      line,
      diagonal,
      grid: gridOf(line, diagonal),
      known: count !== '?',
      count: /^\d+$/.test(count) ? Number(count) : null,
      solution: solution === '-' ? null : solution,
    };
  });
}

export const setNames = (folder = FIXTURES) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.txt'))
    .map((file) => basename(file, '.txt'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
