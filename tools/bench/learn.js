/** @import { Browser } from "playwright-core" */

import { median } from "./measure.js";

/** Runs in the page. Trains, and gives the ticks and seconds to each mark. */
async function train() {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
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
    observer.observe(find("#reading"), { characterData: true, subtree: true });
    find("main .primary").click();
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

/** @type {(browser: Browser, url: string) => Promise<string>} */
async function arcadeRecipe(browser, url) {
  const page = await browser.newPage();
  await page.goto(`${url}learn.html`);
  await page.getByLabel("Full speed").check();
  await page.getByRole("button", { name: "Use the arcade recipe" }).click();
  await page.locator("main .primary:enabled").first().click();
  const start = performance.now();
  await page.getByText("After 118.0 million ticks").waitFor({ timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return `${seconds.toFixed(0)} s`;
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchLearn(browser, url, runs) {
  /** @type {number[][]} */
  const seeds = [];
  for (let seed = 1; seed <= (runs > 3 ? 10 : runs); seed++) {
    const page = await browser.newPage();
    await page.goto(`${url}learn.html`);
    await page.getByLabel("Seed").fill(`${seed}`);
    await page.getByLabel("Full speed").check();
    await page.locator("main .primary:enabled").first().waitFor();
    seeds.push(await page.evaluate(train));
    await page.close();
  }
  const [returning, winning, seconds, speed] = [0, 1, 2, 3].map((index) => seeds.map((figures) => figures[index]));
  const worst = (/** @type {number[]} */ values) => Math.max(...values).toFixed(1);
  return {
    [`Learning: 90 % of balls, worst of ${seeds.length} seeds`]: `${worst(returning)} million ticks`,
    "Learning: half the points from adaptive:0": `${worst(winning)} million ticks, ${worst(seconds)} s`,
    "Learning: speed in Chromium": `${median(speed).toFixed(1)} million ticks/s`,
    "Learning: the arcade recipe": await arcadeRecipe(browser, url),
  };
}
