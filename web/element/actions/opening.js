// Reading pasted text and files.

import { solveBatch } from '../../lib/async.js';
import { parse, PuzzleError } from '../../lib/index.js';
import { clueCount } from '../grids.js';
import { alphabetName, alphabetsFor, boxesBeside, shapeName } from '../shapes.js';
import { describeGrid } from '../wording/grid.js';
import { showSolution } from './answering.js';

/** @import { Grid, ReadOptions } from '../../types/index.js' */
/** @import { Choice, Collection, Model, Source } from '../state/model.js' */

/** The reader's own limit, checked here so that a larger file is never loaded. */
const FILE_LIMIT_MB = 250;

/** Longer text is read in slices, so that it cannot hold up typing. */
const SHORT_TEXT = 20_000;

/** One stubborn puzzle must not hold up the rest of its file. */
const PUZZLE_TIMEOUT_MS = 10_000;

/**
 * @param {Source} source
 * @param {ReadOptions} options
 * @returns {Grid | undefined}
 */
export function tryParse({ text }, options) {
  try {
    return text.length <= SHORT_TEXT ? parse(text, options) : undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/**
 * The ways to read a text that the reader would not guess at.
 * @param {Model} model
 * @param {Source} source
 * @param {unknown} error
 * @returns {Choice[]}
 */
function otherReadings(model, source, error) {
  if (!(error instanceof PuzzleError) || !['ambiguous', 'shape'].includes(error.code)) return [];
  const offered = boxesBeside(model.grid).flatMap((box) => {
    const guessed = tryParse(source, { box });
    const alphabets = guessed ? [guessed.symbols] : alphabetsFor(box[0] * box[1]);
    return alphabets.map((symbols) => ({ box, symbols }));
  });
  return offered
    .filter((options) => tryParse(source, options))
    .map((options) => ({
      label: `Read as ${shapeName(options.box)}, ${alphabetName(options.symbols)}`,
      choose: () => openText(model, { ...source, options }),
    }));
}

/**
 * @param {Model} model
 * @param {Grid} grid
 * @param {Source} source
 * @param {Collection | null} collection
 */
function show(model, grid, source, collection) {
  model.load(grid, { source, collection });
  model.notify(`Read as ${describeGrid(grid)}, ${clueCount(grid)} clues.`);
}

/**
 * Only a link says whether the diagonals count. For other text, the person's choice stands.
 * @param {Model} model
 * @param {Source} source
 */
export function openText(model, source) {
  if (model.readOnly) return;
  model.tasks.stop('file');
  const isLink = source.text.slice(0, SHORT_TEXT).includes('#p=');
  const options = { diagonal: isLink ? undefined : model.grid.diagonal, ...source.options };
  try {
    if (source.text.length > SHORT_TEXT) openCollection(model, source, options);
    else show(model, parse(source.text, options), source, null);
  } catch (error) {
    const isCollection = error instanceof PuzzleError && error.code === 'several';
    if (isCollection) openCollection(model, source, options);
    else model.fail(`Reading ${source.name}`, error, otherReadings(model, source, error));
  }
}

/**
 * @param {Model} model
 * @param {Source} source
 * @param {ReadOptions} options
 */
function openCollection(model, source, options) {
  const before = model.grid;
  model.tasks.run(
    'file',
    `Solving ${source.name}`,
    (control) => solveBatch(source.text, { ...options, ...control, timeout: PUZZLE_TIMEOUT_MS }),
    (batch) => {
      // A file that is read again with other options stays at the same puzzle.
      const isAgain = model.present.source?.text === source.text;
      const index = isAgain ? Math.max(model.present.collection?.index ?? 0, 0) : 0;
      const grid = batch.puzzleAt(index);
      const collection = { name: source.name, batch, index };
      if (!grid) return model.notify(`There is no puzzle in ${source.name}.`, 'error');
      // A person who has typed meanwhile keeps that grid until they step to a puzzle.
      if (model.grid !== before) return model.commit({ collection: { ...collection, index: -1 } });
      show(model, grid, source, batch.length > 1 ? collection : null);
    },
  );
}

/**
 * A spreadsheet copies a picture of its cells along with their text, and a file manager copies a
 * path along with the file.
 * @param {DataTransfer} transfer
 */
function contentOf(transfer) {
  const [file] = transfer.files;
  const text = transfer.getData('text/plain');
  return file && !(text && file.type.startsWith('image/')) ? file : text;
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
 * @param {string | File | DataTransfer} given
 */
export function open(model, given) {
  const source = typeof given === 'object' && 'files' in given ? contentOf(given) : given;
  if (typeof source === 'string') {
    openText(model, { text: source, name: 'the pasted text' });
  } else if (source.size > FILE_LIMIT_MB * 1e6) {
    model.notify(`${source.name} is larger than the limit of ${FILE_LIMIT_MB} MB.`, 'error');
  } else {
    const { name } = source;
    model.tasks.run(
      'file',
      `Reading ${name}`,
      () => readText(source),
      (text) => openText(model, { text, name }),
    );
  }
}

/** @param {Model} model */
export async function openClipboard(model) {
  try {
    open(model, await navigator.clipboard.readText());
  } catch {
    model.notify('The browser keeps the clipboard private. Paste with Ctrl+V or ⌘V.', 'error');
  }
}

/**
 * Goes to a puzzle of the collection. Solutions stay shown if this one is.
 * @param {Model} model
 * @param {number} index
 */
export function showPuzzle(model, index) {
  const { collection, answers, source } = model.present;
  const grid = index >= 0 && collection?.batch.puzzleAt(index);
  if (!collection || !grid) return;
  model.load(grid, { source, collection: { ...collection, index } });
  if (answers?.kind === 'solution' && collection.batch.at(index)?.solution) {
    showSolution(model, 'amend');
  }
}
