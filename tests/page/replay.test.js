import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { desk, folder, group, inEachBrowser, inOneBrowser, phone, read, samples, skirmish, written } from './driver.js';

const clock = async (tab) => `${await tab.text('#round')} ${await tab.text('#turn')}`;
const digits = (text) => text.replaceAll(',', '');
const isPressed = async (tab, selector) => (await tab.attribute(selector, 'aria-pressed')) === 'true';

async function afterKeys(tab, ...keys) {
  await tab.press(...keys);
  return clock(tab);
}

/** The page rebuilds its last state from events, while the verdict comes straight from the engine. */
async function assertEndsAsTheEngineSays(tab) {
  await tab.press('End');
  const left = /with (\d+) /.exec(await tab.text('#verdict'));
  const score = (await tab.texts('#score b')).map((text) => Number(digits(text)));
  if (left) assert.deepEqual(score.sort((a, b) => a - b), [0, Number(left[1])]);
}

const replays = new Map();

/** Writes the page of an input, once for all browsers, and opens it. */
function visitReplay(open, input, { options = [], ...settings }, check) {
  const key = [input, ...options].join(' ');
  if (!replays.has(key)) {
    const output = path.join(folder, `battle${replays.size}.html`);
    const { status, stderr } = skirmish('replay', input, '-o', output, ...options);
    assert.equal(status, 0, stderr);
    assert.ok(fs.statSync(output).size < 1_000_000);
    replays.set(key, { output, stderr });
  }
  const { output, stderr } = replays.get(key);
  return open(output, settings, async (tab) => {
    await tab.text('#score b'); // The player is drawn some time after the page has loaded.
    await check(tab, stderr);
  });
}

inEachBrowser('the player', (open) => {
  const visit = visitReplay.bind(null, open);

  for (const [size, viewport] of Object.entries({ desk, phone })) {
    test(`at ${size} size, a picked unit is in view with its explanation, and the controls hold still`, () =>
      visit(samples.cave, { viewport, hash: '#round=1' }, async (tab) => {
        const lowest = `.unit[data-actor="${await tab.attribute('.unit:last-child', 'data-actor')}"]`;
        await tab.click(lowest);
        await tab.assertInView(lowest, '#why h2', '#turn-on', '#close-turn');
        const place = await tab.box('#turn-on');
        for (const control of ['#turn-on', '#turn-on', '#close-turn']) {
          await tab.click(control);
          assert.deepEqual(await tab.box('#turn-on'), place);
        }
        assert.match(await clock(tab), /^Round \d of/);
        await tab.press('End');
        await tab.assertInView('.result');
      }));

    test(`at ${size} size, a picked group is in view with its target, and nothing covers the least win`, () =>
      visit(samples.armies, { viewport, hash: '#round=1' }, async (tab) => {
        await tab.click('.armies > div:last-child .group:last-child');
        await tab.assertInView('.group.acting', '#why .picked', '#turn-on');
        await tab.evaluate(() => scrollTo(0, document.body.scrollHeight));
        await tab.assertInView('.least-win');
      }));
  }

  test('keys belong to the player, but for those of the focused control', () => visit(samples.cave, {}, async (tab) => {
    await tab.focus('#speed');
    assert.match(await afterKeys(tab, 'ArrowRight'), /^Round 1 of/);
    await tab.focus('#round-on');
    assert.match(await afterKeys(tab, ' '), /^Round 2 of/);
    assert.ok(!(await isPressed(tab, '#play')));
  }));
});

