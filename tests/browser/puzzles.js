// Puzzles whose answers are known without the solver under test.

/** The example in Wikipedia's article on Sudoku, which singles alone solve. */
export const NINE = {
  clues: '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79',
  solution: '534678912672195348198342567859761423426853791713924856961537284287419635345286179',
};

/** Answered by a SAT solver. */
export const HEX = {
  clues:
    '..CB........6521.8A.DF...41.....7.4...AB..09....9.1..65....C...8D.......4...0....7B.......D.A95.....2.1..F90.E.B2..4.387BA.....F..F.E7...8....B31.8..03.5.....F...D........E.4A..B..98.C17..........82.E........3.5...B..2A.4F.68.7..4D..9.52...4.....7F......CA',
  solution:
    'FDCB4908AE736521E8A5DFC36412B79076421EAB8509F3DC93107652FDBCEA48DFECBA964157083267B1FCE023D8A954A5382D14CF907E6B29045387BAE6DC1FC4F9E725D86A10B31E87A03D5B24C6F952D36BF190CE84A70B6A984C173F52EDBA9F826E0C413D753C5E01B972AD4F868176C4DA39F52B0E402D357FE68B91CA',
};

/** Needs the diagonal rule. Answered by a SAT solver. */
export const DIAGONAL = {
  clues: '....7.........68..........57.3............4.2...914..8.6.........9...3..52.......',
  solution: '134578296275196843896423175743862951918735462652914738367289514489651327521347689',
};

/**
 * @param {string} line
 * @param {Record<number, string>} changes Symbols by cell.
 */
export const edited = (line, changes) => Object.assign([...line], changes).join('');

/** Rows 4 and 5 of NINE's solution hold 1 3 and 3 1 in columns 6 and 9, which can be swapped. */
export const TWO = {
  clues: edited(NINE.solution, { 0: '.', 32: '.', 35: '.', 41: '.', 44: '.' }),
  solutions: [NINE.solution, edited(NINE.solution, { 32: '3', 35: '1', 41: '1', 44: '3' })],
  certain: edited(NINE.solution, { 32: '.', 35: '.', 41: '.', 44: '.' }),
};

/** NINE has one solution, with 4 in this cell. No clue clashes with a 1 there. */
export const UNSOLVABLE = edited(NINE.clues, { 2: '1' });

export const CLASH = edited(NINE.clues, { 2: '5' });

/** @param {string} start The first cells of an otherwise blank grid. */
export const padded = (start, size = 9) => start.padEnd(size * size, '.');
