// The web page never loses work, and its links open the same case for somebody else.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { inEachBrowser, inOneBrowser, inRepository, read, samples } from './driver.js';
import { choose, file, give } from './web.js';

const [mine, theirs] = ['cave1', 'armies'].map((name) => read(inRepository(`data/examples/${name}.txt`)));
const myWork = [mine, '111', 'print(1)\n'];
const workIn = (tab) => tab.values('input', 'part1', 'source');

async function enterMyWork(tab) {
  for (const [index, id] of ['input', 'part1', 'source'].entries()) await tab.fill(`#${id}`, myWork[index]);
}

/** The input, the number and the source of each case in the list, which it opens one by one. */
async function workInEachCase(tab) {
  if (await tab.count('#cases[hidden]')) await tab.click('#show-cases');
  const found = [];
  for (let row = 1; row <= await tab.count('#case-list li'); row++) {
    await tab.output('answers'); // Solving may save the open case.
    await tab.click(`#case-list li:nth-child(${row}) .case`);
    found.push(await workIn(tab));
  }
  return found;
}

async function addressOf(tab, part) {
  await tab.until((part) => location.hash.includes(part), part);
  return tab.evaluate(() => location.href);
}

async function goBack(tab) {
  await tab.evaluate(() => history.back());
  await tab.until((input) => document.getElementById('input').value === input, mine);
}

inEachBrowser('work', (open) => {
  test('is kept apart in two tabs, and outlasts them', () => open(file, {}, async (first) => {
    await enterMyWork(first);
    const second = await first.newTab();
    assert.deepEqual(await workIn(second), myWork);
    await second.fill('#part1', '222');
    await second.fill('#input', theirs);
    await first.page.bringToFront();
    await first.page.reload();
    assert.deepEqual(await workIn(first), myWork);
    for (const tab of [first, second]) await tab.page.close();

    const restarted = await first.newTab();
    assert.deepEqual(await workIn(restarted), [theirs, '', 'print(1)\n']);
    assert.deepEqual(await workInEachCase(restarted), [[theirs, '', 'print(1)\n'], [mine, '222', 'print(1)\n'], myWork]);
  }));

  test('survives a link that is followed and edited, and Back returns to it', () => open(file, {}, async (tab) => {
    await enterMyWork(tab);
    await tab.evaluate((hash) => { location.hash = hash; }, `#${new URLSearchParams({ input: theirs, part1: '5', source: 'throw 1;' })}`);
    await tab.shows('#answers', /5216/);
    assert.deepEqual(await workIn(tab), [theirs, '5', '']);
    const edited = theirs.replace('17 units', '18 units');
    await tab.fill('#input', edited);
    await addressOf(tab, '18+units');
    await tab.page.reload();
    assert.deepEqual(await workIn(tab), [edited, '5', '']);
    await goBack(tab);
    assert.deepEqual(await workIn(tab), myWork);
    assert.deepEqual(await workInEachCase(tab), [[edited, '5', ''], myWork]);
  }));

  test('that version 1.1 saved opens whole', () => open(file, {}, async (tab) => {
    const saved = JSON.parse(read(inRepository('tests/release/page-storage.json')));
    await tab.evaluate((saved) => {
      for (const [storage, items] of Object.entries(saved)) for (const item of Object.entries(items)) window[storage].setItem(...item);
    }, saved);
    const restarted = await tab.newTab();
    const assertShows = async (each, items) => {
      const ids = ['input', 'part1', 'part2', 'log', 'source', 'language', 'fragment', 'quiz-battle'];
      assert.deepEqual(await each.values(...ids), ids.map((id) => items[`skirmish.${id}`]));
      assert.match(await each.output('answers'), /hidden/);
    };
    await assertShows(restarted, saved.localStorage);
    assert.match(await restarted.text('#question h2'), /input 2/);
    await tab.page.bringToFront();
    await tab.page.reload();
    await assertShows(tab, { ...saved.localStorage, ...saved.sessionStorage });
    await tab.page.reload();
    assert.equal(await tab.text('#case-count'), '2');
  }));
});

