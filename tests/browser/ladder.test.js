// The ladder and today's challenge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeOf } from "../../www/core/contest.js";
import "../support/session.js";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { openSite, visit } from "../support/browser.js";
import { fixDate } from "../support/dates.js";
import { fixture } from "../support/fixtures.js";

const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("pong-wasm-progress")));
const openLadder = (page) => page.getByRole("button", { name: /^Ladder/ }).click();

/** A challenge cannot be played before its day, so these pages are opened on a later one. */
const later = (page) => page.addInitScript(fixDate, "2027-03-01");

const slowForAMoment = (page) =>
  page.evaluate(() => {
    game.speed = 0.5;
    runFrames(9);
    game.speed = 1;
  });

test("a win earns stars and opens the next rung, and the third star needs the overlay off", async (t) => {
  const page = await openSite(t, "?difficulty=1&points=1", { init: fixSeeds });
  await openLadder(page);
  await page.locator(".rung").nth(1).click();
  assert.ok(await page.button("Play").isDisabled());
  await page.locator(".rung").first().click();
  await page.button("Play").click();
  assert.ok(await page.locator(".thinker .line").isVisible());
  assert.equal((await playUntil(page, "ended")).score.left, 7, "the address makes no rung easier");
  assert.deepEqual((await stored(page)).stars, { drift: ["win", "margin"] });

  await page.button("Next rung").click();
  await page.getByText("Beat Linear with one shot.").waitFor();
  await page.button("Close").click();
  await openLadder(page);
  assert.match(await page.locator(".words").innerText(), /Rung 2: Linear.*only one bounce/s);
  assert.ok(await page.button("Play").isEnabled());
  await page.locator(".rung").first().click();
  await page.button("Play without predictions").click();
  await playUntil(page, "ended");
  await page.reload();
  await page.getByRole("img", { name: "3 of 27 stars" }).waitFor();
  assert.equal(await page.evaluate(() => game.debug), "predictions", "a rung's overlay is not kept as a setting");
});

test("a loss earns no star, nor does a win that was slowed for a moment", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await openLadder(page);
  await page.button("Play").click();
  assert.equal((await playUntil(page, "ended", "hopeless")).winner, "right");
  await page.button("Rematch").click();
  await slowForAMoment(page);
  const reason = "This match earns no stars. It was played at 0.5 ×.";
  assert.equal(await page.getByRole("alert").textContent(), reason);
  assert.equal((await playUntil(page, "ended")).winner, "left");
  await page.locator(".menu").getByText(reason).waitFor();
  assert.deepEqual((await stored(page)).stars, {});
});

test("See why, a step and a change of language cost a rung none of its stars", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await openLadder(page);
  await page.button("Play without predictions").click();
  await playUntil(page, "point");
  await page.button("See why").click();
  const { tick } = await page.state();
  await page.button("Step forward").click();
  assert.ok((await page.state()).tick > tick);
  await page.button("Close").click();
  await page.button("Settings").click();
  await page.getByLabel("Language").selectOption("fr");
  await page.getByLabel("Langue").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".menu").getByRole("button", { name: "Reprendre" }).click();
  await playUntil(page, "ended");
  assert.deepEqual((await stored(page)).stars, { drift: ["win", "margin", "blind"] });
});

test("turning the overlay on in a rung that began without it says what that costs", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await openLadder(page);
  await page.button("Play without predictions").click();
  await playUntil(page, "hit");
  await page.keyboard.press("d");
  await page.evaluate(() => runFrames(2));
  assert.match(await page.getByRole("alert").textContent(), /cannot earn the third star/);
});

test("a slowed challenge says that it does not count, then and at its end", async (t) => {
  const page = await openSite(t, "?challenge=2027-01-31", { init: fixSeeds, before: later });
  await page.button("Play").click();
  await slowForAMoment(page);
  const reason = "This run does not count toward your best. It was played at 0.5 ×.";
  assert.equal(await page.getByRole("alert").textContent(), reason);
  await playUntil(page, "ended", "hopeless");
  await page.locator(".menu").getByText(reason).waitFor();
  assert.deepEqual((await stored(page)).challenges, {});
});

