// Keeps the page's controls and the open case alike. A control's id is its field's key.

import { blankFields, longestKept } from './store.js';
import { change, replaceText, watch, work } from './work.js';

/** Whether an edit has taken away most of a text, as a paste over all of it does. @param {string} before @param {string} after */
function replacesMostOf(before, after) {
  const shortestWorthKeeping = 12;
  const half = Math.ceil(before.length / 2);
  const keepsAnEnd = after.startsWith(before.slice(0, half)) || after.endsWith(before.slice(-half + 1));
  return before.length >= shortestWorthKeeping && !keepsAnEnd;
}

/** @param {string} key @param {HTMLInputElement} field */
function bindField(key, field) {
  const { placeholder } = field;
  let shown = '';
  watch([key], () => {
    // A text area cannot cope with a long log.
    const isTooLong = work[key].length > longestKept;
    const value = isTooLong ? '' : work[key];
    if (field.type === 'checkbox') field.checked = value !== '';
    else if (field.value !== value) field.value = value;
    field.placeholder = isTooLong ? 'The text is loaded, but it is too long to show here.' : placeholder;
    shown = field.value;
  });
  field.addEventListener('input', () => {
    if (field.type === 'checkbox') change({ [key]: field.checked ? 'yes' : '' });
    else if (key === 'input' && replacesMostOf(shown, field.value)) replaceText(key, field.value);
    else change({ [key]: field.value });
  });
}

/** Makes a row of buttons choose which of the parts with `data-KEY` are shown. @param {string} key */
function bindChoice(key) {
  const buttons = [...document.querySelectorAll(`[data-chooses=${key}] button`)];
  const choices = buttons.map((each) => each.getAttribute('data-choice') ?? '');
  buttons.forEach((each, index) => each.addEventListener('click', () => change({ [key]: choices[index] })));
  watch([key], () => {
    if (!choices.includes(work[key])) work[key] = choices[0];
    buttons.forEach((each, index) => each.setAttribute('aria-pressed', String(choices[index] === work[key])));
    for (const part of document.querySelectorAll(`[data-${key}]`)) part.toggleAttribute('hidden', part.getAttribute(`data-${key}`) !== work[key]);
  });
}

export function setUpFields() {
  for (const key of Object.keys(blankFields)) {
    const field = /** @type {?HTMLInputElement} */ (document.getElementById(key));
    if (field) bindField(key, field);
  }
  ['view', 'way'].forEach(bindChoice);
}
