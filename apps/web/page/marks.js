// Marks places in a text area. They are drawn on a copy of its marked lines that lies behind it,
// so the browser puts each under its character, whatever the tabs and the size of the letters.

import { byId, html } from '../../replay/page/dom.js';

/** @typedef {{line?: ?number, column?: number, severity?: string}} Place Both count from 1, and a column counts characters as people do. */

/** @param {string} text @param {number} count */
const firstLines = (text, count) => text.split(/\r\n?|\n/, count);

/** @param {string} text @param {Place[]} places */
function markedLine(text, places) {
  const severityOf = (/** @type {Place[]} */ some) => ['error', 'warning', 'note'].find((name) => some.some(({ severity = 'error' }) => severity === name)) ?? '';
  const last = Math.max(...places.map(({ column }) => column ?? 0));
  const pieces = [];
  for (const { segment } of new Intl.Segmenter().segment(`${text} `)) {
    /** @type {Place[]} */
    const here = places.filter(({ column }) => column === pieces.length + 1);
    pieces.push(here.length > 0 ? html('mark', { class: severityOf(here) }, [segment]) : segment);
    if (pieces.length >= last) break;
  }
  return html('div', { class: severityOf(places), 'data-line': places[0].line ?? 0 }, pieces);
}

/** Replaces the marks of a text area, and scrolls to the first unless the user is typing there. @param {string} id @param {Place[]} places */
export function markPlaces(id, places = []) {
  const area = /** @type {HTMLTextAreaElement} */ (byId(id));
  const copy = byId(`${id}-marks`);
  const numbers = [...new Set(places.flatMap(({ line }) => line || []))].sort((a, b) => a - b);
  const lines = firstLines(area.value, numbers.at(-1) ?? 0);
  copy.replaceChildren(...numbers.filter((number) => area.value !== '' && number <= lines.length).flatMap((number, index) => [
    '\n'.repeat(number - 1 - (numbers[index - 1] ?? 0)),
    markedLine(lines[number - 1], places.filter(({ line }) => line === number)),
  ]));
  const follow = () => Object.assign(copy.style, { minWidth: `${area.scrollWidth}px`, translate: `${-area.scrollLeft}px ${-area.scrollTop}px` });
  area.onscroll = follow;
  area.oninput = (event) => area.toggleAttribute('data-typing', !/Paste|Drop/.test(/** @type {InputEvent} */ (event).inputType ?? 'Paste'));
  const first = /** @type {?HTMLElement} */ (copy.querySelector('mark.error') ?? copy.querySelector('mark') ?? copy.querySelector('div'));
  const isTyping = area.hasAttribute('data-typing') && document.activeElement === area;
  if (first && !isTyping) area.scrollTo(first.offsetLeft - area.clientWidth / 2, first.offsetTop - area.clientHeight / 2);
  follow();
}

/** A line of a text with its neighbours, each after its number. @param {string} text @param {number} line */
export function excerptAround(text, line) {
  const [around, widest] = [3, 500];
  const from = Math.max(1, line - around);
  const rows = firstLines(text, line + around).slice(from - 1).map((row, index) =>
    html('div', { class: from + index === line ? 'error' : '' }, [html('span', { class: 'faint' }, [`${String(from + index).padStart(String(line + around).length)}  `]), row.slice(0, widest)]));
  return html('pre', { class: 'excerpt', tabindex: 0 }, rows);
}
