// Which small symbols each blank shows: the player's marks, and the candidates that a hint needs.

import { stagesOf } from '../state/stages.js';
import { whenChanged } from './dom.js';
import { positionOf, valuesShown } from './highlights.js';

/** @import { Candidate, Hint, Step } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */

/**
 * A candidate is `plain`, `key` to a hint's step, `struck` out by it, or `gone` since an earlier one.
 * @typedef {'plain' | 'key' | 'struck' | 'gone'} Role
 *
 * @typedef {object} Sketch
 * @property {Map<number, Map<number, Role>>} cells The role of each value drawn, by cell.
 * @property {Map<number, { value: number, order: number }>} supposed What a trial has filled so far.
 * @property {Step['links']} links
 */

/** Above this size a cell has no room for candidates that a step does not speak of. */
const ROOMY = 9;
const MOST_IN_A_SMALL_CELL = 2;

/**
 * @param {Sketch} sketch
 * @param {Role} role
 * @param {{ cell: number, value: number }[]} candidates
 */
function draw({ cells }, role, candidates) {
  for (const { cell, value } of candidates) {
    cells.set(cell, (cells.get(cell) ?? new Map()).set(value, role));
  }
}

/**
 * @param {number[][]} marks
 * @param {number[]} cells
 */
const candidatesIn = (marks, cells) =>
  cells.flatMap((cell) => marks[cell].map((value) => ({ cell, value })));

/**
 * @param {Sketch} sketch
 * @param {NonNullable<Step['trial']>} parts Those told so far.
 */
function drawTrial(sketch, parts) {
  parts.forEach(({ candidates }, index) => {
    if (candidates.length !== 1) return draw(sketch, 'key', candidates);
    sketch.supposed.set(candidates[0].cell, { value: candidates[0].value, order: index + 1 });
  });
  draw(sketch, 'struck', parts[parts.length - 1].struck);
}

/**
 * Leaves a small cell to the candidates that the step speaks of, so that they can be read.
 * @param {Sketch} sketch
 */
function dropUnmentioned({ cells }) {
  for (const [cell, roles] of cells) {
    const spoken = [...roles].filter(([, role]) => role === 'key' || role === 'struck');
    if (spoken.length && roles.size > MOST_IN_A_SMALL_CELL) cells.set(cell, new Map(spoken));
  }
}

/**
 * @param {Sketch} sketch
 * @param {Hint} hint
 * @param {number} index Of the step.
 * @param {number} part Of a trial.
 * @param {boolean} isRoomy
 */
function drawStep(sketch, { marks, steps, cell: target }, index, part, isRoomy) {
  const step = steps[index];
  const gone = steps.slice(0, index).flatMap(({ eliminations }) => eliminations);
  const touched = gone.map(({ cell }) => cell).filter((cell) => isRoomy || cell === target);
  draw(sketch, 'plain', candidatesIn(marks, touched));
  if (index === steps.length - 1) {
    // Picking out the last step's own candidate would give the value away.
    if (index) draw(sketch, 'plain', candidatesIn(marks, [...step.area, target]));
    return draw(sketch, 'gone', gone);
  }

  const told = step.trial?.[part];
  /** @type {Candidate[]} */
  const spoken = [...(told ?? step).candidates, ...(told?.struck ?? step.eliminations)];
  const { cells, area } = told ?? step;
  const near = [...cells, ...spoken.map(({ cell }) => cell)];
  const values = new Set(spoken.map(({ value }) => value));
  draw(
    sketch,
    'plain',
    candidatesIn(marks, [...area, ...near]).filter(({ value }) => values.has(value)),
  );
  if (isRoomy) draw(sketch, 'plain', candidatesIn(marks, near));
  draw(sketch, 'gone', gone);
  if (step.trial) return drawTrial(sketch, step.trial.slice(0, part + 1));
  draw(sketch, 'key', step.candidates);
  draw(sketch, 'struck', step.eliminations);
  sketch.links = step.links;
}

/**
 * @param {Model} model
 * @returns {Sketch}
 */
function sketchOf(model) {
  /** @type {Sketch} */
  const sketch = { cells: new Map(), supposed: new Map(), links: [] };
  const { aid, tool } = model;
  const { answers, strays } = model.present;
  if (tool?.values) return sketch;
  const values = valuesShown(model);
  const grid = positionOf(model);
  const blanks = [...values.keys()].filter((cell) => !values[cell] && !strays.has(cell));
  const marks = answers?.kind === 'certain' ? answers.candidates : grid.marks;
  if (marks) draw(sketch, 'plain', candidatesIn(marks, blanks));
  if (aid?.kind !== 'hint') return sketch;
  const now = stagesOf(aid.hint)[aid.stage];
  if (now.kind === 'step') drawStep(sketch, aid.hint, now.index, now.part, grid.size <= ROOMY);
  if (grid.size > ROOMY) dropUnmentioned(sketch);
  return sketch;
}

/**
 * Gives a function for the sketch, which stays the same object while only the cursor moves.
 * @param {Model} model
 */
export function followSketch(model) {
  /** @type {(...sources: unknown[]) => Sketch} */
  const sketchFrom = whenChanged(() => sketchOf(model));
  return () => {
    const { grid, answers, strays } = model.present;
    return sketchFrom(grid, answers, strays, model.aid, model.tool?.values);
  };
}
