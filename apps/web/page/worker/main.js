// A worker: it answers the page's questions with the engine, and for `check` runs the user's code.

import { ends } from '../protocol.js';
import { runJavascript } from './javascript.js';
import { pythonRunner } from './python.js';

/** @typedef {import('../protocol.js').Run} Run */
/** @typedef {Omit<Run, 'seconds'>} Outcome */
/** @typedef {(input: string, source: string) => Outcome | Promise<Outcome>} Runner */
/** @typedef {(question: import('../protocol.js').Question, solver: (input: string, source: string, limit: number) => ?Run, progress: (text: string) => void) => ?import('../protocol.js').Answer} Bridge */

/** @type {(news: import('../protocol.js').News) => void} */
const send = postMessage.bind(self);
/** @type {Promise<{answer: Bridge}> | undefined} */
let engine;
const lastProgress = { text: '', sent: 0 };

/** At most ten times a second. @param {string} text */
function sendProgress(text) {
  lastProgress.text = text;
  if (performance.now() - lastProgress.sent < 100) return;
  lastProgress.sent = performance.now();
  send({ progress: text });
}

/** @param {WebAssembly.Module} module */
const startEngine = (module) => Reflect.get(self, 'createEngine')({
  /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
  instantiateWasm(imports, receive) {
    WebAssembly.instantiate(module, imports).then(receive);
    return {};
  },
});

/**
 * The engine cannot wait. So a run that needs the event loop ends the command, which then starts
 * again with that run known; the page does likewise for a run that it has to stop.
 * @param {import('../protocol.js').Order} order
 */
async function obey({ module, question, program }) {
  const { answer } = await (engine ??= startEngine(module));
  const runs = program?.runs ?? new Map();
  const runner = program && (program.python ? await pythonRunner(program.python) : runJavascript);
  /** @type {Promise<Run> | undefined} */
  let pending;
  /** A run that is asked for twice is made twice, since a clock's numbers differ. @type {Map<string, number>} */
  const timesAsked = new Map();
  /** @param {string} input @param {string} source With any puzzle in it swapped. @param {number} limit */
  function solver(input, source, limit) {
    const asked = JSON.stringify([input, source]);
    timesAsked.set(asked, (timesAsked.get(asked) ?? 0) + 1);
    const key = `${timesAsked.get(asked)}${asked}`;
    if (runs.has(key) || !runner) return runs.get(key) ?? null;
    send({ progress: lastProgress.text }); // This run may be a long one.
    send({ begins: key, limit });
    const start = performance.now();
    const record = (/** @type {Outcome} */ outcome) => {
      const seconds = (performance.now() - start) / 1000;
      const run = { ...outcome, seconds, end: seconds > limit ? ends.timedOut : outcome.end };
      runs.set(key, run);
      send({ key, run });
      return run;
    };
    const outcome = runner(input, source);
    if (!(outcome instanceof Promise)) return record(outcome);
    pending = outcome.then(record);
    return null;
  }
  for (;;) {
    timesAsked.clear();
    const result = answer(question, solver, sendProgress);
    if (result) return result;
    await pending;
  }
}

onmessage = ({ data }) => obey(data).then((answer) => send({ answer }), (error) => send({ failure: String(error?.message ?? error) }));
