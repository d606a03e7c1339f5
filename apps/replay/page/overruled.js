// Decisions that were not the rule's. A rule is given as the reason only where nothing overruled it.

import { html } from './dom.js';

/** @typedef {[decision: string, does: string]} Note */
/** @typedef {{overruled: Note[]}} Noted */

/** @param {number} place @param {any[][]} pool */
export const unpackNotes = (place, pool) => pool[place].map((each) => /** @type {Note} */ (pool[each]));

/** @param {Noted} turn @param {string} decision Its name in the engine. */
export const isOverruled = (turn, decision) => turn.overruled.some(([name]) => name === decision);

/** What was overruled in these turns, and then in the rest of their round. @param {Noted[]} turns @param {Noted[]} round */
export function explainNotes(turns, round) {
  const own = new Set(turns.flatMap((turn) => turn.overruled));
  const all = new Set([...own, ...round.flatMap((turn) => turn.overruled)]);
  return [...all].map((note) => html('p', { class: 'overruled' }, [
    html('b', {}, [`Overruled ${own.has(note) ? 'here' : 'in this round'}: ${note[0]}.`]), ` ${note[1]}`,
  ]));
}
