// The board, on the game's own page: its handles, its questions, and the ways in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, openMatch, openSite, phone, visit } from "../support/browser.js";
import { centreOf, court, fingers } from "../support/hands.js";

const BOARD = "?controls=board&mode=arcade&right=linear&position=ball: 60 240 300 100";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const slider = (page, name) => page.getByRole("slider", { name, exact: true });
const chance = (page) => page.evaluate(() => game.odds()?.chance);

async function openBoard(t, query = BOARD, options = {}) {
  const page = await openSite(t, query, options);
  await slider(page, query.includes("lang=fr") ? "Balle" : "Ball").waitFor();
  return page;
}

async function drag(page, name, to) {
  const from = await centreOf(slider(page, name));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** A match in which the person has let the first ball go by. */
async function afterOwnMiss(t, query = "", options = {}) {
  const page = await openMatch(t, `mode=arcade&right=champion&position=ball: 500 100 -300 0&${query}`, options);
  await page.until(() => game.state.score.right === 1);
  return page;
}

test("a drag changes the ball and the verdict at once, fires one change, and can be undone", async (t) => {
  const page = await openBoard(t);
  const at = await court(page);
  await page.getByText("Linear returns it.").waitFor();
  await drag(page, "Ball's speed", at(160, 440));
  assert.equal(await chance(page), 0);
  await page.getByText(/^Linear misses by \d+\.$/).waitFor();
  await page.getByText("The ball bounced more often than it expected.").waitFor();
  const changes = await page.heard("change");
  assert.deepEqual(changes, [{ name: "position", value: await page.evaluate(() => game.position) }]);
  await page.keyboard.press("Control+z");
  assert.deepEqual((await page.state()).ball, { x: 60, y: 240, dx: 300, dy: 100 });
  await assertAccessible(page);
});

test("no handle can be dragged to a position that is refused", async (t) => {
  const page = await openBoard(t);
  for (const name of ["Ball", "Ball's speed", "Left paddle", "Right paddle"]) {
    for (const to of [{ x: 1, y: 1 }, { x: 1279, y: 719 }, await centreOf(slider(page, "Ball"))]) {
      await drag(page, name, to);
      await page.button("Undo").click({ force: true });
    }
  }
  assert.ok((await page.heard("change")).length > 12);
  assert.deepEqual(await page.heard("error"), []);
});

test("each handle moves by keys, the way that the screen shows, and says its value", async (t) => {
  const page = await openBoard(t);
  await slider(page, "Ball").press("Shift+ArrowRight");
  await slider(page, "Ball").press("ArrowUp");
  assert.equal(await slider(page, "Ball").getAttribute("aria-valuetext"), "x 85, y 235");
  await slider(page, "Right paddle").press("ArrowDown");
  assert.equal((await page.state()).paddles.right.y, 245);
  await slider(page, "Ball's speed").press("ArrowDown");
  assert.ok((await page.state()).ball.dy > 100);
});

test("on a phone every handle is 44 px, and follows a finger", async (t) => {
  const page = await openBoard(t, BOARD, phone(390, 664));
  for (const handle of await page.locator(".handle").all()) {
    const { width, height } = await handle.boundingBox();
    assert.ok(Math.min(width, height) >= 43.9, `${width} × ${height}`);
  }
  const touch = await fingers(page);
  const at = await court(page);
  await touch("touchStart", { 0: at(60, 240) });
  await touch("touchMove", { 0: at(200, 120) });
  await touch("touchEnd");
  await page.until(() => Math.hypot(game.state.ball.x - 200, game.state.ball.y - 120) < 4);
});

test("a slider changes only its parameter: the ball and the random draw stay", async (t) => {
  const page = await openBoard(t, "?controls=board&right=adaptive&position=ball: 60 200 520 80");
  const offBy = async (error) => {
    await slider(page, "Error").fill(String(error));
    const { guess, estimate } = (await page.state()).predictions.right;
    return guess - estimate;
  };
  await page.button("Step forward").click();
  const { ball } = await page.state();
  const small = await offBy(50);
  assert.ok(Math.abs(small) > 0.5);
  assert.ok(Math.abs((await offBy(200)) - 4 * small) < 1e-6);
  assert.deepEqual((await page.state()).ball, ball);
  assert.equal(await page.evaluate(() => game.right), "adaptive:reaction=1,error=200");
});

test("Compare takes three ghosts, each with its odds, and Copy link carries the lot", async (t) => {
  const page = await openBoard(t, "?controls=board&mode=arcade&right=linear&position=ball: 60 240 300 450", CLIPBOARD);
  const list = page.getByRole("combobox", { name: "Compare" });
  for (const name of ["champion", "follower", "adaptive"]) await list.selectOption(name);
  assert.equal(await list.count(), 0);
  await page.button("Unfold walls").click();
  const rows = async (page) => {
    await page.until(() => /^[^…]+$/.test(game.shadowRoot.querySelector(".comparison ul")?.textContent ?? ""));
    return page.locator(".comparison li > :is(span, b)").allTextContents();
  };
  const odds = await rows(page);
  assert.match(odds.join(), /^Linear,0\s%,Champion,100\s%,Follower,\d+\s%,Adaptive,\d+\s%$/);
  await page.button("Copy link").click();
  const other = await visit(t, await page.evaluate(() => navigator.clipboard.readText()));
  await other.locator(".comparison").waitFor();
  assert.deepEqual(await rows(other), odds);
  assert.equal(await other.button("Unfold walls").getAttribute("aria-pressed"), "true");
});

test("Where it misses sharpens, and then nothing runs; the picture saves as a PNG", async (t) => {
  const page = await openBoard(t);
  await page.button("Where it misses").click();
  assert.ok((await page.evaluate(() => runFrames(5000))) < 5000);
  assert.ok(await page.isIdle());
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Save picture").click()]);
  const png = readFileSync(await download.path());
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 1280, 960]);
});

