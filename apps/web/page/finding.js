// Shows a command's report, which comes as HTML, and makes the page's own buttons of its next steps.

import { noMoment, putInAddress } from '../../replay/page/address.js';
import { button, byId, html } from '../../replay/page/dom.js';
import { ask } from './engine.js';
import { copyButton } from './output.js';
import { change } from './work.js';

/** @param {string} way @param {import('./store.js').Fields} [more] */
export function chooseWay(way, more) {
  change({ view: 'wrong', way, ...more });
  byId('views').scrollIntoView();
}

/** @param {Record<string, string | number | null>} moment */
export function showMoment(moment) {
  putInAddress({ ...noMoment, ...moment });
  dispatchEvent(new Event('momentchange'));
  change({ view: 'battle' });
}

/** The steps that this page can take. @type {Record<string, (argument: string, pressed: HTMLElement) => void>} */
const nextSteps = {
  check: () => chooseWay('code'),
  compare: () => chooseWay('log'),
  diagnose: () => chooseWay('number'),
  quiz: (battle) => chooseWay('quiz', battle ? { 'quiz-battle': battle } : {}),
  explain_round: (round) => showMoment({ round }),
  async show_mistake(name, pressed) {
    const reply = await ask('mistakes', { signal: new AbortController().signal }, { operands: [name] });
    pressed.closest('.next-steps')?.after(html('div', { class: 'report aside' }, blocksOf(reply)));
    pressed.remove();
  },
};

/** @param {import('./engine.js').Reply} reply @param {typeof nextSteps} [ownSteps] Further steps that the caller can take. */
export function blocksOf(reply, ownSteps = {}) {
  // The engine has escaped every text in it.
  const { body } = new DOMParser().parseFromString(reply.html, 'text/html');
  for (const step of body.querySelectorAll('.next-step')) {
    const take = { ...nextSteps, ...ownSteps }[step.getAttribute('data-action') ?? ''];
    if (take) {
      const pressed = button(step.textContent ?? '', () => take(step.getAttribute('data-argument') ?? '', pressed));
      if (!step.previousElementSibling?.matches('.next-steps')) step.before(html('p', { class: 'next-steps' }));
      step.previousElementSibling?.append(pressed);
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
