// One button for each repair. Pointing at one picks out its cells on the board.

import { describeRepair } from '../wording/aid.js';
import { button, create, whenChanged } from './dom.js';

/** @import { Repair } from '../../types/index.js' */
/** @import { Model } from '../state/model.js' */
/** @import { View } from './dom.js' */

/**
 * @param {Model} model
 * @returns {View}
 */
export function repairsView(model) {
  const node = create('ul', { class: 'repairs', 'aria-label': 'Fixes' });

  /** @param {Repair | null} pointed */
  function point(pointed) {
    if (model.aid?.kind === 'repairs') model.assist({ ...model.aid, pointed });
  }

  /** @param {Repair} repair */
  function item(repair) {
    const fix = button(describeRepair(model.grid, repair), () => model.edit(repair.grid));
    fix.onpointerenter = fix.onfocus = () => point(repair);
    fix.onpointerleave = fix.onblur = () => point(null);
    return create('li', {}, fix);
  }

  const draw = whenChanged((/** @type {Repair[] | null} */ repairs) => {
    node.hidden = !repairs?.length;
    node.replaceChildren(...(repairs ?? []).map(item));
  });

  return { node, update: () => draw(model.aid?.kind === 'repairs' ? model.aid.repairs : null) };
}
