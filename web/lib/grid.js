/** @import { Grid } from '../types/index.js' */

/**
 * A grid with the rules and symbols of another, and nothing shared with it.
 * @param {Omit<Grid, 'cells'>} model
 * @param {Uint8Array} cells
 * @returns {Grid}
 */
export function gridLike({ size, box, diagonal, symbols }, cells) {
  return { size, box: [box[0], box[1]], diagonal, symbols: symbols.slice(), cells };
}
