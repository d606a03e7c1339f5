// What the tests of both pages share: the program, the browsers, and ways to look at a page.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';

import axe from 'axe-core';

import { launchers } from './browsers.js';

export const inRepository = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));
export const read = (file) => fs.readFileSync(file, 'utf8');
export const samples = { cave: inRepository('data/cave.txt'), armies: inRepository('data/armies.txt') };
export const desk = { width: 1280, height: 800 };
export const phone = { width: 390, height: 720 };

export const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'skirmish-page-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));

export const skirmish = (...words) =>
  spawnSync(process.env.SKIRMISH ?? inRepository('build/release/skirmish'), words, { encoding: 'utf8', timeout: 60_000, maxBuffer: Infinity });

export function written(name, text) {
  fs.writeFileSync(path.join(folder, name), text);
  return path.join(folder, name);
}

export const group = (units, hitPoints, damage, initiative, type = 'fire') =>
  `${units} units each with ${hitPoints} hit points with an attack that does ${damage} ${type} damage at initiative ${initiative}\n`;

/** A page as its user meets it. */
export class Tab {
  /** `newTab` opens another of the same browser, with the same storage. */
  constructor(page, newTab) {
    this.page = page;
    this.newTab = newTab;
  }

  evaluate = (code, ...values) => this.page.evaluate(code, ...values);
  texts = (selector) => this.evaluate((selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent), selector);
  count = async (selector) => (await this.texts(selector)).length;
  values = (...ids) => this.evaluate((ids) => ids.map((id) => document.getElementById(id).value), ids);

  async until(condition, ...values) {
    const deadline = Date.now() + 90_000;
    while (!(await this.evaluate(condition, ...values))) {
      assert.ok(Date.now() < deadline, `this never came true: ${condition} of ${values}`);
      await sleep(25);
    }
  }

  async text(selector) {
    await this.until((selector) => document.querySelector(selector) !== null, selector);
    return (await this.texts(selector))[0];
  }

  async attribute(selector, name) {
    await this.text(selector);
    return this.evaluate((selector, name) => document.querySelector(selector).getAttribute(name), selector, name);
  }

  /** Waits for an element whose text matches. */
  shows = (selector, pattern) => this.until(
    (selector, source) => [...document.querySelectorAll(selector)].some((each) => new RegExp(source, 's').test(each.textContent)), selector, pattern.source);

  /** Once the work for an output has ended. */
  async output(id) {
    await this.text(`#${id}:not([data-busy])`);
    return this.text(`#${id}`);
  }

  /** The page may draw the element anew just as it is aimed at, as it does with the list of cases. */
  async click(selector) {
    await this.text(selector);
    await this.page.click(selector).catch((error) => {
      if (!error.message.includes('detached')) throw error;
      return this.click(selector);
    });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  focus = (selector) => this.evaluate((selector) => document.querySelector(selector).focus(), selector);

  /** As a paste would. */
  fill = (selector, value) => this.evaluate((selector, value) => {
    const field = document.querySelector(selector);
    field.value = value;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }, selector, value);

  drop = (selector, bytes) => this.evaluate((selector, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped.txt'));
    document.querySelector(selector).dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, selector, [...Buffer.from(bytes)]);

  box = (selector) => this.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

  /** That its top and its foot are on the screen, and that what is seen there belongs to the same card. */
  async assertInView(...selectors) {
    for (const selector of selectors) {
      const hiddenBy = await this.evaluate((selector) => {
        const element = document.querySelector(selector);
        const { left, width, top, bottom } = element.getBoundingClientRect();
        const seen = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
        return seen.filter((each) => !element.closest('#stage, #why, .card').contains(each)).map((each) => (each ? `${each.tagName} ${each.id}` : 'the edge'));
      }, selector);
      assert.deepEqual(hiddenBy, [], `${selector} is hidden`);
    }
  }

  async assertAccessible() {
    if (!(await this.evaluate(() => 'axe' in globalThis))) await this.evaluate(axe.source);
    const faults = await this.evaluate(async () =>
      (await globalThis.axe.run({ resultTypes: ['violations'] })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
    assert.deepEqual(faults, []);
    assert.ok(await this.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
  }
}

/** A new tab is slow to make, so each browser keeps one from test to test. */
const sessions = new Map();
after(() => Promise.all([...sessions.values()].map(({ browser }) => browser.close())));

/** It complains of a request to a host and of an uncaught error, though WebKit tells of neither. */
async function watchedPage(session) {
  const page = await session.browser.newPage();
  // Firefox also tells of each request that the page's policy has stopped.
  page.on('pageerror', ({ message }) => message.includes('(connect-src)') || session.complaints.push(message));
  page.on('request', (request) => /^(http|ws)s?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && session.complaints.push(request.url()));
  return page;
}

/** Opens a file or an address for one test, which finds storage empty. */
async function visitIn(name, file, { hash = '', viewport = desk }, check) {
  if (!sessions.has(name)) sessions.set(name, { browser: await launchers[name](), visits: 0 });
  const session = Object.assign(sessions.get(name), { complaints: [] });
  // A query of its own makes it a new page, whatever the tab has shown.
  const first = `${file.startsWith('http:') ? file : pathToFileURL(file).href}?${++session.visits}`;
  const pages = [];
  async function newTab(address = first) {
    const page = (pages.length === 0 && session.spare) || await watchedPage(session);
    pages.push(page);
    await page.bringToFront();
    await page.setViewport(viewport);
    await page.goto(address);
    return new Tab(page, newTab);
  }
  try {
    await check(await newTab(first + hash));
    assert.deepEqual(session.complaints, []);
  } finally {
    const [spare, ...others] = pages.filter((page) => !page.isClosed());
    for (const page of others) await page.close();
    session.spare = spare;
    await spare?.evaluate(() => {
      Storage.prototype.setItem = () => {};
      for (const storage of [localStorage, sessionStorage]) storage.clear();
    });
  }
}

const suiteIn = (names) => (title, suite) => {
  for (const name of names) describe(`${title}, in ${name}`, () => suite(visitIn.bind(null, name)));
};

/** For whatever depends on the browser: layout, keys, storage, history and workers. */
export const inEachBrowser = suiteIn(Object.keys(launchers));
export const inOneBrowser = suiteIn(['chromium']);
