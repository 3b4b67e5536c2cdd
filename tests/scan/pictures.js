// A folder of labelled pictures, as docs/scan.md describes it.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import jpeg from 'jpeg-js';

/** A quarter of the puzzles, with all the pictures of each, and every screenshot. */
const isHeldOut = (set, cells) =>
  set === 'screens' || createHash('sha256').update(cells).digest()[0] % 4 === 0;

/** Labels that their pictures plainly contradict, by cell. These are model-labelled. */
const ERRATA = {
  'codk01.jpg': { 8: '6', 33: '4' },
  'fels01.jpg': { 147: '0' },
  'urh52.jpg': { 17: '7' },
  'nonsense/010.jpg': { 19: '4' },
  'nonsense/059.jpg': { 34: '9' },
  'screens/012.jpg': { 29: '4' },
  'screens/016.jpg': { 55: '3' },
};

const corrected = (file, cells) =>
  Array.from(cells, (symbol, cell) => ERRATA[file]?.[cell] ?? symbol).join('');

const readLabels = (folder) =>
  readFileSync(join(folder, 'labels.jsonl'), 'utf8').trim().split('\n').map(JSON.parse);

const decoder = (path) => () => jpeg.decode(readFileSync(path), { useTArray: true });

/** The sets that training takes photos from. Their labels do not tell clues from entries. */
export const readPictures = (folder) =>
  readLabels(folder).map(({ file, cells }) => {
    const set = dirname(file);
    const decode = decoder(join(folder, file));
    return { file, set, cells: corrected(file, cells), heldOut: isHeldOut(set, cells), decode };
  });

/** The killers whose cages are filled with colours. This is model-labelled. */
const COLOURED = /^(dodo\d+|kmisc01|kmisc07)\.jpg$/;

function setOf({ file, kind, status }) {
  if (kind === 'jigsaw') return 'jigsaws';
  if (kind !== 'killer') return 'diagonals and windows';
  if (status !== 'unique') return undefined;
  return COLOURED.test(file) ? 'coloured killers' : 'dashed killers';
}

/**
 * Labelled pictures from other sources, which training never sees. A quarter are `aside`: those were
 * not looked at while the code around the networks was written.
 */
export const readOutside = (folder) =>
  ['harder', 'variants'].flatMap((name) =>
    readLabels(join(folder, name)).flatMap((label) => {
      const { file, cells, entries, cages, regions, diagonal, extra, splitLabelled } = label;
      const set = name === 'harder' ? name : setOf(label);
      if (!cells || !set) return [];
      // The sources of the killers list a player's entries among the clues.
      const isSplit = splitLabelled !== false && !(cages && !entries);
      return {
        file,
        set,
        cells: corrected(file, cells),
        entries: isSplit ? (entries ?? '.'.repeat(cells.length)) : undefined,
        cages,
        regions,
        needs: name === 'variants' ? { diagonal: !!diagonal, windows: !!extra } : undefined,
        aside: createHash('sha256').update(file).digest()[0] % 4 === 0,
        decode: decoder(join(folder, name, file)),
      };
    }),
  );

/** Clues and entries together, as the labels have them. */
export const symbolsOf = ({ cells, entries, symbols }) =>
  Array.from(cells, (clue, cell) => symbols[(clue || entries?.[cell]) - 1] ?? '.');
