import { PuzzleError } from '../error.js';
import { gridLike } from '../grid.js';
import { timeoutOf } from '../options.js';
import { parse } from '../text/index.js';
import { checkRules, usualBox } from '../text/rules.js';
import { Job } from '../wasm/job.js';
import { LEVELS, SYMMETRIES } from '../wasm/layout.js';
import { list } from './names.js';

/** @import { GenerateOptions, Grid } from '../../types/index.js' */
/** @import { Work } from '../work.js' */

/**
 * @param {GenerateOptions | undefined} options
 * @param {number} usualTimeout
 * @returns {Work<Grid>}
 */
export function* generating(options, usualTimeout) {
  const empty = emptyGrid(options);
  const { size } = empty;
  const { level = size < 6 ? 'easy' : 'medium', symmetry = 'rotational', seed } = options ?? {};
  const timeout = timeoutOf(options, usualTimeout);
  const choices = [indexIn(LEVELS, level, 'level'), indexIn(SYMMETRIES, symmetry, 'symmetry')];
  const job = yield* Job.start('start_generate', empty, ...choices, seedNumber(seed));
  yield* job.finish(timeout);
  job.end();
  const cells = job.gridIfFound(size ** 2);
  if (cells) return gridLike(empty, cells);
  const advice = "ask for 'easy' or a larger size";
  throw new PuzzleError(
    'level',
    `Found no '${level}' puzzle on a ${size}x${size} grid with these rules; ${advice}`,
  );
}

/** @param {GenerateOptions | undefined} options */
function emptyGrid(options) {
  const rules = checkRules(options);
  const { size = rules.size ?? 9 } = options ?? {};
  if (!Number.isInteger(size) || size < 4 || size > 25) {
    throw new PuzzleError('option', 'size must be a whole number from 4 to 25');
  }
  if (rules.size && rules.size !== size) {
    throw new PuzzleError('option', `size is ${size}, but box or symbols is for ${rules.size}`);
  }
  const box = rules.box ?? usualBox(size);
  if (!rules.box && box[0] === 1) {
    const advice = `give box: [1, ${size}] for one with only rows and columns`;
    throw new PuzzleError('option', `a ${size}x${size} grid cannot be cut into boxes; ${advice}`);
  }
  return parse('.'.repeat(size ** 2), { ...rules, box });
}

/**
 * @param {readonly string[]} words
 * @param {string} word
 * @param {string} option
 */
function indexIn(words, word, option) {
  if (words.includes(word)) return words.indexOf(word);
  const quoted = words.map((each) => `'${each}'`);
  throw new PuzzleError('option', `${option} must be ${list(quoted, 'or')}`);
}

/**
 * A whole number of 53 bits: the FNV-1a hash of the seed as text, so that 7 and '7' are one seed.
 * @param {GenerateOptions['seed']} seed
 */
function seedNumber(seed = Math.random()) {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new PuzzleError('option', 'seed must be a string or a finite number');
  }
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(`${seed}`)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return Number(BigInt.asUintN(53, hash));
}
