// Reads pictures, and keeps each with the piece of work that it began, so Undo brings back both.

import { scan } from '../../lib/scan.js';
import { rulesToCarry } from '../actions/reading.js';
import { symbolOf, valuesOf } from '../grids.js';
import { describeContents, kindName } from '../wording/grid.js';
import { pixelsOf, regionAround, WHOLE } from './pixels.js';

/** @import { Grid, PuzzleError } from '../../types/index.js' */
/** @import { Point, Scan } from '../../types/scan.js' */
/** @import { Model } from '../state/model.js' */

/**
 * @typedef {object} Reading
 * @property {File} file
 * @property {Grid} grid As it was read.
 * @property {Set<number>} doubts Less those that the person has said are right.
 * @property {Point[]} corners In shares of the picture's width and height.
 * @property {ImageData} picture The grid, straightened.
 * @property {'beside' | 'over' | 'away'} place Where the picture is, from the board.
 *
 * What the person says of a picture.
 * @typedef {{ corners: Point[], size: number | undefined }} Marking
 *
 * Asks the person for the corners.
 * @typedef {(file: File, why: string, corners?: Point[]) => void} AskCorners
 */

/** The scanner's refusals that the right corners may cure. */
const CURABLE = ['no-grid', 'unreadable', 'option'];

/**
 * Given corners, it reads only that part, so a small grid in a large photo keeps its detail.
 * @param {File} file
 * @param {Marking | undefined} marking
 * @param {AbortSignal | null | undefined} signal
 * @returns {Promise<Scan>} With its corners in shares.
 */
async function scanFile(file, marking, signal) {
  const region = marking ? regionAround(marking.corners) : WHOLE;
  const image = await pixelsOf(file, region, signal);
  const [across, down] = [image.width / region.width, image.height / region.height];
  const corners = marking?.corners.map(({ x, y }) => ({
    x: (x - region.x) * across,
    y: (y - region.y) * down,
  }));
  const found = await scan(image, { corners, size: marking?.size, signal });
  return {
    ...found,
    corners: found.corners.map(({ x, y }) => ({
      x: region.x + x / across,
      y: region.y + y / down,
    })),
  };
}

/** @param {Scan} found */
function summarise({ grid, doubts }) {
  const unsure = doubts.length ? `, ${doubts.length} unsure` : '';
  return `Read as ${kindName(grid)}, ${describeContents(grid)}${unsure}.`;
}

export class Album {
  /** @type {Map<number, Reading>} By the id of the work. */
  #readings = new Map();
  #askCorners;

  /**
   * @param {Model} model
   * @param {AskCorners} askCorners
   */
  constructor(model, askCorners) {
    this.model = model;
    this.#askCorners = askCorners;
  }

  /** That of the grid shown, if it came from a picture. */
  get reading() {
    return this.model.readOnly ? undefined : this.#readings.get(this.model.present.id);
  }

  /** Whether the picture covers the board. Answers and open help need the board itself. */
  get isOverlaid() {
    return this.reading?.place === 'over' && !this.model.aid && !this.model.present.answers;
  }

  /** The doubts that are left, ascending. */
  get doubts() {
    return [...(this.reading?.doubts ?? [])].filter((cell) => this.isDoubt(cell));
  }

  /**
   * A doubt is open while its cell is as it was read, so undoing a fix opens it again.
   * @param {number} cell
   */
  isDoubt(cell) {
    const { reading } = this;
    if (!reading?.doubts.has(cell)) return false;
    /** @param {Grid} grid */
    const contentIn = (grid) => `${symbolOf(grid, valuesOf(grid)[cell])} ${!grid.cells[cell]}`;
    return contentIn(reading.grid) === contentIn(this.model.grid);
  }

  /**
   * @param {File} file
   * @param {Marking} [marking]
   */
  read(file, marking) {
    this.#attempt(
      'Reading the picture',
      (signal) => scanFile(file, marking, signal),
      (found) => this.#show(file, found),
      ({ message }) => this.#askCorners(file, message, marking?.corners),
    );
  }

  /**
   * @param {File} file
   * @param {(image: ImageData) => void} use
   */
  look(file, use) {
    this.#attempt('Opening the picture', (signal) => pixelsOf(file, WHOLE, signal), use);
  }

  /**
   * Runs in place of any other file that is being read.
   * @template T
   * @param {string} label
   * @param {(signal: AbortSignal | null | undefined) => Promise<T>} work
   * @param {(result: T) => void} use
   * @param {(error: PuzzleError) => void} [cure]
   */
  #attempt(label, work, use, cure) {
    this.model.tasks.run('file', label, ({ signal }) => work(signal), use, {
      refused: (error) => {
        if (cure && CURABLE.includes(error.code)) cure(error);
        else this.model.notify(error.message, 'error');
      },
    });
  }

  /**
   * @param {File} file
   * @param {Scan} found
   */
  #show(file, found) {
    const { model } = this;
    const { grid, doubts, corners, picture } = found;
    model.load({ ...grid, ...rulesToCarry(model.grid, grid) });
    this.#readings.set(model.present.id, {
      file,
      grid,
      doubts: new Set(doubts),
      corners,
      picture: new ImageData(picture.data, picture.width),
      place: 'beside',
    });
    model.notify(summarise(found));
  }
}