test("a stored run of version 1, and a score with no run, can both be shared", async (t) => {
  const records = {
    "pong-wasm-progress": JSON.stringify({ version: 1, challenges: { "2027-01-31": [0, 3], "2027-02-01": [3, 1] } }),
    "pong-wasm-challenge-runs": String(fixture("challenge-runs-v1.json")),
  };
  const before = (page) =>
    page.addInitScript((records) => {
      Object.assign(localStorage, records);
      navigator.share = async (shared) => Object.assign(window, { shared });
    }, records);
  for (const [date, due] of [
    ["2027-01-31", /\nLost 0–3 ○○○ .* http.*challenge=2027-01-31$/],
    ["2027-02-01", /\n3–1 http.*challenge=2027-02-01$/],
  ]) {
    const page = await openSite(t, `?challenge=${date}`, { before, init: `(${fixDate})("2027-03-01")` });
    await page.button("Share result").click();
    assert.match(await page.evaluate(() => `${shared.text} ${shared.url}`), due);
  }
});

test("progress of version 1 opens whole, beside settings of version 1", async (t) => {
  const records = {
    "pong-wasm": String(fixture("storage-v1.json")),
    "pong-wasm-progress": String(fixture("progress-v1.json")),
  };
  const before = (page) => page.addInitScript((records) => Object.assign(localStorage, records), records);
  const page = await openSite(t, "?challenge=2027-01-31", { before, init: fixDate });
  await page.getByText("Your best: 3 – 1").waitFor();
  await page.button("Back").click();
  await openLadder(page);
  assert.deepEqual((await page.locator(".rung .tally").allTextContents()).slice(0, 3), ["★★★", "☆☆☆", "★☆☆"]);
  await page.button("Play").click();
  assert.equal(await page.locator(".tip").count(), 0);
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), records);
});

test("a date always gives the same challenge", () => {
  const expected = { mode: "arcade", left: "human", right: "champion", difficulty: "9", points: 3, seed: 20270131 };
  assert.deepEqual(challengeOf("2027-01-31"), expected);
});

