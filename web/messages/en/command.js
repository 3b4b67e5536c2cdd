// What the command says.

import { counted, number, or } from './grammar.js';

const HELP = `Usage: sudoku-wasm [solve|rate|count] [options] [files]
       sudoku-wasm generate [options]
       sudoku-wasm print [options] [files] > booklet.html

Reads every puzzle in the files, or in standard input (also named "-"), and
prints a line for each, with tabs between its fields:

  solve      A solution or "-", and one of unique, multiple, unsolvable,
             conflict, timeout and unreadable. This is the default
  rate       The puzzle, its level and its score
  count      The puzzle, and how many solutions it has; "+" means at least
  generate   A new puzzle

print writes a booklet with solutions, of the puzzles given or of new ones.

For example: sudoku-wasm generate --count 10 --level hard | sudoku-wasm rate

Output:
  --style line           Or grid, csv, link, or cells for no rules
  --json                 An object a line, with the puzzle and its line number

What the text does not say itself:
  --format list          Or grid, sheet, code, html, game, iss or wrapped
  --size 8               Cells in a row, where the size is not a usual one
  --box 2x4              Rows and columns of a box
  --symbols 0123         The alphabet in order, or with commas: 1,2,...,16
  --diagonal             Both main diagonals hold each symbol once, too
  --regions JSON         Each cell's region, from 0: [0,0,1,...]
  --extra windoku|JSON   Further units: [[10,11,12,...],...]
  --cages JSON           [{"sum":3,"cells":[0,1]},...]
  --constraints JSON     [{"kind":"thermo","cells":[0,1,2]},...]

For generate and print:
  --count 1              How many puzzles; 12 for print
  --level medium         Or easy, hard or expert
  --kind standard        Or diagonal, windoku, jigsaw, killer; mix with commas
  --symmetry rotational  Or none, mirror or diagonal
  --min-clues 40         The least number of clues, for a gentler puzzle
  --seed TEXT            The same seed gives the same puzzles

For print:
  --title TEXT           For the head of each sheet
  --per-sheet 4          Or 1, 2 or 6 puzzles

For count:
  --limit 1000000        Stop at so many solutions, or Infinity

For all:
  --timeout 10000        Milliseconds for each puzzle, or Infinity
  -j, --jobs 2           Threads for a large input; one a core by default
  -v, --version          Show the version
  -h, --help             Show this

Exit status: 0 if every puzzle has exactly one solution, or was counted; 1 if
not; and 2 if an argument, a file or a puzzle cannot be read.`;

/** @typedef {{ flag: string }} About The flag has its dashes, as in `--size`. */

export default {
  'command.help': HELP,
  'command.standardInput': 'standard input',

  /** @param {{ problem: string }} params */
  'command.complaint': ({ problem }) => `sudoku-wasm: ${problem}`,
  /** @param {{ file: string, problem: string }} params */
  'command.inFile': ({ file, problem }) => `${file}: ${problem}`,
  /** @param {{ index: number, problem: string }} params */
  'command.notGenerated': ({ index, problem }) => `puzzle ${index + 1}: ${problem}`,
  /** @param {{ problem: string }} params */
  'command.badArguments': ({ problem }) => `${problem}\nTry --help.`,

  /** @param {About} params */
  'command.unknownFlag': ({ flag }) => `there is no option ${flag}`,
  /** @param {About & { commands: string[] }} params */
  'command.misplacedFlag': ({ flag, commands }) => `${flag} is only for ${or(commands)}`,
  /** @param {About} params */
  'command.needsValue': ({ flag }) => `${flag} needs a value`,
  /** @param {About} params */
  'command.takesNoValue': ({ flag }) => `${flag} takes no value`,
  /** @param {About & { problem: string }} params */
  'command.needsJson': ({ flag, problem }) => `${flag} must be JSON: ${problem}`,
  /** @param {About & { most: number }} params */
  'command.needsWholeNumber': ({ flag, most }) =>
    `${flag} must be a whole number from 1 to ${number(most)}`,
  /** @param {{ word: string }} params */
  'command.takesNoFiles': ({ word }) =>
    `new puzzles are not read from a file, but '${word}' names one; use options, as in --count 3 --level hard`,

  /** @param {{ done: number, seconds: number }} params */
  'command.progress': ({ done, seconds }) =>
    `${counted(done, 'puzzle', 'puzzles')} in ${number(seconds)} s`,
  /** @param {{ done: number, total: number, seconds: number }} params */
  'command.progressOfTotal': ({ done, total, seconds }) =>
    `${number(done)} of ${counted(total, 'puzzle', 'puzzles')} in ${number(seconds)} s`,
};
