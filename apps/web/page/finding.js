// Shows a command's report, which comes as HTML, and makes the page's own buttons of its next steps.

import { button, byId, html } from '../../replay/page/dom.js';
import { copyButton } from './output.js';
import { change } from './work.js';

/** @param {string} way @param {import('./store.js').Fields} [more] */
export function chooseWay(way, more) {
  change({ view: 'wrong', way, ...more });
  byId('views').scrollIntoView();
}

/** The steps that this page can take. @type {Record<string, (argument: string) => void>} */
const nextSteps = {
  check: () => chooseWay('code'),
  compare: () => chooseWay('log'),
  diagnose: () => chooseWay('number'),
  quiz: (battle) => chooseWay('quiz', battle ? { 'quiz-battle': battle } : {}),
};

/** @param {import('./engine.js').Reply} reply @param {typeof nextSteps} [ownSteps] Further steps that the caller can take. */
export function blocksOf(reply, ownSteps = {}) {
  // The engine has escaped every text in it.
  const { body } = new DOMParser().parseFromString(reply.html, 'text/html');
  for (const step of body.querySelectorAll('.next-step')) {
    const take = { ...nextSteps, ...ownSteps }[step.getAttribute('data-action') ?? ''];
    if (take) {
      if (!step.previousElementSibling?.matches('.next-steps')) step.before(html('p', { class: 'next-steps' }));
      step.previousElementSibling?.append(button(step.textContent ?? '', () => take(step.getAttribute('data-argument') ?? '')));
    }
    step.remove();
  }
  for (const input of body.querySelectorAll('pre.input')) input.after(html('p', {}, [copyButton('Copy this input', input.textContent ?? '')]));
  for (const map of body.querySelectorAll('table')) map.style.setProperty('--columns', String(map.rows[0]?.cells.length));
  for (const scroller of body.querySelectorAll('pre, .drawing, table.data')) scroller.setAttribute('tabindex', '0');
  return [...body.children];
}

/** @param {Element[]} blocks */
export const findingCard = (blocks) => html('section', { class: 'card report' }, blocks);
