// From source code to the rule that it breaks.

import { html, listed } from '../../replay/page/dom.js';
import { ask, textOf, unpacked } from './engine.js';
import { clearOutput, copyButton, markPlace, onSubmit, produce } from './output.js';
import { findingCard } from './report.js';
import { watch, work } from './work.js';

const pyodideScript = 'skirmish-python.js';

/** @type {Record<string, Blob> | undefined} */
let pyodideFiles;

async function loadPyodideFiles() {
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`To run Python, this page needs the file ${pyodideScript} beside it.`));
    document.head.append(Object.assign(html('script', { src: pyodideScript, nonce: 'skirmish' }), { onload, onerror }));
  });
  /** @type {[string, string][]} */
  const packed = Object.entries(Reflect.get(globalThis, 'packedPyodide'));
  return Object.fromEntries(await Promise.all(packed.map(async ([name, text]) => [name, await unpacked(text).blob()])));
}

/** By which has more of its telltale lines. @param {string} source */
function languageOf(source) {
  const count = (/** @type {RegExp} */ pattern) => source.match(pattern)?.length ?? 0;
  const python = count(/^\s*(def|class|for|while|if|with)\b.*:\s*(#.*)?$|^\s*(print\(|import \w+$|from \S+ import )/gm);
  return python > count(/[;{]\s*$|\b(const|let|var|function) |=>|console\./gm) / 2 ? 'python' : 'javascript';
}

/** @param {any} examination */
function verdictOf({ passed, rules, certain, failure, feed, finished_suite: finishedSuite }) {
  if (!feed.proved) return 'Your solver could not be checked';
  if (passed) return 'Your solver passed';
  if (rules?.length > 0) return `${certain ? 'The bug is in' : 'Perhaps the bug is in'}: ${listed(rules)}`;
  if (failure) return 'Your solver failed, but no rule can be named';
  return finishedSuite ? 'Your solver passed the tests, but was too slow for your input' : 'Your solver was too slow for all the inputs';
}

/** @param {import('./engine.js').Job} job */
async function checkSource(job) {
  const { source, input } = work;
  if (source.trim() === '') throw new Error('Paste your solver above, or drop its file there.');
  /** @type {import('./protocol.js').Program} */
  const program = { runs: new Map() };
  if ((work.language || languageOf(source)) === 'python') {
    job.onProgress?.('Loading Python');
    const files = (pyodideFiles ??= await loadPyodideFiles());
    program.python = { harness: textOf('python-harness'), files };
  }
  const battle = work['check-battle'];
  const model = await ask('parse', job, { files: { input }, options: { json: true } });
  const isOwn = model.status === 0 && JSON.parse(model.text).battle === battle;
  const options = { input: isOwn && 'input', 'no-spoilers': work.hidden !== '' };
  const script = program.python ? 'solver.py' : 'solver.js';
  const reply = await ask('check', job, { operands: [battle, script], files: { input, [script]: source }, options, program });
  const [examination] = reply.results;
  if (examination.error) throw new Error(examination.error.message);
  const places = examination.failure === 'crash' ? [...reply.text.matchAll(/(?:solver\.py", line |at .*solver\.js:)(\d+)/g)] : [];
  // Python names the innermost call last, and JavaScript first.
  markPlace('source', Number(places.at(program.python ? -1 : 0)?.[1]));
  const card = findingCard(reply, verdictOf(examination));
  if (examination.feed.proved && examination.input) card.append(html('p', {}, [copyButton('Copy the input that fails', () => examination.input)]));
  return [card];
}

export function setUpCheck() {
  onSubmit('check', () => produce('examination', checkSource));
  watch(['hidden'], () => clearOutput('examination'));
  watch(['source'], () => markPlace('source'));
}
