/** @import { Browser } from "playwright-core" */

import { readFileSync } from "node:fs";
import { BotRuntime, newMemory } from "../../www/ai/sandbox/runtime.js";
import { catalogue } from "../../www/core/catalogue.js";
import { Match } from "../../www/core/match.js";
import { start } from "../../www/core/wasm.js";
import { built, median, repeat, time } from "./measure.js";

/** How far a class has got: most of it to the third or fourth exercise, and a few to the last. */
const ANSWERS = ["follow", "lead", "lead", "bounce", "bounce", "bounce", "aim", "aim", "away", "ahead"];
const CALLS = 20_000;

/** One of the answers, with a little error of its own. @param {number} index */
function student(index) {
  const file = new URL(`../../examples/answers/${ANSWERS[index % ANSWERS.length]}.js`, import.meta.url);
  const answer = readFileSync(file, "utf8").replace("export default function", "function answer");
  const source = `${answer}\nexport default (state, side) => ({ target: answer(state, side).target + ${(index % 7) - 3} });`;
  return { name: `student ${index}.js`, mimeType: "text/javascript", buffer: Buffer.from(source) };
}

/** The microseconds that a call to a one-line bot takes, there and back. */
async function sandboxCall() {
  start(built("pong"));
  const terms = /** @type {const} */ ({ side: "left", seed: 1, hasForesight: false, isWatched: false, print() {} });
  const runtime = await BotRuntime.start(built("quickjs"), newMemory(), terms);
  const bot = runtime.load("export default (state) => ({ target: state.ball.y });");
  const match = Match.start({ seed: 1, right: "champion", points: 99 }, { left: { name: "", start: () => bot } });
  const times = repeat(15, () => time(() => match.advance(CALLS * catalogue.ticksPerBotCall)));
  return `${((1000 * median(times)) / CALLS).toFixed(1)} µs`;
}

/** @type {(browser: Browser, url: string, size: number, format: string) => Promise<string>} */
async function tournament(browser, url, size, format) {
  const page = await browser.newPage();
  await page.goto(`${url}class.html`);
  await page.locator("input[type=file]").first().setInputFiles(repeat(size, student));
  await page
    .locator("#entries li")
    .nth(size - 1)
    .waitFor();
  await page.getByLabel("Format").selectOption(format);
  await page.getByRole("button", { name: "Start tournament" }).click();
  const startedAt = performance.now();
  await page.getByText("matches have been played").waitFor({ timeout: 0 });
  const seconds = (performance.now() - startedAt) / 1000;
  const forfeits = await page.locator("#results .reason").count();
  await page.close();
  if (forfeits > 0) throw new Error("a bot forfeited, so the tournament was cut short");
  return `${seconds.toFixed(0)} s`;
}

/** @type {(browser: Browser, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchClass(browser, url, runs) {
  /** @type {Record<string, string>} */
  const figures = { "A call into the sandbox": await sandboxCall() };
  for (const size of runs > 3 ? [30, 64] : [30]) {
    for (const format of ["gauntlet", "round robin"]) {
      figures[`A class of ${size}, by ${format}`] = await tournament(browser, url, size, format);
    }
  }
  return figures;
}
