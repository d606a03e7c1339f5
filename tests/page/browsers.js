// Starts each browser. WebKit speaks only WebDriver, so it is given the few of Puppeteer's methods that the tests use.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

function onPath(...names) {
  const files = process.env.PATH.split(path.delimiter).flatMap((directory) => names.map((name) => path.join(directory, name)));
  return files.find((file) => fs.existsSync(file)) ?? assert.fail(`${names[0]} is not on the PATH`);
}

const keys = { ArrowLeft: Key.LEFT, ArrowRight: Key.RIGHT, ArrowUp: Key.UP, ArrowDown: Key.DOWN, Home: Key.HOME, End: Key.END, Escape: Key.ESCAPE };

async function webkitPage(driver, home) {
  await driver.switchTo().window(home);
  await driver.switchTo().newWindow('window');
  const handle = await driver.getWindowHandle();
  const here = (act) => driver.switchTo().window(handle).then(act);
  const evaluate = (code, ...values) => here(() => driver.executeScript(`return (${code})(...arguments)`, ...values));
  let viewport;
  let isClosed = false;
  // Its window cannot be as narrow as a phone, but the page in it can.
  const narrow = () => evaluate((width) => { document.documentElement.style.maxWidth = `${width}px`; }, viewport.width);
  return {
    evaluate,
    on() {},
    isClosed: () => isClosed,
    goto: (address) => here(() => driver.get(address)).then(narrow),
    reload: () => here(() => driver.navigate().refresh()).then(narrow),
    bringToFront: () => here(),
    close: () => here(() => driver.close()).then(() => { isClosed = true; }),
    async click(selector) {
      const point = await evaluate((selector) => {
        const element = document.querySelector(selector);
        element.scrollIntoViewIfNeeded();
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      }, selector);
      await driver.actions().move({ ...point, duration: 0 }).click().perform();
    },
    keyboard: { press: (key) => here(() => driver.actions().sendKeys(keys[key] ?? key).perform()) },
    screenshot: async (options) => fs.writeFileSync(options.path, await here(() => driver.takeScreenshot()), 'base64'),
    async setViewport({ width, height }) {
      viewport = { width, height };
      const frame = await evaluate(() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight }));
      await driver.manage().window().setRect({ width: width + frame.width, height: height + frame.height });
    },
  };
}

async function launchWebkit() {
  const port = await findFreePort('127.0.0.1');
  const server = spawn(onPath('xvfb-run'), ['--auto-servernum', '--server-args=-screen 0 1600x1200x24', onPath('WebKitWebDriver'), `--port=${port}`], {
    detached: true, stdio: 'ignore', env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid);
  process.on('exit', stop);
  await waitForServer(`http://127.0.0.1:${port}`, 60_000);
  const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities({ browserName: 'MiniBrowser' }).build();
  const home = await driver.getWindowHandle();
  return { newPage: () => webkitPage(driver, home), close: () => driver.quit().finally(stop) };
}

/** Chromium and Firefox can look up no host. */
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
  webkit: launchWebkit,
};
