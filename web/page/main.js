// What the page adds to the element.

import '../element/drawing/index.js';
import '../element/photo/index.js';
import '../element/watch/index.js';
import './paper.js';
import { followAddress } from './address.js';
import { listEarlierGrids } from './earlier.js';
import { forwardInput } from './forwarding.js';
import { keepGrid } from './keeping.js';
import { offerLanguages } from './language.js';
import { offerOffline } from './offline.js';
import { offerSharing } from './sharing.js';

/** @import { SudokuSolver } from '../types/element.js' */

const solver = /** @type {SudokuSolver} */ (document.querySelector('sudoku-solver'));

offerLanguages(/** @type {HTMLSelectElement} */ (document.getElementById('language')));
forwardInput(solver);
const isSaved = keepGrid(solver);
followAddress(solver, isSaved);
offerSharing(solver, isSaved);
listEarlierGrids(solver, /** @type {HTMLDetailsElement} */ (document.getElementById('earlier')));
offerOffline(solver, /** @type {HTMLAnchorElement} */ (document.getElementById('download')));
// On a phone, the ways to open a puzzle may be further down than the board's top stays in view.
solver.addEventListener('change', ({ detail }) => detail.cause === 'replace' && scrollTo(0, 0));
// Focusing lays the page out, so it waits until the element has drawn all that was set above.
queueMicrotask(() => solver.focus({ preventScroll: true }));
