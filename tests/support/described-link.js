// An f-puzzles link with a description, which is read only once its puzzle is proved unique.

import lz from 'lz-string';

/** @param {{ size: number, cells: Uint8Array }} grid With square boxes. */
export function describedLink({ size, cells }) {
  const squares = Array.from(cells, (value) => (value ? { value, given: true } : {}));
  const grid = Array.from({ length: size }, (_, row) =>
    squares.slice(row * size, (row + 1) * size),
  );
  const packed = lz.compressToBase64(JSON.stringify({ size, grid, ruleset: 'Normal rules.' }));
  return `https://www.f-puzzles.com/?load=${packed}`;
}
