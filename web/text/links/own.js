// This project's links, alone or in a sentence: `https://…/#p=53..7…&diagonal=1`. See ../link.js.

import { checkGrid } from '../../core/grid.js';
import { checkRules, sizeWithCells } from '../../core/rules.js';
import { gridOfTokens } from '../draft.js';
import { isLink, readLink } from '../link.js';
import { spell } from '../tokens.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Grid, ReadOptions } from '../../types/core.js' */

/** `#name=`, and the rest up to a space, a quote or a closing bracket. */
const FRAGMENT = /#\w{1,20}=[^\s"<>)\]]{14,}/;

/** @type {(text: string, options: ReadOptions) => Grid} The cells of a link that was made by hand. */
function readCells(text, options) {
  const tokens = /[, ]/.test(text) ? text.split(/[, ]/).map(spell) : [...text];
  const rules = checkRules(options);
  const hasFullStop = text.endsWith('.') && sizeWithCells(tokens.length - 1, rules);
  return gridOfTokens(hasFullStop ? tokens.slice(0, -1) : tokens, rules);
}

/** @type {(text: string, rules: Rules) => Grid | undefined} */
export function readOwnLink(text, rules) {
  // A spreadsheet pads the link above a sheet with empty fields.
  const fragment = FRAGMENT.exec(text)?.[0].replace(/(?<![,;])[,;]{2,}$/, '');
  if (!fragment || !isLink(fragment)) return undefined;
  return checkGrid(readLink(fragment, readCells, rules), rules);
}
