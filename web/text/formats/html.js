// HTML tables: one of rows, or one that holds a table for each box.

import { sizeWithCells } from '../../core/rules.js';
import { readTable } from '../table.js';
import { fromBoxes, isTitle, spell } from '../tokens.js';

/** @param {string} html */
const textOf = (html) =>
  html
    .replace(/<input\b[^<>]*?\svalue=["']?(\w*)[^<>]*>/gi, '$1')
    .replace(/<[^<>]*>|&(?:nbsp|e[nm]sp|#160|#xa0);/gi, '')
    .replace(/&#(\d{2,3});/g, (_, code) => String.fromCharCode(code));

/** @param {string} html */
function rowsIn(html) {
  const [, ...rows] = html.split(/<tr\b/i).map((row) => row.split(/<t[dh]\b[^<>]*>/i).slice(1));
  return rows.map((cells) => cells.map((cell) => spell(textOf(cell).trim())));
}

/** @type {import('../reader.js').Format} */
export function readHtml(context) {
  const { text, lines, rules } = context;
  if (!/<t(?:able|body|r)\b/i.test(text)) return undefined;
  let depth = /<table/i.test(text) ? 0 : 1;
  const html = lines.textsWhile(3000, (line, index) => {
    const isInside = !index || depth > 0;
    depth += +/<table/i.test(line) - +/<\/table/i.test(line);
    return isInside;
  });
  const [length, whole] = [html.length, html.join(' ')];

  const inner = whole.slice(whole.indexOf('<') + 1).match(/<table.*?<\/table>/gi);
  const boxes = inner?.map(rowsIn);
  if (boxes) {
    const [tokens, size, high] = [boxes.flat(2), boxes.length, boxes[0].length];
    const isEven = boxes.every((box) => box.flat().length === size) && size % high === 0;
    if (!isEven || !sizeWithCells(tokens.length, rules)) return undefined;
    const box = /** @type {[number, number]} */ ([high, size / high]);
    const draft = { size, tokens: fromBoxes(tokens, box), rules: { box, ...rules } };
    return { length, puzzles: [draft] };
  }

  const isSpare = (/** @type {string[]} */ cells) => cells.length < 2 || isTitle(cells, rules);
  const rows = rowsIn(whole).map((cells) => ({ cells, index: 0, spare: isSpare(cells) }));
  const isGrid = rows.every(({ cells, spare }) => spare || cells.every((cell) => cell.length < 16));
  const find = isGrid ? readTable(rows, { ...context, margins: true }) : undefined;
  return find && { ...find, length };
}
