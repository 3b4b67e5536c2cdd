// Watch's controls, the reason for the move that is shown, and the counts so far.

import { message } from '../language.js';
import { button, create, iconButton, setAttribute, setText } from '../views/dom.js';

/** @import { Words } from '../views/dom.js' */
/** @import { Search } from './search.js' */

/** No frame has time for so many moves. */
const FASTEST = 1e9;
/** Moves a second. */
const SPEEDS = [1, 4, 15, 60, 1000, FASTEST];
const METHODS = /** @type {const} */ (['plain', 'clever']);

/** @type {(label: Words, options: Words[]) => HTMLSelectElement} */
const menuOf = (label, options) =>
  create('select', { 'aria-label': label }, ...options.map((text) => create('option', {}, text)));

/** @param {number} count */
const speedName = (count) =>
  count < FASTEST ? message('watch.perSecond', { count }) : message('watch.fastest');

/** @param {{ begin: () => void, step: () => void, stop: () => void }} commands */
export function watchCard({ begin, step, stop }) {
  const methods = menuOf(
    message('watch.method'),
    METHODS.map((method) => message(`watch.${method}`)),
  );
  const speeds = menuOf(
    message('watch.speed'),
    SPEEDS.map(() => ''),
  );
  methods.onchange = begin;
  const close = iconButton('close', message('button.stop'), stop);
  const row = create(
    'div',
    { class: 'row' },
    methods,
    speeds,
    button(message('watch.step'), step),
    close,
  );
  const why = create('p', { class: 'why' });

  // Each name looks like its cells, and so is the key to them.
  const names = [
    create('dt', { class: 'guessed' }, message('watch.guesses')),
    create('dt', { class: 'forced' }, message('watch.forcedCells')),
    create('dt', { class: 'dead-end' }, message('watch.deadEnds')),
    create('dt', {}, message('watch.depth')),
  ];
  const counts = names.map(() => create('dd'));
  const list = create('dl', {}, ...names.flatMap((name, index) => [name, counts[index]]));
  const progress = create('p', { class: 'furthest' });

  return {
    node: create('div', { class: 'card watch', part: 'watch' }, row, why, list, progress),
    method: () => METHODS[methods.selectedIndex],
    speed: () => SPEEDS[speeds.selectedIndex],
    /**
     * @param {Search} search
     * @param {{ reason: Words, isRunning: boolean, engineGuesses: number | null }} now
     */
    draw({ guesses, forced, deadEnds, depth, mostFilled, blanks }, now) {
      // Not before the card is shown: a page's first number takes `Intl` some 20 ms.
      SPEEDS.forEach((count, index) => setText(speeds.options[index], speedName(count)));
      setAttribute(why, 'aria-live', now.isRunning ? null : 'polite');
      setText(why, now.reason);
      [guesses, forced, deadEnds, depth].forEach((count, index) => {
        setText(counts[index], message('watch.count', { count }));
      });
      const figures = { filled: mostFilled, blanks, guesses: now.engineGuesses };
      setText(progress, message('watch.furthest', figures));
    },
  };
}
