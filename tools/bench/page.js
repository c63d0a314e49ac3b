/** @import { Browser, Page } from "playwright-core" */
/** @import { PongGame } from "../../types/element.js" */

import { median } from "./measure.js";

const PAIRS = 7;
/** In milliseconds. The wait before a measurement covers the serve and the compiler's warm-up. */
const [WARM_UP, MEASURED] = [1500, 3000];
const BASELINE = new URL("baseline.html", import.meta.url).href;

/** @type {(browser: Browser, url: string, measure: (page: Page) => Promise<number>) => Promise<number>} */
async function whilePlaying(browser, url, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url);
  // A real click, so that sound is on.
  if (url !== BASELINE) await page.locator(".start .primary").click();
  await page.waitForTimeout(WARM_UP);
  return measure(page).finally(() => page.close());
}

/** The CPU time of every process of the browser, in pairs with the baseline's. @type {(browser: Browser, url: string) => Promise<string>} */
async function browserCpu(browser, url) {
  const session = await browser.newBrowserCDPSession();
  const total = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  /** @param {Page} page */
  const measure = async (page) => {
    const before = await total();
    await page.waitForTimeout(MEASURED);
    return (1e6 * ((await total()) - before)) / MEASURED;
  };
  const pairs = [];
  while (pairs.length < PAIRS)
    pairs.push([await whilePlaying(browser, BASELINE, measure), await whilePlaying(browser, url, measure)]);
  const ratio = median(pairs.map(([baseline, game]) => game / baseline));
  return `${ratio.toFixed(2)} × (${median(pairs.map(([, game]) => game)).toFixed(0)} ms/s)`;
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

/** @type {(browser: Browser, url: string) => Promise<Record<string, string | number>>} */
export async function benchPage(browser, url) {
  const [classic, power] = [`${url}?seed=1`, `${url}?seed=1&mode=power&left=tactician&debug=predictions`];
  const count = (/** @type {() => Promise<number>} */ script) =>
    whilePlaying(browser, classic, (page) => page.evaluate(script));
  return {
    "CPU of the whole browser, classic": await browserCpu(browser, classic),
    "The same in power, with the overlay": await browserCpu(browser, power),
    "Frames and timers in a paused second": await count(callsWhilePaused),
    "Frames from a key press to a moved paddle": await count(framesToMove),
  };
}