test("See why opens the board; Try again is practice; and the real match waits, unharmed", async (t) => {
  const page = await afterOwnMiss(t);
  await page.button("See why").click();
  await page.getByText(/^You miss by \d+\.$/).waitFor();
  const real = await page.evaluate(() => [...game.replay()]);
  await page.button("Try again").click();
  await page.getByRole("timer").waitFor();
  const at = await court(page);
  const { x, y } = at(40, 100);
  await page.mouse.move(x, y + 5);
  await page.mouse.move(x, y);
  await page.until(() => game.state.ball.dx > 0);
  assert.deepEqual(await page.heard("hit"), []);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.button("Resume").waitFor();
  assert.deepEqual(await page.evaluate(() => [...game.replay()]), real);
  assert.deepEqual((await page.state()).score, { left: 0, right: 1 });
});

test("a change made from the pause screen is gone when the board closes", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 400);
  await page.keyboard.press("Space");
  const before = await page.state();
  await page.button("Board").click();
  await slider(page, "Ball").press("Shift+ArrowUp");
  assert.notDeepEqual((await page.state()).ball, before.ball);
  await page.button("Close").click();
  await page.button("Resume").waitFor();
  assert.deepEqual(await page.state(), before);
});

test("in a replay, each press of Next key moment goes further, and one stops at every miss", async (t) => {
  const page = await openMatch(t, "mode=arcade&left=linear&right=adaptive&points=3");
  await page.playOn();
  const { score } = await page.state();
  await page.evaluate(() => game.loadReplay(game.replay()));
  await page.button("Board").click();
  await page.button("Next key moment").waitFor();
  await page.evaluate(() => runFrames(5000));
  let misses = 0;
  for (let last = -1; !(await page.evaluate(() => game.ended)); ) {
    await page.button("Next key moment").click();
    await page.evaluate(() => runFrames(5000));
    const { tick, phase } = await page.state();
    assert.ok(tick > last);
    last = tick;
    if (phase === "rally") misses += await page.getByText(/misses by/).count();
  }
  assert.ok(misses >= score.left + score.right, `${misses}`);
});

test("in French, no word is left in English, and no sentence names a side", async (t) => {
  const page = await afterOwnMiss(t, "lang=fr", phone(390, 664));
  await page
    .locator(".status button, .tip button")
    .filter({ hasText: /pourquoi/i })
    .click();
  await page.playOn();
  await page.locator(".verdict b").waitFor();
  const words = await page.locator(".frame").ariaSnapshot();
  assert.doesNotMatch(words, /paddle|\bthe\b|\bball\b/i);
  assert.match(await page.locator(".verdict").textContent(), /^Vous la ratez de \d+\./);
});

test("the site's navigation opens a board, and Close leads to the title", async (t) => {
  const page = await openSite(t);
  await page.getByRole("link", { name: "Board" }).click();
  await slider(page, "Ball").waitFor();
  await page.button("Close").click();
  await page.locator("[data-screen=start]").waitFor();
});
