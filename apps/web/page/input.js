// The input, and its answers.

import { byId, caption, html } from '../../replay/page/dom.js';
import { ask, textOf } from './engine.js';
import { markPlace, produce } from './output.js';
import { trouble } from './report.js';
import { change, watch, work } from './work.js';

/** For the commands that need it. */
export function inputFile() {
  if (work.input.trim() === '') throw new Error('First give your puzzle input, at the top of the page.');
  return { input: work.input };
}

/** Each part's answer, over its lines of the report. @param {import('./engine.js').Reply} reply */
function answerCards({ results: [solution], text }) {
  const accounts = text.split(/^Part \d: .*\n/m).slice(1);
  return [solution.part1, solution.part2].flatMap((part, index) => (part ? [
    html('div', { class: 'result' }, [
      html('p', {}, [`Part ${index + 1} `, html('b', { id: `answer${index + 1}` }, [String(part.answer ?? 'has no answer')])]),
      caption(accounts[index]?.trim() ?? ''),
    ]),
  ] : []));
}

/** @param {import('./engine.js').Job} job */
async function solveInput(job) {
  const reply = work.input.trim() === '' ? null : await ask('solve', job, { files: inputFile() });
  const solution = reply?.results[0];
  markPlace('input', solution?.error?.line, solution?.error?.column);
  byId('input').setAttribute('aria-invalid', String(Boolean(solution?.error?.line)));
  byId('input-remarks').replaceChildren(...(reply?.remarks ? [trouble(reply.remarks)] : []));
  if (!reply) return [caption('Both answers appear here. To find your bug without seeing them, first tick “Hide spoilers”.')];
  if (!solution.battle) return [];
  if (work['check-battle'] !== solution.battle) change({ 'check-battle': solution.battle });
  if (work.replies === '' && work['quiz-battle'] !== solution.battle) change({ 'quiz-battle': solution.battle });
  return work.hidden ? [caption(`This is an input of day ${solution.battle === 'cave' ? 15 : 24}. Its answers are hidden.`)] : answerCards(reply);
}

export function setUpInput() {
  for (const battle of ['cave', 'armies']) byId(`sample-${battle}`).onclick = () => change({ input: textOf(`text-of-${battle}`) });
  watch(['input', 'hidden'], () => produce('answers', solveInput));
  // The browser compiles the engine on first use, which can as well be before the first paste.
  if (work.input === '') ask('solve', { signal: new AbortController().signal }, { files: { input: textOf('text-of-armies') } });
}
