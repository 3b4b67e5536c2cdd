// Killers and jigsaws as the forums pass them around.

import { demand } from '../../core/error.js';
import { isSize } from '../../core/rules.js';
import { cagesOf, fromValues, numbered } from '../areas.js';

/** @import { Format } from '../reader.js' */

/**
 * `3x3::k:`, or `3x3:d:k:` with diagonals, then for each cell its sum times 256 plus its cage.
 * @type {Format}
 */
export function readKiller(context) {
  const [start, high, wide, flags, list] = /(\d)x(\d):(\w*):k:([\d: ]*)/.exec(context.text) ?? [];
  if (!start) return undefined;
  demand(/^d?$/.test(flags), 'format', `the killer has a rule that is not supported: ${flags}`);
  const area = (+high * +wide) ** 2;
  // A forum may have wrapped the line anywhere.
  let [fields, length] = [list.replaceAll(' ', ''), 1];
  const isShort = () => fields.split(':').length <= area;
  for (; isShort() && /^[\d: ]*:[\d: ]*$/.test(context.lines.peek(length).text); length++) {
    fields += context.lines.peek(length).text.replaceAll(' ', '');
  }
  const numbers = (fields.match(/\d+/g) ?? []).map(Number);
  demand(
    numbers.length === area,
    'shape',
    `the killer has ${numbers.length} cells, expected ${area}`,
  );
  const cages = cagesOf(
    numbers.map((number) => (number < 256 ? -1 : number)),
    numbers.map((number) => number >> 8),
  );
  const cells = numbers.map(() => 0);
  return {
    ...fromValues({ cells, box: [+high, +wide], diagonal: flags === 'd', cages }, context),
    length,
  };
}

/**
 * The regions that labels draw, if each is used as often as a row is long. A solution does that
 * too, but its neighbours differ.
 * @param {string} labels
 */
function regionsOf(labels) {
  const size = Math.sqrt(labels.length);
  if (!isSize(size) || /\W/.test(labels) || new Set(labels).size !== size) return undefined;
  const regions = numbered([...labels]);
  const touching = regions.filter(
    (region, cell) =>
      region === regions[cell + size] || (cell % size && region === regions[cell - 1]),
  );
  const isEven = regions
    .toSorted((a, b) => a - b)
    .every((region, i) => region === Math.floor(i / size));
  return isEven && touching.length > labels.length / 2 ? regions : undefined;
}

/**
 * The clues and then a label for each cell's region: in one piece, in two, or as a second grid.
 * @type {Format}
 */
export function readJigsaw({ text, lines, rules, open, last }) {
  const fields = text.match(/[\w.*-]{16,}/g) ?? [];
  const both = fields.length <= 2 ? fields.join('') : '';
  const tokens = [...both.slice(0, both.length / 2)];
  const own = regionsOf(both.slice(both.length / 2));
  const size = Math.sqrt(tokens.length);
  if (own && size === (rules.size ?? size)) {
    return {
      length: 1,
      puzzles: [
        { size, tokens, rules: { ...rules, variants: { regions: own, ...rules.variants } } },
      ],
    };
  }
  if (!last) return undefined;

  const labelsAt = (/** @type {number} */ index) => lines.peek(index).text.replace(/[\s,;|]/g, '');
  const length = labelsAt(0).length === last.size && /^\w+$/.test(labelsAt(0)) ? last.size : 1;
  const labels = length > 1 ? Array.from({ length }, (_, index) => labelsAt(index)).join('') : both;
  const regions = labels.length === last.size ** 2 && regionsOf(labels);
  if (!regions) return undefined;
  demand(open, 'format', "these are a jigsaw's regions; put them on the line of its clues");
  return {
    length,
    amended: { ...open, rules: { ...rules, variants: { regions, ...rules.variants } } },
  };
}
