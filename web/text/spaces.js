// Cuts the rows of a drawing whose blanks are spaces, so that only its place tells a clue's cell.

import { sizesOf, usualBox } from '../core/rules.js';
import { tryGrid } from './draft.js';
import { showsBlanks } from './rows.js';
import { inGroups, isCell, unquote } from './tokens.js';

/** @import { Cutter } from './formats/drawings.js' */
/** @import { Context } from './reader.js' */

/** How a box may space its cells, a and b, with the widest first. */
const SPACINGS = [
  ...[' a   b ', ' aa  bb ', '  a  b  ', ' aa bb ', '  a  b ', ' a  b ', 'aa bb ', ' aa bb'],
  ...['aa bb', '  a  b', 'a  b  ', '  a b ', 'a  b', ' a b ', 'a b ', ' a b', 'a b', ' ab ', 'ab'],
];

/** @param {string} text */
const barsIn = (text) => text.replace(/[^|]/g, ' ').trimEnd();

/** @type {(first: string, context: Context) => Cutter[]} One for each frame, box and spacing. */
export function byPlace(first, { lines, rules }) {
  if (!first.includes('|') || first.length > 200 || /[-._*]/.test(first)) return [];
  const below = lines.textsWhile(12, () => true).filter((line) => line.includes('|'));
  // The first line of a text may have lost its indent.
  const lost = lines.peek(0).number === 1 && first[0] !== ' ' ? below[1]?.indexOf('|') : 0;
  const model = ' '.repeat(Math.max(0, (lost || 0) - first.indexOf('|'))) + first;
  const [bars, [, ...parts]] = [barsIn(model), model.split(/\|+/)];
  // There may be a bar outside the boxes on the left, on the right, on both sides or on neither.
  const isFramed = below.every((line) => /^\W*\|.*\|\W*$/.test(line.slice(0, 200)));
  return (isFramed ? ['LR'] : ['LR', '', 'L', 'R']).flatMap((frame) => {
    const across = parts.length + 1 - frame.length;
    // Four boxes three wide are the cells of a 4x4.
    if (across === 4 && /\|...\|/.test(model)) return [];
    const sizes = sizesOf(rules).filter((size) => (rules.box ?? usualBox(size)).includes(across));
    return sizes.flatMap((size) =>
      SPACINGS.filter((spacing) => size > 9 || !spacing.includes('aa')).flatMap((spacing) => {
        const [, left, cell, gap, right] = /( *)(a+)( *)b+( *)/.exec(spacing) ?? [];
        const width = spacing.length + (size / across - 2) * (cell + gap).length;
        if (parts.length > 1 && parts[0].length !== width) return [];
        const box = `([^|]{${cell.length}})${gap}`.repeat(size / across).trimEnd();
        const boxes = Array(across).fill(box).join(`${right}\\|+${left}`);
        const start = frame.includes('L') ? `(?! )(\\w*) *\\|+${left}` : '()';
        const end = frame.includes('R') ? `${right}\\|+ *(?! )(\\w*)` : '()';
        const row = RegExp(`^ *${start}${boxes}${end} *$`, 'u');
        if (!row.test(model.padEnd(200))) return [];
        return (/** @type {string} */ line) => {
          const text = line === first ? model : line;
          const [, ...cells] = (barsIn(text) === bars && row.exec(text.padEnd(200))) || [];
          // A row that is out of line has a cell too many or too few.
          const slip = barsIn(text).length > bars.length ? 1 : -1;
          const isOut = !cells.length && /\w/.test(text) && text.split(/\|+/).length > parts.length;
          if (isOut) return [Array(size + 2 + slip).fill('')];
          const inside = inGroups(cells.slice(1, -1).map(unquote), size / across);
          return [cells.slice(0, 1), ...inside, cells.slice(-1)];
        };
      }),
    );
  });
}

/** @type {(context: Context) => Cutter} With no bars, each row must be of just the right length. */
export function byLength({ text: { length }, rules }) {
  return (_, line) => {
    const isRow = line.length === length && sizesOf(rules).includes(length);
    const cells = isRow && !/[-._*]/.test(line) ? [...` ${line} `].map(unquote) : [];
    return cells.every((cell) => isCell(cell, length, rules)) ? [cells] : [];
  };
}

/** @param {import('./draft.js').Draft} draft Spaces are blanks only where there is no other. */
export function hasOnlySpaces(draft) {
  const isSpaced = draft.tokens.includes('') && !showsBlanks(draft.tokens, draft.size);
  const cells = isSpaced && tryGrid(draft)?.cells;
  return cells && !draft.tokens.some((token, cell) => token && cells[cell] === 0);
}
