// The command on a million lines, from its start to its exit, beside other programs.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { printTable, quantile, sumOf, withRatio } from './table.js';

export const MILLION = 1_000_000;

/** A shell command that solves the file `$IN` into `$OUT`, for a checkout of this project. */
export const commandOf = (checkout, flags = '') =>
  `"${process.execPath}" "${join(checkout, 'web/command/main.js')}" ${flags} "$IN" > "$OUT"`;

/** The shell's `times` ends with the user and system time of its children, such as `0m1.25s`. */
function run(command, files) {
  const env = { ...process.env, ...files };
  const start = performance.now();
  const { stdout } = spawnSync('sh', ['-c', `${command}\ntimes`], { env, encoding: 'utf8' });
  const clock = (performance.now() - start) / 1000;
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2);
  return { clock, processor: sumOf(times.map(([, minutes, seconds]) => 60 * minutes + +seconds)) };
}

/** Each line of the output must hold its puzzle's solution. */
function check(command, output, entries, length) {
  const lines = readFileSync(output, 'latin1').trimEnd().split('\n');
  assert.equal(lines.length, length, command);
  const isRight = (line, i) => line.includes(entries[i % entries.length].solution);
  assert.ok(lines.every(isRight), `${command} is wrong`);
}

/** For each command, its seconds by the clock and on the processors, in the middle round. */
export function timeCommands(commands, entries, rounds, length = MILLION) {
  const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
  const files = { IN: join(folder, 'puzzles.txt'), OUT: join(folder, 'solutions.txt') };
  const lines = Array.from({ length }, (_, i) => `${entries[i % entries.length].line}\n`);
  writeFileSync(files.IN, lines.join(''));
  const runs = commands.map(() => []);
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [i, command] of commands.entries()) {
        runs[i].push(run(command, files));
        check(command, files.OUT, entries, length);
        rmSync(files.OUT);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const median = (all, kind) =>
    quantile(
      all.map((times) => times[kind]),
      0.5,
    );
  return runs.map((all) => ({ clock: median(all, 'clock'), processor: median(all, 'processor') }));
}

/** `programs` are shell commands that solve the file `$IN` into `$OUT`. */
export function command(checkout, programs, [set, entries], { rounds, cpu }) {
  const contenders = [
    ['`sudoku-wasm`', commandOf(checkout)],
    ['`sudoku-wasm --jobs 1`', commandOf(checkout, '--jobs 1')],
    ...programs.map((program) => [`\`${basename(program.replace(/ +"?\$.*/, ''))}\``, program]),
  ];
  const times = timeCommands(
    contenders.map(([, line]) => line),
    entries,
    rounds,
  );
  const rows = times.map(({ clock, processor }, i) => ({
    Program: contenders[i][0],
    ...(!cpu && { 'By the clock': i === 0 ? clock : withRatio(clock, times[0].clock) }),
    'On the processors': i === 0 ? processor : withRatio(processor, times[0].processor),
  }));
  printTable(`A million lines of ${set}, from file to file: seconds`, rows);
}
