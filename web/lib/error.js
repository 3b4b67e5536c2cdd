/** @import { ErrorCode } from '../types/index.js' */

export class PuzzleError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {{ cause?: unknown }} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.name = 'PuzzleError';
    this.code = code;
  }
}
