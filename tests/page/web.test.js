// The web page's answers, findings, battle and grammar.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { desk, group, inEachBrowser, inOneBrowser, inRepository, phone, read, samples, skirmish, written } from './driver.js';
import { choose, file, give, solution, submit } from './web.js';

async function assertNativeAnswers(tab, text) {
  await give(tab, text);
  const { part1, part2 } = JSON.parse(skirmish('solve', written('input.txt', text), '--json').stdout.replace(/"answer": ?(\d+)/g, '"answer":"$1"'));
  assert.deepEqual(await tab.texts('#answers .entry span'), [part1, part2].map((part) => part.answer ?? 'no answer'), text);
}

async function diagnose(tab, game, mistake) {
  await give(tab, read(samples[game]));
  const { part1, part2 } = solution(samples[game], '--mistake', mistake);
  return submit(tab, 'diagnose', 'diagnosis', { part1: part1.answer, part2: part2.answer ?? '' });
}

async function openBattle(tab, text) {
  await give(tab, text);
  await choose(tab, 'battle');
  await tab.text('#round');
}

test('the page is one file of under 3 MB', () => assert.ok(fs.statSync(file).size < 3_000_000));

inEachBrowser('the web page', (open) => {
  test('solves both samples, and marks a character in its place', () => open(file, {}, async (tab) => {
    for (const sample of Object.values(samples)) await assertNativeAnswers(tab, read(sample));
    await tab.evaluate(() => { document.documentElement.style.fontSize = '27px'; });
    const rows = [...Array(60).fill('\t\t#E.G#'), '\t\t#.?.#', '\t\t#####', ''];
    assert.match(await give(tab, rows.join('\n')), /Line 61, column 5: unknown square/i);
    assert.deepEqual([await tab.texts('#input-marks mark'), await tab.texts('#answers .mark')], [['?'], ['?']]);
    // The text area's own measures: its letters are all as wide, and its lines all as high.
    const { row, column } = await tab.evaluate((lines) => {
      const area = document.getElementById('input');
      const [box, mark] = [area, document.querySelector('#input-marks mark')].map((each) => each.getBoundingClientRect());
      const lineHeight = (area.scrollHeight - 12) / lines;
      return { row: (mark.top + mark.height / 2 - box.top - 6 + area.scrollTop) / lineHeight, column: (mark.left - box.left - 10) / mark.width };
    }, rows.length);
    assert.deepEqual([Math.floor(row), Math.round(column)], [60, 10]);
    await tab.assertInView('#input-marks mark');
  }));
});

