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
  await page.button("Menu").click();
  assert.doesNotMatch(page.url(), /replay/);
  await follow(page);
  await isGolden(page);
});

test("the legend lists what is drawn, under whoever draws it", async (t) => {
  const page = await openSite(t, "?left=linear&right=tactician&debug&seed=7&speed=4&autoplay");
  await page.getByText("Reaction time").waitFor();
  await page.evaluate(() => game.pause());
  const entries = await legend(page);
  const right = entries.indexOf("tactician (right):");
  assert.deepEqual(entries.slice(0, 3), ["path True path", "linear (left):", "option Ball's height"]);
  assert.deepEqual(entries.slice(right + 1), [
    "band Error range",
    "line Predicted path",
    "estimate Estimated landing",
    "guess Its target",
    "timer Reaction time",
  ]);
  await page.evaluate(() => [game.stop(), Object.assign(game, { left: "human", right: "vision" }).play()]);
  await page.getByText("Ball's direction").waitFor();
  assert.ok(
    (await legend(page)).includes("inset What it sees") && !(await legend(page)).includes("timer Reaction time"),
  );
});

test("a turned court has a top and a bottom, and stays turned under the inspector", async (t) => {
  const page = await openMatch(t, "right=human&points=1&speed=4", phone(390, 844));
  await page.getByText(/^(Top|Bottom) wins$/).waitFor();
  await page.button("Inspect").tap();
  await page.getByText(/^The (top|bottom) paddle/).waitFor();
  const { width, height } = await page.locator("canvas").boundingBox();
  assert.ok(height > width);
  await page.evaluate(() => game.stop());
  await page.button("Settings").tap();
  await page.button("Change keys").tap();
  await page.button("bottom left: W / Q").waitFor();
  assert.doesNotMatch(await page.locator(".menu").innerText(), /\b(up|down)\b/i);
});

test("a replay says nothing of you, and no last point is offered at 0–0", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 0 && !game.pause());
  await page.button("Watch match").waitFor();
  assert.equal(await page.button("Watch last point").count(), 0);
  await page.evaluate(() => game.loadReplay(game.replay()));
  await page.getByText("Classic · player v adaptive").waitFor();
});

test("a bot that returns an undefined target plays on, and is told why it stands still", async (t) => {
  const page = await openMatch(t, "", { noisy: /stands still/ });
  await page.evaluate(() => game.setBot("left", () => ({ target: undefined })));
  await page.getByText(/left bot returned { target: undefined }, so it stands still/).waitFor();
  assert.equal(await page.isPaused(), false);
});

test("the lesson's level slider gets stronger to the right, and shows what the level does", async (t) => {
  const page = await openSite(t, "how-it-plays.html");
  await page.getByRole("slider", { name: /Level/ }).press("ArrowRight");
  await page.getByText("reacts in 0.9 s, errs by up to 110").waitFor();
});
