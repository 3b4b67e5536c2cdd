// A plain, slow solver that shares nothing with the product, as a source of expected values.
// It works on anything with a Grid's `size`, `box`, `diagonal` and `cells`.

/** The cells of each row, column, box and diagonal. */
export function unitsOf({ size, box: [high, wide], diagonal }) {
  const units = new Map();
  for (let cell = 0; cell < size * size; cell++) {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = `box ${Math.floor(row / high)} ${Math.floor(column / wide)}`;
    const names = [`row ${row}`, `column ${column}`, box];
    if (diagonal && row === column) names.push('diagonal down');
    if (diagonal && row + column === size - 1) names.push('diagonal up');
    for (const name of names) units.set(name, [...(units.get(name) ?? []), cell]);
  }
  return [...units].map(([name, cells]) => Object.assign(cells, { kind: name.split(' ')[0] }));
}

export function hasClash(grid, units = unitsOf(grid)) {
  return units.some((unit) => {
    const clues = unit.map((cell) => grid.cells[cell]).filter(Boolean);
    return new Set(clues).size < clues.length;
  });
}

/** Whether `cells` is full, obeys the puzzle's rules and keeps its clues. */
export function isSolution(puzzle, cells, units = unitsOf(puzzle)) {
  const fits = (value, cell) =>
    value >= 1 && value <= puzzle.size && [0, value].includes(puzzle.cells[cell]);
  return (
    cells.length === puzzle.size ** 2 && cells.every(fits) && !hasClash({ ...puzzle, cells }, units)
  );
}

/** Up to `limit` solutions, by backtracking on the cell or the value with the fewest options. */
export function referenceSolutions(grid, limit) {
  const units = unitsOf(grid);
  if (hasClash(grid, units)) return [];
  const cells = Uint8Array.from(grid.cells);
  const values = Array.from({ length: grid.size }, (_, k) => k + 1);
  const found = [];

  function fewestOptions() {
    const taken = new Int32Array(cells.length);
    const inUnit = units.map((unit) => unit.reduce((set, cell) => set | (1 << cells[cell]), 0));
    units.forEach((unit, u) => unit.forEach((cell) => (taken[cell] |= inUnit[u])));
    const fits = ([cell, value]) => !cells[cell] && !(taken[cell] & (1 << value));
    let best = null;
    const consider = (all) => {
      const options = all.filter(fits);
      if (!best || options.length < best.length) best = options;
      return best.length < 2;
    };
    cells.some((clue, cell) => !clue && consider(values.map((value) => [cell, value]))) ||
      units.some((unit, u) =>
        values.some((v) => !(inUnit[u] & (1 << v)) && consider(unit.map((cell) => [cell, v]))),
      );
    return best;
  }

  (function search() {
    const options = fewestOptions();
    if (!options) return void found.push(cells.slice());
    for (const [cell, value] of options) {
      if (found.length >= limit) break;
      cells[cell] = value;
      search();
      cells[cell] = 0;
    }
  })();
  return found;
}
