// From a log to the line at which it departs.

import { ask } from './engine.js';
import { inputFile } from './input.js';
import { clearOutput, markPlace, onSubmit, produce } from './output.js';
import { findingCard } from './report.js';
import { watch, work } from './work.js';

/** @param {import('./engine.js').Job} job */
async function compareLog(job) {
  const reply = await ask('compare', job, { files: { ...inputFile(), log: work.log }, options: { 'no-spoilers': work.hidden !== '' } });
  const [{ agrees, line, round }] = reply.results;
  markPlace('log', line);
  return [findingCard(reply, agrees ? 'The log agrees with the true battle' : `The log departs at line ${line}, in round ${round}`)];
}

export const runComparison = () => produce('comparison', compareLog);

export function setUpComparison() {
  onSubmit('compare', runComparison);
  watch(['input', 'hidden', 'log'], () => {
    clearOutput('comparison');
    markPlace('log');
  });
}
