// HTML tables: one of rows, or one that holds a table for each box.

import { draftOf } from '../draft.js';
import { readTable } from '../table.js';
import { areEven, fromBoxes, isTitle, joined, spell } from '../tokens.js';

const MARKUP = /<input\b[^<>]*?\svalue=["']?(\w*)[^<>]*>|<[^<>]*>|&(?:nbsp|e[nm]sp|#160|#xa0);/gi;

/** @param {string} html */
function rowsIn(html) {
  const text = html.replace(/&#(\d\d);/g, (_, code) => String.fromCharCode(code));
  const [, ...rows] = text.split(/<tr\b/i).map((row) => row.split(/<t[dh]\b[^<>]*>/i).slice(1));
  return rows.map((cells) => cells.map((cell) => spell(cell.replace(MARKUP, '$1').trim())));
}

/** @type {import('../reader.js').Format} */
export function readHtml(context) {
  const { text, lines, rules } = context;
  if (!/<t(?:able|body|r)\b/i.test(text)) return undefined;
  const html = lines.nested(/<table/i, /<\/table/i, /<table/i.test(text) ? 0 : 1);
  const [length, whole] = [html.length, html.join(' ')];

  const boxes = whole
    .replace('<', '')
    .match(/<table.*?<\/table>/gi)
    ?.map(rowsIn);
  if (boxes) {
    const draft = areEven(boxes.map(joined)) && draftOf(boxes.flat(2), rules);
    const box = /** @type {[number, number]} */ ([boxes[0].length, boxes[0][0]?.length]);
    if (!draft || box[0] * box[1] !== draft.size) return undefined;
    return {
      length,
      puzzles: [{ ...draft, tokens: fromBoxes(draft.tokens, box), rules: { box, ...rules } }],
    };
  }
  const rows = rowsIn(whole).map((cells) => ({ cells, index: 0, spare: isTitle(cells, rules) }));
  const find = readTable(rows, { ...context, margins: true });
  return find && { ...find, length };
}
