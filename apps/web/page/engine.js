// Runs commands in workers. Ending its worker is what cancels one.

import { byId } from '../../replay/page/dom.js';
import { ends } from './protocol.js';

/** @typedef {import('./protocol.js').Answer} Answer */
/** @typedef {{signal: AbortSignal, onProgress?: (text: string) => void}} Job */
/** @typedef {Answer & {results: any[]}} Reply */

/** What embed.cmake has packed. @param {string} base64 */
export function unpacked(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

/** @param {string} id */
export const textOf = (id) => byId(id).textContent ?? '';

const compiled = unpacked(textOf('packed-engine')).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
const workerAddress = URL.createObjectURL(new Blob([textOf('engine-glue'), textOf('engine-worker')], { type: 'text/javascript' }));
/** @type {Worker[]} */
const idleWorkers = [];

/**
 * Null if a run of the program had to be stopped; that run is then among the known ones.
 * @param {import('./protocol.js').Order} order @param {Job} job @returns {Promise<?Answer>}
 */
function attempt(order, { signal, onProgress }) {
  signal.throwIfAborted();
  const { program } = order;
  // A worker that runs the user's code does nothing else, before or after.
  const worker = (program ? undefined : idleWorkers.pop()) ?? new Worker(workerAddress);
  const over = new AbortController();
  let isReusable = false;
  let timer = 0;
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason), { signal: over.signal });
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = (/** @type {MessageEvent<import('./protocol.js').News>} */ { data: news }) => {
      if ('progress' in news) onProgress?.(String(news.progress));
      else if ('begins' in news) {
        timer = setTimeout(() => {
          program?.runs.set(news.begins, { end: ends.timedOut, how: '', output: '', errors: '', seconds: news.limit });
          resolve(null);
        }, 1000 * news.limit);
      } else if ('run' in news) {
        clearTimeout(timer);
        program?.runs.set(news.key, news.run);
      } else if ('answer' in news) {
        isReusable = !program;
        resolve(news.answer);
      } else reject(new Error(news.failure));
    };
    worker.postMessage(order);
  }).finally(() => {
    over.abort();
    clearTimeout(timer);
    if (isReusable) idleWorkers.push(worker);
    else worker.terminate();
  });
}

/** Numbers that can pass 2^53 are kept as text. @param {string} line */
const parsed = (line) => JSON.parse(line.replace(/("(?:[^"\\]|\\.)*")|(?<![\d.])(-?\d{16,})(?![.e\d])/g, (all, text, number) => text ?? `"${number}"`));

/**
 * An option that is false or empty is left out, and one that is true is a flag.
 * @param {string} command @param {Job} job
 * @param {{operands?: string[], files?: Record<string, string>, options?: Record<string, string | number | boolean | string[]>, program?: import('./protocol.js').Program}} request
 * @returns {Promise<Reply>}
 */
export async function ask(command, job, { files = {}, operands = Object.keys(files), options = {}, program }) {
  const given = Object.entries(options)
    .map(([name, value]) => /** @type {const} */ ([`--${name}`, value === true ? [''] : [value].flat().filter((each) => each !== false && each !== '').map(String)]))
    .filter(([, values]) => values.length > 0);
  const order = { module: await compiled, question: { command, operands, files, options: Object.fromEntries(given) }, program };
  for (;;) {
    const answer = await attempt(order, job);
    if (answer) return { ...answer, results: answer.json.split('\n').filter(Boolean).map(parsed) };
  }
}
