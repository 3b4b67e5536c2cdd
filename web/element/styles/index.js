// The styles are a constructed sheet, which a strict style policy allows and all elements share.

import board from './board.js';
import controls from './controls.js';
import layout from './layout.js';
import theme from './theme.js';

/** @type {CSSStyleSheet | undefined} */
let sheet;

export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + board + layout);
  }
  return sheet;
}
