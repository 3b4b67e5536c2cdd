// Saved grids, in the format that docs/page.md defines. No tab writes to a key that another tab
// made, so tabs cannot overwrite each other. Every function throws if storage is blocked.

import { readLink, writeLink } from './link.js';

/** @import { Grid } from '../types/index.js' */
/** @typedef {{ grid: Grid, time: number }} Saved */

const TAB_KEY = 'sudoku-wasm:grid';
const PREFIX = 'sudoku-wasm:grid:';
const MOST_KEPT = 100;

/**
 * @param {string | null} text
 * @returns {Saved | null} `null` if it is damaged, or of a later version.
 */
function readRecord(text) {
  try {
    const { version, link, time } = JSON.parse(text ?? '');
    return version === 1 ? { grid: readLink(link), time: Number(time) || 0 } : null;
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
 * @returns {Grid | 'none' | 'unreadable'}
 */
export function tabGrid() {
  const own = readRecord(sessionStorage.getItem(TAB_KEY));
  if (own) return own.grid;
  const [newest] = savedGrids();
  if (!newest) return keys().length ? 'unreadable' : 'none';
  sessionStorage.setItem(TAB_KEY, localStorage.getItem(newest.key) ?? '');
  return newest.grid;
}

/**
 * Whether a grid has the shape, the alphabet, the rule and every clue of another.
 * @param {Grid} whole
 * @param {Grid} part
 */
function contains(whole, part) {
  /** @param {Grid} grid */
  const kind = ({ box, symbols, diagonal }) => [box, symbols, diagonal].join(' ');
  const agrees = part.cells.every((value, cell) => !value || value === whole.cells[cell]);
  return agrees && kind(whole) === kind(part);
}

/** The saved grids that have clues which no newer one has. */
export function distinctGrids() {
  return savedGrids().filter(({ grid }, index, all) => {
    const newer = all.slice(0, index);
    return grid.cells.some(Boolean) && !newer.some((saved) => contains(saved.grid, grid));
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
 * @param {Grid} grid
 */
export function save(key, grid) {
  const record = JSON.stringify({ version: 1, link: writeLink(grid), time: Date.now() });
  sessionStorage.setItem(TAB_KEY, record);
  localStorage.setItem(key, record);
}
