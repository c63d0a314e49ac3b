// One Chromium for each test file, and a fresh context for each test. Any console output or
// uncaught error fails the test.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after } from "node:test";
import { findHeadlessShell, launchChromium } from "../../tools/lib/browsers.js";
import { installManualClock, installWaits } from "./clock.js";
import { startServer } from "./server.js";
import { hideStalls } from "./stalls.js";

/** How long a test waits for anything. A shorter wait makes a failing test quicker to work on. */
const TIMEOUT_MS = Number(process.env.TEST_TIMEOUT_MS ?? 45_000);

export const server = await startServer();
const sharedBrowser = await launchChromium(findHeadlessShell());
after(async () => {
  await sharedBrowser.close();
  server.close();
});

export const EMBED = '<script src="/dist/pong-embed.js"></script>';
const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});

/** Runs in the page before any of its scripts. */
function instrument() {
  window.scheduled = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const real = window[name].bind(window);
    window[name] = (...args) => {
      if (/\/dist\//.test(new Error().stack)) window.scheduled++;
      return real(...args);
    };
  }
  Object.defineProperty(window, "game", { get: () => document.querySelector("pong-game") });
  window.heard = [];
  for (const type of ["play", "pause", "hit", "point", "ended", "change", "error", "seeked", "stop"]) {
    addEventListener(type, (event) => event instanceof CustomEvent && window.heard.push([type, event.detail]), true);
  }
}

/** Waits in the page, and goes on waiting if the page is replaced. */
export async function until(frame, condition, argument) {
  const expression = `until_(() => (${condition})(${JSON.stringify(argument)}))`;
  try {
    await frame.evaluate(expression);
  } catch (error) {
    if (!/context was destroyed/.test(error.message)) throw error;
    await until(frame, condition, argument);
  }
}

/**
 * `init` runs in the page first, and `before` on the page before it loads. `clock` is "manual",
 * "real", or "steady", which is the real one without its stalls.
 */
export async function visit(t, url, options = {}) {
  const { init, before, noisy, ready = true, clock = "manual", browser = sharedBrowser, ...contextOptions } = options;
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block", ...contextOptions });
  const page = await context.newPage();
  const noise = [];
  page.setDefaultTimeout(TIMEOUT_MS);
  const isExpected = (text) => noisy?.test(text) || text.includes("registration blocked by Playwright");
  page.on("console", (message) => isExpected(message.text()) || noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(noise, []);
  });
  await context.addInitScript(installWaits, TIMEOUT_MS);
  if (clock === "manual") await context.addInitScript(installManualClock);
  if (clock === "steady") await context.addInitScript(hideStalls);
  await context.addInitScript(instrument);
  if (init) await page.addInitScript(init);
  await before?.(page);
  await page.goto(url);
  if (ready) await page.evaluate(() => game.ready);
  return Object.assign(page, {
    until: (condition, argument) => until(page, condition, argument),
    /** Plays until the match pauses or ends. */
    playOn: () => until(page, () => game.paused),
    state: () => page.evaluate(() => game.state),
    isPaused: () => page.evaluate(() => game.paused),
    wait: (frames) => page.evaluate((count) => frames_(count), frames),
    heard: (type) => page.evaluate((type) => heard.filter((event) => event[0] === type).map((event) => event[1]), type),
    button: (name) => page.getByRole("button", { name, exact: true }).first(),
    /** Opens one of the screens behind the title's More. */
    async openMore(name) {
      await page.button("More").click();
      await page.button(name).click();
    },
    /** Presses one of the buttons that the pause and end screens keep behind More. */
    async pressInMenu(name) {
      if (!(await page.locator("[data-screen=match]").count())) await page.button("More").click();
      await page.button(name).click();
    },
    /** Which way a paddle moves over the next few ticks. */
    heading: (side = "left") =>
      page.evaluate(async (side) => {
        const ticks = async (count) => {
          const end = game.state.tick + count;
          await until_(() => game.state.tick >= end || game.paused);
          return game.state.paddles[side].y;
        };
        const from = await ticks(2);
        return Math.sign((await ticks(2)) - from);
      }, side),
    /** Whether the game asks for any frame or timer over the next few frames. */
    isIdle: () =>
      page.evaluate(async () => {
        await frames_(3);
        const before = scheduled;
        await frames_(6);
        return scheduled === before;
      }),
  });
}

export const openSite = (t, query = "", options = {}) => visit(t, `${server.origin}/dist/${query}`, options);
export const openHost = (t, body, options = {}) => visit(t, server.add(body, options.headers), options);

/** The game's page with a match running. */
export async function openMatch(t, query = "", options = {}) {
  const page = await openSite(t, `?seed=1&${query}`, options);
  await page.evaluate(() => game.play());
  return page;
}

export async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const violations = await page.evaluate(async () => (await axe.run()).violations);
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
    [],
  );
}

/** Counts the canvas's pixels of each kind. `skip` is the share of its width to leave out, on the left. */
export const countPixels = (page, skip = 0) =>
  page.evaluate((skip) => {
    const canvas = game.shadowRoot.querySelector("canvas");
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(skip * canvas.width, 0, (1 - skip) * canvas.width, canvas.height);
    const counts = { court: 0, solid: 0, black: 0, white: 0, red: 0, belief: 0, path: 0, other: 0 };
    // The walls, the net, the scores and the two paddles.
    const SOLIDS = [0x414d6b, 0x232c44, 0x5c6a92, 0x5cc8ff, 0xffb454];
    for (let at = 0; at < data.length; at += 4) {
      const r = data[at];
      const g = data[at + 1];
      const b = data[at + 2];
      const rgb = (r << 16) | (g << 8) | b;
      if (rgb === 0x0e1424) counts.court++;
      else if (SOLIDS.includes(rgb)) counts.solid++;
      else if (rgb === 0 && data[at + 3] === 255) counts.black++;
      else if (rgb === 0xffffff) counts.white++;
      else if (r > 200 && g < 90 && b < 90) counts.red++;
      // The right side's marks are amber, and the true path is a see-through white.
      else if (r > 150 && r > b + 70) counts.belief++;
      else if (r > 140 && r < 180 && Math.abs(b - r - 8) < 6 && g > r) counts.path++;
      else counts.other++;
    }
    return counts;
  }, skip);
