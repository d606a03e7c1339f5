import { byId, toggleTheme } from '../../replay/page/dom.js';
import { setUpBattle } from './battle.js';
import { setUpCaseList } from './case_list.js';
import { setUpCheck } from './check.js';
import { runComparison, setUpComparison } from './compare.js';
import { runDiagnosis, setUpDiagnosis } from './diagnose.js';
import { textOf, unpacked } from './engine.js';
import { setUpFields } from './fields.js';
import { setUpFiles } from './files.js';
import { setUpInput } from './input.js';
import { copyLink, setUpLinks } from './links.js';
import { setUpModel } from './model.js';
import { setUpQuiz } from './quiz.js';
import { work } from './work.js';

/** A case that is opened shows its finding again. The user's code is the one thing that never runs unasked. */
function resumeSearch() {
  if (work.view !== 'wrong' || work.input === '') return;
  if (work.way === 'number' && work.part1 + work.part2 !== '') runDiagnosis();
  if (work.way === 'log' && work.log !== '') runComparison();
}

const setUps = [setUpLinks, setUpFields, setUpCaseList, setUpFiles, setUpInput, setUpDiagnosis, setUpComparison, setUpQuiz, setUpCheck, setUpBattle, setUpModel];
for (const setUp of setUps) setUp();
resumeSearch();
addEventListener('caseopen', resumeSearch);
byId('theme').onclick = toggleTheme;
byId('share').onclick = () => copyLink(byId('share'));
byId('notices').parentElement?.addEventListener('toggle', async () => {
  byId('notices').textContent = await unpacked(textOf('packed-notices')).text();
}, { once: true });
