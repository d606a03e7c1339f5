// What the tests of the web page share.

import path from 'node:path';

import { inRepository, skirmish } from './driver.js';

export const built = process.env.SKIRMISH_WEB ?? inRepository('build/web');
export const file = path.join(built, 'skirmish.html');
export const solution = (input, ...options) => JSON.parse(skirmish('solve', input, '--json', ...options).stdout);

export const choose = (tab, choice) => tab.click(`[data-choice=${choice}]`);

export async function give(tab, text) {
  await tab.fill('#input', text);
  return tab.output('answers');
}

export async function submit(tab, form, output, fields) {
  for (const [id, value] of Object.entries(fields)) await tab.fill(`#${id}`, String(value));
  await tab.click(`#${form} .main`);
  return tab.output(output);
}
