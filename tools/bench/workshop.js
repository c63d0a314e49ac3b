/** @import { Browser } from "playwright-core" */

import { EXERCISES } from "../../www/pages/workshop/exercises.js";
import { repeat } from "./measure.js";

/** A third of the class follow the ball, a third lead it, and a third fold its line, each with a little error. @param {number} index */
function student(index) {
  const starter = EXERCISES[1 + (index % 3)].starter;
  const source = starter.replace(
    /return { target(: y)?, thinking/,
    (_, y) => `return { target: ${y ? "y" : "target"} + ${index - 15}, thinking`,
  );
  return { name: `student ${index}.js`, mimeType: "text/javascript", buffer: Buffer.from(source) };
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchWorkshop(browser, url, runs) {
  const page = await browser.newPage();
  const students = runs > 3 ? 30 : 9;
  await page.goto(`${url}workshop.html`);
  await page.locator("#choose + input").setInputFiles(repeat(students, student));
  await page.locator("#entries li").first().waitFor();
  const start = performance.now();
  await page.locator("#start").click();
  await page.locator("#results").waitFor({ timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  const forfeits = await page.locator("#table .reason").count();
  await page.close();
  if (forfeits > 0) throw new Error("a bot forfeited, so the tournament was cut short");
  return { [`A tournament of ${students} bots`]: `${seconds.toFixed(0)} s` };
}
