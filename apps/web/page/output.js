// Shows slow work as it goes, and what comes of it.

import { byId, html } from '../../replay/page/dom.js';
import { trouble } from './report.js';
import { tell } from './work.js';

/** @type {Map<string, AbortController>} */
const running = new Map();

/** @param {string} label @param {() => void} onClick */
export function button(label, onClick) {
  const element = html('button', { type: 'button', class: 'plain' }, [label]);
  element.onclick = onClick;
  return element;
}

/** @param {string} label @param {() => ?string} textToCopy @param {HTMLElement} [element] */
export function copyButton(label, textToCopy, element = button(label, () => {})) {
  element.onclick = async () => {
    const text = textToCopy();
    if (text === null) return;
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = 'Copied';
      setTimeout(() => { element.textContent = label; }, 1500);
    } catch {
      tell(`This browser does not let the page copy. Here is the text: ${text}`);
    }
  };
  return element;
}

/** Marks a line of a text area, or with none clears the mark. @param {string} id @param {?number} [line] */
export function markPlace(id, line, column = 0) {
  const area = byId(id);
  area.classList.toggle('marked', Boolean(line));
  if (!line) return;
  area.style.setProperty('--row', String(line));
  area.style.setProperty('--column', String(column));
  if (area.dataset.edit?.match(/^(insertText|insertLineBreak|delete)/) && document.activeElement === area) return; // Typing is not disturbed.
  const style = getComputedStyle(area);
  area.scrollTo((column - 1) * 0.6 * parseFloat(style.fontSize) - area.clientWidth / 2, line * parseFloat(style.lineHeight) - area.clientHeight / 2);
}

/** Ends the work for an output, and empties it. @param {string} id */
export function clearOutput(id) {
  running.get(id)?.abort();
  byId(id).replaceChildren();
}

/**
 * Fills an output with what `make` gives, in place of any earlier work for it.
 * @param {string} id @param {(job: import('./engine.js').Job) => Promise<Node[]>} make
 */
export async function produce(id, make) {
  const output = byId(id);
  const control = new AbortController();
  running.get(id)?.abort();
  running.set(id, control);
  const doing = html('span', { 'aria-live': 'off' }, ['Working']);
  const cancel = button('Cancel', () => {
    control.abort();
    output.replaceChildren(html('p', { class: 'working' }, [html('span', {}, ['Cancelled.']), button('Try again', () => produce(id, make))]));
  });
  const bar = html('p', { class: 'working' }, [html('progress', { 'aria-label': 'Working' }), doing, cancel]);
  const timer = setTimeout(() => control.signal.aborted || output.replaceChildren(bar), 250);
  output.dataset.busy = '';
  const nodes = await make({ signal: control.signal, onProgress: (text) => { doing.textContent = text; } })
    .catch((error) => [trouble(error.message)]);
  clearTimeout(timer);
  if (running.get(id) === control) delete output.dataset.busy;
  if (!control.signal.aborted) output.replaceChildren(...nodes);
}

/** @param {string} id @param {() => void} act */
export function onSubmit(id, act) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    act();
  };
}
