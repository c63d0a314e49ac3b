import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openMatch, openSite } from "../support/browser.js";

import { collectItem, installPads as init } from "../support/hands.js";

const A = 0;
const B = 1;
const X = 2;
const START = 9;
const UP = 12;
const DOWN = 13;
const RIGHT = 15;

test("a stick is analogue beyond its dead zone, and a d-pad works too", async (t) => {
  const page = await openMatch(t, "", { init });
  await page.evaluate(() => [plug(2), lean(2, 0.15)]);
  assert.equal(await page.heading(), 0);
  const share = await page.evaluate(async () => {
    lean(2, 0.6);
    await frames_(1);
    const before = game.state;
    while (game.state.tick < before.tick + 4) await frames_(1);
    return (game.state.paddles.left.y - before.paddles.left.y) / (game.state.tick - before.tick) / 1.65;
  });
  assert.ok(Math.abs(share - 0.5) < 0.01, `${share}`);
  await page.evaluate((up) => [lean(2, 0), Object.assign(pads[2].buttons[up], { pressed: true })], UP);
  assert.equal(await page.heading(), -1);
});

test("two pads keep their sides, and losing one pauses", async (t) => {
  const page = await openMatch(t, "right=human", { init });
  await page.evaluate(() => [plug(1), plug(3), lean(1, -1), lean(3, 1)]);
  assert.deepEqual([await page.heading("left"), await page.heading("right")], [-1, 1]);
  await page.evaluate(() => pads.splice(1, 1, null));
  await page.playOn();
  await page.getByText("A gamepad was disconnected.").waitFor();
  assert.ok(await page.isPaused());
  await page.evaluate((start) => press(3, start), START);
  assert.deepEqual([await page.heading("left"), await page.heading("right")], [0, 1]);
});

test("a pad works the menus, sprints and uses items", async (t) => {
  const page = await openSite(t, "?seed=1&points=99", { init, reducedMotion: "reduce" });
  const press = (...buttons) => page.evaluate((buttons) => press(0, ...buttons), buttons);
  assert.ok(await page.isIdle());
  await page.evaluate(() => plug(0));
  await page.button("Play").focus();
  await press(DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, A);
  await page.button("Modes").focus();
  await press(A, DOWN, RIGHT, RIGHT, RIGHT, A, B, B);
  await page.getByText("Power · you v Tactician").waitFor();
  await press(A);
  await page.evaluate((a) => [lean(0, 1), Object.assign(pads[0].buttons[a], { pressed: true })], A);
  await page.until(() => game.state.paddles.left.stamina < 95);
  await collectItem(page);
  await press(X);
  await page.until(() => game.state.paddles.left.items[0] === null);
});

test("a game without the focus neither polls a pad nor obeys it", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game style="width:400px"></pong-game>`, { init });
  await page.evaluate((start) => [plug(0), press(0, start)], START);
  assert.ok((await page.isIdle()) && (await page.isPaused()));
  await page.evaluate(() => [lean(0, 1), game.play()]);
  assert.equal(await page.heading(), 0);
});

test("a policy that forbids gamepads does not stop play", async (t) => {
  const forbid = () => Object.assign(navigator, { getGamepads: () => new URL("not allowed") });
  const page = await openMatch(t, "", { init: forbid });
  await page.keyboard.down("s");
  assert.equal(await page.heading(), 1);
});

test("B closes the board, which has no menu for a pad to use", async (t) => {
  const page = await openMatch(t, "debug=inspector", { init });
  await page.locator(".board").waitFor();
  await page.evaluate((buttons) => plug(0) ?? press(0, ...buttons), [START, B]);
  await page.getByText("Paused", { exact: true }).waitFor();
});

test("a pad that the browser has not mapped steers by its d-pad, and pauses", async (t) => {
  const page = await openMatch(t, "", { init });
  await page.evaluate(() => [plug(0), Object.assign(pads[0], { mapping: "", axes: [0, 0, -1, 0, 0, -1, 0, 1] })]);
  assert.equal(await page.heading(), 1);
  await page.evaluate(() => press(0, 7));
  assert.ok(await page.isPaused());
});
