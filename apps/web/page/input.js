// The input, and its answers.

import { byId, caption } from '../../replay/page/dom.js';
import { ask, textOf } from './engine.js';
import { blocksOf } from './finding.js';
import { markPlaces } from './marks.js';
import { produce } from './output.js';
import { change, replaceText, watch, work } from './work.js';

/** For the commands that need it. */
export function inputFile() {
  if (work.input.trim() === '') throw new Error('First give your puzzle input, at the top of the page.');
  return { input: work.input };
}

/** A solver's answer as the commands take it; empty if none was typed. @param {string} typed */
export function answerIn(typed) {
  const answer = typed.trim().toLowerCase().replace(/(?<=\d)[, ](?=\d{3}\b)/g, '');
  if (!/^(-?\d{1,18}|hang|)$/.test(answer)) throw new Error(`“${typed}” is not an answer. Give a whole number, or “hang” if your solver never ends.`);
  return answer;
}

/** @param {import('./engine.js').Job} job */
async function solveInput(job) {
  const reply = work.input.trim() === '' ? null : await ask('solve', job, { files: inputFile() });
  const { battle, error, diagnostics } = reply?.results[0] ?? {};
  markPlaces('input', diagnostics);
  byId('input').setAttribute('aria-invalid', String(Boolean(error?.line)));
  if (!reply) return [caption('Both answers appear here. To find your bug without seeing them, first tick “Hide spoilers”.')];
  if (battle && work['check-battle'] !== battle) change({ 'check-battle': battle });
  if (battle && work.replies === '' && work['quiz-battle'] !== battle) change({ 'quiz-battle': battle });
  const blocks = blocksOf(reply);
  if (!battle || !work.hidden) return blocks;
  return [caption(`This is an input of day ${battle === 'cave' ? 15 : 24}. Its answers are hidden.`), ...blocks.filter((block) => block.matches('.diagnostic'))];
}

export function setUpInput() {
  for (const battle of ['cave', 'armies']) byId(`sample-${battle}`).onclick = () => replaceText('input', textOf(`text-of-${battle}`));
  watch(['input', 'hidden'], () => produce('answers', solveInput));
  // The browser compiles the engine on first use, which can as well be before the first paste.
  if (work.input === '') ask('solve', { signal: new AbortController().signal }, { files: { input: textOf('text-of-armies') } });
}
