// The ways to cut a line into cells.

import { isProse, most, spell } from './tokens.js';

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

/** @type {(fields: string[]) => string[] | undefined} `| 5 | 3 |   |`, or colons inside a box. */
export function byBar(parts) {
  const fields = parts.flatMap((part) => part.split(' : ')).map(unquote);
  return most(fields, (field) => !/ /.test(field) || isProse(field)) ? fields : undefined;
}

/** How a box may space its cells, a and b, with the widest first. */
const SPACINGS = [
  ...[' a   b ', ' aa  bb ', '  a  b  ', ' aa bb ', '  a  b ', ' a  b ', 'aa bb ', ' aa bb'],
  ...['aa bb', ' a b ', 'a b ', ' a b', 'a b', ' ab ', 'ab'],
];

/**
 * `| 5 3   |   7   |`, where only its place tells which cell a clue is in: a cutter for each
 * spacing. Every row has its bars where the model does.
 * @type {(size: number, model: string[], boxesIn: (text: string) => string[]) => Cutter[]}
 */
export const byPlace = (size, model, boxesIn) =>
  SPACINGS.filter((spacing) => size > 9 || !spacing.includes('aa')).map((spacing) => {
    const [, left, cell, gap, right] = /( *)(a+)( *)b+( *)/.exec(spacing) ?? [];
    const box = `([^|]{${cell.length}})${gap}`.repeat(size / model.length).trimEnd();
    const row = RegExp(`^ *${model.map(() => box).join(`${right}\\|${left}`)} *$`, 'u');
    return (text) => {
      const boxes = boxesIn(text);
      const isInLine = boxes.every(({ length }, i) => length === model[i]?.length);
      return isInLine ? row.exec(boxes.join('|'))?.slice(1).map(unquote) : undefined;
    };
  });
