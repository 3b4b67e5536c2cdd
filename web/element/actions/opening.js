// Taking in what is pasted, dropped or picked.

import { isPicture } from '../wording/files.js';
import { openText } from './reading.js';

/** @import { Model } from '../state/model.js' */

/** The reader's own limit, checked here so that a larger file is never loaded. */
const FILE_LIMIT_MB = 250;

/**
 * A spreadsheet copies a picture of its cells along with their text. A file manager or a browser
 * copies a name or an address along with the file.
 * @param {DataTransfer} transfer
 */
function contentOf(transfer) {
  const [file] = transfer.files;
  const text = transfer.getData('text/plain');
  if (!file) return text;
  const isItsName = text.includes(file.name) || /^(https?|file|blob|data):/.test(text);
  return text && isPicture(file) && !isItsName ? text : file;
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/** @type {string} */ (reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * @param {Model} model
 * @param {File} file
 */
function openFile(model, file) {
  const { name, size } = file;
  if (isPicture(file)) return model.notify(`${name} is a picture. Type its clues in.`, 'error');
  if (size > FILE_LIMIT_MB * 1e6) {
    return model.notify(`${name} is larger than the limit of ${FILE_LIMIT_MB} MB.`, 'error');
  }
  model.tasks.run(
    'file',
    `Reading ${name}`,
    () => readText(file),
    (text) => openText(model, { text, name }),
  );
}

/**
 * @param {Model} model
 * @param {string | File | DataTransfer} given
 */
export function open(model, given) {
  if (model.readOnly) return;
  const source = typeof given === 'object' && 'files' in given ? contentOf(given) : given;
  if (typeof source === 'string') openText(model, { text: source, name: 'the pasted text' });
  else if (!model.openers.some((take) => take(source))) openFile(model, source);
}

/** Reads it only once, since a browser may ask the person each time. */
async function readClipboard() {
  const items = await navigator.clipboard.read?.();
  // Before version 127, Firefox gives only text.
  if (!items) return navigator.clipboard.readText();
  const [item] = items;
  const transfer = new DataTransfer();
  for (const type of item?.types.filter((type) => /^(text\/plain|image\/)/.test(type)) ?? []) {
    const blob = await item.getType(type);
    if (type === 'text/plain') transfer.setData(type, await blob.text());
    else transfer.items.add(new File([blob], 'The pasted file', { type }));
  }
  return transfer;
}

/** @param {Model} model */
export async function openClipboard(model) {
  try {
    open(model, await readClipboard());
  } catch {
    model.notify('The browser keeps the clipboard private. Paste with Ctrl+V or ⌘V.', 'error');
  }
}
