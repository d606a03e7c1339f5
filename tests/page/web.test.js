import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { test } from 'node:test';

import { group, inEachBrowser, inRepository, phone, read, samples, skirmish, written } from './driver.js';

const built = process.env.SKIRMISH_WEB ?? inRepository('build/web');
const file = path.join(built, 'skirmish.html');
const solvers = { javascript: read(inRepository('tests/page/solver.js')), python: read(inRepository('tests/solvers/cave.py')) };
const solution = (input, ...options) => JSON.parse(skirmish('solve', input, '--json', ...options).stdout);

const choose = (tab, choice) => tab.click(`[data-choice=${choice}]`);

async function give(tab, text) {
  await tab.fill('#input', text);
  return tab.output('answers');
}

async function submit(tab, form, output, fields) {
  for (const [id, value] of Object.entries(fields)) await tab.fill(`#${id}`, String(value));
  await tab.click(`#${form} .main`);
  return tab.output(output);
}

async function examine(tab, source) {
  await choose(tab, 'code');
  return submit(tab, 'check', 'examination', { source });
}

const markedLine = (tab, id) => tab.page.$eval(`#${id}`, (area) => area.matches('.marked') && Number(area.style.getPropertyValue('--row')));

/** Serves the built page from this machine, and tells `use` what was asked for. */
async function withHost(use) {
  const asked = [];
  const server = http.createServer((request, response) => {
    asked.push(request.url);
    const name = ['skirmish.html', 'skirmish-python.js'].find((each) => request.url === `/${each}`);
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

test('the page is one file of under 3 MB', () => assert.ok(fs.statSync(file).size < 3_000_000));

inEachBrowser('the web page', (open) => {
  const visit = (check, settings = {}) => open(file, settings, check);

  test('its answers are the native ones', () => visit(async (tab) => {
    const listed = read(inRepository('data/answers.tsv')).trim().split('\n').slice(1).map((row) => read(inRepository(`data/${row.split('\t')[0]}`)));
    const hard = JSON.parse(read(inRepository('tests/fixtures/hard-cases.json'))).map(({ input }) => `${input.join('\n')}\n`);
    const generated = [1, 2, 3, 4, 5, 6].flatMap((seed) => [
      skirmish('generate', 'cave', '--seed', seed, '--size', 12 * seed).stdout,
      skirmish('generate', 'armies', '--seed', seed, '--groups', 5 * seed).stdout,
    ]);
    for (const text of [...listed, ...hard, ...generated]) {
      await give(tab, text);
      const { part1, part2 } = JSON.parse(skirmish('solve', written('input.txt', text), '--json').stdout.replace(/"answer": ?(\d+)/g, '"answer":"$1"'));
      assert.deepEqual(await tab.texts('#answers b'), [part1, part2].map((part) => part.answer ?? 'has no answer'), text);
    }
  }));

  test('a mistake in the input is marked in place, in the words of the command line', () => visit(async (tab) => {
    const text = '#####\n#E.G#\n#.?.#\n#####\n';
    await give(tab, text);
    assert.equal(await markedLine(tab, 'input'), 3);
    assert.ok((await tab.text('#input-remarks')).includes(solution(written('bad.txt', text)).error.message));
  }));

  test('a dropped file is read, even in UTF-16', () => visit(async (tab) => {
    await tab.page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'input.txt'));
      document.getElementById('input').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, [...Buffer.from(`\ufeff${read(inRepository('data/examples/armies.txt'))}`, 'utf16le')]);
    assert.equal(await tab.text('#answer1'), '5216');
  }));

  test('spoilers stay hidden, and a reload keeps the work', () => visit(async (tab) => {
    await tab.click('#hidden');
    await tab.click('#sample-cave');
    await submit(tab, 'diagnose', 'diagnosis', { part1: solution(samples.cave, '--mistake', 'clockwise-step').part1.answer });
    await tab.page.reload();
    assert.match(await tab.output('answers'), /hidden/);
    assert.match(await tab.output('diagnosis'), /clockwise-step/);
    await choose(tab, 'battle');
    assert.doesNotMatch(await tab.page.evaluate(() => document.body.innerText), /201,?428|43,?550/);
  }));

  test('a number leads to its bug, with both battles side by side', () => visit(async (tab) => {
    for (const [game, mistake] of [['cave', 'clockwise-step'], ['armies', 'must-kill-to-target']]) {
      await give(tab, read(samples[game]));
      const { part1, part2 } = solution(samples[game], '--mistake', mistake);
      assert.ok((await submit(tab, 'diagnose', 'diagnosis', { part1: part1.answer, part2: part2.answer ?? '' })).includes(mistake));
      const [right, wrong] = await tab.texts('.side-by-side > .card');
      assert.match(right, /^The true battle: round \d+/);
      assert.match(wrong, /^Yours, with this bug/);
    }
  }));

  test('a log has its departing line marked, and a right one agrees', () => visit(async (tab) => {
    await give(tab, read(samples.cave));
    await choose(tab, 'log');
    const log = skirmish('trace', samples.cave, '--mistake', 'clockwise-step').stdout;
    const { line } = JSON.parse(skirmish('compare', samples.cave, written('wrong.log', log), '--json').stdout);
    assert.match(await submit(tab, 'compare', 'comparison', { log }), /The log departs/);
    assert.equal(await markedLine(tab, 'log'), line);
    assert.match(await submit(tab, 'compare', 'comparison', { log: skirmish('trace', samples.cave).stdout }), /The log agrees/);
  }));

  test('the quiz names the rule of a wrong solver', () => visit(async (tab) => {
    await choose(tab, 'quiz');
    while ((await tab.output('marks')) === '') {
      const question = await tab.text('#question h2');
      const { part1, part2 } = solution(written('quiz.txt', await tab.text('#question pre')), '--mistake', 'clockwise-step');
      await submit(tab, 'quiz', 'marks', { reply1: part1.answer, reply2: part2.answer });
      await tab.until((question) => document.querySelector('#question h2')?.textContent !== question, question);
    }
    assert.match(await tab.text('#marks .finding'), /step/);
  }));

  test('JavaScript is checked unchanged, whether it reads standard input or a file', () => visit(async (tab) => {
    assert.match(await examine(tab, solvers.javascript), /^Your solver passed/);
    const wrong = solvers.javascript.replace('a.hp - b.hp', 'b.hp - a.hp').replace('readFileSync(0', "readFileSync('./day15.txt'");
    assert.match(await examine(tab, wrong), /^The bug is in: victim/);
  }));

  test('Python is checked unchanged', () => visit(async (tab) => {
    const source = solvers.python.replace('main(sys.argv[1:])', 'main(["hits-the-strongest", "day15.txt"])');
    assert.match(await examine(tab, source), /^The bug is in: victim/);
  }));

  test('an input in the source is swapped, and a file that is asked for is there', () => visit(async (tab) => {
    const own = read(inRepository('data/cave.txt'));
    const wrong = solvers.javascript.replace('a.hp - b.hp', 'b.hp - a.hp');
    assert.match(await examine(tab, wrong.replace(/[\w.()']*readFileSync\(0[^)]*\)/, () => `\`${own}\``)), /^The bug is in: victim/);
    const asks = 'import os, pathlib\nassert os.path.exists("in.txt") and pathlib.Path("in.txt").is_file()\n';
    const source = solvers.python.replace('main(sys.argv[1:])', 'main(["hits-the-strongest", "in.txt"])');
    assert.match(await examine(tab, asks + source), /^The bug is in: victim/);
  }));

  test('a solver that ignores its input is accused of nothing', () => visit(async (tab) => {
    assert.match(await examine(tab, 'console.log(201428);\n'), /^Your solver could not be checked/);
  }));

  test('an error is shown with its line, and an endless loop is stopped', () => visit(async (tab) => {
    for (const [source, error] of [
      ['const a = 1;\nmissing(a);\n', /ReferenceError/],
      ['const a = 1;\nconst = 2;\n', /SyntaxError/],
      ['import sys\nprint(1 / 0)\n', /ZeroDivisionError/],
    ]) {
      assert.match(await examine(tab, source), error);
      assert.equal(await markedLine(tab, 'source'), 2, source);
    }
    assert.match(await examine(tab, 'for (;;) {}\n'), /stopped after|no answer within|timed out/i);
    assert.doesNotMatch(await tab.text('#examination'), /--[a-z]/);
  }));

  test('slow work can be cancelled', () => visit(async (tab) => {
    await choose(tab, 'code');
    await tab.fill('#source', 'for (;;) {}\n');
    await tab.click('#check .main');
    await tab.click('#examination .working button');
    assert.match(await tab.text('#examination'), /^Cancelled/);
    assert.match(await give(tab, read(samples.armies)), /24966/);
  }));

  test('it works from a static host, which the code of the user cannot reach', () => withHost((host, asked) =>
    open(`${host}/skirmish.html`, {}, async (tab) => {
      const source = `const request = new XMLHttpRequest();\nrequest.open('GET', '${host}/leak', false);\n` +
        'try { request.send(); } catch { throw new Error(`refused, with document ${typeof globalThis.document}`); }\n';
      assert.match(await examine(tab, source), /refused, with document undefined/);
      assert.deepEqual(asked, ['/skirmish.html']);
      assert.match(await examine(tab, 'import sys\nprint(1 / 0)\n'), /ZeroDivisionError/);
      assert.deepEqual(asked, ['/skirmish.html', '/skirmish-python.js']);
    })));

  test('a link carries a case, and never code', () => {
    const query = new URLSearchParams({ input: read(inRepository('data/examples/cave1.txt')), way: 'code', source: 'throw 1;' });
    return visit(async (tab) => {
      assert.equal(await tab.text('#answer1'), '27730');
      assert.equal(await tab.page.$eval('#source', (area) => area.value), '');
      assert.equal(await tab.output('examination'), '');
    }, { hash: `#${query}` });
  });

  test('any turn of a long battle is explained', () => visit(async (tab) => {
    await give(tab, `Immune System:\n${group(1, 1e9, 1, 2)}\nInfection:\n${group(100_000, 1, 1, 1)}`);
    await choose(tab, 'battle');
    await tab.output('battle-state');
    await tab.page.evaluate(() => { location.hash = '#round=54321'; });
    await tab.until(() => document.getElementById('round').textContent === 'Round 54321');
    await tab.click('.group.side1');
    await tab.text('#why table');
    assert.match(await tab.text('#why'), /Attacks with 45,679 units/);
  }));

  test('the model is that of parse, a rule runs on a fragment, and names stay text', () => visit(async (tab) => {
    const model = skirmish('parse', '--json', samples.armies).stdout.replace('"fire"', '"<img/src=x>"');
    await give(tab, model);
    await choose(tab, 'model');
    assert.deepEqual(JSON.parse(await tab.output('model')), JSON.parse(skirmish('parse', written('model.json', model)).stdout));
    await tab.fill('#fragment', 'weak to cold, slashing');
    assert.match(await tab.output('tree'), /Its value.*"cold".*"slashing".*Its tree/s);
    await choose(tab, 'battle');
    await tab.output('battle-state');
    assert.equal(await tab.count('img'), 0);
  }));

  test('it carries the notices of its libraries', () => visit(async (tab) => {
    await tab.click('footer summary');
    const notices = await tab.text('#notices:not(:empty)');
    for (const library of [/PEGTL/i, /nlohmann/i, /utf8proc/, /Emscripten/]) assert.match(notices, library);
  }));

  for (const [size, settings] of Object.entries({ desk: {}, phone: { viewport: phone } })) {
    test(`every view is accessible, at ${size} size`, () => visit(async (tab) => {
      await give(tab, read(samples.cave));
      await submit(tab, 'diagnose', 'diagnosis', { part1: solution(samples.cave, '--mistake', 'clockwise-step').part1.answer });
      for (const choice of ['number', 'code', 'log', 'quiz', 'battle', 'model']) {
        await choose(tab, choice);
        await tab.until(() => !document.querySelector('[data-busy]'));
        await tab.assertAccessible();
        await tab.click('#theme');
        await tab.assertAccessible();
      }
    }, settings));
  }
});
