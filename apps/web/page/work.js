// What the user has entered. It outlasts a reload, and a link can carry some of it.

import { byId } from '../../replay/page/dom.js';
import { addressQuery } from '../../replay/page/player.js';

/** Never the source: a link must not bring code. */
const linkedKeys = ['input', 'part1', 'part2', 'log', 'rule', 'fragment', 'view', 'way'];
const longestLink = 8000;
const longestKept = 1_000_000;

/** @type {Record<string, string>} */
export const work = {
  input: '', hidden: '', view: 'wrong', way: 'number', part1: '', part2: '', log: '', source: '', language: '',
  'check-battle': 'cave', 'quiz-battle': 'cave', replies: '', rule: 'weaknesses', fragment: 'weak to fire, cold',
};
/** @type {{keys: string[], listener: () => void}[]} */
const watchers = [];

/** @param {string} text */
export function tell(text) {
  byId('notice').textContent = text;
}

/** A tab has its own copy, so that two tabs keep two cases. @param {(store: Storage) => void} use */
function withStores(use) {
  try {
    [localStorage, sessionStorage].forEach(use);
  } catch {
    tell('This browser will not keep your work when the page is closed.');
  }
}

/** @param {string} key */
function showField(key) {
  const field = /** @type {?HTMLInputElement} */ (document.getElementById(key));
  const value = work[key];
  if (field?.type === 'checkbox') field.checked = value !== '';
  else if (field && field.value !== value) {
    // A text area cannot cope with a long log.
    field.value = value.length > longestKept ? '' : value;
    field.dataset.placeholder ??= field.placeholder ?? '';
    field.placeholder = value.length > longestKept ? 'The file is loaded, but it is too long to show or to keep.' : field.dataset.placeholder;
  }
}

/** @param {Record<string, string>} changes @param {boolean} isOwn Whether to keep them beyond this tab. */
export function change(changes, isOwn = true) {
  Object.assign(work, changes);
  for (const [key, value] of Object.entries(changes)) {
    showField(key);
    withStores((store) => (isOwn || store === sessionStorage) && store.setItem(`skirmish.${key}`, value.length > longestKept ? '' : value));
  }
  for (const { keys, listener } of watchers) if (keys.some((key) => key in changes)) listener();
}

/** Calls the listener now, and after each change to one of the keys. @param {string[]} keys @param {() => void} listener */
export function watch(keys, listener) {
  watchers.push({ keys, listener });
  listener();
}

/** A case from somebody else replaces the work in this tab alone. Says whether there was one. */
export function openLinkedCase() {
  const query = addressQuery();
  if (!query.has('input')) return false;
  const blank = { part1: '', part2: '', log: '', view: 'wrong', way: 'number' };
  const linked = Object.fromEntries([...query].filter(([key]) => linkedKeys.includes(key)));
  for (const key of linkedKeys) query.delete(key);
  change({ ...blank, ...linked }, false);
  history.replaceState(null, '', `#${query}`);
  return true;
}

export function restoreWork() {
  withStores((store) => {
    for (const key of Object.keys(work)) work[key] = store.getItem(`skirmish.${key}`) ?? work[key];
  });
  for (const key of Object.keys(work)) {
    showField(key);
    document.getElementById(key)?.addEventListener('input', (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      field.dataset.edit = event instanceof InputEvent ? event.inputType : '';
      change({ [key]: field.type === 'checkbox' ? (field.checked ? 'yes' : '') : field.value });
    });
  }
}

/** With what the open view needs. Null if that is too long for a link. */
export function linkToCase() {
  const query = work.view === 'battle' ? addressQuery() : new URLSearchParams();
  const ownKeys = { number: ['part1', 'part2'], log: ['log'] }[work.way] ?? [];
  const needed = { wrong: ['way', ...ownKeys], model: ['rule', 'fragment'] }[work.view] ?? [];
  for (const key of ['view', ...needed, 'input']) query.set(key, work[key]);
  const link = `${location.href.split('#')[0]}#${query}`;
  return link.length <= longestLink ? link : null;
}
