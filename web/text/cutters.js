// The ways to cut a line into cells.

import { usualBox } from '../core/rules.js';
import { areEven, isProse, most, spell } from './tokens.js';

/** @typedef {(text: string) => string[] | undefined} Cutter Undefined where it does not apply. */

const WORD = /[^\s|:,;="'`[\]{}()/\\&]+/g;
const QUOTED = /^\s*=?("|'|`|\*\*)(.*)\1\s*$/;
const LATEX = /\\\\.*|\\[a-z]*line\b(?:\{.*?\})?/g;

/** @param {string} field */
const unquote = (field) => spell((field[1] ? field.replace(QUOTED, '$2') : field).trim());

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

/** @type {(cut: Cutter) => Cutter} `10 ..CB|6521`, where the first word is a label. */
export const afterLabel = (cut) => (text) => {
  const [start, label] = /^ *(\w\w?)\.? /.exec(text) ?? [];
  const cells = start && cut(text.slice(start.length));
  return cells ? [label, ...cells] : undefined;
};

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

/** @type {(text: string, count: number) => string[]} With a frame, or else `count` of them. */
function boxesIn(text, count) {
  const [first, ...boxes] = text.split(/\|+/);
  const [last = '', width] = [boxes.pop(), boxes[0]?.length ?? first.length + 1];
  const mayBeBoxes = boxes.length + 2 === count && (count < 4 || first.length >= width - 1);
  if (!mayBeBoxes && !(first + last).trim()) return boxes;
  // The first box may be indented, and the last may have lost its spaces.
  const start = first.padStart(width).replace(RegExp(`^ *(?=.{${width}}$)`), '');
  return boxes.length + 2 === count ? [start, ...boxes, last.trimEnd().padEnd(width)] : [];
}

/**
 * `| 5 3   |   7   |`, where only its position tells which cell a clue is in. Every row has as
 * many bars as the model.
 * @type {(size: number, rules: import('../core/rules.js').Rules, model: string) => Cutter}
 */
export const byPosition = (size, rules, model) => (text) => {
  const sides = rules.box ?? usualBox(size);
  const boxes = text.split('|').length === model.split('|').length ? boxesIn(text, sides[0]) : [];
  if (/[-._*:]|x.*x/i.test(text) || (size <= 9 && /[0x]/i.test(text) && !rules.symbols))
    return undefined;
  const [perBox, width] = [size / boxes.length, boxes[0]?.length];
  const fits = sides.includes(perBox) && perBox > 1 && width >= perBox && width <= 4 * perBox;
  // Such narrow boxes are single cells, and ` 1 4 |` is the start of a 4x4.
  const isSmaller = (width <= 3 && boxes.length > 3) || (size === 6 && /^ . . \|[^|]*$/.test(text));
  if (!fits || !areEven(boxes) || isSmaller) return undefined;
  const cells = Array(size).fill('');
  const clue = size > 9 && width >= 3 * perBox - 1 ? /\d\d|\S/gu : /\S/gu;
  for (const [i, box] of boxes.entries()) {
    for (const { 0: token, index } of box.matchAll(clue)) {
      const centre = i * perBox + ((index + token.length / 2) * perBox) / width;
      const isBetween = Number.isInteger(centre) || width + (index % 2 ? 1 : -1) === 2 * perBox;
      if (isBetween || cells[Math.floor(centre)]) return undefined;
      cells[Math.floor(centre)] = spell(token);
    }
  }
  // Spaces are blanks only where there is no other, and a 0 that stands twice is one.
  return cells.indexOf('0') === cells.lastIndexOf('0') ? cells : undefined;
};
