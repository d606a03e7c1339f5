// Runs a solver in Pyodide. solver.py does the Python side of it.

/**
 * @param {NonNullable<import('../protocol.js').Program['python']>} python
 * @returns {Promise<import('./main.js').Runner>}
 */
export async function pythonRunner({ harness, files }) {
  // In WebKit, a worker of a page from disk can read no Blob, and can instantiate nothing from a stream.
  const moduleOf = (/** @type {string} */ name) => import(`data:text/javascript;charset=utf-8,${encodeURIComponent(new TextDecoder().decode(files[name]))}`);
  WebAssembly.instantiateStreaming = async (response, imports) => WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  Object.assign(self, {
    // Pyodide refuses a worker in which this works; but a page from disk can make no other kind.
    importScripts() { throw new Error('no script can be loaded here'); },
    // It fetches its own parts. No real request would pass the page's policy.
    async fetch(/** @type {string | URL} */ address) {
      const file = files[String(address).split('/').pop() ?? ''];
      if (!file) throw new TypeError('there is no network here');
      return new Response(file);
    },
  });
  const { loadPyodide } = await moduleOf('pyodide.mjs');
  const pyodide = await loadPyodide({ indexURL: 'file:///', createPyodideModule: (await moduleOf('pyodide.asm.mjs')).default });
  pyodide.runPython(harness);
  const run = pyodide.globals.get('Solver')();
  return (input, source) => JSON.parse(run(input, source));
}
