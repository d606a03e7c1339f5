// A worker: it answers the page's questions with the engine, and for `check` runs the user's code.

import { ends } from '../protocol.js';
import { javascriptRunner } from './javascript.js';
import { pythonRunner } from './python.js';

/** @typedef {import('../protocol.js').Run} Run */
/** @typedef {Omit<Run, 'seconds'>} Outcome */
/** @typedef {(input: string) => Outcome | Promise<Outcome>} Runner */
/** @typedef {(question: import('../protocol.js').Question, solver: (input: string, limit: number) => ?Run, progress: (text: string) => void) => ?import('../protocol.js').Answer} Bridge */

/** @type {(news: import('../protocol.js').News) => void} */
const send = postMessage.bind(self);
/** @type {Promise<{answer: Bridge}> | undefined} */
let engine;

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
  const runner = program && (program.python ? await pythonRunner(program.source, program.python) : javascriptRunner(program.source));
  /** @type {Promise<Run> | undefined} */
  let pending;
  /** @param {string} input @param {number} limit */
  function solver(input, limit) {
    if (runs.has(input) || !runner) return runs.get(input) ?? null;
    send({ begins: input, limit });
    const start = performance.now();
    const record = (/** @type {Outcome} */ outcome) => {
      const seconds = (performance.now() - start) / 1000;
      const run = { ...outcome, seconds, end: seconds > limit ? ends.timedOut : outcome.end };
      runs.set(input, run);
      send({ input, run });
      return run;
    };
    const outcome = runner(input);
    if (!(outcome instanceof Promise)) return record(outcome);
    pending = outcome.then(record);
    return null;
  }
  for (;;) {
    const result = answer(question, solver, (/** @type {string} */ progress) => send({ progress }));
    if (result) return result;
    await pending;
  }
}

onmessage = ({ data }) => obey(data).then((answer) => send({ answer }), (error) => send({ failure: String(error?.message ?? error) }));
