// From a wrong number to its bug.

import { caption, heading, html, listed } from '../../replay/page/dom.js';
import { viewOf } from '../../replay/page/player.js';
import { Timeline } from '../../replay/page/timeline.js';
import { ask } from './engine.js';
import { inputFile } from './input.js';
import { clearOutput, copyButton, onSubmit, produce } from './output.js';
import { findingCard } from './report.js';
import { watch, work } from './work.js';

/** @typedef {import('../../replay/page/data.js').Stretch & import('../../replay/page/data.js').Scene} Side */

/** One round of two battles, each at the first turn in which they do differently. @param {(?Side)[]} stretches */
function sideBySide(stretches) {
  const round = (stretches.find(Boolean)?.numbers[0] ?? 0) + 1;
  const lines = stretches.map((stretch) => stretch && new Timeline(stretch, viewOf(stretch, stretch)));
  const [right, wrong] = lines.map((line) => line?.turnsOf(round).map((turn) => JSON.stringify(line.view.deed(turn))) ?? []);
  const differing = [...right, null].findIndex((deed, index) => deed !== wrong[index]);
  const cards = lines.map((line, index) => {
    const title = `${index === 0 ? 'The true battle' : 'Yours, with this bug'}: round ${round}`;
    if (!line) return html('section', { class: 'card' }, [heading(title), caption('It is over by then.')]);
    const moment = line.at(round, differing + 1);
    // Arrows need their place on the page.
    new ResizeObserver(() => line.view.draw(moment)).observe(line.view.element);
    line.view.element.toggleAttribute('inert', line.view.element instanceof HTMLElement);
    const turn = html('small', {}, [moment.turn ? `turn ${differing + 1}` : 'no turn is left']);
    return html('section', { class: 'card' }, [heading(title, turn), line.view.element, ...(moment.turn ? line.view.explain(moment) : [])]);
  });
  return html('div', { class: 'pair side-by-side' }, cards);
}

/** @param {any} diagnosis */
function headlineOf({ right, candidates, only_part_explained: onlyPart }) {
  if (right) return 'Your answer is right';
  const [first] = candidates ?? [];
  if (!first) return 'No bug that was tried gives this answer';
  if (onlyPart) return `Nothing fits both answers. For part ${onlyPart} alone, the suspect is: ${listed(first.rules)}`;
  return `${first.could_be_chance ? 'Perhaps the bug is in' : 'The bug is most likely in'}: ${listed(first.rules)}`;
}

/** @param {import('./engine.js').Job} job */
async function diagnoseInput(job) {
  const answers = { part1: work.part1.trim(), part2: work.part2.trim() };
  if (answers.part1 + answers.part2 === '') throw new Error('Give your answer to part 1, to part 2 or to both.');
  const reply = await ask('diagnose', job, { files: inputFile(), options: { ...answers, 'no-spoilers': work.hidden !== '' } });
  const [diagnosis, ...stretches] = reply.results;
  const copy = diagnosis.test ? [html('p', {}, [copyButton('Copy the test input', () => diagnosis.test.input)])] : [];
  const card = findingCard(reply, headlineOf(diagnosis));
  card.append(...copy);
  return stretches.some(Boolean) ? [card, sideBySide(stretches)] : [card];
}

export const runDiagnosis = () => produce('diagnosis', diagnoseInput);

export function setUpDiagnosis() {
  onSubmit('diagnose', runDiagnosis);
  watch(['input', 'hidden', 'part1', 'part2'], () => clearOutput('diagnosis'));
}
