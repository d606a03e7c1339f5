// From a log to the line at which it departs.

import { showMoment } from './battle.js';
import { ask } from './engine.js';
import { blocksOf, findingCard } from './finding.js';
import { inputFile } from './input.js';
import { excerptAround, markPlaces } from './marks.js';
import { clearOutput, onSubmit, produce } from './output.js';
import { watch, work } from './work.js';

/**
 * Of the logged battle that a line belongs to; null if that is part 1's.
 * @param {number} line @param {{line: number, attack_power?: number, boost?: number}[]} battles
 */
function advantageAt(line, battles) {
  const { attack_power: power = 3, boost = 0 } = battles.filter((battle) => battle.line <= line).at(-1) ?? {};
  return power === 3 ? boost || null : power;
}

/** @param {import('./engine.js').Job} job */
async function compareLog(job) {
  if (work.log.trim() === '') throw new Error('Paste what your solver printed above, or drop its file there.');
  const reply = await ask('compare', job, { files: { ...inputFile(), log: work.log }, options: { 'no-spoilers': work.hidden !== '' } });
  const [{ line, battles }] = reply.results;
  markPlaces('log', [{ line }]);
  const blocks = blocksOf(reply, { explain_round: (round) => showMoment({ round, advantage: advantageAt(line, battles) }) });
  // The text area may not be able to show the log.
  if (line) blocks.splice(1, 0, excerptAround(work.log, line));
  return [findingCard(blocks)];
}

export const runComparison = () => produce('comparison', compareLog);

export function setUpComparison() {
  onSubmit('compare', 'comparison', compareLog);
  watch(['input', 'hidden', 'log'], () => {
    clearOutput('comparison');
    markPlaces('log');
  });
}
