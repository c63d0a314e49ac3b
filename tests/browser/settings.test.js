// Each setting has one scope, and says when it applies.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openMatch, openSite, server, visit } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const stored = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("pong-wasm"))?.settings);
const holding = (settings) => ({
  init: `localStorage.getItem("pong-wasm") ?? localStorage.setItem("pong-wasm", '${JSON.stringify({ version: 1, settings })}')`,
});

async function openKeys(page) {
  await page.openMore("Settings");
  await page.button("Change keys").click();
  return page;
}

test("changing keys says what it took, waits on one row, and answers every key", async (t) => {
  const page = await openKeys(await openSite(t));
  await page.button("left down: S / A").click();
  await page.button("left up: W / Q").click();
  assert.equal(await page.getByText("Press a key").count(), 1);
  await page.keyboard.press("Control");
  await page.getByText("Control is kept for the browser and the menus.").waitFor();
  await page.button("left up: W / Q").click();
  await page.keyboard.press("Space");
  await page.getByText("Space was Pause, which is now W / Q.").waitFor();
  assert.equal(await page.getByText("Press a key").count(), 0);
});

test("with Pause on an arrow, a pause can be resumed", async (t) => {
  const page = await openMatch(t, "", holding({ keys: { pause: ["ArrowRight"] } }));
  for (const isPaused of [true, false]) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.isPaused(), isPaused);
  }
});

test("a remap survives whatever a second tab saves, and reaches that tab", async (t) => {
  const first = await openKeys(await openSite(t));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.evaluate(() => document.querySelector("pong-game").ready);
  await first.button("left up: W / Q").click();
  await first.keyboard.press("t");
  await second.keyboard.press("m");
  for (const name of ["More", "Settings", "Change keys", "mute: M"])
    await second.getByRole("button", { name, exact: true }).click();
  await second.getByRole("button", { name: "left up: T" }).waitFor();
  await second.keyboard.press("n");
  await first.button("mute: N").waitFor();
  const { keys, muted } = await stored(first);
  assert.deepEqual([keys["left up"], keys.mute, muted], [["KeyT"], ["KeyN"], true]);
});

test("the board's speed and its being open go with its match, and into nothing shared", async (t) => {
  const page = await openSite(t, "?debug=stats&speed=2", CLIPBOARD);
  await page.button("Play").click();
  await page.keyboard.press("Space");
  await page.button("Board").click();
  await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
  assert.match(await page.getByRole("link", { name: "Embed this game" }).getAttribute("href"), /&debug=stats&speed=2$/);
  assert.doesNotMatch(new URL(page.url()).search + JSON.stringify(await stored(page)), /inspector|0\.1/);
  await page.evaluate(() => [game.stop(), game.play()]);
  await page.locator(".status").getByText("2 ×").waitFor();
  assert.deepEqual([await page.locator(".board").count(), await page.evaluate(() => game.debug)], [0, "stats"]);
});

test("the lesson's figures ignore stored settings", async (t) => {
  const page = await visit(
    t,
    `${server.origin}/dist/how-it-plays.html`,
    holding({ difficulty: "hard", speed: 0.1, debug: "stats" }),
  );
  const read = (games) => games.map((game) => [game.difficulty, game.speed, game.debug.includes("stats")].join());
  assert.deepEqual(new Set(await page.locator("pong-game").evaluateAll(read)), new Set(["normal,1,false"]));
});

test("a match that loops does not restart under its board", async (t) => {
  const page = await openSite(t, "?left=adaptive&right=follower:0&points=1&speed=4&loop");
  await page.button("Play").click();
  await page.keyboard.press("Space");
  await page.button("Board").click();
  await page.button("Play").click();
  await page.until(() => heard.some(([type]) => type === "ended"));
  assert.deepEqual([(await page.state()).phase, await page.locator(".board").count()], ["over", 1]);
});

test("a shared set-up has the remembered difficulty, and gives a friend the same game", async (t) => {
  const page = await openSite(t, "?mode=arcade", { ...holding({ difficulty: "hard" }), ...CLIPBOARD });
  assert.match(page.url(), /mode=arcade&difficulty=hard$/);
  await page.openMore("Modes");
  await page.button("Normal").click();
  await page.getByText("Difficulty: Normal").waitFor();
  await page.button("Copy link to this set-up").click();
  const friend = await visit(
    t,
    await page.evaluate(() => navigator.clipboard.readText()),
    holding({ difficulty: "easy" }),
  );
  assert.deepEqual(await friend.evaluate(() => [game.mode, game.difficulty]), ["arcade", "normal"]);
});

test("a solo run at another speed shows that speed, and says that it does not count", async (t) => {
  const page = await openMatch(t, "mode=solo&speed=0.25");
  await page.until(() => game.state.tick > 0);
  assert.match(await page.locator(".layers").innerText(), /0\.25 ×.*does not count/s);
});

test("Reset restores every setting, and the volume shows its number", async (t) => {
  const page = await openSite(t, "", holding(JSON.parse(fixture("storage-v1.json")).settings));
  await page.openMore("Settings");
  await page.getByText("30 %").waitFor();
  await page.button("Reset").click();
  await page.getByText("70 %").waitFor();
  const { keys, ...rest } = await stored(page);
  assert.deepEqual(rest, {
    look: "standard",
    difficulty: "normal",
    debug: "predictions",
    speed: 1,
    muted: false,
    volume: 0.7,
    guide: false,
  });
  assert.deepEqual(keys["left up"], ["KeyW", "KeyQ"]);
});

test("every switch in an address is read by one rule", async (t) => {
  const page = await openSite(t);
  for (const [texts, isOn] of [
    [["off", "No", "false", "0"], false],
    [["on", "YES", "true", "1", ""], true],
  ]) {
    for (const text of texts) {
      await page.goto(`${server.origin}/dist/?autoplay=${text}&muted=${text}&debug=${text}&embed=${text}`);
      await page.evaluate(() => game.ready);
      const found = await page.evaluate(() => [
        game.autoplay,
        game.muted,
        game.debug === "predictions",
        document.documentElement.matches(".embed"),
      ]);
      assert.deepEqual([found, await page.heard("error")], [Array(4).fill(isOn), []], text);
    }
  }
});
