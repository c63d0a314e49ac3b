// Rollouts: the odds and the miss map, for each opponent and mode, on slow and fast balls.

/** @import { Browser } from "playwright-core" */
/** @import { Grid, Options } from "../../types/core.js" */

import { Game, init, opponents } from "pong-wasm/core";
import { catalogue, TWO_SIDED_MODES } from "../../www/core/catalogue.js";
import { median, repeat, time } from "./measure.js";

const BALLS = { slow: "ball: 60 240 150 200", fast: "ball: 60 240 700 450" };
/** From each ball to the far paddle. */
const DISTANCE = 563;
/** @type {Grid} */
const MAP = { dx: [100, 900], dy: [-900, 900], columns: 48, rows: 64, samples: 16 };

/** @type {(options: Options, runs: number, ask: (game: Game) => unknown) => number} */
function milliseconds(options, runs, ask) {
  const game = new Game(options);
  const times = repeat(runs, () => time(() => ask(game)));
  game.free();
  return median(times);
}

/** A ball in `arcade` keeps its speed, so the ticks of a rollout are known. @param {Options["right"]} right */
function speedOverAdvance(right) {
  const isSlow = right?.startsWith("vision");
  const rows = isSlow ? 10 : 2000;
  const dx = 300;
  /** @type {Options} */
  const options = { mode: "arcade", right, points: 99, seed: 1, position: BALLS.slow };
  /** @type {Grid} */
  const grid = { dx: [dx, dx], dy: [-600, 600], columns: 1, rows, samples: 1 };
  const rolled = (rows * catalogue.ticksPerSecond * DISTANCE) / dx;
  const rollouts = rolled / milliseconds(options, 5, (game) => game.missMap(grid));
  const advance = repeat(5, () => {
    const game = new Game(options);
    const taken = time(() => game.advance(isSlow ? 2000 : 30_000));
    const { tick } = game.state();
    game.free();
    return tick / taken;
  });
  return `${(rollouts / 1000).toFixed(2)} million ticks/s, ${(rollouts / median(advance)).toFixed(1)} × advance`;
}

/** @type {(browser: Browser, url: string) => Promise<string>} */
async function throughElement(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}?position=${BALLS.slow}`);
  const each = await page.locator("pong-game").evaluate(async (/** @type {any} */ game) => {
    await game.play();
    game.pause();
    const calls = 200;
    const startedAt = performance.now();
    for (let call = 0; call < calls; call++) game.odds();
    return (performance.now() - startedAt) / calls;
  });
  await page.close();
  return `${each.toFixed(2)} ms`;
}

/** @type {(browser: Browser, url: string) => Promise<Record<string, string>>} */
export async function benchOdds(browser, url) {
  await init();
  /** @type {Record<string, string>} */
  const figures = {};
  for (const { name: right } of opponents()) {
    figures[`Rollouts of ${right}`] = speedOverAdvance(right);
    for (const mode of TWO_SIDED_MODES) {
      const times = Object.values(BALLS).map((position) =>
        milliseconds({ mode, right, position }, 9, (game) => game.odds()).toFixed(2),
      );
      figures[`odds() of ${right} in ${mode}, slow and fast`] = `${times.join(" and ")} ms`;
    }
  }
  const map = milliseconds({ position: BALLS.slow }, 5, (game) => game.missMap(MAP));
  figures["A map of 48 × 64 × 16 against adaptive"] = `${map.toFixed(0)} ms`;
  figures["odds() of adaptive through the element, slow"] = await throughElement(browser, url);
  return figures;
}