test("today's challenge goes by UTC, and its shared link offers the same match and the run", async (t) => {
  const before = async (page) => {
    await page.addInitScript(fixDate);
    await page.addInitScript(() => {
      navigator.share = async (shared) => Object.assign(window, { shared });
    });
  };
  const page = await openSite(t, "", {
    init: fixSeeds,
    before,
    timezoneId: "Asia/Tokyo",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.button("Today's challenge").click();
  await page.button("Play").click();
  const end = await playUntil(page, "ended", "hopeless");
  await page.pressInMenu("Share");
  const { text, url } = await page.evaluate(() => shared);
  assert.match(text, /^Pong challenge 2027-01-31: Arcade against Champion\nLost 0–3 ○○○ Longest rally \d+$/);

  assert.ok(text.length + url.length < 200);
  await page.button("Done").click();
  await page.getByText("A streak of 1 day", { exact: true }).waitFor();
  await page.reload();
  await page.button("Today's challenge").click();
  await page.button("Share result").click();
  assert.deepEqual(await page.evaluate(() => shared), { text, url });

  await page.button("Copy a link to my run").click();
  const runLink = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(t, runLink, { init: fixSeeds, before: later });
  await friend.button("Watch their run").click();
  await friend.reload();
  await friend.button("Watch their run").click();
  await friend.getByText("Replay", { exact: true }).waitFor();
  await friend.evaluate(() => runFrames(10_000));
  assert.deepEqual(await friend.state(), end);
  await friend.button("Play this challenge").click();
  assert.deepEqual([(await friend.state()).seed, await friend.isPaused()], [20270131, false]);
  const rival = await visit(t, url, { init: fixSeeds, before: later });
  await rival.button("Play").click();
  assert.deepEqual(await playUntil(rival, "ended", "hopeless"), end);
  assert.equal(rival.url(), url);
  await rival.pressInMenu("Menu");
  await rival.button("Play").click();
  assert.equal(rival.url(), url.split("?")[0], "a match of something else takes the link's place");
});

test("with no share sheet the result is copied, and a link with a bad date says so", async (t) => {
  const page = await openSite(t, "?Challenge=+2027-01-31", {
    before: later,
    init: fixSeeds,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
  await page.pressInMenu("Share");
  await page.getByText("Result copied.").waitFor();
  const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.equal(lines.length, 3);
  assert.match(lines[2], /\?challenge=2027-01-31$/);

  const bad = await openSite(t, "?challenge=2027-02-30");
  await bad.getByText("is not a date such as").waitFor();
});

test("a rung that is won with the landing guide earns only its first star", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await page.openMore("Settings");
  await page.getByLabel("Landing guide").check();
  for (let screens = 0; screens < 2; screens++) await page.button("Done").click();
  await openLadder(page);
  await page.button("Play").click();
  const { score } = await playUntil(page, "ended");
  assert.ok(score.left > 2 * score.right);
  assert.deepEqual((await stored(page)).stars, { drift: ["win"] });
});

test("predictions that are switched during a rung stay as the screen shows them", async (t) => {
  const page = await openSite(t);
  await openLadder(page);
  await page.button("Play without predictions").click();
  await page.evaluate(() => game.stop());
  assert.equal(await page.evaluate(() => game.debug), "predictions");
  await openLadder(page);
  await page.button("Play").click();
  await page.keyboard.press("d");
  await page.evaluate(() => game.stop());
  assert.equal(await page.evaluate(() => game.debug), "");
  await page.reload();
  assert.equal(await page.evaluate(() => game.debug), "");
});

test("a rung says how to use its flaw with the device in hand, and calls out a point that is won through it", async (t) => {
  const stars = { version: 1, stars: { drift: ["win"], chase: ["win"] } };
  const before = (page) =>
    page.addInitScript((stars) => localStorage.setItem("pong-wasm-progress", JSON.stringify(stars)), stars);
  const page = await openSite(t, "", { init: fixSeeds, before });
  await page.getByRole("button", { name: /^Ladder/ }).press("Enter");
  await page.locator(".rung").nth(2).press("Enter");
  await page.getByText("Keep holding one of ↑ and ↓ as the ball hits.").waitFor();
  await page.locator(".rung").nth(1).click();
  await page.button("Play").click();
  assert.equal((await playUntil(page, "point", "angled")).score.left, 1);
  assert.match(await page.locator(".tip").textContent(), /^Two bounces fooled it!/);
  await page.button("See why").click();
  await page.playOn();
  await page.getByText("The ball bounced more often than it expected.").waitFor();
});

test("the streak counts days in a row, and today does not break it before it is over", async (t) => {
  const daysAgo = (days) => new Date(Date.parse("2027-01-31") - days * 86_400_000).toISOString().slice(0, 10);
  const challenges = Object.fromEntries([1, 2, 3, 5].map((days) => [daysAgo(days), [days, 3]]));
  const before = async (page) => {
    await page.addInitScript(
      (record) => localStorage.setItem("pong-wasm-progress", record),
      JSON.stringify({ version: 1, challenges }),
    );
    await page.addInitScript(fixDate);
  };
  const page = await openSite(t, "", { before });
  await page.button("Today's challenge").click();
  await page.getByText("A streak of 3 days").waitFor();
  assert.equal(await page.locator(".calendar .played").count(), 4);
});

for (const [what, key, stars] of [
  ["the board costs the third star", "Shift", ["win", "margin"]],
  ["a drag on it costs the second too", "ArrowUp", ["win"]],
]) {
  test(`on a ball that is still coming, ${what}`, async (t) => {
    const page = await openSite(t, "", { init: fixSeeds });
    await openLadder(page);
    await page.button("Play without predictions").click();
    await page.until(() => game.state.ball.dx < 0);
    await page.keyboard.press("Space");
    await page.button("Board").click();
    await page.getByRole("slider", { name: "Left paddle" }).press(key);
    await page.wait(2);
    await page.button("Close").click();
    await page.button("Resume").click();
    await playUntil(page, "ended", "angled");
    assert.deepEqual((await stored(page)).stars, { drift: stars });
  });
}
