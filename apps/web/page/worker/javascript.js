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

/**
 * The calls in the user's code that led to an error, the innermost first.
 * @param {any} error @param {string} address That of the script, by which WebKit names it.
 */
function callsBehind(error, address) {
  const stack = String(error?.stack).replaceAll(address, 'solver.js');
  const calls = [...stack.matchAll(/(?:at (\S+) \(|(\w*)@)?solver\.js:(\d+)/g)].map(([, name, other, line]) => ({ name: name ?? other ?? '', line: Number(line) }));
  // A syntax error has no stack. Its line is known only to an event.
  if (error instanceof SyntaxError && calls.length === 0) {
    addEventListener('error', (event) => {
      event.preventDefault();
      calls.push({ name: '', line: event.lineno });
    }, { once: true });
    reportError(error);
  }
  return calls.slice(0, 6);
}

/** @param {string} script @param {boolean} isAsync @param {string} input @param {string[]} argv @returns {Outcome | Promise<Outcome>} */
function runScript(script, isAsync, input, argv) {
  const printed = { output: '', errors: '' };
  /** @type {(() => void)[]} */
  const later = [];
  const globals = nodeGlobals(input, argv, (stream, text) => {
    if ((printed[stream] += text).length > mostPrinted) throw new Exit(0, true);
  }, later);
  // Of code that is given to `eval`, WebKit tells no lines.
  const code = `self.startSolver = (${Object.keys(globals)}) => (${isAsync ? 'async ' : ''}function () {${script}\n}).call({})\n//# sourceURL=solver.js`;
  const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
  const before = new Set(Object.keys(globalThis));
  /** @param {unknown} thrown @returns {Outcome} */
  const outcome = (thrown = new Exit(0)) => {
    for (const name of Object.keys(globalThis)) if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
    const [output, errors] = [printed.output, printed.errors].map((text) =>
      (text.length > 2 * keptAtEachEnd ? `${text.slice(0, keptAtEachEnd)}\n${text.slice(-keptAtEachEnd)}` : text));
    if (!(thrown instanceof Exit)) {
      const calls = callsBehind(thrown, address);
      const account = [String(thrown), ...calls.map(({ name, line }) => `    at ${name && `${name} `}solver.js:${line}`)].join('\n');
      return { end: ends.crashed, how: Object(thrown).name ?? 'an exception', output, errors: errors + account, line: calls[0]?.line };
    }
    const end = thrown.isFlood ? ends.flooded : thrown.code === 0 ? ends.finished : ends.crashed;
    return { end, how: `exit status ${thrown.code}`, output, errors };
  };
  function start() {
    Reflect.get(self, 'importScripts')(address);
    return Reflect.get(self, 'startSolver')(...Object.values(globals));
  }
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