inOneBrowser('the web page', (open) => {
  const visit = (check, settings = {}) => open(file, settings, check);

  test('its answers are the native ones', () => visit(async (tab) => {
    const listed = read(inRepository('data/answers.tsv')).trim().split('\n').slice(1).map((row) => read(inRepository(`data/${row.split('\t')[0]}`)));
    const hard = JSON.parse(read(inRepository('tests/fixtures/hard-cases.json'))).map(({ input }) => `${input.join('\n')}\n`);
    const generated = [1, 3, 6].flatMap((seed) => [
      skirmish('generate', 'cave', '--seed', seed, '--size', 12 * seed).stdout,
      skirmish('generate', 'armies', '--seed', seed, '--groups', 5 * seed).stdout,
    ]);
    for (const text of [...listed, ...hard, ...generated]) await assertNativeAnswers(tab, text);
  }));

  test('a warning is marked as an error is, even while the answers are hidden', () => visit(async (tab) => {
    await tab.click('#hidden');
    assert.match(await give(tab, `Immune System:\n${group(9, 9, 9, 2)}\nInfection:\n${group(9, 9, 9, 2)}`), /hidden.*Line 5/s);
    assert.equal(await tab.attribute('#input-marks > .warning', 'data-line'), '5');
  }));

  test('a dropped file is read, even in UTF-16', () => visit(async (tab) => {
    await tab.drop('#input', Buffer.from(`\ufeff${read(inRepository('data/examples/armies.txt'))}`, 'utf16le'));
    await tab.shows('#answers', /5216/);
  }));

  test('spoilers stay hidden, and a reload keeps the work', () => visit(async (tab) => {
    await tab.click('#hidden');
    await tab.click('#sample-cave');
    await submit(tab, 'diagnose', 'diagnosis', { part1: solution(samples.cave, '--mistake', 'clockwise-step').part1.answer });
    await tab.page.reload();
    assert.match(await tab.output('answers'), /hidden/);
    assert.match(await tab.output('diagnosis'), /clockwise-step/);
    await choose(tab, 'battle');
    assert.doesNotMatch(await tab.evaluate(() => document.body.innerText), /201,?428|43,?550/);
  }));

  test('a number leads to its bug and its fix, with a turn that differs side by side', () => visit(async (tab) => {
    for (const [game, mistake] of [['cave', 'clockwise-step'], ['armies', 'must-kill-to-target']]) {
      const finding = await diagnose(tab, game, mistake);
      assert.ok(finding.includes(mistake));
      assert.doesNotMatch(finding, /--[a-z]|skirmish [a-z]+ /);
      assert.match(await tab.text('#diagnosis .fix'), /^The fix/);
      assert.equal(await tab.text('#diagnosis pre.input + p button'), 'Copy this input');
      const [right, wrong] = await tab.texts('.side-by-side :is(dl, h2 + h2 + p, .armies + h2 + p)');
      assert.notEqual(right, wrong);
    }
    await tab.fill('#part1', 'many');
    assert.equal(await tab.output('diagnosis'), '');
    assert.match(await submit(tab, 'diagnose', 'diagnosis', {}), /“many” is not an answer/);
  }));

  test('a misread group is shown as it is written and as it is read', () => visit(async (tab) => {
    await diagnose(tab, 'armies', 'second-clause-lost');
    const [names, traits] = [await tab.texts('.misread .badge'), await tab.texts('.misread .traits')];
    assert.equal(names[0], names[1]);
    assert.notEqual(traits[0], traits[1]);
  }));

  test('a log has its departing line shown, however long it is, and a right one agrees', () => visit(async (tab) => {
    await give(tab, read(samples.cave));
    await choose(tab, 'log');
    const log = skirmish('trace', samples.cave, '--to', 5, '--mistake', 'clockwise-step').stdout;
    const { line } = JSON.parse(skirmish('compare', samples.cave, written('wrong.log', log), '--json').stdout);
    await submit(tab, 'compare', 'comparison', { log });
    assert.equal(await tab.attribute('#log-marks > div', 'data-line'), String(line));
    await submit(tab, 'compare', 'comparison', { log: `${' '.repeat(220)}\n`.repeat(5000) + log });
    assert.equal((await tab.text('#comparison .excerpt .error')).trim(), `${line + 5000}  ${log.split('\n')[line - 1]}`.trim());
    assert.match(await tab.text('#notice'), /log is too long to keep/);
    assert.match(await submit(tab, 'compare', 'comparison', { log: skirmish('trace', samples.cave, '--to', 5).stdout }), /agrees/);
  }));

  test('the quiz names the rule of a wrong solver', () => visit(async (tab) => {
    await choose(tab, 'quiz');
    while ((await tab.output('marks')) === '') {
      const question = await tab.text('#question h2');
      const { part1, part2 } = solution(written('quiz.txt', await tab.text('#question pre')), '--mistake', 'clockwise-step');
      await submit(tab, 'quiz', 'marks', { reply1: part1.answer, reply2: part2.answer });
      await tab.until((question) => document.querySelector('#question h2')?.textContent !== question, question);
    }
    assert.match(await tab.text('#marks h2'), /step/);
  }));

  test('any turn of a long battle is explained', () => visit(async (tab) => {
    await openBattle(tab, `Immune System:\n${group(1, 1e9, 1, 2)}\nInfection:\n${group(100_000, 1, 1, 1)}`);
    await tab.evaluate(() => { location.hash = '#round=54321'; });
    await tab.shows('#round', /^Round 54321$/);
    await tab.click('.group.side1');
    await tab.shows('#why', /Attacks with 45,679 units/);
  }));

  test('a unit of a large cave is the same unit at the end as at the start', () => visit(async (tab) => {
    const text = skirmish('generate', 'cave', '--size', 64, '--seed', 3).stdout;
    // Where each unit is after round 120, by the moves that trace prints.
    const rounds = skirmish('trace', written('large.txt', text), '--to', 120, '--json').stdout.trim().split('\n').map((line) => JSON.parse(line));
    const paths = rounds[0].state.units.map(({ x, y }) => [[x, y].join()]);
    const pathTo = ({ x, y }) => paths.find((each) => each.at(-1) === [x, y].join());
    for (const { unit, movement, to, attack } of rounds.flatMap(({ events }) => events)) {
      if (movement === 'moved') pathTo(unit).push([to.x, to.y].join());
      if (attack?.fatal) pathTo(attack.victim).push('dead');
    }
    const path = paths.filter((each) => each.at(-1) !== 'dead').sort((a, b) => b.length - a.length)[0];
    await openBattle(tab, text);
    const id = await tab.evaluate((at) => [...document.querySelectorAll('.unit')].find((unit) => unit.textContent.includes(` at ${at}:`)).dataset.actor, path[0]);
    await tab.click(`.unit[data-actor="${id}"]`);
    await tab.shows('#turn', /^turn/);
    await tab.fill('#scrub', '121');
    await tab.until(() => /^Round 121turn/.test(document.getElementById('clock').textContent));
    assert.match(await tab.text('#why h2'), new RegExp(` at ${path.at(-1)}\\d+ hit`));
  }));

  test('a click on a column of the chart opens that battle, and so does its link', () => visit(async (tab) => {
    await openBattle(tab, read(samples.armies));
    await tab.click('#sweep .column:nth-of-type(8)');
    const [, boost] = /^With boost (\d+)/.exec(await tab.text('#sweep .reading'));
    await tab.shows('#battle-custom[aria-pressed=true]', new RegExp(`boost ${boost}$`));
    const other = await tab.newTab(await tab.attribute('#round', 'href'));
    await other.shows('#verdict', new RegExp(`is ${solution(samples.armies, '--boost', boost).part1.answer}\\.`));
  }));

  test('the model is that of parse, a rule runs on a fragment, and names stay text', () => visit(async (tab) => {
    const model = skirmish('parse', '--json', samples.armies).stdout.replace('"fire"', '"<img/src=x>"');
    await give(tab, model);
    await choose(tab, 'model');
    assert.deepEqual(JSON.parse(await tab.output('model')), JSON.parse(skirmish('parse', written('model.json', model)).stdout));
    await tab.fill('#fragment', 'weak to cold, slashing');
    assert.match(await tab.output('tree'), /Its value.*"cold".*"slashing".*Its tree/s);
    assert.match(await tab.text('#rule optgroup option[value=row]'), /^row: a row of the map/);
    await tab.fill('#rule', 'row');
    await tab.shows('#tree', /Line 1, column 1/);
    await tab.click('#rule-example');
    await tab.shows('#tree', /^Its value/);
    await choose(tab, 'battle');
    await tab.output('battle-state');
    assert.equal(await tab.count('img'), 0);
  }));

  test('it carries the notices of its libraries', () => visit(async (tab) => {
    await tab.click('footer summary');
    const notices = await tab.text('#notices:not(:empty)');
    for (const library of [/PEGTL/i, /nlohmann/i, /utf8proc/, /Emscripten/]) assert.match(notices, library);
  }));

  for (const [viewport, theme] of [[desk, 'light'], [phone, 'dark']]) {
    test(`every view is accessible, ${viewport.width} pixels wide and ${theme}`, () => visit(async (tab) => {
      if (theme === 'dark') await tab.click('#theme');
      await tab.click('#show-cases');
      await diagnose(tab, 'cave', 'clockwise-step');
      for (const choice of ['number', 'code', 'log', 'quiz', 'battle', 'model']) {
        await choose(tab, choice);
        await tab.until(() => !document.querySelector('[data-busy]'));
        await tab.assertAccessible();
      }
    }, { viewport }));
  }
});
