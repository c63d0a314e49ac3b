// The board, replays by `src` and puzzles, through the element and the page, on small and large inputs.

/** @import { Browser, Page } from "playwright-core" */

import { Game, init } from "pong-wasm/core";
import { catalogue } from "../../www/core/catalogue.js";
import { numberedPuzzle } from "../../www/core/puzzle.js";
import { start } from "../../www/core/wasm.js";
import { built, median } from "./measure.js";

const FIGURE = "controls=board&mode=arcade&position=ball: 60 240 300 200";
const PUZZLES = 1000;
/** The work is over when no frame has been asked for in this many milliseconds. */
const QUIET_MS = 300;

/** Runs in the page. It gives `untilRest`, which times an action and every frame that follows from it. @param {number} quiet */
function timeFrames(quiet) {
  const request = requestAnimationFrame.bind(window);
  let lastFrame = 0;
  let longest = 0;
  /** @param {() => void} work */
  function timed(work) {
    const startedAt = performance.now();
    work();
    lastFrame = performance.now();
    longest = Math.max(longest, lastFrame - startedAt);
  }
  window.requestAnimationFrame = (callback) => request((now) => timed(() => callback(now)));
  /** @param {() => void} action */
  async function untilRest(action) {
    const startedAt = performance.now();
    longest = 0;
    timed(action);
    while (performance.now() - lastFrame < quiet) await new Promise((resolve) => setTimeout(resolve, quiet));
    return `${(lastFrame - startedAt).toFixed(0)} ms, with at most ${longest.toFixed(0)} in a frame`;
  }
  Object.assign(window, { untilRest });
}

/** @type {(browser: Browser, address: string, measure: (page: Page) => Promise<string>) => Promise<string>} */
async function inPage(browser, address, measure) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, serviceWorkers: "block" });
  await page.addInitScript(timeFrames, QUIET_MS);
  await page.goto(address);
  await page.evaluate("game = document.querySelector('pong-game'); game.ready.then(() => untilRest(() => {}))");
  return measure(page).finally(() => page.close());
}

/** @type {(page: Page, statement: string) => Promise<string>} */
const untilRest = (page, statement) => page.evaluate(`untilRest(() => { ${statement} })`);

/** @type {(right: "adaptive" | "vision", minutes: number) => Buffer} */
function replayOf(right, minutes) {
  const game = new Game({ left: "adaptive:0", right, points: 99, seed: 11 });
  game.advance(minutes * 60 * catalogue.ticksPerSecond);
  const bytes = Buffer.from(game.replay());
  game.free();
  return bytes;
}

/** @type {(page: Page, body: Buffer) => Promise<string>} */
async function openBySource(page, body) {
  await page.route("**/match.pong", (route) => route.fulfill({ body }));
  return page.evaluate(`new Promise((resolve) => {
    const startedAt = performance.now();
    game.addEventListener("loadedmetadata", () => resolve((performance.now() - startedAt).toFixed(0) + " ms"));
    Object.assign(game, { start: 50, src: "match.pong" });
  })`);
}

async function puzzles() {
  start(built("pong"));
  const times = [];
  for (let number = 5001; number <= 5000 + PUZZLES; number++) {
    const startedAt = performance.now();
    await numberedPuzzle(number);
    times.push(performance.now() - startedAt);
  }
  return `${median(times).toFixed(0)} ms, and at worst ${Math.max(...times).toFixed(0)}`;
}

/** @type {(browser: Browser, url: string) => Promise<Record<string, string>>} */
export async function benchBoard(browser, url) {
  await init();
  /** @type {Record<string, string>} */
  const figures = { "Making a puzzle": await puzzles() };
  for (const right of /** @type {const} */ (["adaptive", "vision"])) {
    const figure = `${url}?${FIGURE}&right=${right}&compare=champion,neural,follower`;
    const move = 'game.position = "ball: 80 200 320 240"';
    figures[`A new position for ${right} and three ghosts`] = await inPage(browser, figure, (page) =>
      untilRest(page, move),
    );
    figures[`A sharp fan for ${right}`] = await inPage(browser, figure, (page) =>
      untilRest(page, 'game.debug = "misses"'),
    );
    for (const minutes of [1, 10]) {
      const body = replayOf(right, minutes);
      figures[`${minutes} min of ${right}: opening it by src; its key moments`] = await inPage(
        browser,
        `${url}?embed=1`,
        async (page) => {
          const opening = await openBySource(page, body);
          return `${opening}; ${await untilRest(page, 'game.debug = "inspector"')}`;
        },
      );
    }
  }
  return figures;
}
