// What this project writes: the page's links, and a Grid or a record with its rules as JSON.

import { demand } from '../../core/error.js';
import { checkGrid } from '../../core/grid.js';
import { checkRules, sizeWithCells } from '../../core/rules.js';
import { readArray } from '../arrays.js';
import { toGrids } from '../draft.js';
import { wrongCount } from '../faults.js';
import { isLink, readLink } from '../link.js';
import { spell } from '../tokens.js';
import { tokensOf } from '../write.js';

/** @import { Grid, ReadOptions } from '../../types/core.js' */
/** @import { Format } from '../reader.js' */

const RULE_KEYS = /"(?:cages|regions|extra|entries|symbols)" ?: ?[[{"]|"diagonal" ?: ?true/;

/** @type {(text: string, options: ReadOptions) => Grid} */
function readCells(text, options) {
  const rules = checkRules(options);
  const tokens = /[, ]/.test(text) ? text.split(/[, ]/).map(spell) : [...text];
  const size = sizeWithCells(tokens.length, rules);
  if (!size) throw wrongCount(tokens, rules);
  return toGrids({ size, tokens, rules })[0];
}

/** @type {Format} */
export function readOwnLink({ text, lines, rules }) {
  const fragment = /#\w+=[^\s"<>)]{14,}/
    .exec(text)?.[0]
    .replace(/(&.*?)[.,;]*$/, (all, kept) => (/&p=[^&]*$/.test(all) ? all : kept));
  if (!fragment || !isLink(fragment)) return undefined;
  const { box, symbols, diagonal } = rules;
  const grid = checkGrid(readLink(fragment, readCells, { box, symbols, diagonal }), rules);

  // `format` draws the clues below the link of a killer or a jigsaw. They are not a second puzzle.
  const bare = (/** @type {string} */ part) => part.replace(/[-\s|+,;"]/g, '');
  const clues = grid.regions || grid.extra || grid.cages ? tokensOf(grid, '.').join('') : '';
  let [drawn, length] = ['', 1];
  while (drawn.length < clues.length && lines.peek(length).text)
    drawn += bare(lines.peek(length++).text);
  return { length: drawn === clues ? length : 1, puzzles: [grid] };
}

/** @type {Format} */
export function readRecord({ text, lines, rules }) {
  if (!/^[\s[]*\{\s*(?:"|$)/.test(text)) return undefined;
  let [json, length] = ['', 0];
  for (let depth = 0; !length || (depth > 0 && length < 3000 && lines.peek(length).number);) {
    const line = lines.peek(length++).text;
    depth += line.split('{').length - line.split('}').length;
    json += line;
    // A list of records is read one record at a time.
    if (
      /"(?!cages)\w+" ?: ?\[\s*\{/.test(json.slice(-line.length - 60)) ||
      /\{\s*\{/.test(json.slice(0, 9))
    )
      return undefined;
  }
  if (!RULE_KEYS.test(json)) return undefined;

  const record = parseJson(json.slice(json.indexOf('{'), json.lastIndexOf('}') + 1));
  const clues = record?.clues ?? record?.puzzle ?? record?.grid ?? record?.board ?? record?.cells;
  const hasRules = /"(?:cages|regions|diagonal)"/.test(json);
  if (!clues && !hasRules) return undefined;
  demand(
    typeof clues === 'string' || (clues && typeof clues === 'object'),
    'format',
    'the JSON has rules, but its clues cannot be found',
  );
  if (clues === record.cells && record.symbols)
    return { length, puzzles: [checkGrid(record, rules)] };
  const given = ['box', 'symbols', 'diagonal', 'regions', 'extra', 'cages'].map((key) => [
    key,
    record[key] ?? undefined,
  ]);
  const options = Object.fromEntries(given);
  const grid =
    typeof clues === 'string' ? readCells(clues, options) : readArray(clues, checkRules(options));
  return { length, puzzles: [checkGrid(grid, rules)] };
}

/** @param {string} json */
function parseJson(json) {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
