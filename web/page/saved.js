// Saved grids, in the format that docs/page.md defines. No tab writes to a key that another tab
// made, so tabs cannot overwrite each other. Every function throws if storage is blocked.

import { sameRules } from '../core/rules.js';
import { isBlank, linkTo, workAt } from './work.js';

/** @import { Work } from './work.js' */
/** @typedef {Work & { time: number }} Saved */

const TAB_KEY = 'sudoku-wasm:grid';
const PREFIX = 'sudoku-wasm:grid:';
const MOST_KEPT = 100;

/**
 * @param {string | null} text
 * @returns {Saved | null} `null` if it is damaged, or of a later version.
 */
function readRecord(text) {
  try {
    const { version, link, time, checkpoint } = JSON.parse(text ?? '');
    if (version !== 1 && version !== 2) return null;
    const work = workAt(link);
    if (typeof checkpoint === 'string') work.memo.checkpoint = checkpoint;
    return { ...work, time: Number(time) || 0 };
  } catch {
    return null;
  }
}

const keys = () => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));

/** Every grid that can be read, newest first. */
function savedGrids() {
  return keys()
    .flatMap((key) => {
      const saved = readRecord(localStorage.getItem(key));
      return saved ? [{ ...saved, key }] : [];
    })
    .sort((a, b) => b.time - a.time);
}

/**
 * This tab's grid. A new tab takes the one changed last for its own.
 * @returns {Work | 'none' | 'unreadable'}
 */
export function tabGrid() {
  const own = readRecord(sessionStorage.getItem(TAB_KEY));
  if (own) return own;
  const [newest] = savedGrids();
  if (!newest) return keys().length ? 'unreadable' : 'none';
  sessionStorage.setItem(TAB_KEY, localStorage.getItem(newest.key) ?? '');
  return newest;
}

/**
 * The saved work that has this link and a checkpoint too, if this browser has any.
 * @param {string} link
 */
export function savedAt(link) {
  const texts = [
    sessionStorage.getItem(TAB_KEY),
    ...keys().map((key) => localStorage.getItem(key)),
  ];
  // Reading a record is slow, so only those that mention the link are read.
  const records = texts.filter((text) => text?.includes(JSON.stringify(link))).map(readRecord);
  return records.find((saved) => saved?.memo.checkpoint && linkTo(saved) === link);
}

/**
 * Whether a grid has the rules of another, and all its work: every clue, stray and entry, and marks
 * that are the same or narrowed down.
 * @param {Work} newer
 * @param {Work} older
 */
function contains({ grid: whole, memo }, { grid: part, memo: { strays } }) {
  const kept = new Map(memo.strays);
  /** @type {(field: 'cells' | 'entries') => boolean} */
  const keeps = (field) =>
    part[field]?.every((value, cell) => !value || value === whole[field]?.[cell]) ?? true;
  /** @type {(values: number[], cell: number) => unknown} */
  const keepsMarks = (values, cell) => {
    const now = whole.marks?.[cell] ?? [];
    const isNarrowed = now.length && now.every((value) => values.includes(value));
    return !values.length || whole.entries?.[cell] || isNarrowed;
  };
  return (
    keeps('cells') &&
    keeps('entries') &&
    strays.every(([cell, symbol]) => whole.cells[cell] || kept.get(cell) === symbol) &&
    (part.marks ?? []).every(keepsMarks) &&
    sameRules(whole, part)
  );
}

/** The saved grids that hold work which no newer one has. */
export function distinctGrids() {
  return savedGrids().filter((work, index, all) => {
    const newer = all.slice(0, index);
    return !isBlank(work) && !newer.some((saved) => contains(saved, work));
  });
}

/** Drops the grids that newer ones contain, and then the oldest. */
function makeRoom() {
  const kept = new Set(
    distinctGrids()
      .slice(0, MOST_KEPT - 1)
      .map(({ key }) => key),
  );
  for (const { key } of savedGrids()) if (!kept.has(key)) localStorage.removeItem(key);
}

export function newKey() {
  if (keys().length >= MOST_KEPT) makeRoom();
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/**
 * @param {string} key
 * @param {Work} work
 */
export function save(key, work) {
  const link = linkTo(work);
  const version = link.includes('&v=2') ? 2 : 1;
  const { checkpoint } = work.memo;
  const record = JSON.stringify({ version, link, time: Date.now(), checkpoint });
  sessionStorage.setItem(TAB_KEY, record);
  localStorage.setItem(key, record);
}
