/** @import { Browser, Page } from "playwright-core" */
/** @import { PongGame } from "../../types/element.js" */

import { catalogue } from "../../www/core/catalogue.js";
import { median } from "./measure.js";

/** In milliseconds. The wait before a measurement covers the serve and the compiler's warm-up. */
const WARM_UP = 4000;
const MEASURED = 4000;
const BASELINE = new URL("baseline.html", import.meta.url).href;

/** @type {<T>(browser: Browser, url: string, measure: (page: Page) => Promise<T>) => Promise<T>} */
async function whilePlaying(browser, url, measure) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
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

/** Runs in the page. @param {"key" | "mouse" | "touch"} device */
async function framesToMove(device) {
  const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
  const court = /** @type {Element} */ (game.shadowRoot?.querySelector(".court"));
  const { left, top } = court.getBoundingClientRect();
  /** @type {(type: string, y: number) => void} */
  const point = (type, y) => {
    const place = { clientX: left + 50, clientY: top + y };
    court.dispatchEvent(new PointerEvent(type, { pointerType: device, bubbles: true, composed: true, ...place }));
  };
  await new Promise(requestAnimationFrame);
  const y = game.state?.paddles.left.y;
  if (device === "key") game.dispatchEvent(new KeyboardEvent("keydown", { code: "KeyS", bubbles: true }));
  else if (device === "touch") point("pointerdown", 20);
  else for (const y of [120, 20]) point("pointermove", y);
  let frames = 0;
  for (; game.state?.paddles.left.y === y; frames++) await new Promise(requestAnimationFrame);
  return frames;
}

/** Runs in the page. The share of frames that come over 20 ms after the one before. @param {number} seconds */
async function shareOfLateFrames(seconds) {
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] - times[0] < 1000 * seconds) times.push(await new Promise(requestAnimationFrame));
  const late = times.filter((time, index) => time - times[index - 1] > 20);
  return `${((100 * late.length) / times.length).toFixed(1)} %`;
}

/** @type {(browser: Browser, url: string, seconds: number, slowdown?: number) => Promise<string>} */
const lateFrames = (browser, url, seconds, slowdown = 4) =>
  whilePlaying(browser, url, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return page.evaluate(shareOfLateFrames, seconds);
  });

/** Runs in the page. The frames and timers that are asked for in a second. */
async function callsInASecond() {
  const second = new Promise((resolve) => setTimeout(resolve, 1000));
  let calls = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) Reflect.set(window, name, () => calls++);
  await second;
  return calls;
}

/** Each way to come to rest, with the milliseconds that it takes. @type {[string, number][]} */
const RESTS = [
  ['document.querySelector("pong-game").pause()', 100],
  ['document.querySelector("main").style.marginTop = "200vh"', 500],
  ['document.querySelector("pong-game").stop()', 32_000],
];

/** @type {(browser: Browser, url: string) => Promise<string>} */
async function callsAtRest(browser, url) {
  const counts = [];
  for (const [script, wait] of RESTS) {
    const count = await whilePlaying(browser, url, async (page) => {
      await page.evaluate(script);
      await page.waitForTimeout(wait);
      return page.evaluate(callsInASecond);
    });
    counts.push(count);
  }
  return counts.join(", ");
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string | number>>} */
export async function benchPage(browser, url, runs) {
  const classic = `${url}?seed=1&muted&debug=predictions`;
  const power = `${url}?seed=1&mode=power&left=tactician&points=99&debug=predictions`;
  const seconds = runs > 3 ? 60 : 10;
  const latencies = [];
  for (const device of /** @type {const} */ (["key", "mouse", "touch"])) {
    latencies.push(await whilePlaying(browser, classic, (page) => page.evaluate(framesToMove, device)));
  }
  // On easy, chance has a part in every opponent's play, so its odds take the most rollouts.
  const lateWithOdds = [];
  for (const { name } of catalogue.opponents) {
    const match = `${url}?seed=1&mode=arcade&left=champion&right=${name}&difficulty=easy&points=99&debug=predictions odds`;
    lateWithOdds.push(await lateFrames(browser, match, seconds / 2, 1));
  }
  return {
    "CPU of the whole browser, classic, muted, with the overlay": await cpuOverBaseline(browser, classic, runs),
    "The same in power, with sound, the overlay and the mind": await cpuOverBaseline(browser, power, runs),
    "Frames and timers a second: paused, off screen, resting": await callsAtRest(browser, `${classic}&left=adaptive`),
    "Late frames, slowed 4 ×: the baseline": await lateFrames(browser, `${BASELINE}?800x600`, seconds),
    "Late frames, slowed 4 ×: power": await lateFrames(browser, power, seconds),
    "Late frames with the odds on, against each opponent": lateWithOdds.join(", "),
    "Frames to a moved paddle: key, mouse, finger": latencies.join(", "),
  };
}
