// The first minutes: the demonstration, the cards, and what the first match teaches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../www/core/catalogue.js";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { countPixels, EMBED, openHost, openSite, phone } from "../support/browser.js";
import "../support/session.js";

const picture = (page) => page.locator(".court canvas").evaluate((canvas) => canvas.toDataURL());
const tip = (page) => page.evaluate(() => game.shadowRoot.querySelector(".tip")?.textContent ?? "");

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
  assert.ok((await countPixels(page)).path > 0);
  await page.wait(12);
  assert.ok((await countPixels(page)).belief > 0);
  assert.ok(Math.abs((await page.evaluate(() => runFrames(10_000, 100))) - 300) < 5);
  assert.notEqual(await picture(page), first);
  assert.deepEqual(await page.evaluate(() => [game.state, heard]), [null, []]);
  await page.mouse.move(9, 9);
  assert.equal(await page.evaluate(() => runFrames(20)), 20);
});

test("the demonstration is a still picture under reduced motion, and in any embed", async (t) => {
  const still = await openSite(t, "", { reducedMotion: "reduce" });
  assert.ok(await still.isIdle());
  assert.ok((await countPixels(still)).path > 0);
  for (const page of [await openSite(t, "?embed=1"), await openHost(t, `${EMBED}<pong-game></pong-game>`)]) {
    assert.ok(await page.isIdle());
    assert.ok((await countPixels(page)).path > 0);
  }
});

test("every card has its own picture, and typing a name chooses it", async (t) => {
  const page = await openSite(t);
  await page.openMore("Modes");
  const pictures = await page
    .locator(".choice :is(canvas, .face)")
    .evaluateAll((all) => all.map((it) => it.toDataURL?.() ?? it.innerHTML));
  assert.equal(new Set(pictures).size, catalogue.modes.length + catalogue.opponents.length);
  await page.getByRole("button", { name: /^Human/ }).focus();
  await page.keyboard.type("cham");
  await page.button("Short: first to 3").click();
  await page.getByRole("slider", { name: "Difficulty" }).fill("7");
  await page.getByText("Difficulty: Level 7").waitFor();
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
  await page.until(() => !game.shadowRoot.querySelector(".tip"));
  await page.reload();
  await page.button("Play").click();
  assert.equal(await tip(page), "");

  const touched = await openSite(t, "", phone(390, 844));
  await touched.button("Play").tap();
  assert.equal(await tip(touched), "Slide a finger anywhere to steer.");
});

test("See why shows the last two seconds slowly, with one sentence, and Close goes back, paused", async (t) => {
  for (const [right, skill, scorer, sentence] of [
    ["follower:0", "good", "left", /^Follower misses by \d+\. It (had|stood)/],
    ["champion", "hopeless", "right", /^You miss by \d+\. You (had|stood)/],
  ]) {
    const page = await openSite(t, `?right=${right}&seed=1&debug=off`);
    await page.button("Play").click();
    const atPoint = await playUntil(page, "point", skill);
    assert.equal(atPoint.score[scorer], 1);
    await page.button("See why").click();
    const start = (await page.state()).tick;
    assert.ok(atPoint.tick - start >= 240 && atPoint.tick - start < 300);
    await page.evaluate(() => runFrames(121));
    assert.ok((await page.state()).tick - start <= 100);
    assert.match(await page.locator(".verdict").textContent(), sentence);
    assert.ok((await countPixels(page)).path > 50, "the truth is marked, though the overlay is off");
    await page.playOn();
    await page.button("Close").click();
    assert.equal((await page.state()).tick, atPoint.tick);
    assert.deepEqual(
      [await page.isPaused(), (await page.heard("point")).length, await page.evaluate(() => game.debug)],
      [true, 1, ""],
    );
  }
});

