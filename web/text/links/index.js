// The links and ids that a line may hold. Each has a file that says how it is written, and a function
// that finds it anywhere in a line, answers undefined for "not mine", and throws if it is damaged.

import { PuzzleError } from '../../messages/error.js';
import { attempt } from '../errors.js';
import { readFpuzzlesLink } from './f-puzzles.js';
import { readArrowKiller, readFieldKiller, readSumoCue } from './forums.js';
import { readHodoku } from './hodoku.js';
import { readIssLink } from './iss.js';
import { readOwnLink } from './own.js';
import { readPencilMarks } from './pencil-marks.js';
import { readSolo } from './solo.js';
import { readSudokuWiki } from './sudokuwiki.js';
import { refusePackedLink } from './unread.js';

/** @import { Rules } from '../../core/rules.js' */
/** @import { Grid } from '../../types/core.js' */
/** @import { Draft } from '../draft.js' */
/** @typedef {(text: string, rules: Rules) => Draft | Grid | undefined} LinkReader */

/** @type {LinkReader[]} */
const READERS = [
  refusePackedLink,
  readOwnLink,
  readFpuzzlesLink,
  readIssLink,
  readSudokuWiki,
  readSolo,
  readFieldKiller,
  readArrowKiller,
  readSumoCue,
  readHodoku,
  readPencilMarks,
];

/** The commonest lines, which are none of these. */
const ONLY_CELLS = /^[\d.,; \t]{0,700}$/;

/** One of our links and nothing else, with no character that a line's tidying would touch. */
const LONE_LINK = /^(?:https?:\/\/[\w.:/-]{1,200})?#p=[\w.%&=,-]{14,9999}$/;

/** A line may have several addresses. */
const BEFORE_ADDRESS = /\s(?=[(<"]?https?:\/\/)/;

/**
 * @param {string} line
 * @param {Rules} rules
 * @returns {(Draft | Grid)[]}
 */
export function readLinks(line, rules) {
  if (ONLY_CELLS.test(line)) return [];
  return line.split(BEFORE_ADDRESS).flatMap((text) => {
    for (const read of READERS) {
      const puzzle = read(text, rules);
      if (puzzle) return [puzzle];
    }
    return [];
  });
}

/**
 * Such a text needs no recognising. One with a fault is left to the reader, which gives it its line.
 * @type {(text: string, rules: Rules) => Grid | undefined}
 */
export function readLoneLink(text, rules) {
  if (!LONE_LINK.test(text)) return undefined;
  const grid = attempt(() => readOwnLink(text, rules));
  return grid instanceof PuzzleError ? undefined : grid;
}
