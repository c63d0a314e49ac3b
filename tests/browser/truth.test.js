// The screen tells the truth, and nothing destroys a match unasked.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openMatch, openSite, phone } from "../support/browser.js";
import { REPLAYS } from "../support/fixtures.js";
import { drop } from "../support/hands.js";

const LINK = `replay=${REPLAYS[0].bytes.toString("base64url")}`;
const follow = (page) => page.evaluate((hash) => Object.assign(location, { hash }) && 0, LINK);
const isGolden = (page) =>
  page.until((length) => game.replay().length === length && !game.paused, REPLAYS[0].bytes.length);
const legend = (page) =>
  page
    .locator(".legend li")
    .evaluateAll((items) =>
      items.map((item) => `${item.firstElementChild?.classList ?? ""} ${item.textContent}`.trim()),
    );

test("a replay that is dropped or pasted asks before it replaces a live match", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 0);
  for (const offer of [() => drop(page, REPLAYS[0].bytes), () => follow(page), () => follow(page)]) {
    await offer();
    await page.button("Keep playing").click();
    assert.deepEqual([await page.isPaused(), await page.heard("stop")], [false, []]);
  }
  await follow(page);
  await page.button("Watch the replay").click();
  await isGolden(page);
  assert.ok(page.url().endsWith(LINK) && (await page.heard("stop")).length === 1);
});

test("a replay's link leaves the address with the replay, and opens it again", async (t) => {
  const page = await openSite(t, `#${LINK}`);
  await page.until(() => game.state);
  await page.evaluate(() => game.seek(1e9));
  await page.pressInMenu("Menu");
  assert.doesNotMatch(page.url(), /replay/);
  await follow(page);
  await isGolden(page);
});

test("the legend lists what is drawn, under whoever draws it", async (t) => {
  const page = await openSite(t, "?left=linear&right=tactician&debug&seed=7&speed=4&autoplay");
  await page.until(() => game.state?.predictions.right);
  await page.evaluate(() => game.pause());
  await page.button("More").click();
  const entries = await legend(page);
  const right = entries.indexOf("Tactician (Right)");
  assert.deepEqual(entries.slice(0, 3), ["glyph path true path", "Linear (Left)", "glyph level left ball's height"]);
  assert.deepEqual(entries.slice(right + 1), ["glyph guess right its guess", "glyph line right path it expects"]);
  await page.evaluate(() => [game.stop(), Object.assign(game, { left: "human", right: "vision" }).play()]);
  await page.until(() => game.state.tick > 200);
  await page.getByText("What it sees").waitFor();
  await page.evaluate(() => game.pause());
  await page.button("More").click();
  assert.ok((await legend(page)).some((entry) => entry.endsWith("the ball")));
  assert.ok(!(await legend(page)).includes("glyph guess right its guess"));
});

test("a turned court has a top and a bottom", async (t) => {
  const page = await openMatch(t, "right=human&points=1&speed=4", phone(390, 844));
  await page.playOn();
  await page.getByText(/^(Top|Bottom) wins$/).waitFor();
  await page.evaluate(() => game.stop());
  await page.openMore("Settings");
  await page.button("Change keys").tap();
  await page.button("bottom left: W / Q").waitFor();
  assert.doesNotMatch(await page.locator(".menu").innerText(), /\b(up|down)\b/i);
});

test("a replay says nothing of you, and no last point is offered at 0–0", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 0);
  await page.evaluate(() => game.pause());
  await page.button("More").click();
  await page.button("Watch match").waitFor();
  assert.equal(await page.button("Watch last point").count(), 0);
  await page.evaluate(() => game.loadReplay(game.replay()));
  await page.getByText("Classic · player v Adaptive").waitFor();
});

test("a bot that returns an undefined target plays on, and is told why it stands still", async (t) => {
  const page = await openMatch(t, "", { noisy: /stands still/ });
  await page.evaluate(() => game.setBot("left", () => ({ target: undefined })));
  await page.wait(3);
  await page.getByText(/left bot returned { target: undefined }, so it stands still/).waitFor();
  assert.equal(await page.isPaused(), false);
});

test("nobody is shown an opponent's identifier", async (t) => {
  const page = await openSite(t, "?left=adaptive:2&right=vision:follow&points=1&seed=1&mode=arcade");
  const texts = [await page.locator(".frame").innerText()];
  await page.evaluate(() => game.play());
  await page.playOn();
  texts.push(await page.locator(".frame").innerText());
  await page.pressInMenu("Board");
  texts.push(await page.locator(".frame").innerText());
  for (const text of texts) assert.match(text, /Chaser/);
  assert.doesNotMatch(texts.join(), /adaptive|vision|:[a-z]|[a-z]:\d/);
});

test("See why advises only what would have reached the ball, and says which of two players it means", async (t) => {
  const page = await openMatch(t, "right=vision&points=99");
  // The paddle returns every ball that it can, and waits in the very middle.
  await page.evaluate(() => {
    const court = game.shadowRoot.querySelector(".court").getBoundingClientRect();
    const steer = (y) => {
      const place = { clientX: court.x + 50, clientY: court.y + (court.height * y) / 480 };
      dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", ...place }));
    };
    steer(0);
    while (game.state.score.right === 0) {
      const { landing } = game.state;
      steer(landing?.side === "left" ? landing.y : 240);
      runFrames(1);
    }
  });
  await page.button("See why").click();
  await page.playOn();
  assert.match(await page.locator(".verdict").textContent(), /^You miss by \d+\. That ball was out of your reach\. $/);

  const pair = await openMatch(t, "right=human&right-name=Bo&left-name=Al&points=1");
  await pair.playOn();
  const loser = (await pair.state()).winner === "left" ? "Bo" : "Al";
  await pair.pressInMenu("See why");
  await pair.playOn();
  assert.match(await pair.locator(".verdict").textContent(), new RegExp(`^${loser} misses by \\d+\\. You had time`));
});

test("nothing resumes a paused match but the player", async (t) => {
  const page = await openMatch(t, "right=champion");
  await page.until(() => game.state.score.right > 0 && game.state.ball.dx < 0);
  await page.button("Pause").click();
  const { tick } = await page.state();
  const assertPaused = async (after) => {
    await page.evaluate(() => runFrames(2000));
    assert.deepEqual([await page.isPaused(), (await page.state()).tick], [true, tick], after);
  };
  await page.pressInMenu("See why");
  await page.playOn();
  await page.button("Close").click();
  await assertPaused("See why");
  await page.pressInMenu("See why");
  await page.keyboard.press("Escape");
  await assertPaused("Esc in See why");
  for (let press = 0; press < 2; press++) await page.keyboard.press("Escape");
  await assertPaused("Esc twice");

  await page.button("Resume").click();
  await page.until(() => game.state.score.right > 1);
  await page.button("See why").click();
  await page.keyboard.press("Space");
  await page.button("Play").click();
  assert.ok((await page.evaluate(() => runFrames(2000))) < 2000 && (await page.isPaused()), "a pause in See why");
});
