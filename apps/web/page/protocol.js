// What passes between the page, its workers and bridge.cpp.

/**
 * @typedef {object} Question
 * @property {string} command
 * @property {string[]} operands
 * @property {Record<string, string[]>} options By name, such as "--part". A flag has one empty value.
 * @property {Record<string, string>} files
 */

/**
 * @typedef {object} Answer
 * @property {number} status 0 for yes, 1 for no, 2 for an error.
 * @property {string} json A line for each result.
 * @property {string} text
 * @property {string} html The report, with any errors and warnings.
 */

/** @typedef {{end: number, how: string, output: string, errors: string, seconds: number, line?: ?number}} Run `line` is where the source crashed. */

/** In the order of Run::End. */
export const ends = { finished: 0, crashed: 1, timedOut: 2, flooded: 3 };

/**
 * @typedef {object} Program The user's solver.
 * @property {Map<string, Run>} runs Those that are known already, by a key that the worker makes.
 * @property {{harness: string, files: Record<string, ArrayBuffer>}} [python] Without it, it is JavaScript.
 */

/** @typedef {{module: WebAssembly.Module, question: Question, program?: Program}} Order */

/**
 * A worker tells when a run begins, since only the page can stop one that does not end.
 * @typedef {{progress: string} | {begins: string, limit: number} | {key: string, run: Run} | {answer: Answer} | {failure: string}} News
 */
