// Shows slow work as it goes, and what comes of it.

import { button, byId, html } from '../../replay/page/dom.js';
import { tell } from './notice.js';

/** @type {Map<string, AbortController>} */
const running = new Map();

/** @param {string} text */
export const verbatim = (text) => html('pre', { tabindex: 0 }, [text.trimEnd()]);

/** Says whether it could. @param {string} text @param {HTMLElement} [pressed] The button that says when it is done. */
export async function copyText(text, pressed) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = Object.assign(html('textarea', { readonly: '', rows: 1, 'aria-label': 'The text to copy' }), { value: text });
    tell('This browser does not let the page copy. Copy it from here:', field);
    return false;
  }
  pressed?.classList.add('copied');
  setTimeout(() => pressed?.classList.remove('copied'), 1500);
  return true;
}

/** @param {string} label @param {string} text */
export function copyButton(label, text) {
  const element = button(label, () => copyText(text, element));
  return element;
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
    .catch((error) => [html('div', { class: 'diagnostic error' }, [html('p', {}, [error.message])])]);
  clearTimeout(timer);
  if (running.get(id) === control) delete output.dataset.busy;
  if (!control.signal.aborted) output.replaceChildren(...nodes);
}

/** A form fills its output, whose beginning is then brought into view. @param {string} id @param {string} output @param {Parameters<typeof produce>[1]} make */
export function onSubmit(id, output, make) {
  byId(id).onsubmit = async (event) => {
    event.preventDefault();
    await produce(output, make);
    const { top } = byId(output).getBoundingClientRect();
    if (top > innerHeight / 2) scrollBy(0, top - innerHeight / 2);
  };
}
