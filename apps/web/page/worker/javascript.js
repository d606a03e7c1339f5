// Runs a solver that was written for Node.js.

import { ends } from '../protocol.js';
import { Exit, nodeGlobals } from './node.js';

/** @typedef {import('./main.js').Outcome} Outcome */

const mostPrinted = 32 << 20;
const keptAtEachEnd = 200_000;

/** A module becomes a script, with every line where it was. @param {string} source */
const asScript = (source) => source
  .replace(/^#!/, '//')
  .replace(/^import\s+([^'";]*?)\s*from\s*('[^']*'|"[^"]*");?/gm, (_, /** @type {string} */ names, name) =>
    (names.match(/{[^}]*}|(?!as\b)\b[\w$]+/g) ?? []).map((each) => `const ${each.replace(/ as /g, ': ')} = require(${name});`).join(''))
  .replace(/^export (default |(?={))?/gm, '')
  .replace(/\bimport\.meta\b/g, "({ url: 'file:///solver.js', dirname: '.', main: true })");

/** With the lines of the user's code that led to it. @param {any} error */
function described(error) {
  const places = [...String(error?.stack).matchAll(/(?:at (\S+) \(|(\w*)@)?solver\.js:(\d+)/g)].slice(0, 6);
  const lines = places.map(([, name, other, line]) => `    at ${`${name ?? other ?? ''} `.replace(/^(eval)? $/, '')}solver.js:${line}`);
  // A syntax error has no stack. Its line is known only to an event.
  if (error instanceof SyntaxError && lines.length === 0) {
    addEventListener('error', (event) => {
      event.preventDefault();
      lines.push(`    at solver.js:${event.lineno}`);
    }, { once: true });
    reportError(error);
  }
  return [String(error), ...lines].join('\n');
}

/** @param {string} script @param {boolean} isAsync @param {string} input @param {string[]} argv @returns {Outcome | Promise<Outcome>} */
function runScript(script, isAsync, input, argv) {
  const printed = { output: '', errors: '' };
  /** @type {(() => void)[]} */
  const later = [];
  const globals = nodeGlobals(input, argv, (stream, text) => {
    if ((printed[stream] += text).length > mostPrinted) throw new Exit(0, true);
  }, later);
  const before = new Set(Object.keys(globalThis));
  /** @param {unknown} thrown @returns {Outcome} */
  const outcome = (thrown = new Exit(0)) => {
    for (const name of Object.keys(globalThis)) if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
    const [output, errors] = [printed.output, printed.errors].map((text) =>
      (text.length > 2 * keptAtEachEnd ? `${text.slice(0, keptAtEachEnd)}\n${text.slice(-keptAtEachEnd)}` : text));
    if (!(thrown instanceof Exit)) return { end: ends.crashed, how: Object(thrown).name ?? 'an exception', output, errors: errors + described(thrown) };
    const end = thrown.isFlood ? ends.flooded : thrown.code === 0 ? ends.finished : ends.crashed;
    return { end, how: `exit status ${thrown.code}`, output, errors };
  };
  const start = () => (0, eval)(`(${Object.keys(globals)}) => (${isAsync ? 'async ' : ''}function () {${script}\n}).call({})\n//# sourceURL=solver.js`)(...Object.values(globals));
  if (!isAsync) {
    try {
      start();
      for (const act of later) act();
      return outcome();
    } catch (thrown) {
      return outcome(thrown);
    }
  }
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  return new Promise((resolve, reject) => {
    onunhandledrejection = (event) => {
      event.preventDefault();
      reject(event.reason);
    };
    (async () => {
      start().catch(reject);
      do {
        for (const act of later.splice(0)) act();
        await settled();
      } while (later.length > 0);
    })().then(settled).then(resolve, reject);
  }).then(() => outcome(), outcome);
}

/** @param {string} input @param {string} source */
export function runJavascript(input, source) {
  const script = asScript(source);
  const isAsync = /\b(async|await|Promise)\b|\.then\(/.test(script);
  // The name is given only to a program that seems to open it: others may take a number there.
  const wantsName = /(readFile|ReadStream|file|path|input).*argv/i.test(script);
  return runScript(script, isAsync, input, ['node', 'solver.js', ...(wantsName ? ['input.txt'] : [])]);
}
