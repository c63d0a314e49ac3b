// Input that is meant for play never presses a button, and keys go where the person is looking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openMatch, openSite, phone } from "../support/browser.js";
import { centreOf, court, fingers, holdTimers, reaches } from "../support/hands.js";

const PHONE = phone(390, 844);
const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const gap = (height) => `<p style="height:${height}px"></p>`;
test("an arrow that is held or tapped as a screen opens leaves Space on Resume and Rematch", async (t) => {
  for (const arrow of ["ArrowDown", "ArrowUp"]) {
    const page = await openMatch(t, "points=1&right=champion", { init: holdTimers });
    await page.keyboard.down(arrow);
    await page.heading();
    for (const open of [() => page.keyboard.press("Space"), () => page.playOn()]) {
      await open();
      await page.until(() => game.paused);
      await page.keyboard.up(arrow);
      await page.keyboard.down(arrow);
      await page.evaluate(() => release());
      // These are its repeats, which go on for as long as it is held.
      for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(arrow);
      await page.keyboard.press("Space");
      assert.equal(await page.isPaused(), false);
      await page.heading();
    }
  }
});

test("taps that go on steering past the last point do not press Rematch", async (t) => {
  const page = await openMatch(t, "points=1&right=champion&speed=4", { ...PHONE, init: holdTimers });
  await page.playOn();
  const { x, y } = await centreOf(page.button("Rematch"));
  for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(x, y);
  assert.equal((await page.state()).phase, "over");
  await page.evaluate(() => [release(), Object.assign(game, { speed: 0.1 })]);
  await page.touchscreen.tap(x, y);
  await page.until(() => game.state.phase !== "over");
});

test("in the board, Space at the last mark keeps the match, and elsewhere gives the arrows back", async (t) => {
  const page = await openMatch(t, "points=1&right=champion&speed=4");
  await page.playOn();
  await page.pressInMenu("Board");
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const end = await page.state();
  await timeline.press("Home");
  await timeline.press("End");
  await page.keyboard.press("Space");
  await page.playOn();
  await page.button("Close").click();
  await page.button("Rematch").waitFor();
  assert.deepEqual(await page.state(), end);

  const live = await openMatch(t, "debug=inspector");
  // Home does nothing until the timeline has left its start.
  await live.until(() => game.shadowRoot.querySelector(".timeline input")?.valueAsNumber > 10);
  await live.getByRole("slider", { name: "Timeline" }).press("Home");
  await live.keyboard.press("Space");
  await live.keyboard.down("ArrowDown");
  await live.until(() => game.paused);
  await live.keyboard.press("Space");
  assert.equal(await live.heading(), 1);
});

test("a second finger presses the toolbar and the menu, and the first steers again after the resume", async (t) => {
  const page = await openMatch(t, "speed=1&points=99", PHONE);
  const touch = await fingers(page);
  const at = await court(page);
  const first = at(30, 20);
  const tapWithSecond = async (name) => {
    await page.locator(".guarded").waitFor({ state: "detached" });
    const second = await centreOf(page.button(name));
    await touch("touchStart", { 1: first, 2: second });
    await touch("touchEnd", { 2: second });
  };
  await touch("touchStart", { 1: first });
  await page.until(() => game.state.paddles.left.y < 240);
  await tapWithSecond("Pause");
  await page.until(() => game.paused);
  await tapWithSecond("Resume");
  await page.until(() => !game.paused);
  await touch("touchMove", { 1: at(30, 330) });
  await reaches(page, "left", 330);
  assert.equal((await page.heard("pause")).length, 1);
});

test("a thumb that just misses Sprint takes no paddle, with or without a finger steering", async (t) => {
  for (const device of [PHONE, phone(844, 390)]) {
    const page = await openMatch(t, "mode=power&speed=1&points=99", device);
    const touch = await fingers(page);
    const at = await court(page);
    const sprint = await page.button("Sprint").boundingBox();
    await touch("touchStart", { 2: { x: sprint.x + 20, y: sprint.y - 15 } });
    assert.equal(await page.heading(), 0);
    await touch("touchEnd");
    await touch("touchStart", { 1: at(300, 300) });
    await reaches(page, "left", 300);
    await touch("touchStart", { 1: at(300, 300), 2: at(40, 60) });
    assert.equal(await page.heading(), 0);
  }
});

test("a bumped mouse leaves a keyboard player's paddle alone, and a real move takes it", async (t) => {
  const page = await openSite(t, "?seed=1&points=99");
  const { x, y } = (await court(page))(100, 60);
  await page.mouse.move(x, y);
  await page.keyboard.press("1");
  await page.until(() => game.state?.tick > 0);
  const at = await court(page);
  for (const bump of [8, 20]) {
    await page.mouse.move(x + bump, y + bump, { steps: 3 });
    assert.equal(await page.heading(), 0);
    await page.keyboard.press("s");
    // The tap waits for a tick, and would overrule a move of the mouse that came before that.
    await page.heading();
  }
  await page.mouse.move(at(200, 150).x, at(200, 150).y, { steps: 3 });
  await reaches(page, "left", 150);
});