inOneBrowser('the replay page', (open) => {
  const visit = visitReplay.bind(null, open);

  for (const [game, sample] of Object.entries(samples)) {
    test(`${game}: steps by round and by turn, either way`, () => visit(sample, {}, async (tab, stderr) => {
      assert.equal(stderr, '');
      assert.match(await afterKeys(tab, 'ArrowLeft', 'ArrowUp'), /^Start of/);
      assert.match(await afterKeys(tab, 'ArrowRight', 'ArrowRight', 'ArrowLeft'), /^Round 1 of/);
      assert.match(await afterKeys(tab, 'ArrowDown', 'ArrowDown'), /^Round 2 turn 2 of/);
      assert.match(await afterKeys(tab, 'ArrowUp', 'ArrowUp', 'ArrowUp'), /^Round 1 turn (\d+) of \1$/);
      await tab.click('#turn-on');
      await tab.click('#round-on');
      assert.match(await clock(tab), /^Round 2 of/);
      assert.match(await afterKeys(tab, 'End'), /^Round (\d+) of \1$/);
      assert.match(await afterKeys(tab, 'Home'), /^Start of/);
    }));

    test(`${game}: plays with its address up to date, pauses and scrubs`, () => visit(sample, {}, async (tab) => {
      await tab.click('#play');
      await tab.until(() => /round=[1-9]/.test(location.hash));
      assert.ok(await isPressed(tab, '#play'));
      await tab.press(' ');
      assert.ok(!(await isPressed(tab, '#play')));
      await tab.fill('#scrub', '17');
      await tab.click('#battle-1');
      assert.match(await clock(tab), /^Round 17 of/);
      await tab.until(() => location.hash === '#battle=1&round=17');
      await tab.click('#strength svg');
      assert.doesNotMatch(await clock(tab), /^Round 17 of/);
    }));

    for (const options of [[], ['--mistake', { cave: 'clockwise-step', armies: 'must-kill-to-target' }[game]]]) {
      test(`${game}: both battles end with the answers of solve ${options.join(' ')}`, () => visit(sample, { options }, async (tab) => {
        for (const part of ['1', '2']) {
          await tab.click(`#battle-${part}`);
          await assertEndsAsTheEngineSays(tab);
          const solution = JSON.parse(skirmish('solve', sample, '--json', ...options).stdout);
          assert.equal(await tab.text('.result b'), String(solution[`part${part}`].answer));
        }
        assert.match(await tab.text('#sweep'), /least win: \d+/);
      }));
    }

    test(`${game}: a link opens at its moment, and a bad one at the start`, () =>
      visit(sample, { hash: '#battle=2&round=7&turn=3' }, async (tab) => {
        assert.match(await clock(tab), /^Round 7 turn 3 of/);
        assert.ok(await isPressed(tab, '#battle-2'));
        await tab.evaluate(() => { location.hash = '#battle=x&round=-4&turn=none'; });
        await tab.text('#battle-1[aria-pressed=true]');
        assert.match(await clock(tab), /^Start of/);
      }));

    test(`${game}: all is accessible in both themes`, () =>
      visit(sample, { viewport: phone, hash: '#round=9&turn=2' }, async (tab) => {
        const background = () => tab.evaluate(() => getComputedStyle(document.body).backgroundColor);
        const light = await background();
        await tab.assertAccessible();
        await tab.click('#theme');
        assert.notEqual(await background(), light);
        await tab.assertAccessible();
      }));
  }

  test('a click on a unit explains the round on screen, and a link goes on following it', () =>
    visit(written('corner.txt', '######\n#E...#\n#....#\n#..G.#\n######\n'), { hash: '#round=1' }, async (tab) => {
      await tab.click('.unit.side0');
      assert.match(await clock(tab), /^Round 1 turn 1/);
      assert.match(await tab.text('#why'), /Elf at 1,1.*3,2 and 2,3, 3 steps away.*3,2: a tie, broken by reading order.*To 2,1/);
      assert.deepEqual(await Promise.all(['in-range', 'nearest', 'chosen'].map((kind) => tab.count(`.tile.${kind}`))), [3, 2, 1]);
      await tab.until(() => location.hash.includes('follow'));
      await tab.page.reload();
      await tab.press('ArrowRight');
      assert.match(await tab.text('#why'), /Elf at 2,1/);
      await tab.press('Escape');
      assert.equal(await tab.count('.tile'), 0);
    }));

  test('a click on a group shows the numbers that explain prints for the round on screen', () =>
    visit(samples.armies, { options: ['--boost', '7'], hash: '#round=10' }, async (tab) => {
      assert.ok(await isPressed(tab, '#battle-custom'));
      assert.ok((await tab.count('.arrow')) > 5);
      await tab.click('.group.side0:nth-child(4)');
      const explained = skirmish('explain', samples.armies, '--boost', '7', '--round', '10').stdout;
      const rows = await tab.page.$$eval('#why tbody tr', (all) => all.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)));
      assert.equal(rows.length, 10);
      for (const [name, , ...numbers] of rows) assert.match(explained, new RegExp([name.toLowerCase(), ...numbers.map(digits)].join(' +')));
    }));

  test('playing to the end while following a unit gives the answer', () =>
    visit(written('duel.txt', '####\n#EG#\n####\n'), { hash: '#round=65' }, async (tab) => {
      await tab.click('.unit.side0');
      await tab.click('#play');
      assert.equal(await tab.text('.result b'), '134');
    }));

  test('it opens on the chosen part, and tells a mistake from the truth', () =>
    visit(samples.cave, { options: ['--part', '2', '--mistake', 'clockwise-step'] }, async (tab) => {
      assert.ok(await isPressed(tab, '#battle-2'));
      assert.match(await tab.text('#notes'), /with the mistake clockwise-step/);
      assert.match(await tab.text('#sweep .caption'), /^Fought with the mistake clockwise-step, the least/);
    }));

  test('a choice that a mistake made is not put down to the rule', () => {
    const input = written('tough.txt', `Immune System:\n${group(1, 50, 5, 2)}\nInfection:\n${group(9, 9, 9, 1)}`);
    return visit(input, { options: ['--mistake', 'must-kill-to-target'] }, async (tab) => {
      await tab.click('.group.side0');
      assert.match(await tab.text('#why'), /every free group is ruled out.*Overruled here: eligible targets/s);
      assert.doesNotMatch(await tab.text('#why'), /it can damage no group/);
    });
  });

  test('hostile names stay text', () => {
    const name = '<img src=x onerror=alert(1)><!--<script>.txt';
    const type = '</script><img/src=x>';
    const model = skirmish('parse', '--json', written('plain.txt', `Immune System:\n${group(9, 9, 9, 2, 'zap')}\nInfection:\n${group(9, 9, 9, 1)}`));
    return visit(written(name, model.stdout.replace('zap', type)), {}, async (tab) => {
      await tab.click('.group.side0');
      assert.equal(await tab.text('h1'), name);
      assert.ok((await tab.text('#why')).includes(type));
      assert.equal(await tab.count('img'), 0);
    });
  });

  test('a long battle is thinned, and says so', () => {
    const input = written('long.txt', `Immune System:\n${group(1, 1e9, 1, 2)}\nInfection:\n${group(100_000, 1, 1, 1)}`);
    return visit(input, { hash: '#round=50000' }, async (tab, stderr) => {
      assert.match(stderr, /Part 1 is thinned to one round in \d+/);
      assert.match(await tab.text('#notes'), /Part 1 is thinned to one round in \d+/);
      assert.match(await clock(tab), /^Round (49|50)\d{3} of 100000$/);
      await tab.click('.group.side1');
      await assertEndsAsTheEngineSays(tab);
    });
  });

  test('a stalemate has no part 2, and says so', () =>
    visit(written('apart.txt', '#####\n#E#G#\n#####\n'), { hash: '#round=9' }, async (tab, stderr) => {
      assert.match(stderr, /part 2 is left out/);
      assert.equal(await tab.count('#battles button'), 1);
      assert.match(await tab.text('.result'), /No answer.*Stalemate/);
    }));
});

test('a refusal leaves files as they were', () => {
  const cave = '####\n#EG#\n####\n';
  const file = written('precious.html', cave);
  assert.match(skirmish('replay', file, '-o', file).stderr, /overwrite the input/);
  assert.equal(skirmish('replay', written('bad.txt', 'nonsense'), '-o', file).status, 2);
  assert.equal(read(file), cave);
  assert.match(skirmish('replay', file, '-o', path.join(folder, 'battle.png')).stderr, /\.html or \.gif/);
  assert.equal(skirmish('replay', file, '-o', path.join(folder, 'LOUD.GIF')).status, 0);
});
