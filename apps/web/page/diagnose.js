// From a wrong number to its bug.

import { ask } from './engine.js';
import { blocksOf, findingCard } from './finding.js';
import { answerIn, inputFile } from './input.js';
import { clearOutput, onSubmit, produce } from './output.js';
import { sideBySide } from './side_by_side.js';
import { watch, work } from './work.js';

/** @param {import('./engine.js').Job} job */
async function diagnoseInput(job) {
  const [part1, part2] = [work.part1, work.part2].map(answerIn);
  if (part1 + part2 === '') throw new Error('Give your answer to part 1, to part 2 or to both.');
  const reply = await ask('diagnose', job, { files: inputFile(), options: { part1, part2, 'no-spoilers': work.hidden !== '' } });
  const [, right, wrong] = reply.results;
  return [findingCard(blocksOf(reply)), ...(right?.stretch || wrong?.stretch ? [sideBySide(right, wrong)] : [])];
}

export const runDiagnosis = () => produce('diagnosis', diagnoseInput);

export function setUpDiagnosis() {
  onSubmit('diagnose', 'diagnosis', diagnoseInput);
  watch(['input', 'hidden', 'part1', 'part2'], () => clearOutput('diagnosis'));
}
