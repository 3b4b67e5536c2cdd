// The ways to cut a line into cells.

import { usualBox } from '../core/rules.js';
import { isProse, most, spell } from './tokens.js';

/** @typedef {(text: string) => string[] | undefined} Cutter Undefined where it does not apply. */

const WORD = /[^\s|:,;="'`[\]{}()/\\&]+/g;
const LATEX = /\\\\.*|\\[a-z]*line\b(?:\{.*?\})?/g;

/** @param {string} field */
const unquote = (field) => spell(field.replace(/^\s*=?("|'|`|\*\*)(.*)\1\s*$/, '$2').trim());

/** @type {(text: string) => string} The commonest of a sheet's, or the `&` of a LaTeX table. */
export const separatorOf = (text) =>
  [...'\t;,&'].reduce((a, b) => (text.split(b).length > text.split(a).length ? b : a));

/** @type {(text: string, separator?: string) => string[]} `5,3,,,7,` */
export const byField = (text, separator = separatorOf(text)) =>
  text.replace(LATEX, '').split(separator).map(unquote);

/** @type {(text: string) => string[]} `5 3 . | . 7 .` */
export const byWord = (text) => text.match(WORD)?.map(spell) ?? [];

/** @type {(text: string) => string[]} `53.|.7.` */
export const byCharacter = (text) => [...(text.match(WORD) ?? []).join('').replaceAll('+', '')];

/** @type {Cutter} `10 ..CB|6521`, which starts with its label. */
export function byLabel(text) {
  const [start, label] = /^ *(\w\w?)\.? /.exec(text) ?? [];
  return start ? [label, ...byCharacter(text.slice(start.length))] : undefined;
}

/** @type {(bar: RegExp) => Cutter} `| 5 | 3 |   |`, or with colons between the cells of a box. */
export const byBar = (bar) => (text) => {
  const inside = text
    .replaceAll(' : ', ' | ')
    .replace(RegExp(`^ *${bar.source}|${bar.source} *$`, 'g'), '');
  const fields = inside.split(bar).map(unquote);
  return fields.length > 3 && most(fields, (field) => !/ /.test(field) || isProse(field))
    ? fields
    : undefined;
};

/**
 * `| 5 3   |   7   |`, where only its position tells which cell a clue is in.
 * @type {(size: number, rules: import('../core/rules.js').Rules) => Cutter}
 */
export const byPosition = (size, rules) => (text) => {
  if (/[-._*:]|x.*x/i.test(text) || (size <= 9 && /[0x]/i.test(text) && !rules.symbols))
    return undefined;
  let boxes = text.split(/\|+/);
  const sides = rules.box ?? usualBox(size);
  if (boxes.length === sides[0]) {
    // With no outer frame, the first box may be indented and the last may have lost its spaces.
    const width = boxes.length > 2 ? boxes[1].length : boxes[0].length + 1;
    boxes[0] = boxes[0].padStart(width).replace(RegExp(`^ *(?=.{${width}}$)`), '');
    boxes.push(`${boxes.pop()}`.trimEnd().padEnd(width));
  } else if (boxes[0].trim() || boxes.pop()?.trim()) return undefined;
  else boxes = boxes.slice(1);

  const [perBox, width] = [size / boxes.length, boxes[0]?.length];
  const isOneCell = width <= 3 && boxes.length > 3;
  if (!sides.includes(perBox) || perBox < 2 || width < perBox || width > 4 * perBox || isOneCell)
    return undefined;
  const cells = Array(size).fill('');
  const clue = size > 9 && width >= 3 * perBox - 1 ? /\d\d|\S/gu : /\S/gu;
  for (const [i, box] of boxes.entries()) {
    if (box.length !== width) return undefined;
    for (const { 0: token, index } of box.matchAll(clue)) {
      const centre = ((index + token.length / 2) * perBox) / width;
      const cell = i * perBox + Math.floor(centre);
      const isBetween = Number.isInteger(centre) || width + (index % 2 ? 1 : -1) === 2 * perBox;
      if (isBetween || cells[cell]) return undefined;
      cells[cell] = spell(token);
    }
  }
  // Spaces are blanks only where there is no other, and a 0 that stands twice is one.
  return cells.indexOf('0') === cells.lastIndexOf('0') ? cells : undefined;
};
