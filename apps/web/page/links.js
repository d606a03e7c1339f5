// The address holds the open case, so that it is always a link to it. It never holds code.

import { currentLink, inAddress, putInAddress } from '../../replay/page/address.js';
import { tell } from './notice.js';
import { copyText } from './output.js';
import { adoptOldWork, allCases, blankFields, readCase } from './store.js';
import { openCase, releaseOpenCase, showCase, watch, work } from './work.js';

const linkedKeys = ['view', 'way', 'hidden', 'part1', 'part2', 'quiz-battle', 'replies', 'rule', 'fragment', 'log', 'input'];
const longestLinkedText = 20_000;

/** Those of the open view, and those that every view has. */
function neededKeys() {
  const ofWay = { log: ['log'], quiz: ['quiz-battle', 'replies'] }[work.way] ?? [];
  const ofView = { wrong: ['way', ...ofWay], model: ['rule', 'fragment'] }[work.view] ?? [];
  return ['view', 'hidden', 'part1', 'part2', 'input', ...ofView];
}

function putCaseInAddress() {
  const isBlank = linkedKeys.every((key) => work[key] === blankFields[key]);
  const needed = isBlank ? [] : neededKeys();
  const tooLong = needed.filter((key) => work[key].length > longestLinkedText);
  const valueOf = (/** @type {string} */ key) => (tooLong.includes(key) ? '' : work[key]);
  putInAddress({ ...Object.fromEntries(linkedKeys.map((key) => [key, needed.includes(key) ? valueOf(key) : null])), omitted: tooLong[0] ?? null });
}

/** @param {string[]} keys @returns {import('./store.js').Fields} */
const fieldsInAddress = (keys) => Object.fromEntries(keys.filter((key) => inAddress(key) !== null).map((key) => [key, inAddress(key) ?? '']));

/** It is saved only once it is edited. A link to one's own input brings back what belongs to that. */
function showLinkedCase() {
  const cases = allCases();
  const own = cases.find(({ fields }) => fields.input === inAddress('input'));
  showCase(null, { hidden: cases[0]?.fields.hidden ?? '', ...own?.fields, view: 'wrong', ...fieldsInAddress(linkedKeys) });
  if (linkedKeys.includes(inAddress('omitted') ?? '')) tell(`The ${inAddress('omitted')} of this case was too long for its link. Ask the sender for it.`);
}

/** The case of this step in the history, or else the link's. @param {?{id: ?string, fields: import('./store.js').Fields}} otherwise */
function showCaseOfAddress(otherwise) {
  const remembered = history.state?.caseId ? readCase(history.state.caseId) : null;
  if (remembered) showCase(remembered.id, remembered.fields);
  else if (inAddress('input') !== null) showLinkedCase();
  else if (otherwise && !history.state) showCase(otherwise.id, otherwise.fields);
  else showCase(null, {});
  putCaseInAddress();
}

/** @param {HTMLElement} [pressed] The button that says when it is done. */
export async function copyLink(pressed) {
  if (inAddress('omitted')) {
    tell(`Your ${inAddress('omitted')} is too long for a link. Send its file instead.`);
    return;
  }
  const isCopied = await copyText(currentLink(), pressed);
  const onlyHere = location.protocol === 'file:' ? ' This page is a file on your disk, so the link works only on this computer.' : '';
  if (isCopied && (onlyHere || !pressed)) tell(`The link is copied.${onlyHere}`);
}

export function setUpLinks() {
  const adopted = adoptOldWork();
  if (adopted && inAddress('input') === null) history.replaceState({ caseId: adopted }, '');
  showCaseOfAddress(allCases()[0]);
  watch(linkedKeys, putCaseInAddress);
  addEventListener('popstate', () => showCaseOfAddress({ id: openCase.id, fields: work }));
  addEventListener('pagehide', releaseOpenCase);
  addEventListener('pageshow', ({ persisted }) => persisted && showCaseOfAddress(null));
}
