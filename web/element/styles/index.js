// The styles are a constructed sheet, which a strict style policy allows and all elements share.

import board from './board.js';
import controls from './controls.js';
import layout from './layout.js';
import theme from './theme.js';

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet works only in the window that made it. */
const sheets = new WeakMap();

/** @param {Document} document */
export function styleSheet(document) {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(theme + controls + board + layout);
    sheets.set(document, sheet);
  }
  return sheet;
}
