// A link opens what its text describes, and nothing more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { EMBED, openHost, openSite, server, visit } from "../support/browser.js";
import { REPLAYS } from "../support/fixtures.js";
import { drop } from "../support/hands.js";

const OWN_SETTINGS = "?mode=power&difficulty=hard&speed=4&debug=stats&lang=en&muted&left-name=Al";
const catchShares = (page) =>
  page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
    navigator.clipboard.writeText = async (url) => Object.assign(window, { shared: { url } });
  });
const open = (t, query) => openSite(t, query, { init: fixSeeds, before: catchShares });
async function press(page, button) {
  if (await page.locator("[data-screen=modes]").count()) await page.button(button).click();
  else await page.pressInMenu(button);
  return page.evaluate(() => shared);
}
const ownSettings = (page) => page.evaluate(() => [game.speed, game.debug, game.muted]);

test("Share after a rung offers that opponent, and after two players, two players", async (t) => {
  const page = await open(t, OWN_SETTINGS.replace("&left-name=Al", ""));
  await page.getByRole("button", { name: /^Ladder/ }).click();
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
  const rung = await press(page, "Share");
  await page.button("Done").click();
  await page.keyboard.press("2");
  await page.playOn();
  const pair = await press(page, "Share");

  for (const [{ text, url }, setup, right] of [
    [rung, "Arcade · you v Linear", "linear:bounces=0"],
    [pair, "Power · two players", "human"],
  ]) {
    assert.ok(text.includes(setup), text);
    const friend = await visit(t, url);
    await friend.getByText(setup).waitFor();
    assert.equal(await friend.evaluate(() => game.right), right);
    assert.deepEqual(await ownSettings(friend), [1, "predictions", false]);
  }
});

test("a replay's links open that replay, and leave the receiver's own Play alone", async (t) => {
  const page = await open(t, OWN_SETTINGS);
  await drop(page, REPLAYS[0].bytes);
  await page.until(() => game.state);
  await page.evaluate(() => game.seek(1e9));
  const { url } = await press(page, "Share");
  assert.equal((await press(page, "Copy replay link")).url, url);
  assert.equal(url, `${server.origin}/dist/#replay=${REPLAYS[0].bytes.toString("base64url")}`);
});

test("a link to a set-up has none of the sender's preferences, nor the frame that it was copied in", async (t) => {
  const page = await open(t, OWN_SETTINGS);
  await page.openMore("Modes");
  const { url } = await press(page, "Copy link to this set-up");
  assert.equal(new URL(url).search, "?mode=power&left=human&difficulty=hard&left-name=Al");

  const framed = await open(t, "?embed=1&points=1&left=follower:0&autoplay");
  await framed.until(() => game.state?.winner);
  assert.doesNotMatch((await press(framed, "Share")).url, /embed|autoplay/);
});

test("in a host's page, Share names no set-up, since the page has its own", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game points="1" seed="1"></pong-game>`, { before: catchShares });
  await page.openMore("Watch");
  await page.playOn();
  const { text, url } = await press(page, "Share");
  assert.match(text, /^Pong · \d – \d$/);
  assert.equal(url, page.url());
});
