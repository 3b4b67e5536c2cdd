// The verdict, and the one button that helps most now.

import { alphabetName } from '../../core/alphabets.js';
import { findTypo, showSolution } from '../actions/answering.js';
import { checkWork } from '../actions/checking.js';
import { alphabetForStrays, setSymbols } from '../actions/settings.js';
import { verdictWords } from '../wording/verdict.js';
import { button, create, setAttribute, setText } from './dom.js';

/** @import { Action, Parts, Verdict } from '../features/feature.js' */
/** @import { Model } from '../state/model.js' */

/**
 * @param {Model} model
 * @returns {Action}
 */
function mainAction(model) {
  const status = model.analysis.result?.status;
  if (model.present.strays.size) {
    const symbols = alphabetForStrays(model);
    return symbols
      ? { label: `Use ${alphabetName(symbols)}`, run: () => setSymbols(model, symbols) }
      : { label: 'Erase', run: () => model.commit({ strays: new Map() }) };
  }
  const isBroken = status === 'conflict' || status === 'unsolvable';
  if (isBroken && !model.readOnly && model.lastKey?.did !== 'began') {
    return { label: 'Find the typo', run: () => findTypo(model) };
  }
  if (status === 'unique' && model.mode === 'play') {
    return { label: 'Check my work', run: () => checkWork(model) };
  }
  return { label: 'Solve', run: () => showSolution(model) };
}

/**
 * @param {Model} model
 * @param {Parts[]} features
 */
export function verdictView(model, features) {
  /** @returns {Verdict} */
  function current() {
    const own = model.tool?.verdict() ?? features.map((parts) => parts.verdict?.()).find(Boolean);
    if (own) return own;
    const [tone, headline, detail] = verdictWords(model);
    return { tone, headline, detail, main: mainAction(model) };
  }

  const headline = create('p', { class: 'headline' });
  const detail = create('p', { class: 'detail' });
  const status = create('div', { role: 'status', part: 'status' }, headline, ' ', detail);
  const main = button('', () => current().main.run(), { class: 'main', part: 'button main solve' });

  return {
    node: create('div', { class: 'verdict' }, status, main),
    update() {
      const verdict = current();
      // A green verdict beside a failed paste would look like the verdict on that paste.
      const isMuted = verdict.tone === 'good' && model.notice?.tone === 'error';
      setAttribute(status, 'data-tone', isMuted ? 'plain' : verdict.tone);
      setText(headline, verdict.headline);
      setText(detail, verdict.detail);
      setText(main, verdict.main.label);
    },
  };
}
