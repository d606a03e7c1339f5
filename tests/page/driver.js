// What the tests of both pages share: the program, the browsers, and ways to look at a page.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, describe } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import axe from 'axe-core';
import puppeteer from 'puppeteer-core';

export const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const read = (file) => fs.readFileSync(file, 'utf8');
export const samples = { cave: inRepository('data/cave.txt'), armies: inRepository('data/armies.txt') };
export const phone = { width: 340, height: 640 };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'skirmish-page-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

export const skirmish = (...words) =>
  spawnSync(process.env.SKIRMISH ?? inRepository('build/release/skirmish'), words, { encoding: 'utf8', timeout: 60_000 });

export function written(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

export const group = (units, hitPoints, damage, initiative, type = 'fire') =>
  `${units} units each with ${hitPoints} hit points with an attack that does ${damage} ${type} damage at initiative ${initiative}\n`;

function onPath(...names) {
  const files = process.env.PATH.split(path.delimiter).flatMap((directory) => names.map((name) => path.join(directory, name)));
  return files.find((file) => fs.existsSync(file)) ?? assert.fail(`${names[0]} is not on the PATH`);
}

/** Neither browser can look up a host. */
export const launchers = {
  chromium: () => puppeteer.launch({
    executablePath: onPath('chromium', 'chromium-browser'),
    args: ['--no-sandbox', '--force-prefers-reduced-motion', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  }),
  firefox: () => puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'network.dns.disabled': true },
  }),
};

/** A page as its user meets it. */
export class Tab {
  constructor(page) {
    this.page = page;
  }

  texts = (selector) => this.page.$$eval(selector, (all) => all.map((each) => each.textContent));
  count = async (selector) => (await this.texts(selector)).length;
  attribute = (selector, name) => this.page.$eval(selector, (element, name) => element.getAttribute(name), name);
  until = (condition, ...values) => this.page.waitForFunction(condition, { timeout: 90_000, polling: 20 }, ...values);

  async text(selector) {
    await this.until((selector) => document.querySelector(selector), selector);
    return (await this.texts(selector))[0];
  }

  /** Once the work for an output has ended. */
  async output(id) {
    await this.text(`#${id}:not([data-busy])`);
    return this.text(`#${id}`);
  }

  async click(selector) {
    await this.text(selector);
    await this.page.click(selector);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** As a paste would. */
  fill(selector, value) {
    return this.page.$eval(selector, (field, value) => {
      field.value = value;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
    }, value);
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () =>
      (await globalThis.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
    assert.deepEqual(faults, []);
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
  }
}

/** Declares a suite once for each browser. Its `open` fails on an uncaught error, or a request to a host. */
export function inEachBrowser(title, suite) {
  for (const [name, launch] of Object.entries(launchers)) {
    describe(`${title}, in ${name}`, () => {
      let browser;
      before(async () => { browser = await launch(); });
      after(() => browser?.close());
      suite(async (file, { hash = '', viewport = { width: 1280, height: 900 } }, check) => {
        const context = await browser.createBrowserContext();
        const page = await context.newPage();
        const address = file.startsWith('http:') ? file : pathToFileURL(file).href;
        const complaints = [];
        // Firefox also tells of each request that the page's policy has stopped.
        page.on('pageerror', ({ message }) => message.includes('(connect-src)') || complaints.push(message));
        page.on('request', (request) => {
          if (/^(http|ws)/.test(request.url()) && new URL(request.url()).origin !== new URL(address).origin) complaints.push(request.url());
        });
        try {
          await page.setViewport(viewport);
          await page.goto(address + hash);
          await check(new Tab(page));
          assert.deepEqual(complaints, []);
        } finally {
          await context.close();
        }
      });
    });
  }
}