test("the mouse steers from outside the game's box, until the match pauses", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game style="width:400px" points="99"></pong-game>`);
  await page.button("Play").click();
  const at = await court(page);
  await page.mouse.move(900, at(0, 330).y, { steps: 2 });
  await reaches(page, "left", 330);
  await page.keyboard.press("Space");
  await page.mouse.move(900, at(0, 100).y, { steps: 2 });
  await page.keyboard.press("Space");
  assert.equal(await page.heading(), 0);
});

test("a game that is scrolled out of view gives the page its keys back", async (t) => {
  const embed = await openHost(t, `${EMBED}<pong-game style="width:400px"></pong-game>${gap(5000)}`);
  const site = await openSite(t, "", { viewport: { width: 500, height: 300 } });
  await site.addStyleTag({ content: "body { padding-bottom: 2000px }" });
  for (const page of [embed, site]) {
    await page.button("Play").click();
    await page.evaluate(() => scrollTo(0, 340));
    await page.until(() => game.paused);
    await page.keyboard.press("ArrowDown");
    await page.until(() => scrollY > 340);
    await page.keyboard.press("Space");
    await page.wait(3);
    assert.ok(await page.isPaused());
  }
});

test("play() from a person's click or key gives the game the keys, unless nobody would play", async (t) => {
  const body = `${EMBED}<button onclick="game.play()">Now</button><button onclick="game.ready.then(() => frames_(2)).then(() => game.play())">Soon</button><pong-game style="width:400px" speed="0.25"></pong-game>`;
  const page = await openHost(t, body);
  for (const start of [
    () => page.button("Now").click(),
    () => page.button("Now").press("Enter"),
    () => page.button("Soon").click(),
  ]) {
    await start();
    await page.until(() => !game.paused);
    await page.keyboard.down("s");
    assert.equal(await page.heading(), 1);
    await page.keyboard.up("s");
    await page.evaluate(() => game.stop());
  }
  await page.evaluate(() => Object.assign(game, { left: "linear" }));
  await page.button("Now").click();
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Now");
});

test("a match on a scrolled, zoomed or short phone starts with its whole court in view", async (t) => {
  const body = `${VIEWPORT}${EMBED}${gap(900)}<pong-game></pong-game>${gap(3000)}`;
  for (const [device, zoom] of [
    [PHONE, 1],
    [PHONE, 2],
    [phone(844, 390), 1],
  ]) {
    const page = await openHost(t, body, device);
    await page.evaluate(() => scrollTo(0, game.offsetTop + 70));
    await (await page.context().newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: zoom });
    await page.button("Play").evaluate((button) => button.click());
    await page.until(() => {
      const { left, top, right, bottom } = game.shadowRoot.querySelector("canvas").getBoundingClientRect();
      const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
      return !game.paused && left >= x - 1 && top >= y - 1 && right <= x + width + 1 && bottom <= y + height + 1;
    });
  }
});

test("a key whose release the browser may have swallowed does not stay down", async (t) => {
  const page = await openMatch(t, "points=99");
  for (const swallow of [
    () => page.evaluate(() => document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, button: 2 }))),
    () => page.keyboard.press("Meta"),
    () => page.evaluate(() => document.dispatchEvent(new Event("fullscreenchange", { bubbles: true }))),
  ]) {
    await page.keyboard.down("s");
    assert.equal(await page.heading(), 1);
    await swallow();
    assert.equal(await page.heading(), 0);
    await page.keyboard.up("s");
  }
});

test("a double click never acts on the screen that its first click brings up", async (t) => {
  const page = await openSite(t, "?points=1");
  for (const name of ["Ladder", "Today's challenge", "More"]) {
    await page.button(name).dblclick();
    await page.keyboard.press("Escape");
    await page.button("Play a friend").waitFor();
  }
  await page.button("More").click();
  await page.button("Modes").click();
  // Done lies where Play does on the screen before.
  await page.button("Back").dblclick();
  await page.button("Settings").click();
  await page.button("Done").dblclick();
  await page.button("Open replay").waitFor();
  assert.deepEqual([await page.state(), await page.heard("change")], [null, []]);
});

test("leaving the page in mid-match asks first, and at the title it does not", async (t) => {
  const page = await openSite(t);
  const questions = [];
  page.on("dialog", (dialog) => [questions.push(dialog.type()), dialog.accept()]);
  await page.button("More").click();
  await page.reload();
  await page.button("Play").click();
  await page.until(() => game.state.tick > 0);
  await page.reload();
  assert.deepEqual(questions, ["beforeunload"]);
});

test("no key that plays can throw a result away, whatever else it does in a menu", async (t) => {
  const keys = { "left up": ["Numpad8"], "left down": ["Numpad2"], "left sprint": ["Space"], pause: ["KeyB"] };
  const record = JSON.stringify({ version: 1, settings: { keys } });
  const before = (page) => page.addInitScript((record) => localStorage.setItem("pong-wasm", record), record);
  const page = await openMatch(t, "points=1&right=champion", { init: holdTimers, before });
  await page.playOn();
  for (const key of ["Numpad2", "Space"]) await page.keyboard.press(key);
  await page.evaluate(() => release());
  await page.keyboard.press("Numpad2");
  assert.equal((await page.state()).phase, "over");
  await page.keyboard.press("Digit2");
  assert.equal((await page.state()).tick, 0);
});
