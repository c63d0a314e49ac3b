/** @import { Browser } from "playwright-core" */

import { median } from "./measure.js";

/** Runs in the page. Trains at full speed, and gives the ticks and seconds to each mark. @param {number} seed */
async function train(seed) {
  const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
  [find("[name=seed]").value, find("#fast").checked] = [`${seed}`, true];
  /** @type {{ millions: number, returned: number, won: number, seconds: number }[]} */
  const readings = [];
  const start = performance.now();
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const [millions, , returned, won] = Array.from(`${find("#reading").textContent}`.matchAll(/[\d.]*\d/g), Number);
      // The untrained network's reading has no ticks in it.
      if (won === undefined) return;
      readings.push({ millions, returned, won, seconds: (performance.now() - start) / 1000 });
      if (millions > 11.7) resolve(observer.disconnect());
    });
    observer.observe(find("#reading"), { childList: true });
    find("#train").click();
  });
  const returning = readings.find((it) => it.returned >= 90);
  const winning = readings.find((it) => it.won >= 50);
  const last = readings[readings.length - 1];
  const never = Number.POSITIVE_INFINITY;
  return [
    returning?.millions ?? never,
    winning?.millions ?? never,
    winning?.seconds ?? never,
    last.millions / last.seconds,
  ];
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchLearn(browser, url, runs) {
  const page = await browser.newPage();
  /** @type {number[][]} */
  const seeds = [];
  for (let seed = 1; seed <= (runs > 3 ? 10 : runs); seed++) {
    await page.goto(`${url}learn.html`);
    await page.locator("#train:enabled").waitFor();
    seeds.push(await page.evaluate(train, seed));
  }
  await page.close();
  const [returning, winning, seconds, speed] = [0, 1, 2, 3].map((index) => seeds.map((figures) => figures[index]));
  const worst = (/** @type {number[]} */ values) => Math.max(...values).toFixed(1);
  return {
    [`Learning: 90 % of balls, worst of ${seeds.length} seeds`]: `${worst(returning)} million ticks`,
    "Learning: half the points from adaptive:0": `${worst(winning)} million ticks, ${worst(seconds)} s`,
    "Learning: speed in Chromium": `${median(speed).toFixed(1)} million ticks/s`,
  };
}
