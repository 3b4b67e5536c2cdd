// Puzzles for the reader's tests, made without the reader.

import fc from 'fast-check';

export const NINE =
  '....7.........68..........57.3............4.2...914..8.6.........9...3..52.......';
export const NINE_SOLVED =
  '134578296275196843896423175743862951918735462652914738367289514489651327521347689';
export const OTHER_NINE =
  '1.4.7..9.2..1.68.3.9..2...57..8.2..1.18...4.2...9.4.383.7.8..1..896..3..52..47.8.';
export const HEX =
  '..CB........6521.8A.DF...41.....7.4...AB..09....9.1..65....C...8' +
  'D.......4...0....7B.......D.A95.....2.1..F90.E.B2..4.387BA.....F' +
  '..F.E7...8....B31.8..03.5.....F...D........E.4A..B..98.C17......' +
  '....82.E........3.5...B..2A.4F.68.7..4D..9.52...4.....7F......CA';

export const range = (length, first = 0) => Array.from({ length }, (_, i) => first + i);
export const inGroups = (items, length) =>
  range(Math.ceil(items.length / length)).map((i) => items.slice(i * length, (i + 1) * length));

/** The values of a one-line puzzle in which `.` is the blank. */
export const valuesOf = (line, symbols = '123456789') =>
  Uint8Array.from(line, (symbol) => symbols.indexOf(symbol) + 1);

export const BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3], 12: [3, 4], 16: [4, 4], 25: [5, 5] };

/** Every alphabet that is read without an option. */
export const ALPHABETS = [
  ...['1234', '123456', '123456789', '123456789ABC', 'ABCDEFGHIJKL'].map((text) => [...text]),
  ...['0123456789ABCDEF', '123456789ABCDEFG', 'ABCDEFGHIJKLMNOP'].map((text) => [...text]),
  ...['0123456789abcdef', 'abcdefghijklmnop', 'ABCDEFGHIJKLMNOPQRSTUVWXY'].map((text) => [...text]),
  ...[range(12, 1), range(16, 1), range(16), range(25, 1), range(25)],
];

/** Numbers from 0 up to 1, the same for the same seed. */
function randomFrom(seed) {
  let state = seed >>> 0;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * A grid without conflicts, with about `density` of its cells filled. Every symbol is shown,
 * and the main diagonal is filled, so that no row or column is empty.
 */
export function gridFrom(seed, symbols, density, box = BOXES[symbols.length]) {
  const random = randomFrom(seed);
  const size = symbols.length;
  const order = range(size, 1)
    .map((value) => [random(), value])
    .sort(([a], [b]) => a - b)
    .map(([, value]) => value);
  const cells = Uint8Array.from(range(size * size), (cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const rank = ((row % box[0]) * box[1] + Math.floor(row / box[0]) + column) % size;
    const shown = row === column || rank === (row + seed) % size || random() < density;
    return shown ? order[rank] : 0;
  });
  return { size, box, diagonal: false, symbols, cells };
}

export const anyGrid = fc
  .tuple(fc.nat(), fc.constantFrom(...ALPHABETS), fc.constantFrom(0.1, 0.3, 0.6, 0.9, 1))
  .map(([seed, symbols, density]) => gridFrom(seed, symbols, density));

/** The grid's rows as arrays of strings. */
export const rowsOf = ({ size, symbols, cells }, blank) =>
  inGroups(
    Array.from(cells, (value) => (value ? `${symbols[value - 1]}` : blank)),
    size,
  );
