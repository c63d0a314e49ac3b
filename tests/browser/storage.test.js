import assert from "node:assert/strict";
import { test } from "node:test";
import { toPlayFragment } from "../../www/ai/link.js";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { EMBED, openHost, openSite } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";

const holding = (text) => ({
  init: `localStorage.getItem("pong-wasm") ?? localStorage.setItem("pong-wasm", ${JSON.stringify(text)})`,
});
const settings = (page) => page.evaluate(() => [game.difficulty, game.debug, game.speed, game.muted]);
const stored = (page) => page.evaluate(() => localStorage.getItem("pong-wasm"));
const DEFAULTS = ["normal", "predictions", 1, false];

test("a version 1 record opens whole, and a change keeps the rest of it", async (t) => {
  const record = String(fixture("storage-v1.json"));
  const page = await openSite(t, "?mode=solo", holding(record));
  assert.deepEqual(await settings(page), ["hard", "predictions footprints", 0.5, true]);
  await page.getByText("Your best: 42").waitFor();
  await page.openMore("Settings");
  assert.deepEqual(
    [await page.getByLabel("Volume").inputValue(), await page.getByLabel("Audio guide").isChecked()],
    ["0.3", true],
  );
  await page.button("Change keys").click();
  await page.button("left up: T").waitFor();
  await page.keyboard.press("m");
  const due = JSON.parse(record);
  assert.deepEqual(JSON.parse(await stored(page)), { ...due, settings: { ...due.settings, muted: false } });
});

test("settings survive a reload, but the address's values are not stored", async (t) => {
  const page = await openSite(t, "?speed=2&debug=stats");
  await page.keyboard.press("d");
  await page.openMore("Modes");
  await page.button("Easy").click();
  await page.goto(page.url().split("?")[0]);
  assert.deepEqual(await settings(page), ["easy", "predictions", 1, false]);
});

test("rubbish or blocked storage gives the defaults, and play goes on", async (t) => {
  const wrongTypes =
    '{"version":1,"settings":{"difficulty":7,"debug":{},"speed":"fast","muted":"maybe","keys":{"pause":3}},"best":{"solo":"x"}}';
  const blocked = { init: () => Object.defineProperty(window, "localStorage", { get: () => new URL("blocked") }) };
  for (const options of [
    holding("{oops"),
    holding("null"),
    holding('{"version":1,"settings":[]}'),
    holding(wrongTypes),
    blocked,
  ]) {
    const page = await openSite(t, "", options);
    assert.deepEqual([await settings(page), await page.heard("error")], [DEFAULTS, []]);
    await page.keyboard.type("m1");
    await page.until(() => game.muted && game.state.tick > 0);
  }
});

test("a newer version's record is not overwritten", async (t) => {
  const newer = '{"version":2,"settings":{"muted":true}}';
  const page = await openSite(t, "", holding(newer));
  await page.keyboard.press("d");
  assert.deepEqual([await settings(page), await stored(page)], [["normal", "", 1, false], newer]);
});

test("attributes win over stored settings, and one game does not change another", async (t) => {
  const body = `${EMBED}<pong-game style="width:300px" difficulty="easy" muted="false"></pong-game><pong-game style="width:300px"></pong-game>`;
  const page = await openHost(t, body, holding(String(fixture("storage-v1.json"))));
  await page.button("Predictions").click();
  const both = await page
    .locator("pong-game")
    .evaluateAll((games) => games.map((game) => [game.difficulty, game.muted, game.debug]));
  assert.deepEqual(both, [
    ["easy", false, "footprints"],
    ["hard", true, "predictions footprints"],
  ]);
});

/** Runs in the page. */
function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {}
  }
}
const UNSAVED = /could not store/;

test("with storage full, the player is told that a star or a best score will not last", async (t) => {
  const page = await openSite(t, "?mode=solo", { init: fixSeeds });
  await page.evaluate(fillStorage);
  await page.getByRole("button", { name: /^Ladder/ }).click();
  await page.button("Play").click();
  await playUntil(page, "hit");
  assert.equal(await page.getByRole("alert").textContent(), "", "nothing covers play");
  await playUntil(page, "ended");
  assert.match(await page.getByRole("alert").textContent(), UNSAVED);

  await page.evaluate(() => [game.stop(), game.play()]);
  await playUntil(page, "point");
  await playUntil(page, "ended", "hopeless");
  await page.getByText("A new best!", { exact: true }).waitFor();
  assert.match(await page.getByRole("alert").textContent(), UNSAVED);
});

test("an AI is called kept only if it will be listed at the next visit", async (t) => {
  const link = await toPlayFragment({ name: "Nettie", network: fixture("v1.pongnet") });
  const page = await openSite(t, link);
  await page.evaluate(fillStorage);
  await page.button("Keep in My AIs").click();
  await page.button("Kept in My AIs").waitFor();
  await page.goto(page.url().split("#")[0]);
  await page.openMore("Modes");
  await page.getByRole("button", { name: /^Nettie/ }).waitFor();

  const refuse = () => {
    IDBObjectStore.prototype.put = () => new URL("full");
  };
  const full = await openSite(t, link, { init: refuse });
  await full.button("Keep in My AIs").click();
  await full.getByRole("alert").getByText(UNSAVED).waitFor();
  assert.ok(await full.button("Keep in My AIs").isEnabled());
});
