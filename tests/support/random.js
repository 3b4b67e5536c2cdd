// Seeded randomness, and the permutations that keep a puzzle's number of solutions.

/** Returns a function from n to a whole number below n. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
}

/** The numbers below `length`, in random order. */
export function shuffled(length, random) {
  const order = [];
  for (let i = 0; i < length; i++) order.splice(random(i + 1), 0, i);
  return order;
}

/** Shuffles the symbols and, unless diagonals hold them in place, the rows and the columns. */
export function permuted(grid, random) {
  const { size, box, diagonal } = grid;
  const lines = (width) =>
    diagonal
      ? [...Array(size).keys()]
      : shuffled(size / width, random).flatMap((band) =>
          shuffled(width, random).map((line) => band * width + line),
        );
  const [rows, columns] = box.map(lines);
  const values = [0, ...shuffled(size, random).map((k) => k + 1)];
  const transposed = box[0] === box[1] && random(2) === 1;
  const cells = grid.cells.map((_, cell) => {
    const [row, column] = [rows[Math.floor(cell / size)], columns[cell % size]];
    return values[grid.cells[transposed ? column * size + row : row * size + column]];
  });
  return { ...grid, cells };
}
