// The model's JSON, and one grammar rule on a fragment.

import { byId, heading, html } from '../../replay/page/dom.js';
import { ask } from './engine.js';
import { saveFile } from './files.js';
import { inputFile } from './input.js';
import { markPlace, produce } from './output.js';
import { trouble, verbatim } from './report.js';
import { watch, work } from './work.js';

/** @param {import('./engine.js').Job} job */
async function showModel(job) {
  byId('save-model').hidden = true;
  const { status, text, remarks } = await ask('parse', job, { files: inputFile() });
  if (status !== 0) return [trouble(remarks)];
  Object.assign(byId('save-model'), { hidden: false, onclick: () => saveFile('model.json', text) });
  return [verbatim(text)];
}

/** @param {import('./engine.js').Job} job */
async function listRules(job) {
  const menu = /** @type {HTMLSelectElement} */ (byId('rule'));
  if (menu.length > 0) return;
  const { text } = await ask('parse', job, { options: { 'list-rules': true, json: true } });
  /** @type {string[]} */
  const rules = JSON.parse(text).rules;
  menu.replaceChildren(...rules.map((name) => html('option', {}, [name])));
  menu.value = work.rule;
}

/** @param {import('./engine.js').Job} job */
async function tryRule(job) {
  await listRules(job);
  const shownAs = (/** @type {Record<string, string | boolean>} */ form) =>
    ask('parse', job, { files: { fragment: work.fragment }, options: { rule: work.rule, ...form } });
  const [tree, value, json] = [await shownAs({}), await shownAs({ to: 'value' }), await shownAs({ json: true })];
  const place = json.text ? JSON.parse(json.text).diagnostics?.[0] : null;
  markPlace('fragment', place?.line, place?.column);
  return [
    ...(tree.remarks ? [trouble(tree.remarks)] : []),
    ...(value.status === 0 ? [heading('Its value'), verbatim(value.text)] : []),
    ...(tree.text ? [heading('Its tree'), verbatim(tree.text)] : []),
  ];
}

export function setUpModel() {
  watch(['view', 'input'], () => work.view === 'model' && produce('model', showModel));
  watch(['view', 'rule', 'fragment'], () => work.view === 'model' && produce('tree', tryRule));
}
