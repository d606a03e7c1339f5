// A few inputs, each chosen by the answers to those before it.

import { byId, heading } from '../../replay/page/dom.js';
import { ask } from './engine.js';
import { blocksOf, findingCard } from './finding.js';
import { answerIn } from './input.js';
import { copyButton, onSubmit, produce, verbatim } from './output.js';
import { change, watch, work } from './work.js';

const replyFields = ['reply1', 'reply2'].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
const repliesSoFar = () => work.replies.split('\n').filter(Boolean);

/** @param {import('./engine.js').Job} job @param {string[]} replies */
const askQuiz = (job, replies) => ask('quiz', job, { operands: [work['quiz-battle']], options: { answer: replies } });

/** @param {import('./engine.js').Job} job */
async function showQuiz(job) {
  const replies = repliesSoFar();
  const reply = await askQuiz(job, replies);
  const [{ input }] = reply.results;
  for (const control of [...replyFields, byId('reply')]) control.toggleAttribute('disabled', !input);
  for (const id of ['quiz-back', 'quiz-again']) byId(id).toggleAttribute('disabled', replies.length === 0);
  byId('question').replaceChildren(...(input
    ? [heading(`Run your solver on input ${replies.length + 1}`, copyButton('Copy this input', input)), verbatim(input)]
    : []));
  return input ? [] : [findingCard(blocksOf(reply))];
}

/** Only an answer that the quiz takes is kept. @param {import('./engine.js').Job} job */
async function answerQuiz(job) {
  const typed = replyFields.map((field) => answerIn(field.value));
  if (typed.join('') === '') throw new Error('Give what your solver answers to this input.');
  const replies = [...repliesSoFar(), typed.join(',').replace(/,$/, ' ')];
  const reply = await askQuiz(job, replies);
  if (reply.results[0].error) return [findingCard(blocksOf(reply))];
  for (const field of replyFields) field.value = '';
  replyFields[0].focus();
  change({ replies: replies.join('\n') });
  return [];
}

export function setUpQuiz() {
  onSubmit('quiz', 'marks', answerQuiz);
  byId('quiz-back').onclick = () => change({ replies: repliesSoFar().slice(0, -1).join('\n') });
  byId('quiz-again').onclick = byId('quiz-battle').onchange = () => change({ replies: '' });
  watch(['view', 'way', 'quiz-battle', 'replies'], () => work.view === 'wrong' && work.way === 'quiz' && produce('marks', showQuiz));
}
