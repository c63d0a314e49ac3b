/** @import { Browser, Page } from "playwright-core" */
/** @import { PongGame } from "../../types/element.js" */

import { median } from "./measure.js";

/** In milliseconds. The wait before a measurement covers the serve and the compiler's warm-up. */
const WARM_UP = 1500;
const MEASURED = 2000;
const BASELINE = new URL("baseline.html", import.meta.url).href;

/** @type {<T>(browser: Browser, url: string, measure: (page: Page) => Promise<T>) => Promise<T>} */
async function whilePlaying(browser, url, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url);
  // A real click, so that sound is on.
  if (!url.startsWith(BASELINE)) await page.locator(".start .primary").click();
  await page.waitForTimeout(WARM_UP);
  return measure(page).finally(() => page.close());
}

/** The milliseconds of CPU that every process of the browser uses in a second. @type {(browser: Browser, page: Page) => Promise<number>} */
async function cpu(browser, page) {
  const session = await browser.newBrowserCDPSession();
  const total = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const before = await total();
  await page.waitForTimeout(MEASURED);
  return (1e6 * ((await total()) - before)) / MEASURED;
}

/** In pairs with the baseline, on a canvas of the game's size. @type {(browser: Browser, url: string, runs: number) => Promise<string>} */
async function cpuOverBaseline(browser, url, runs) {
  const pairs = [];
  while (pairs.length < runs) {
    const { size, game } = await whilePlaying(browser, url, async (page) => ({
      size: await page
        .locator(".court canvas")
        .evaluate((it) => `${it.getAttribute("width")}x${it.getAttribute("height")}`),
      game: await cpu(browser, page),
    }));
    pairs.push([game, await whilePlaying(browser, `${BASELINE}?${size}`, (page) => cpu(browser, page))]);
  }
  const ratio = median(pairs.map(([game, baseline]) => game / baseline));
  return `${ratio.toFixed(2)} × (${median(pairs.map(([game]) => game)).toFixed(0)} ms/s)`;
}

/** Runs in the page. */
async function framesToMove() {
  const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
  await new Promise(requestAnimationFrame);
  const y = game.state?.paddles.left.y;
  game.dispatchEvent(new KeyboardEvent("keydown", { code: Number(y) > 240 ? "KeyW" : "KeyS", bubbles: true }));
  let frames = 0;
  for (; game.state?.paddles.left.y === y; frames++) await new Promise(requestAnimationFrame);
  return frames;
}

/** Runs in the page. */
async function callsWhilePaused() {
  document.querySelector("pong-game")?.pause();
  const second = new Promise((resolve) => setTimeout(resolve, 1000));
  let calls = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) Reflect.set(window, name, () => calls++);
  await second;
  return calls;
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string | number>>} */
export async function benchPage(browser, url, runs) {
  const classic = `${url}?seed=1`;
  const power = `${url}?seed=1&mode=power&left=tactician&debug=predictions`;
  const count = (/** @type {() => Promise<number>} */ script) =>
    whilePlaying(browser, classic, (page) => page.evaluate(script));
  return {
    "CPU of the whole browser, classic": await cpuOverBaseline(browser, classic, runs),
    "The same in power, with the overlay": await cpuOverBaseline(browser, power, runs),
    "Frames and timers in a paused second": await count(callsWhilePaused),
    "Frames from a key press to a moved paddle": await count(framesToMove),
  };
}
