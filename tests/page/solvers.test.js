// The web page's check of source code.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';

import { inEachBrowser, inOneBrowser, inRepository, read, samples } from './driver.js';
import { built, choose, file, give, submit } from './web.js';

const javascript = read(inRepository('tests/page/solver.js'));
const wrongJavascript = javascript.replace('a.hp - b.hp', 'b.hp - a.hp');
const wrongPython = read(inRepository('tests/solvers/cave.py')).replace('main(sys.argv[1:])', 'main(["hits-the-strongest", "in.txt"])');

/** Gives the verdict. */
async function examine(tab, source) {
  await choose(tab, 'code');
  await submit(tab, 'check', 'examination', { source });
  return (await tab.texts('#examination :is(h2, .diagnostic)'))[0];
}

async function assertCrashesAtLine2(tab, source, error) {
  await examine(tab, source);
  assert.match(await tab.text('#examination'), error);
  assert.equal(await tab.attribute('#source-marks > div', 'data-line'), '2', source);
}

/** Serves the built page from this machine, and tells `use` what was asked for. */
async function withHost(use) {
  const asked = [];
  const server = http.createServer((request, response) => {
    const [wanted] = request.url.split('?');
    asked.push(wanted);
    const name = ['skirmish.html', 'skirmish-python.js'].find((each) => wanted === `/${each}`);
    response.writeHead(name ? 200 : 404, { 'Content-Type': name?.endsWith('.js') ? 'text/javascript' : 'text/html' });
    response.end(name && fs.readFileSync(path.join(built, name)));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await use(`http://127.0.0.1:${server.address().port}`, asked);
  } finally {
    server.close().closeAllConnections();
  }
}

inEachBrowser('a solver', (open) => {
  test('in JavaScript has its bug named, or the line of its error', () => open(file, {}, async (tab) => {
    assert.match(await examine(tab, wrongJavascript.replace('readFileSync(0', "readFileSync('./day15.txt'")), /victim/);
    await assertCrashesAtLine2(tab, 'const a = 1;\nmissing(a);\n', /ReferenceError/);
    await assertCrashesAtLine2(tab, 'const a = 1;\nconst = 2;\n', /SyntaxError/);
    await assertCrashesAtLine2(tab, 'const a = 1;\nrequire("lodash");\n', /Cannot find module/);
  }));

  test('in Python runs from disk, and has the line of its error', () => open(file, {}, (tab) =>
    assertCrashesAtLine2(tab, 'import sys\nprint(sys.stdin.read().count("#") / 0)\n', /ZeroDivisionError/)));

  test('cannot reach the host of the page', () => withHost((host, asked) => open(`${host}/skirmish.html`, {}, async (tab) => {
    await examine(tab, `const request = new XMLHttpRequest();\ntry { request.open('GET', '${host}/leak', false); request.send(); }\n` +
      'catch { throw new Error(`refused, with document ${typeof globalThis.document}`); }\n');
    assert.match(await tab.text('#examination'), /refused, with document undefined/);
    assert.deepEqual(asked, ['/skirmish.html']);
  })));
});

inOneBrowser('the check', (open) => {
  const visit = (check) => open(file, {}, check);

  test('names a bug in Python from a static host, and a file that is asked for is there', () => withHost((host, asked) =>
    open(`${host}/skirmish.html`, {}, async (tab) => {
      const asks = 'import os, pathlib\nassert os.path.exists("in.txt") and pathlib.Path("in.txt").is_file()\n';
      assert.match(await examine(tab, asks + wrongPython), /victim/);
      assert.deepEqual(asked, ['/skirmish.html', '/skirmish-python.js']);
    })));

  test('swaps an input in the source, forgets its finding when that is mended, and then passes it', () => visit(async (tab) => {
    assert.match(await examine(tab, wrongJavascript.replace(/[\w.()']*readFileSync\(0[^)]*\)/, () => `\`${read(samples.cave)}\``)), /victim/);
    await tab.fill('#source', javascript);
    assert.equal(await tab.output('examination'), '');
    assert.match(await examine(tab, javascript), /passed/);
  }));

  test('accuses a solver that ignores its input of nothing, and names no option', () => visit(async (tab) => {
    assert.match(await examine(tab, 'console.log(201428);\n'), /^No verdict/);
    assert.doesNotMatch(await tab.text('#examination'), /--[a-z]|skirmish [a-z]+ /);
  }));

  test('points a solver in another language to the quiz', () => visit(async (tab) => {
    assert.match(await examine(tab, '#include <cstdio>\nint main() { int initiative = 0; }\n'), /only Python and JavaScript/);
    await tab.click('#examination .next-steps button');
    assert.match(await tab.text('#question pre'), /^Immune System/);
  }));

  test('says which run it is on and that one has timed out, and can be cancelled', () => visit(async (tab) => {
    await choose(tab, 'code');
    await tab.fill('#timeout', '1');
    await tab.fill('#source', 'for (;;) {}\n');
    await tab.click('#check .main');
    await tab.shows('#examination .working', /Run 2.*1 timed out/);
    await tab.click('#examination .working button');
    assert.match(await tab.text('#examination'), /^Cancelled/);
    assert.match(await give(tab, read(samples.armies)), /24966/);
  }));
});
