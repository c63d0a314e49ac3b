// The ladder and today's challenge.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { challengeOf } from "../../www/ladder/daily.js";
import { playUntil, takeClock } from "../support/autoplay.js";
import { openSite, visit } from "../support/browser.js";

const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("pong-wasm-progress")));
const openLadder = (page) => page.getByRole("button", { name: /^Ladder/ }).click();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

test("a win earns stars and opens the next rung, and the third star needs the overlay off", async (t) => {
  const page = await openSite(t, "?difficulty=1&points=1", { init: takeClock });
  await openLadder(page);
  await page.locator(".rung").nth(1).click();
  assert.ok(await page.button("Play").isDisabled());
  await page.locator(".rung").first().click();
  await page.button("Play").click();
  assert.ok(await page.locator(".legend").isVisible());
  assert.equal((await playUntil(page, "ended")).score.left, 5, "the address makes no rung easier");
  assert.deepEqual((await stored(page)).stars, { drift: ["win", "margin"] });

  await page.button("Next rung").click();
  assert.match(await page.locator(".words").innerText(), /Rung 2: Linear.*only one bounce/s);
  assert.ok(await page.button("Play").isEnabled());
  await page.locator(".rung").first().click();
  await page.button("Play with the overlay off").click();
  await playUntil(page, "ended");
  await page.reload();
  await page.getByRole("img", { name: "3 of 27 stars" }).waitFor();
  assert.equal(await page.evaluate(() => game.debug), "", "a rung's overlay is not kept as a setting");
});

test("a loss earns no star, nor does a win that was slowed for a moment", async (t) => {
  const page = await openSite(t, "", { init: takeClock });
  await openLadder(page);
  await page.button("Play").click();
  assert.equal((await playUntil(page, "ended", "hopeless")).winner, "right");
  await page.button("Rematch").click();
  await page.evaluate(() => {
    game.speed = 0.5;
    runFrames(9);
    game.speed = 1;
  });
  assert.equal((await playUntil(page, "ended")).winner, "left");
  await page.getByText("Stars count only at normal speed").waitFor();
  assert.deepEqual((await stored(page)).stars, {});
});

test("progress of version 1 opens whole, beside settings of version 1", async (t) => {
  const records = { "pong-wasm": fixture("storage-v1.json"), "pong-wasm-progress": fixture("progress-v1.json") };
  const before = (page) => page.addInitScript((records) => Object.assign(localStorage, records), records);
  const page = await openSite(t, "?challenge=2027-01-31", { before });
  await page.getByText("Your best: 3 – 1").waitFor();
  await page.button("Back").click();
  await openLadder(page);
  assert.deepEqual((await page.locator(".rung .tally").allTextContents()).slice(0, 3), ["★★★", "★☆☆", "☆☆☆"]);
  await page.button("Play").click();
  assert.equal(await page.locator(".tip").textContent(), "");
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), records);
});

test("a date always gives the same challenge", () => {
  const expected = { mode: "arcade", left: "human", right: "champion", difficulty: "9", points: 3, seed: 20270131 };
  assert.deepEqual(challengeOf("2027-01-31"), expected);
});

test("today's challenge goes by UTC, and its shared link offers the same match and the run", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      const [RealDate, now] = [Date, Date.parse("2027-01-31T23:30Z")];
      window.Date = class extends RealDate {
        static now = () => now;
        constructor(time = now) {
          super(time);
        }
      };
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
  const page = await openSite(t, "", { init: takeClock, before, timezoneId: "Asia/Tokyo" });
  await page.button("Today's challenge").click();
  await page.button("Play").click();
  const end = await playUntil(page, "ended", "hopeless");
  await page.button("Share result").click();
  const { text, url } = await page.evaluate(() => shared);
  assert.match(text, /^Pong challenge 2027-01-31: Arcade against champion\nLost 0–3 ○○○ Longest rally \d+$/);

  const friend = await visit(t, url, { init: takeClock });
  await friend.button("Watch their run").click();
  await friend.getByText("Replay", { exact: true }).waitFor();
  await friend.evaluate(() => runFrames(10_000));
  assert.deepEqual(await friend.state(), end);
  const rival = await visit(t, url, { init: takeClock });
  await rival.button("Play").click();
  assert.deepEqual(await playUntil(rival, "ended", "hopeless"), end);
});

test("with no share sheet the result is copied, and a link with a bad date says so", async (t) => {
  const page = await openSite(t, "?Challenge=+2027-01-31", {
    init: takeClock,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
  await page.button("Share result").click();
  await page.getByText("Result copied.").waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.equal(lines.length, 3);
  assert.match(lines[2], /\?challenge=2027-01-31#replay=/);

  const bad = await openSite(t, "?challenge=2027-02-30");
  await bad.getByText("is not a date such as").waitFor();
});
