// The list of cases, from which one is opened or deleted.

import { button, byId, counted, html } from '../../replay/page/dom.js';
import { closeNotice, tell } from './notice.js';
import { allCases, caseIds, deleteCase, writeCase } from './store.js';
import { goToCase, openCase, saveWork, showCase, work } from './work.js';

const caseTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** @param {import('./store.js').Fields} fields */
function describeCase({ input, part1, part2, source, log, replies }) {
  const parts = [
    input ? `Day ${/immune/i.test(input) ? 24 : 15}, ${counted(input.trim().split('\n').length, 'line')}` : 'No input',
    part1 && `my part 1: ${part1}`, part2 && `my part 2: ${part2}`, source && 'source code', log && 'a log', replies && 'a quiz',
  ];
  return parts.filter(Boolean).join(' · ');
}

/** @param {import('./store.js').Case} doomed */
function deleteWithUndo({ id, fields, time }) {
  deleteCase(id);
  if (id === openCase.id) showCase(null, { hidden: work.hidden });
  else if (openCase.isHeld) saveWork(); // There may be room for it now.
  tell('The case is deleted.', button('Undo', () => {
    const warning = writeCase(id, fields, time);
    if (warning) tell(warning);
    else closeNotice();
    listCases();
  }));
  listCases();
}

/** @param {import('./store.js').Case} each */
function caseRow(each) {
  const isOpen = each.id === openCase.id;
  const time = html('small', {}, [`${isOpen ? 'Open now · ' : ''}${caseTime.format(each.time)}`]);
  const opener = html('button', { class: 'case', 'aria-current': String(isOpen) }, [html('span', {}, [describeCase(each.fields)]), time]);
  opener.onclick = () => goToCase(each.id, each.fields);
  return html('li', {}, [opener, button('Delete', () => deleteWithUndo(each))]);
}

function listCases() {
  byId('case-count').textContent = String(caseIds().length);
  if (!byId('cases').hidden) byId('case-list').replaceChildren(...allCases().map(caseRow));
}

export function setUpCaseList() {
  byId('show-cases').onclick = () => {
    byId('show-cases').setAttribute('aria-expanded', String(!byId('cases').toggleAttribute('hidden')));
    listCases();
  };
  byId('new-case').onclick = () => goToCase(null, { hidden: work.hidden });
  for (const type of ['caseopen', 'casesave', 'storage']) addEventListener(type, listCases);
  listCases();
}
