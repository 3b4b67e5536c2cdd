// The second tap of a double one must not work a control that the first has put under the finger.
// Not every browser counts taps, so for a moment a shield lies over the spot while another is there.

import { create } from '../views/dom.js';

const DOUBLE_TAP_MS = 450;

/**
 * @param {HTMLElement} layout
 * @param {AbortSignal} signal
 */
export function shieldSecondTaps(layout, signal) {
  const root = /** @type {ShadowRoot} */ (layout.getRootNode());

  /** @param {MouseEvent} event */
  function guard({ target, detail, clientX: x, clientY: y }) {
    const tapped = /** @type {Element} */ (target).closest('button, label');
    if (!tapped || !detail) return;
    const words = tapped.textContent;
    const shield = layout.appendChild(create('div', { class: 'shield', hidden: '' }));
    const lifetime = shield.animate(null, DOUBLE_TAP_MS);

    function follow() {
      if (lifetime.playState !== 'running') return shield.remove();
      shield.hidden = true;
      const under = root.elementFromPoint(x, y)?.closest('button, label, select, input, .board');
      const { left, top } = layout.getBoundingClientRect();
      shield.style.translate = `${x - left}px ${y - top}px`;
      shield.hidden = !under || (tapped?.contains(under) === true && tapped.textContent === words);
      requestAnimationFrame(follow);
    }
    // It starts as this click bubbles back, once the control has done its work.
    layout.addEventListener('click', follow, { once: true });
  }

  layout.addEventListener('click', guard, { signal, capture: true });
}
