// As much of Node.js as a puzzle's solver uses. Every file that it reads is the input.

/** Thrown to end the program. */
export class Exit {
  /** @param {number} code @param {boolean} isFlood */
  constructor(code, isFlood = false) {
    this.code = code;
    this.isFlood = isFlood;
  }
}

/** Much as console.log shows it. @param {any} value @returns {string} */
function inspected(value, depth = 0) {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  if (depth > 2) return '[Object]';
  const each = (/** @type {unknown} */ part) => inspected(part, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value, each).join(', ')} ]`;
  return `{ ${Object.entries(value).map(([key, part]) => `${key}: ${each(part)}`).join(', ')} }`;
}

/** @param {unknown[]} values */
function formatted(...values) {
  const [first, ...rest] = values;
  const filled = typeof first === 'string' ? first.replace(/%[sdifoOj]/g, (mark) => (rest.length > 0 ? inspected(rest.shift()) : mark)) : first;
  return values.length > 0 ? [filled, ...rest].map((value) => inspected(value)).join(' ') : '';
}

/** @param {unknown} truth @param {string} [message] */
function assertTrue(truth, message) {
  if (!truth) throw new Error(message ?? 'an assertion failed');
}

/** @param {unknown} a @param {unknown} b @param {string} [message] */
const assertEqual = (a, b, message) => assertTrue(inspected(a) === inspected(b), message ?? `${inspected(a)} is not ${inspected(b)}`);

/** What a solver has saved is never there. @param {unknown} path */
const mayBeInput = (path) => !/(cache|answer|result|output)[^/]*$|\.json$/i.test(String(path));

/**
 * The globals of one run.
 * @param {string} input @param {string[]} argv
 * @param {(stream: 'output' | 'errors', text: string) => void} write
 * @param {(() => void)[]} later What the event loop would do next is added to this.
 */
export function nodeGlobals(input, argv, write, later) {
  const lines = input.replace(/\n$/, '').split('\n');
  /** @param {string} event @param {string[]} pieces */
  function stream(event, pieces) {
    /** @type {[string, Function][]} */
    const listeners = [];
    const emit = (/** @type {string} */ name, /** @type {string[]} */ ...values) => listeners.forEach(([its, listener]) => its === name && listener(...values));
    const itself = () => emitter;
    const on = (/** @type {string} */ name, /** @type {Function} */ listener) => {
      if (listeners.push([name, listener]) === 1) later.push(...pieces.map((piece) => () => emit(event, piece)), () => emit('end'), () => emit('close'));
      return emitter;
    };
    /** @type {object} */
    const emitter = { fd: 0, on, once: on, addListener: on, setEncoding: itself, resume: itself, close: itself, async *[Symbol.asyncIterator]() { yield* pieces; } };
    return emitter;
  }
  const writer = (/** @type {'output' | 'errors'} */ name) => (/** @type {unknown[]} */ ...values) => write(name, `${formatted(...values)}\n`);
  const [log, error] = [writer('output'), writer('errors')];
  const nothing = () => {};
  const path = (/** @type {string[]} */ ...parts) => parts.join('/');
  const process = {
    argv, env: {}, stdin: stream('data', [input]), cwd: () => '.', on: nothing, nextTick: (/** @type {() => void} */ act) => later.push(act),
    stdout: { write: (/** @type {unknown} */ text) => write('output', String(text)) },
    stderr: { write: (/** @type {unknown} */ text) => write('errors', String(text)) },
    hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
    exit(code = 0) { throw new Exit(code); },
  };
  const status = { size: input.length, isFile: () => true, isDirectory: () => false };
  const promises = { readFile: async () => input, writeFile: async () => {}, access: async () => {}, stat: async () => status };
  /** @type {Record<string, object>} */
  const modules = {
    fs: {
      promises, readFileSync: () => input, existsSync: mayBeInput, writeFileSync: nothing, appendFileSync: nothing,
      accessSync: nothing, statSync: () => status, lstatSync: () => status, constants: {},
      createReadStream: () => stream('data', [input]),
      readFile: (/** @type {any[]} */ ...values) => later.push(() => values.at(-1)(null, input)),
    },
    'fs/promises': promises,
    readline: { createInterface: () => stream('line', lines) },
    path: { join: path, resolve: path, dirname: () => '.', basename: path, sep: '/' },
    url: { fileURLToPath: String },
    os: { EOL: '\n' },
    util: { format: formatted, inspect: (/** @type {unknown} */ value) => inspected(value), promisify: () => promises.readFile },
    assert: Object.assign(assertTrue, { ok: assertTrue, equal: assertEqual, strictEqual: assertEqual, deepEqual: assertEqual, deepStrictEqual: assertEqual }),
    perf_hooks: { performance },
    process,
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => {
    const found = modules[name.replace(/^node:|\/strict$/g, '')];
    if (!found) throw new Error(`Cannot find module '${name}': only one file runs here, with ${Object.keys(modules).join(', ')}`);
    return found;
  };
  const text = { innerText: input, textContent: input };
  return {
    require: Object.assign(require, { main: module }), module, exports: module.exports, process, global: globalThis,
    __dirname: '.', __filename: 'solver.js',
    console: new Proxy({ log, info: log, debug: log, dir: log, table: log, error, warn: error }, { get: (own, name) => Reflect.get(own, name) ?? nothing }),
    setTimeout: process.nextTick, setImmediate: process.nextTick,
    // For solvers that were written in the console of the input's own page.
    document: { body: text, querySelector: () => text },
  };
}
