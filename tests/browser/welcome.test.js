// The first minutes: the demonstration, the cards, and what the first match teaches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../www/core/catalogue.js";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { countPixels, EMBED, openHost, openSite, phone } from "../support/browser.js";
import "../support/session.js";

const picture = (page) => page.locator(".court canvas").evaluate((canvas) => canvas.toDataURL());
const tip = (page) => page.locator(".tip").textContent();

test("the title stands over a silent match that is no part of the game, and it rests after 30 s", async (t) => {
  const page = await openSite(t, "", {
    init: fixSeeds,
    before: (page) =>
      page.addInitScript(() => {
        window.AudioContext = function noSound() {
          throw new Error("the demonstration made a sound");
        };
      }),
  });
  await page.wait(3);
  const first = await picture(page);
  assert.ok((await countPixels(page)).green > 0);
  assert.match(await page.locator(".legend").textContent(), /True path/);
  assert.equal(await page.evaluate(() => runFrames(10_000, 100)), 301);
  assert.notEqual(await picture(page), first);
  assert.deepEqual(await page.evaluate(() => [game.state, heard]), [null, []]);
  await page.mouse.move(9, 9);
  assert.equal(await page.evaluate(() => runFrames(20)), 20);
});

test("the demonstration is a still picture under reduced motion, and no embed has one", async (t) => {
  const still = await openSite(t, "", { reducedMotion: "reduce" });
  assert.ok(await still.isIdle());
  assert.ok((await countPixels(still)).green > 0);
  for (const page of [await openSite(t, "?embed=1"), await openHost(t, `${EMBED}<pong-game></pong-game>`)]) {
    assert.ok(await page.isIdle());
    assert.equal((await countPixels(page)).green, 0);
  }
});

test("every card has its own picture, and typing a name chooses it", async (t) => {
  const page = await openSite(t);
  await page.button("Modes").click();
  const pictures = await page.locator(".choice canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  const { modes, opponents } = catalogue;
  assert.equal(pictures.length, [...modes, "human", ...opponents].length);
  assert.ok(new Set(pictures).size >= pictures.length - 1, "only power and its own opponent may look alike");
  await page.getByRole("button", { name: /^Human/ }).focus();
  await page.keyboard.type("ch");
  await page.button("Short: first to 3").click();
  await page.getByRole("slider", { name: "Level" }).fill("7");
  await page.button("Play").click();
  const replay = await page.evaluate(() => new TextDecoder().decode(game.replay()));
  assert.match(replay, /champion/);
  assert.deepEqual(await page.evaluate(() => [game.points, game.difficulty].map(String)), ["3", "7"]);
});

test("the first match names the controls in use until they have been used, and never again", async (t) => {
  const page = await openSite(t, "?speed=0.25");
  await page.keyboard.press("Enter");
  assert.equal(await tip(page), "Move with ↑ and ↓. Space pauses.");
  await page.keyboard.down("ArrowUp");
  await page.locator(".tip").waitFor({ state: "hidden" });
  await page.reload();
  await page.button("Play").click();
  assert.equal(await tip(page), "");

  const touched = await openSite(t, "", phone(390, 844));
  await touched.button("Play").tap();
  assert.equal(await tip(touched), "Slide a finger anywhere to steer.");
});

test("the computer's first miss offers to show why", async (t) => {
  const page = await openSite(t, "?right=follower:0&seed=1", { init: fixSeeds });
  await page.button("Play").click();
  assert.equal((await playUntil(page, "point")).score.left, 1);
  await page.button("See why").click();
  await page.evaluate(() => runFrames(100));
  assert.match(await page.locator(".miss").textContent(), /^The right paddle \(follower:0\) missed by \d+/);
  assert.ok(await page.isPaused());
});

test("a collected item shows its name, its effect and its key", async (t) => {
  const page = await openSite(t, "?mode=power&seed=1", { init: fixSeeds });
  await page.button("Play").click();
  let item;
  while (!item) item = (await playUntil(page, "hit")).paddles.left.items[0];
  assert.match(await tip(page), new RegExp(`^${item}: .+\\. Right-click, or press E\\.$`, "i"));
  assert.match(await page.locator(".pad button").nth(1).textContent(), new RegExp(`^${item}$`, "i"));
});

test("touch buttons are gone in a replay and in the inspector", async (t) => {
  const page = await openSite(t, "?mode=power&speed=0.25", phone(390, 844));
  await page.button("Play").tap();
  await page.button("Sprint").waitFor();
  await page.evaluate(() => Object.assign(game, { debug: "inspector" }));
  assert.equal(await page.locator(".pad").count(), 0);
  await page.evaluate(() => Object.assign(game, { debug: "" }).loadReplay(game.replay()));
  assert.equal(await page.locator(".pad").count(), 0);
});

test("Help lists every item and scrolls by keyboard, and on a phone it is about touch", async (t) => {
  const page = await openSite(t, "", { viewport: { width: 568, height: 320 } });
  await page.button("Help").click();
  assert.equal(await page.locator(".items li").count(), 11);
  const lastItem = page.locator(".items li").last();
  assert.ok((await lastItem.boundingBox()).y > 320);
  for (let press = 0; press < 20; press++) await page.keyboard.press("ArrowDown");
  const { y, height } = await lastItem.boundingBox();
  assert.ok(y + height <= 320);
  assert.equal(await page.evaluate(() => scrollY), 0);

  const touched = await openSite(t, "", phone(390, 844));
  await touched.button("Help").tap();
  const text = await touched.locator(".card").innerText();
  assert.match(text, /finger/);
  assert.doesNotMatch(text, /Esc|mouse/);
});

test("the end screen tells the match's story, and plays its best point again", async (t) => {
  const page = await openSite(t, "?right=follower&seed=1&points=3", { init: fixSeeds });
  await page.button("Play").click();
  await playUntil(page, "ended");
  const rallies = [0];
  for (const [type] of await page.evaluate(() => heard)) {
    if (type === "hit") rallies[rallies.length - 1]++;
    if (type === "point") rallies.push(0);
  }
  assert.match(await page.locator(".story").innerText(), new RegExp(`Longest rally\\s+${Math.max(...rallies)} hits`));
  assert.ok(new Set(rallies).size > 2);
  const best = rallies.lastIndexOf(Math.max(...rallies));
  await page.button("Watch best point").click();
  const { score } = await page.state();
  assert.equal(score.left + score.right, best);
});
