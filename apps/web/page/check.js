// From source code to the rule that it breaks.

import { button, byId, heading, html } from '../../replay/page/dom.js';
import { ask, textOf, unpacked } from './engine.js';
import { blocksOf, chooseWay, findingCard } from './finding.js';
import { markPlaces } from './marks.js';
import { clearOutput, onSubmit, produce } from './output.js';
import { change, watch, work } from './work.js';

const pyodideScript = 'skirmish-python.js';
const longestTimeout = '120';
/** Lines that neither Python nor JavaScript has. */
const otherLanguage = /^\s*(#include *[<"]|package [\w.]+;?\s*$|using (System|namespace)\b|use \w+::|(pub )?fn \w+\(|func? main\(|public (static|class)\b|defmodule |module [A-Z]|<\?php|end\s+end\s*$)/m;

/** @type {Record<string, ArrayBuffer> | undefined} */
let pyodideFiles;

async function loadPyodideFiles() {
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`To run Python, this page needs the file ${pyodideScript} beside it.`));
    document.head.append(Object.assign(html('script', { src: pyodideScript, nonce: 'skirmish' }), { onload, onerror }));
  });
  /** @type {[string, string][]} */
  const packed = Object.entries(Reflect.get(globalThis, 'packedPyodide'));
  return Object.fromEntries(await Promise.all(packed.map(async ([name, text]) => [name, await unpacked(text).arrayBuffer()])));
}

/** By which has more of its telltale lines. @param {string} source */
function languageOf(source) {
  if (otherLanguage.test(source)) return 'other';
  const count = (/** @type {RegExp} */ pattern) => source.match(pattern)?.length ?? 0;
  const python = count(/^\s*(def|class|for|while|if|with)\b.*:\s*(#.*)?$|^\s*(print\(|import \w+$|from \S+ import )/gm);
  return python > count(/[;{]\s*$|\b(const|let|var|function) |=>|console\./gm) / 2 ? 'python' : 'javascript';
}

/** @param {string} lead */
const pointerToQuiz = (lead) => [
  html('p', {}, [`${lead} The quiz works with any solver: it shows a few small inputs, and you type in your program’s answers.`]),
  html('p', { class: 'next-steps' }, [button('Take the quiz', () => chooseWay('quiz', { 'quiz-battle': work['check-battle'] }))]),
];

/** The line of the source at which a run crashed. @param {import('./protocol.js').Program} program */
const crashedLine = ({ runs }) => [...runs.values()].find((run) => run.line)?.line;

/** @param {import('./engine.js').Job} job */
async function checkSource(job) {
  const { source, input, timeout, 'check-battle': battle } = work;
  if (source.trim() === '') throw new Error('Paste your solver above, or drop its file there.');
  const language = work.language || languageOf(source);
  if (language === 'other') {
    return [findingCard([heading('This page runs only Python and JavaScript'), ...pointerToQuiz('If your solver is in one of them, choose its language above.')])];
  }
  /** @type {import('./protocol.js').Program} */
  const program = { runs: new Map() };
  if (language === 'python') {
    job.onProgress?.('Loading Python');
    program.python = { harness: textOf('python-harness'), files: (pyodideFiles ??= await loadPyodideFiles()) };
  }
  const model = await ask('parse', job, { files: { input }, options: { json: true } });
  const isOwn = model.status === 0 && JSON.parse(model.text).battle === battle;
  const options = { input: isOwn && 'input', 'no-spoilers': work.hidden !== '', timeout, 'time-limit': Math.max(50, 5 * Number(timeout)) };
  const script = program.python ? 'solver.py' : 'solver.js';
  const reply = await ask('check', job, { operands: [battle, script], files: { input, [script]: source }, options, program });
  const [{ failure, feed }] = reply.results;
  markPlaces('source', failure === 'crash' || !feed?.proved ? [{ line: crashedLine(program) }] : []);
  const blocks = blocksOf(reply, timeout === longestTimeout ? {} : { raise_timeout: checkForLonger, raise_time_limit: checkForLonger });
  const offersQuiz = feed?.proved || reply.html.includes('data-action="quiz"');
  return [findingCard([...blocks, ...(offersQuiz ? [] : pointerToQuiz('Is it in another language, or does it need other files or packages?'))])];
}

function checkForLonger() {
  change({ timeout: longestTimeout });
  produce('examination', checkSource);
}

/** Without an input, the source tells its battle. */
function guessBattle() {
  if (work.input !== '') return;
  if (/initiative|infection/i.test(work.source)) change({ 'check-battle': 'armies' });
  else if (/goblin|\belf|elves/i.test(work.source)) change({ 'check-battle': 'cave' });
}

export function setUpCheck() {
  onSubmit('check', 'examination', checkSource);
  byId('source').addEventListener('input', guessBattle);
  watch(['source', 'input', 'hidden', 'language', 'check-battle'], () => {
    clearOutput('examination');
    markPlaces('source');
  });
}
