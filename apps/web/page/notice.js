// One message about the page itself, which stays in view until it is closed.

import { button, byId, html } from '../../replay/page/dom.js';

export const closeNotice = () => byId('notice').replaceChildren();

/** @param {string} text @param {HTMLElement[]} buttons */
export function tell(text, ...buttons) {
  byId('notice').replaceChildren(html('span', {}, [text]), ...buttons, button('Close', closeNotice));
}
