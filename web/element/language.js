// The catalogues that elements speak from. English is always there, and fills any gap in another.

import english from '../messages/en/index.js';
import { PuzzleError } from '../messages/error.js';
import { speakerOf } from '../messages/speaker.js';

/** @import { Entry, Message } from '../types/messages.js' */

/**
 * A host's own text is a string, which is shown as it is.
 * @typedef {Message | string} Text
 *
 * @typedef {object} Speaker
 * @property {string} language The tag of the catalogue that it speaks from.
 * @property {import('../types/messages.js').Say<typeof english>} say
 * @property {(text: Text) => string} tell
 */

/** @type {Map<string, Record<string, Entry>>} By language tag, in lower case. */
const catalogues = new Map([['en', {}]]);

/** @type {Map<string, Speaker>} Made on first use, and again after a catalogue is added. */
const speakers = new Map();

/** Tells the elements that exist already of a further catalogue. */
export const catalogueChanges = new EventTarget();

/** Makes a message, to be put into words when it is shown. */
export const { message } = speakerOf(english);

/**
 * What an error says. Only the library's own can be said in every language.
 * @param {unknown} error
 * @returns {Message}
 */
export function causeOf(error) {
  if (error instanceof PuzzleError) return { key: error.key, params: error.params };
  return message('error.own', { text: error instanceof Error ? error.message : `${error}` });
}

/**
 * Adds a language, or changes some sentences of one.
 * @param {string} language A tag, such as `de` or `de-CH`.
 * @param {Partial<Record<string, Entry>>} entries
 */
export function addCatalogue(language, entries) {
  const tag = language.toLowerCase();
  const given = Object.entries(entries).filter(([, entry]) => entry !== undefined);
  catalogues.set(tag, Object.assign({}, catalogues.get(tag), Object.fromEntries(given)));
  speakers.clear();
  catalogueChanges.dispatchEvent(new Event('change'));
}

/**
 * The catalogues that serve a tag, the most general first: `de` and `de-ch` for `de-CH`.
 * @param {string} language
 */
function cataloguesFor(language) {
  const subtags = language.toLowerCase().split(/[-_]/);
  const tags = subtags.map((_, last) => subtags.slice(0, last + 1).join('-'));
  return tags.filter((tag) => catalogues.has(tag));
}

/**
 * The same speaker is given for as long as its words stay the same.
 * @param {string} wanted A language tag. One with no catalogue gets English.
 * @returns {Speaker}
 */
export function speakerFor(wanted) {
  const found = cataloguesFor(wanted);
  const language = found.at(-1) ?? 'en';
  const known = speakers.get(language);
  if (known) return known;

  const layers = ['en', ...found].map((tag) => catalogues.get(tag));
  /** @type {typeof english} */
  const catalogue = Object.assign({}, english, ...layers);
  const { say, tell } = speakerOf(catalogue);
  /** @type {Speaker} */
  const speaker = { language, say, tell: (text) => (typeof text === 'string' ? text : tell(text)) };
  speakers.set(language, speaker);
  return speaker;
}
