// Strips a line of what word processors, mail, forums and programmers add to it.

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

/** The quote marks of mail, and the tags of forums. */
const QUOTING = /^(?: ?>)+|[[<]\/?(?:code|quote|pre|tt|br)\b[^[\]<>]*[\]>]/gi;
/** `#1` is a label, `#p=` a link and `#N/A` a cell, so `#` alone is not enough. */
const COMMENT = /^\s*#(?!\d|p=).*|(?<![^ ,\]}])(?:\/\/.*|# .*|\/\* .{0,100}?\*\/)|^\s*\/\/.*/g;

// With their digits and dashes, these would pass for a 6x6 and for a damaged row.
const UUID = /\b\w{8}(-\w{4}){3}-\w{12}\b/g;
const DATE =
  /(?<![\w.*/-])(?:\d{4}([-/.])\d\d\1\d\d|\d\d([-.])\d\d\2\d{4}|\d\d?\/\d\d?\/\d{2,4})(?:[ T]\d\d?:[\d:]+)?(?![\w.*/-])/g;

/**
 * Replaces each character by the ASCII one that it stands for.
 * @param {string} text
 */
export function plain(text) {
  if (!/[^\t -~]/.test(text)) return text;
  return LOOKALIKES.reduce(
    (result, [from, to]) => result.replace(from, to),
    text.normalize('NFKC'),
  );
}

/** @param {string} raw */
export const tidy = (raw) =>
  plain(raw)
    .replace(QUOTING, '')
    .replace(COMMENT, '')
    .replace(DATE, 'date')
    .replace(UUID, 'uuid')
    .replaceAll('[ ]', '[.]')
    .replace(/^ *#\d+/, '');
