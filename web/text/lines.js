// Cuts a text that arrives in pieces into lines of plain characters, without comments.

import { PuzzleError } from '../core/error.js';

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {number} number Where it stands in the text, from 1. Past the end, it is 0.
 * @property {string} raw As written, if it is a whole line of the text.
 */

export const CHUNK = 65_536;
/** Thrown for a line that has not arrived. Whoever asked starts again after the next piece. */
export const NOT_YET = Symbol();
const PAST_THE_END = { text: '', number: 0, raw: '' };

/** @type {[RegExp, string][]} */
const LOOKALIKES = [
  [/[\p{Cf}\ufe0f]/gu, ''],
  [/[\v\f\x85\u2028\u2029]/g, '\n'],
  [/[·•∙⋅・□○]/g, '.'],
  [/[\p{Pd}−]/gu, '-'],
  [/×/g, 'x'],
  [/[‘’“”„]/g, '"'],
  [/[│┃║┆┇┊┋╎╏¦]/g, '|'],
  [/[─-╿]/g, '='],
];

/** Most lines have nothing to tidy, not even the two dots of a date. */
const BARE = /^(?!.*\d[-.]\d\d[-.]\d)[\d .,|+-]*$/;
/** The quote marks of mail, the fences of Markdown, and the tags of forums. */
const QUOTING = /^(?: ?>)+|^```\w*$|[[<]\/?(?:code|quote|pre|tt|br)\b[^[\]<>]*[\]>]/gi;
/** `# 5 3 . # . 7 . #` is a row in a frame, and no comment. */
const HASH_FRAME = /^(?!.*\p{Ll}{3}) *#+(?:[^#]{3,40}#+){2,} *$/u;
/** Or a row of totals. `#1` is a label, `#p=` a link and `#N/A` a cell, so a `#` is not enough. */
const COMMENT =
  /^\s*(?:#\d+|(?:#(?!(?:\S*&)?[pv]=|[A-Z/0]+[A!?][,;\t])|%|sep=|"?Total"?[,;\t]|\/\/).*)|(?<![^ ,\]}])(?:(?:\/\/|[#%] ).*|\/\* .{0,100}?\*\/)/g;
/** With their digits and dashes, a date would pass for a damaged row, and a UUID for a 6x6. */
const DATE_OR_UUID =
  /(?<![\w.*/-])(?:\d{4}([-/.])\d\d\1\d\d|\d\d([-.])\d\d\2\d{4}|\d\d?\/\d\d?\/\d{2,4})(?:[ T]\d\d?:[\d:]+)?(?![\w.*/-])|\b\w{8}(?:-\w{4}){3}-\w{12}\b/g;
/** A file of JSON or HTML may be one line, so its items are set on lines of their own. */
const BREAK = /\n|\\n|(?<=[\]}],|\)\),|<\/table>)(?= *[^, ])|(?<=\]\]|\}\})(?= *[[{])|(?=<table)/i;

/**
 * Replaces each character by the ASCII one that it stands for.
 * @param {string} text
 */
export const plain = (text) =>
  /[^\t -~]/.test(text)
    ? LOOKALIKES.reduce((result, [from, to]) => result.replace(from, to), text.normalize('NFKC'))
    : text;

/** @param {string} raw */
const tidy = (raw) =>
  plain(raw)
    .replace(QUOTING, '')
    .replace(HASH_FRAME, (row) => row.replaceAll('#', '|'))
    .replace(COMMENT, '')
    .replace(DATE_OR_UUID, 'id');

export class Lines {
  /** The part of the text in hand, where its first unread line starts, and that line's number. */
  text = '';
  at = 0;
  number = 1;
  /** @type {Line[]} Read, but not yet taken. */
  ahead = [];
  /** The furthest that anyone has looked ahead, since this was last reset. */
  reach = 0;
  ended = false;

  /** @param {string} piece At most a chunk. */
  add(piece) {
    const text = this.text.slice(this.at) + piece;
    let lone = text.indexOf('\r');
    while (lone >= 0 && text[lone + 1] === '\n') lone = text.indexOf('\r', lone + 2);
    const hasLone = lone >= 0 && lone < text.length - 1;
    this.text = hasLone ? text.replace(/\r\r?\n|\r(?!\r?$)/g, '\n') : text;
    this.at = 0;
  }

  /** @type {(most: number, test: (text: string, index: number) => unknown) => string[]} */
  textsWhile(most, test) {
    const texts = [];
    for (let line; texts.length < most && (line = this.peek(texts.length)).number;) {
      if (!test(line.text, texts.length)) break;
      texts.push(line.text);
    }
    return texts;
  }

  /** @type {(index: number) => Line} */
  peek(index) {
    this.reach = Math.max(this.reach, index);
    while (this.ahead.length <= index) {
      const { text, at, number } = this;
      let end = text.indexOf('\n', at) + 1;
      if (end) this.number++;
      else if (this.ended) return PAST_THE_END;
      else if (text.length - at < CHUNK) throw NOT_YET;
      else end = [...']}>, '].map((cut) => text.lastIndexOf(cut) + 1).find((cut) => cut > at) ?? 0;
      if (!end) {
        const message = `line ${number} is far too long for a puzzle`;
        throw new PuzzleError('too-large', message, { line: number });
      }
      this.at = end;
      const raw = text.slice(at, end).replace(/\r?\n/, '');
      const parts = BARE.test(raw) ? [raw] : tidy(raw).split(BREAK);
      for (const text of parts) this.ahead.push({ text, number, raw: parts[1] ? text : raw });
    }
    return this.ahead[index];
  }
}
