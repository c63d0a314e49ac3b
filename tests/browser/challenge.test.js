// What the challenge says of a day, a streak and a run is true, and its replays are kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { openSite } from "../support/browser.js";
import { fixDate } from "../support/dates.js";
import { fixture } from "../support/fixtures.js";

/** `records` are put in localStorage at the first visit only. */
const open = (t, query, records = {}, init = fixSeeds) =>
  openSite(t, query, {
    init,
    async before(page) {
      await page.addInitScript(fixDate);
      await page.addInitScript((records) => {
        if (!sessionStorage.hasVisited) Object.assign(localStorage, records);
        sessionStorage.hasVisited = true;
        navigator.share = async (shared) => Object.assign(window, { shared });
      }, records);
    },
  });
const scores = (challenges) => ({ "pong-wasm-progress": JSON.stringify({ version: 1, challenges }) });
async function sharedText(page, button) {
  await page.button(button).click();
  return page.evaluate(() => shared.text);
}
async function lose(page) {
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
}

test("a past date adds nothing to a streak, and takes nothing from a stored one", async (t) => {
  const page = await open(t, "?challenge=2027-01-29", scores({ "2027-01-30": [0, 9] }));
  await page.getByText("adds nothing to your streak").waitFor();
  await lose(page);
  await page.getByText("A streak of 1 day", { exact: true }).waitFor();
  await page.goto(page.url().replace("29", "30"));
  await lose(page);
  await page.getByText("A streak of 1 day", { exact: true }).waitFor();

  await page.goto(page.url().replace(/30$/, "31"));
  await page.button("Play").click();
  await page.evaluate(() => Object.assign(window, { now: now + 3_600_000 }) && 0);
  await playUntil(page, "ended", "hopeless");
  await page.getByText("A streak of 2 days").waitFor();
});

test("a run with the landing guide is shared as one with help, then and later", async (t) => {
  const page = await open(t, "?challenge=2027-01-31&debug=landing");
  await lose(page);
  await page.button("More").click();
  assert.match(await sharedText(page, "Share"), /\(with help\)$/);
  await page.goto(page.url().split("&")[0]);
  assert.match(await sharedText(page, "Share result"), /○○○.*\(with help\)$/);
  await lose(page);
  await page.reload();
  assert.doesNotMatch(await sharedText(page, "Share result"), /help/);
});

test("notes of version 1 open whole", async (t) => {
  const page = await open(t, "?challenge=2027-01-30", {
    ...scores({ "2027-01-29": [3, 0], "2027-01-30": [3, 1] }),
    "pong-wasm-challenge-notes": String(fixture("challenge-notes-v1.json")),
  });
  await page.getByText("A streak of 1 day", { exact: true }).waitFor();
  assert.match(await sharedText(page, "Share result"), /3–1 \(with help\)$/);
});

test("a day that has not come is not offered", async (t) => {
  const page = await open(t, "?challenge=2099-01-01");
  await page.getByText("The challenge of 2099-01-01 has not opened yet.").waitFor();
  assert.equal(await page.locator("[data-screen=start]").count(), 1);
});

test("a screen that is left open overnight moves on to the new day", async (t) => {
  for (const comeBack of [async () => {}, (page) => page.mouse.move(5, 5)]) {
    const page = await open(t, "");
    await page.button("Today's challenge").press("Enter");
    await page.getByText(/^2027-01-31/).waitFor();
    await page.evaluate(() => Object.assign(window, { now: now + 9 * 3_600_000 }) && 0);
    await comeBack(page);
    await page.button("Play").evaluate((button) => button.click());
    assert.equal((await page.state()).seed, 20270201);
    await page.evaluate(() => game.stop());
    await page.button("Today's challenge").click();
    await page.evaluate(() => Object.assign(window, { now: now + 24 * 3_600_000 }) && 0);
    await page.mouse.move(9, 9);
    await page.getByText(/^2027-02-02/).waitFor();
  }
});

const OLD_RUNS = "pong-wasm-challenge-runs";
const OLD_RECORDS = { ...scores({ "2027-01-31": [0, 3] }), [OLD_RUNS]: String(fixture("challenge-runs-v1.json")) };

test("runs of version 1 move out of localStorage, from the game or the workshop, and open whole", async (t) => {
  for (const path of ["", "workshop.html"]) {
    const page = await open(t, path, OLD_RECORDS);
    await page.until((key) => !(key in localStorage), OLD_RUNS);
    await page.goto(new URL("./?challenge=2027-01-31", page.url()).href);
    assert.match(await sharedText(page, "Share result"), /Lost 0–3 ○○○/);
    await page.button("Copy a link to my run").waitFor();
  }
});

test("if IndexedDB refuses them, they stay where they are, and still open", async (t) => {
  const refuse = () => {
    IDBObjectStore.prototype.put = () => new URL("full");
  };
  const page = await open(t, "?challenge=2027-01-31", OLD_RECORDS, refuse);
  await page.getByText("could not store").waitFor();
  assert.match(await sharedText(page, "Share result"), /Lost 0–3 ○○○/);
  assert.equal(await page.evaluate((key) => localStorage[key], OLD_RUNS), OLD_RECORDS[OLD_RUNS]);
});
