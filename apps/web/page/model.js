// The model's JSON, and one grammar rule on a fragment.

import { byId, heading, html } from '../../replay/page/dom.js';
import { ask } from './engine.js';
import { saveFile } from './files.js';
import { blocksOf } from './finding.js';
import { inputFile } from './input.js';
import { markPlaces } from './marks.js';
import { produce, verbatim } from './output.js';
import { blankFields } from './store.js';
import { change, replaceText, watch, work } from './work.js';

/** What `parse --list-rules --json` prints. @type {{subjects: Record<string, string[]>, matches: Record<string, string>, examples: Record<string, string>} | undefined} */
let ruleList;

/** @param {import('./engine.js').Job} job */
async function showModel(job) {
  byId('save-model').hidden = true;
  const reply = await ask('parse', job, { files: inputFile() });
  if (reply.status !== 0) return blocksOf(reply);
  Object.assign(byId('save-model'), { hidden: false, onclick: () => saveFile('model.json', reply.text) });
  return [verbatim(reply.text)];
}

/** @param {import('./engine.js').Job} job */
async function showRuleMenu(job) {
  const menu = /** @type {HTMLSelectElement} */ (byId('rule'));
  /** @type {NonNullable<typeof ruleList>} */
  const { subjects, matches } = (ruleList ??= JSON.parse((await ask('parse', job, { options: { 'list-rules': true, json: true } })).text));
  if (menu.length === 0) {
    menu.append(...Object.entries(subjects).map(([label, names]) =>
      html('optgroup', { label }, names.map((value) => html('option', { value }, [`${value}: ${matches[value]}`])))));
  }
  menu.value = work.rule;
  if (!menu.value) throw new Error(`There is no rule named “${work.rule}”. Choose one from the menu.`);
  byId('rule-matches').textContent = `It matches ${matches[work.rule]}.`;
}

/** @param {import('./engine.js').Job} job */
async function tryRule(job) {
  await showRuleMenu(job);
  const shownAs = (/** @type {Record<string, string | boolean>} */ form) =>
    ask('parse', job, { files: { fragment: work.fragment }, options: { rule: work.rule, ...form } });
  const [tree, json, value] = [await shownAs({}), await shownAs({ json: true }), await shownAs({ to: 'value' })];
  markPlaces('fragment', JSON.parse(json.text || '{}').diagnostics);
  return [
    ...blocksOf(tree),
    ...(value.status === 0 ? [heading('Its value'), html('pre', { class: 'value' }, [value.text.trimEnd()])] : []),
    ...(tree.text ? [heading('Its tree'), verbatim(tree.text)] : []),
  ];
}

const isExample = () => [blankFields.fragment, ...Object.values(ruleList?.examples ?? {})].includes(work.fragment);

/** A fragment of the user's own stays in its case. */
function tryExample() {
  const fragment = ruleList?.examples[work.rule] ?? work.fragment;
  if (isExample()) change({ fragment });
  else replaceText('fragment', fragment);
}

export function setUpModel() {
  byId('rule').addEventListener('change', () => isExample() && tryExample());
  byId('rule-example').onclick = tryExample;
  watch(['view', 'input'], () => work.view === 'model' && produce('model', showModel));
  watch(['view', 'rule', 'fragment'], () => work.view === 'model' && produce('tree', tryRule));
}
