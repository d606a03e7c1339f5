// The true battle and the user's, each at the first turn in which they differ.

import { caption, heading, html } from '../../replay/page/dom.js';
import { viewOf } from '../../replay/page/player.js';
import { Timeline } from '../../replay/page/timeline.js';

/**
 * What page_commands.cpp writes of one battle.
 * @typedef {object} Side
 * @property {import('../../replay/page/data.js').Stretch & import('../../replay/page/data.js').ReplayData} [stretch] One round; none if the battle is over by then.
 * @property {number} turn Counted from 1; 0 if this battle has no such turn.
 * @property {boolean} isMisread The turn is then that of a group which is read wrongly.
 */

/** @param {string} title @param {Side} side */
function sideCard(title, { stretch, turn, isMisread }) {
  if (!stretch) return html('section', { class: 'card' }, [heading(title), caption('It is over by then.')]);
  const view = viewOf(stretch, stretch);
  const moment = new Timeline(stretch, view).at(stretch.numbers[0] + 1, turn);
  if (isMisread) {
    const group = moment.turn ? view.explain(moment).filter((part) => part instanceof Element && part.matches('h2, .traits')) : [caption('It has no such group.')];
    return html('section', { class: 'card misread' }, [heading(title, html('small', {}, ['how a group is read'])), ...group]);
  }
  // Arrows need their place on the page.
  new ResizeObserver(() => view.draw(moment)).observe(view.element);
  view.element.toggleAttribute('inert', view.element instanceof HTMLElement);
  const when = html('small', {}, [`round ${moment.round}${moment.turn ? `, turn ${turn}` : ''}`]);
  const explanation = moment.turn ? view.explain(moment) : [caption('That turn never comes. This is the end of the round.')];
  return html('section', { class: 'card' }, [heading(title, when), view.element, ...explanation]);
}

/** @param {Side} right @param {Side} wrong */
export const sideBySide = (right, wrong) =>
  html('div', { class: 'pair side-by-side' }, [sideCard('The true battle', right), sideCard('Yours, with this bug', wrong)]);
