// The case that this tab shows. Nothing but the user's own edit changes a case: whatever would
// replace a text begins a new one, and so does an edit to a link's case or to another tab's.

import { noMoment, putInAddress } from '../../replay/page/address.js';
import { closeNotice, tell } from './notice.js';
import { allCases, blankFields, holdCase, newCaseId, releaseCase, writeCase } from './store.js';

/** @typedef {import('./store.js').Fields} Fields */

/** A change to any other field is not worth a new case. */
const contentKeys = ['input', 'part1', 'part2', 'log', 'source', 'replies', 'fragment', 'hidden'];

export const work = { ...blankFields };
/** A case has no id until it is saved. @type {{id: ?string, isHeld: boolean}} */
export const openCase = { id: null, isHeld: false };
/** @type {{keys: string[], listener: () => void}[]} */
const watchers = [];
let lastWarning = '';

/** Calls the listener now, and after each change to one of the keys. @param {string[]} keys @param {() => void} listener */
export function watch(keys, listener) {
  watchers.push({ keys, listener });
  listener();
}

/** @param {Fields} fields @param {() => void} [beforeWatchers] */
function setFields(fields, beforeWatchers) {
  const changed = Object.keys(fields).filter((key) => fields[key] !== work[key]);
  Object.assign(work, fields);
  beforeWatchers?.();
  for (const { keys, listener } of watchers) if (keys.some((key) => changed.includes(key))) listener();
}

export function releaseOpenCase() {
  if (openCase.id && openCase.isHeld) releaseCase(openCase.id);
  openCase.isHeld = false;
}

/** The history remembers the case, for a reload and for Back. @param {?string} id */
function enterCase(id) {
  if (id !== openCase.id) releaseOpenCase();
  openCase.id = id;
  openCase.isHeld ||= id !== null && holdCase(id);
  if (history.state?.caseId !== id) history.replaceState({ caseId: id }, '');
}

export function saveWork() {
  const id = (openCase.isHeld && openCase.id) || newCaseId();
  enterCase(id);
  const warning = writeCase(id, work);
  if (warning && warning !== lastWarning) tell(warning);
  if (!warning && lastWarning) closeNotice();
  lastWarning = warning;
  dispatchEvent(new Event('casesave'));
}

/** @param {?string} id @param {Fields} fields */
export function showCase(id, fields) {
  enterCase(id);
  lastWarning = '';
  setFields({ ...blankFields, ...fields });
  dispatchEvent(new Event('caseopen'));
}

/** As a new step in the history. @param {?string} id @param {Fields} fields */
export function goToCase(id, fields) {
  history.pushState(null, '');
  putInAddress(noMoment);
  closeNotice();
  showCase(id, fields);
}

/** An edit by the user. @param {Fields} changes */
export function change(changes) {
  if ('input' in changes) putInAddress(noMoment);
  const isWorthSaving = openCase.isHeld || Object.keys(changes).some((key) => contentKeys.includes(key));
  setFields(changes, isWorthSaving ? saveWork : undefined);
}

/** Puts another text in a field. If it had one, that stays in its own case. @param {string} key @param {string} text */
export function replaceText(key, text) {
  if (work[key] === blankFields[key] || work[key] === text) {
    change({ [key]: text });
    return;
  }
  /** @type {Fields} */
  const fields = { ...work, ...(key === 'input' && { part1: '', part2: '', log: '' }), [key]: text };
  const same = allCases().find((each) => contentKeys.every((name) => each.fields[name] === fields[name]));
  goToCase(same?.id ?? null, fields);
  if (!same) saveWork();
}
