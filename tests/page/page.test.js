import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

const samples = Object.fromEntries(
  ['cave', 'armies'].map((game) => [game, fileURLToPath(new URL(`../../data/${game}.txt`, import.meta.url))]));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'skirmish-page-'));
let browser;

function findChromium() {
  const found = process.env.PATH.split(path.delimiter)
    .flatMap((directory) => ['chromium', 'chromium-browser'].map((name) => path.join(directory, name)))
    .find((file) => fs.existsSync(file));
  return found ?? assert.fail('chromium is not on the PATH');
}

const skirmish = (...words) =>
  spawnSync(process.env.SKIRMISH ?? assert.fail('set SKIRMISH to the program'), words, { encoding: 'utf8', timeout: 60_000 });

function written(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

const group = (units, hitPoints, damage, initiative, type = 'fire') =>
  `${units} units each with ${hitPoints} hit points with an attack that does ${damage} ${type} damage at initiative ${initiative}\n`;

/** Makes a page and hands it to `check`; any console message or further request fails the test. */
async function visit(input, { options = [], hash = '', ...settings }, check) {
  const output = path.join(folder, 'battle.html');
  const { status, stderr } = skirmish('replay', input, '-o', output, ...options);
  assert.equal(status, 0, stderr);
  assert.ok(fs.statSync(output).size < 1_000_000);
  const page = await browser.newPage({ reducedMotion: 'reduce', ...settings });
  const url = pathToFileURL(output).href;
  const complaints = [];
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('request', (request) => request.url().startsWith(url) || complaints.push(request.url()));
  try {
    await page.goto(url + hash);
    await check(page, stderr);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}

const clock = async (page) => `${await page.textContent('#round')} ${await page.textContent('#turn')}`;
const digits = (text) => text.replaceAll(',', '');
const score = async (page) => (await page.locator('#score b').allTextContents()).map((text) => Number(digits(text)));

async function afterKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return clock(page);
}

/** The page rebuilds its last state from events, while the verdict comes straight from the engine. */
async function assertEndsAsTheEngineSays(page) {
  await page.keyboard.press('End');
  const left = /with (\d+) /.exec(await page.textContent('#verdict'));
  if (left) assert.deepEqual((await score(page)).sort((a, b) => a - b), [0, Number(left[1])]);
}

describe('the replay page', () => {
  before(async () => {
    const args = ['--disable-background-networking', '--disable-component-update'];
    browser = await chromium.launch({ executablePath: findChromium(), args });
  });

  after(async () => {
    await browser?.close();
    fs.rmSync(folder, { recursive: true });
  });

  for (const [game, sample] of Object.entries(samples)) {
    test(`${game}: steps by round and by turn, either way`, () => visit(sample, {}, async (page, stderr) => {
      assert.equal(stderr, '');
      assert.match(await afterKeys(page, 'ArrowLeft', 'ArrowUp'), /^Round 0 of/);
      assert.match(await afterKeys(page, 'ArrowRight', 'ArrowRight', 'ArrowLeft'), /^Round 1 of/);
      assert.match(await afterKeys(page, 'ArrowDown', 'ArrowDown'), /^Round 2 turn 2 of/);
      assert.match(await afterKeys(page, 'ArrowUp', 'ArrowUp', 'ArrowUp'), /^Round 1 turn (\d+) of \1$/);
      await page.click('#turn-on');
      await page.click('#round-on');
      assert.match(await clock(page), /^Round 2 of/);
      assert.match(await afterKeys(page, 'End'), /^Round (\d+) of \1$/);
      assert.match(await afterKeys(page, 'Home'), /^Round 0 of/);
    }));

    test(`${game}: plays, pauses and scrubs`, () => visit(sample, {}, async (page) => {
      await page.click('#play');
      await page.waitForFunction(() => document.getElementById('scrub').value > 1);
      await page.keyboard.press('Space');
      assert.equal(await page.getAttribute('#play', 'aria-pressed'), 'false');
      await page.fill('#scrub', '17');
      assert.match(await clock(page), /^Round 17 of/);
      await page.waitForURL(/#battle=1&round=17$/);
      await page.click('#strength svg', { position: { x: 1, y: 50 } });
      assert.match(await clock(page), /^Round [01] of/);
    }));

    test(`${game}: both battles end with the answers of solve`, () => visit(sample, {}, async (page) => {
      for (const part of ['1', '2']) {
        await page.click(`#battle-${part}`);
        await assertEndsAsTheEngineSays(page);
        assert.match(skirmish('solve', sample, '--part', part).stdout, new RegExp(`\\b${await page.textContent('.result b')}\\b`));
      }
      assert.match(await page.textContent('#sweep'), /least win: \d+/);
    }));

    test(`${game}: a link opens at its moment, and a bad one at the start`, () =>
      visit(sample, { hash: '#battle=2&round=7&turn=3' }, async (page) => {
        assert.match(await clock(page), /^Round 7 turn 3 of/);
        assert.equal(await page.getAttribute('#battle-2', 'aria-pressed'), 'true');
        await page.evaluate(() => { location.hash = '#battle=x&round=-4&turn=none'; });
        await page.waitForSelector('#battle-1[aria-pressed=true]');
        assert.match(await clock(page), /^Round 0 of/);
      }));

    test(`${game}: fits a phone, light or dark`, () =>
      visit(sample, { viewport: { width: 340, height: 640 }, colorScheme: 'dark', hash: '#round=9&turn=2' }, async (page) => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
        const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
        const dark = await background();
        await page.click('#theme');
        assert.notEqual(await background(), dark);
      }));
  }

  test('a click on a unit explains it on the map, and follows it', () =>
    visit(written('corner.txt', '######\n#E...#\n#....#\n#..G.#\n######\n'), {}, async (page) => {
      await page.click('.unit.side0');
      assert.match(await page.textContent('#why'), /Elf at 1,1.*3,2 and 2,3, 3 steps away.*3,2: a tie, broken by reading order.*To 2,1/);
      const tiles = ['in-range', 'nearest', 'chosen'].map((kind) => page.locator(`.tile.${kind}`).count());
      assert.deepEqual(await Promise.all(tiles), [3, 2, 1]);
      await page.keyboard.press('ArrowRight');
      assert.match(await page.textContent('#why'), /Elf at 2,1/);
      await page.keyboard.press('Escape');
      assert.equal(await page.locator('.tile').count(), 0);
    }));

  test('a click on a group shows the numbers that explain prints', () =>
    visit(samples.armies, { options: ['--boost', '7'], hash: '#round=9' }, async (page) => {
      assert.equal(await page.getAttribute('#battle-custom', 'aria-pressed'), 'true');
      assert.ok((await page.locator('.arrow').count()) > 5);
      await page.locator('.group.side0').nth(3).click();
      const explained = skirmish('explain', samples.armies, '--boost', '7', '--round', '10').stdout;
      const rows = await page.locator('#why tbody tr').all();
      assert.equal(rows.length, 10);
      for (const row of rows) {
        const [name, , ...numbers] = await row.locator('td').allTextContents();
        assert.match(explained, new RegExp([name.toLowerCase(), ...numbers.map(digits)].join(' +')));
      }
    }));

  test('it opens on the chosen part, and names a mistake', () =>
    visit(samples.cave, { options: ['--part', '2', '--mistake', 'clockwise-step'] }, async (page) => {
      assert.equal(await page.getAttribute('#battle-2', 'aria-pressed'), 'true');
      assert.match(await page.textContent('#notes'), /with the mistake clockwise-step/);
      await assertEndsAsTheEngineSays(page);
    }));

  test('a choice that a mistake made is not put down to the rule', () => {
    const input = written('tough.txt', `Immune System:\n${group(1, 50, 5, 2)}\nInfection:\n${group(9, 9, 9, 1)}`);
    return visit(input, { options: ['--mistake', 'must-kill-to-target'] }, async (page) => {
      await page.click('.group.side0');
      const text = await page.textContent('body > :not(script):has(.overruled)');
      assert.match(text, /every free group is ruled out.*Overruled here: eligible targets/s);
      assert.doesNotMatch(text, /it can damage no group/);
    });
  });

  test('hostile names stay text', () => {
    const name = '<img src=x onerror=alert(1)><!--<script>.txt';
    const type = '</script><img/src=x>';
    const model = skirmish('parse', '--json', written('plain.txt', `Immune System:\n${group(9, 9, 9, 2, 'zap')}\nInfection:\n${group(9, 9, 9, 1)}`));
    return visit(written(name, model.stdout.replace('zap', type)), {}, async (page) => {
      await page.click('.group.side0');
      assert.equal(await page.textContent('h1'), name);
      assert.ok((await page.textContent('#why')).includes(type));
      assert.equal(await page.locator('img').count(), 0);
    });
  });

  test('a long battle is thinned, and says so', () => {
    const input = written('long.txt', `Immune System:\n${group(1, 1e9, 1, 2)}\nInfection:\n${group(100_000, 1, 1, 1)}`);
    return visit(input, { hash: '#round=50000' }, async (page, stderr) => {
      assert.match(stderr, /Part 1 is thinned to one round in \d+/);
      assert.match(await page.textContent('#notes'), /Part 1 is thinned to one round in \d+/);
      assert.match(await clock(page), /^Round 50\d{3} of 100000$/);
      await page.click('.group.side1');
      await assertEndsAsTheEngineSays(page);
    });
  });

  test('a stalemate has no part 2, and says so', () =>
    visit(written('apart.txt', '#####\n#E#G#\n#####\n'), { hash: '#round=9' }, async (page, stderr) => {
      assert.match(stderr, /part 2 is left out/);
      assert.equal(await page.locator('#battles button').count(), 1);
      assert.match(await page.textContent('.result'), /No answer.*Stalemate/);
    }));

  test('a refusal leaves files as they were', () => {
    const cave = '####\n#EG#\n####\n';
    const file = written('precious.html', cave);
    assert.match(skirmish('replay', file, '-o', file).stderr, /overwrite the input/);
    assert.equal(skirmish('replay', written('bad.txt', 'nonsense'), '-o', file).status, 2);
    assert.equal(fs.readFileSync(file, 'utf8'), cave);
    assert.match(skirmish('replay', file, '-o', path.join(folder, 'battle.png')).stderr, /\.html or \.gif/);
    assert.equal(skirmish('replay', file, '-o', path.join(folder, 'LOUD.GIF')).status, 0);
  });
});
