import { byId, toggleTheme } from '../../replay/page/dom.js';
import { setUpBattle } from './battle.js';
import { setUpCheck } from './check.js';
import { runComparison, setUpComparison } from './compare.js';
import { runDiagnosis, setUpDiagnosis } from './diagnose.js';
import { textOf, unpacked } from './engine.js';
import { setUpFiles } from './files.js';
import { setUpInput } from './input.js';
import { setUpModel } from './model.js';
import { copyButton } from './output.js';
import { setUpQuiz } from './quiz.js';
import { change, linkToCase, openLinkedCase, restoreWork, tell, watch, work } from './work.js';

/** Makes a row of buttons choose which of the parts with `data-KEY` are shown. @param {string} key */
function setUpChoice(key) {
  const buttons = [...document.querySelectorAll(`[data-chooses=${key}] button`)];
  const choices = buttons.map((each) => each.getAttribute('data-choice') ?? '');
  buttons.forEach((each, index) => each.addEventListener('click', () => change({ [key]: choices[index] })));
  watch([key], () => {
    if (!choices.includes(work[key])) work[key] = choices[0];
    buttons.forEach((each, index) => each.setAttribute('aria-pressed', String(choices[index] === work[key])));
    for (const part of document.querySelectorAll(`[data-${key}]`)) part.toggleAttribute('hidden', part.getAttribute(`data-${key}`) !== work[key]);
  });
}

/** The user's code is the one thing that never runs unasked. */
function resumeSearch() {
  if (work.view !== 'wrong' || work.input === '') return;
  if (work.way === 'number' && work.part1 + work.part2 !== '') runDiagnosis();
  if (work.way === 'log' && work.log !== '') runComparison();
}

function linkOrExcuse() {
  const link = linkToCase();
  tell(link ? '' : 'This case is too long for a link.');
  return link;
}

restoreWork();
openLinkedCase();
['view', 'way'].forEach(setUpChoice);
for (const setUp of [setUpFiles, setUpInput, setUpDiagnosis, setUpComparison, setUpQuiz, setUpCheck, setUpBattle, setUpModel]) setUp();
resumeSearch();
addEventListener('hashchange', () => openLinkedCase() && resumeSearch());
byId('theme').onclick = toggleTheme;
copyButton('Copy a link', linkOrExcuse, byId('share'));
byId('notices').parentElement?.addEventListener('toggle', async () => {
  byId('notices').textContent = await unpacked(textOf('packed-notices')).text();
}, { once: true });
