/** @import { Browser, Page } from "playwright-core" */
/** @import { PongGame } from "../../types/element.js" */

import { launchChromium } from "../lib/browsers.js";
import { serve } from "../lib/serve.js";
import { median } from "./median.js";

/** The baseline's own time varies by half from one pair to the next. */
const PAIRS = 9;
/** Milliseconds. The wait before a measurement covers the serve and the compiler's warm-up. */
const [WARM_UP, MEASURED] = [1500, 2500];
const BASELINE = new URL("baseline.html", import.meta.url).href;
const OVERLAYS = "mode=power&debug=predictions,footprints,stats";
/** The inspector adds work, but makes the court smaller. */
const HEAVY = {
  "vision v vision": `left=vision&right=vision&${OVERLAYS}`,
  "vision v vision, and the inspector": `left=vision&right=vision&${OVERLAYS},inspector`,
  "vision v champion": `left=vision&right=champion&${OVERLAYS}`,
};

/**
 * @template T
 * @param {Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<T>} measure
 */
async function whilePlaying(browser, url, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(url);
  // A real click, so that sound is on.
  if (url !== BASELINE) await page.locator(".start .primary").click();
  await page.waitForTimeout(WARM_UP);
  const result = await measure(page);
  await page.close();
  return result;
}

/**
 * Milliseconds in each second: of the main thread's tasks by the clock, and of that thread's CPU.
 * @param {Page} page
 */
async function busyTime(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await page.waitForTimeout(MEASURED);
  const after = await read();
  return ["TaskDuration", "ThreadTime"].map(
    (name) => (1000 * (after[name] - before[name])) / (after.Timestamp - before.Timestamp),
  );
}

/**
 * Milliseconds: the main thread's longest task by the clock, and the most CPU that any took.
 * @param {Page} page
 */
async function longestTask(page) {
  const browser = /** @type {Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await page.waitForTimeout(MEASURED);
  /** @type {{ name: string, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThreads = events.filter(({ args }) => args.name === "CrRendererMain").map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && mainThreads.includes(tid));
  return [tasks.map(({ dur = 0 }) => dur), tasks.map(({ tdur = 0 }) => tdur)].map((times) => Math.max(...times) / 1000);
}

/**
 * Alternates the baseline with the game. Gives the medians by the clock, then by CPU.
 * @param {Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<number[]>} measure
 */
async function againstBaseline(browser, url, measure) {
  /** @type {number[][][]} */
  const pairs = [];
  while (pairs.length < PAIRS)
    pairs.push([await whilePlaying(browser, BASELINE, measure), await whilePlaying(browser, url, measure)]);
  return [0, 1].map((kind) => ({
    baseline: median(pairs.map(([baseline]) => baseline[kind])).toFixed(1),
    game: median(pairs.map(([, game]) => game[kind])).toFixed(1),
    ratio: median(pairs.map(([baseline, game]) => game[kind] / baseline[kind])).toFixed(2),
  }));
}

/** @type {(browser: Browser, url: string) => Promise<string>} */
async function busyFigure(browser, url) {
  const [clock, cpu] = await againstBaseline(browser, url, busyTime);
  return `${clock.ratio} × (${clock.game} ms/s, baseline ${clock.baseline}); CPU ${cpu.ratio} ×`;
}

/** @type {(browser: Browser, url: string) => Promise<string>} */
async function longestFigure(browser, url) {
  const [clock, cpu] = await againstBaseline(browser, url, longestTask);
  return `${clock.game} ms (baseline ${clock.baseline}); CPU ${cpu.game} ms`;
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

export async function benchPage() {
  const [{ server, url }, browser] = await Promise.all([serve(0), launchChromium()]);
  const classic = `${url}?seed=1`;
  const rows = [["Main thread, classic", await busyFigure(browser, classic), "≤ 0.9 ×"]];
  for (const [name, query] of Object.entries(HEAVY)) {
    const heavy = `${classic}&${query}`;
    rows.push([`Power, overlays on, ${name}`, await busyFigure(browser, heavy), "≤ 2 ×"]);
    rows.push(["Its longest task", await longestFigure(browser, heavy), "≤ 16 ms"]);
  }
  rows.push(
    [
      "Frames and timers in a paused second",
      `${await whilePlaying(browser, classic, (page) => page.evaluate(callsWhilePaused))}`,
      "0",
    ],
    [
      "Frames from a key press to a moved paddle",
      `${await whilePlaying(browser, classic, (page) => page.evaluate(framesToMove))}`,
      "1",
    ],
  );
  await browser.close();
  server.close();
  return rows;
}