test("a person's own landing is hidden until the landing guide is on, and shows in the replay", async (t) => {
  const page = await openSite(t, "?seed=1&right=champion");
  await page.keyboard.press("1");
  await page.until(() => game.state.landing?.side === "left" && game.state.ball.x < 500);
  // The aids at the paddle are green too, so only the rest of the court is looked at.
  const hasPath = async () => (await countPixels(page, 0.3)).path > 50;
  const found = [await hasPath()];
  await page.evaluate(() => Object.assign(game, { debug: "predictions landing" }));
  found.push(await hasPath());
  await page.evaluate(() => [Object.assign(game, { debug: "predictions" }).loadReplay(game.replay()), game.seek(1e9)]);
  found.push(await hasPath());
  assert.deepEqual(found, [false, true, true]);
});

test("a collected item shows its name, its effect and its key", async (t) => {
  const page = await openSite(t, "?mode=power&seed=1", { init: fixSeeds });
  await page.button("Play").click();
  let item;
  while (!item) item = (await playUntil(page, "hit")).paddles.left.items[0];
  assert.match(await tip(page), new RegExp(`^${item}: .+\\. Right-click, or press E\\.$`, "i"));
});

test("touch buttons are gone in a replay and in the board", async (t) => {
  const page = await openSite(t, "?mode=power&speed=0.25", phone(390, 844));
  await page.button("Play").tap();
  await page.button("Sprint").waitFor();
  await page.evaluate(() => Object.assign(game, { debug: "inspector" }));
  assert.equal(await page.locator(".pad").count(), 0);
  await page.evaluate(() => Object.assign(game, { debug: "" }).loadReplay(game.replay()));
  assert.equal(await page.locator(".pad").count(), 0);
});

test("Help lists every item and scrolls by keyboard, and on a phone it is about touch", async (t) => {
  const page = await openSite(t, "?mode=power", { viewport: { width: 568, height: 320 } });
  await page.openMore("Help");
  assert.equal(await page.locator(".items li").count(), 11);
  const lastItem = page.locator(".items li").last();
  assert.ok((await lastItem.boundingBox()).y > 320);
  for (let press = 0; press < 20; press++) await page.keyboard.press("ArrowDown");
  const { y, height } = await lastItem.boundingBox();
  assert.ok(y + height <= 320);
  assert.equal(await page.evaluate(() => scrollY), 0);

  const touched = await openSite(t, "", phone(390, 844));
  await touched.openMore("Help");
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
  await page.pressInMenu("Watch best point");
  const { score } = await page.state();
  assert.equal(score.left + score.right, best);
});

test("the end of a first free match offers the ladder, and its best point can be saved as a clip", async (t) => {
  const page = await openSite(t, "?seed=1&points=1&mode=arcade&right=champion&speed=4", { clock: "steady" });
  await page.button("Play").click();
  await page.pressInMenu("Make a clip");
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Save the clip").click()]);
  assert.match(download.suggestedFilename(), /^pong-best-point\.(webm|mp4)$/);
  await page.until(() => game.shadowRoot.querySelector("video").videoWidth > 600);
  await page.button("Back").click();
  await page.getByRole("button", { name: /^Try the ladder/ }).click();
  await page.getByText("Rung 1: Linear").waitFor();
});

test("closing the board that See why led to goes back to the present, so that one Resume plays on", async (t) => {
  const page = await openSite(t, "?right=champion&seed=1");
  await page.button("Play").click();
  const { tick } = await playUntil(page, "point", "hopeless");
  for (const name of ["See why", "Close", "Resume"]) await page.button(name).click();
  await page.evaluate(() => runFrames(120));
  assert.ok((await page.state()).tick > tick + 200 && !(await page.isPaused()));
});

test("choosing a face on the title seats that opponent, by the pointer or the arrows", async (t) => {
  const page = await openSite(t);
  const faces = page.getByRole("radiogroup", { name: "Opponent" });
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await faces.getByRole("radio", { name: "Vision" }).check();
  assert.notEqual(await picture(), before);
  await page.getByText("you v Vision").waitFor();
  await faces.getByRole("radio", { name: "Adaptive" }).check();
  await page.keyboard.press("ArrowRight");
  await page.getByText("you v Linear").waitFor();
  assert.equal(await page.evaluate(() => game.right), "linear");
  await page.button("Classic · you v Linear").click();
  await page.getByRole("group", { name: "Length" }).waitFor();
});