inOneBrowser('a case', (open) => {
  const visit = (check) => open(file, {}, check);

  test('is begun by a sample or a dropped file, and by no reload or edit', () => visit(async (tab) => {
    await enterMyWork(tab);
    await addressOf(tab, 'part1=111');
    await tab.page.reload();
    await tab.fill('#input', mine.replace('.', '#'));
    await tab.fill('#input', mine);
    await choose(tab, 'model');
    await tab.drop('#fragment', 'weak to cold');
    await tab.shows('#tree', /^Its value\["cold"\]/);
    assert.deepEqual([await workIn(tab), await tab.text('#case-count')], [myWork, '1']);
    for (const [sample, answer] of [['cave', /201428/], ['armies', /24966/], ['cave', /201428/]]) {
      await tab.click(`#sample-${sample}`);
      await tab.shows('#answers', answer);
    }
    await tab.drop('#input', theirs);
    await tab.shows('#answers', /5216/);
    assert.deepEqual((await workInEachCase(tab)).map(([input]) => input), [theirs, read(samples.cave), read(samples.armies), mine]);
    assert.deepEqual(await workIn(tab), myWork);
  }));

  test('can be deleted, and brought back', () => visit(async (tab) => {
    await enterMyWork(tab);
    await tab.click('#show-cases');
    await tab.click('#case-list .plain');
    assert.deepEqual([await workIn(tab), await tab.text('#case-count')], [['', '', ''], '0']);
    await tab.click('#notice button');
    assert.deepEqual(await workInEachCase(tab), [myWork]);
  }));

  test('that storage has no room for is said to be so, and lasts as long as the page', () => visit(async (tab) => {
    await tab.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem(`filler${size}`, 'x'.repeat(size));
        } catch { /* A smaller one may fit. */ }
      }
    });
    await enterMyWork(tab);
    assert.match(await tab.text('#notice'), /storage is full/);
    await tab.click('#sample-armies');
    await goBack(tab);
    assert.deepEqual(await workIn(tab), myWork);
  }));

  test('opens for somebody else at the same moment, with spoilers hidden', async () => {
    const links = [];
    await visit(async (tab) => {
      await tab.click('#hidden');
      await enterMyWork(tab);
      await choose(tab, 'battle');
      await tab.click('#battle-state button');
      await tab.click('#battle-2');
      await tab.press('ArrowRight', 'ArrowRight', 'ArrowDown');
      links.push(await addressOf(tab, 'turn=1'), await tab.attribute('#round', 'href'));
      await tab.page.browserContext().overridePermissions('file://', ['clipboard-read', 'clipboard-sanitized-write']);
      await tab.click('#share');
      await tab.shows('#notice', /only on this computer/);
      links.push(await tab.evaluate(() => navigator.clipboard.readText()));
    });
    assert.deepEqual(links, Array(3).fill(links[0]));
    await open(file, { hash: new URL(links[0]).hash }, async (tab) => {
      assert.match(await tab.output('answers'), /hidden/);
      assert.deepEqual(await workIn(tab), [mine, '111', '']);
      await tab.click('#battle-state button');
      await tab.shows('#clock', /^Round 3turn 1 of/);
      assert.equal(await tab.attribute('#battle-2', 'aria-pressed'), 'true');
    });
  });

  test('that is too long for a link says so at both ends', () => visit(async (tab) => {
    await give(tab, `#EG${'#'.repeat(200)}\n${`${'#'.repeat(203)}\n`.repeat(100)}`);
    await tab.click('#share');
    assert.match(await tab.text('#notice'), /input is too long for a link/);
    assert.match(await (await tab.newTab(await addressOf(tab, 'omitted'))).text('#notice'), /too long for its link/);
  }));
});
