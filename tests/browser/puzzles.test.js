// Puzzles: aiming with each device, the streak, and the link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, countPixels, openSite, phone } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { court, fingers, installPads } from "../support/hands.js";
import { layoutFaults } from "../support/layout.js";

/** The pinned puzzles, by number. */
const PINNED = new Map(
  String(fixture("puzzles-v1.txt"))
    .trim()
    .split("\n")
    .map((line) => line.split(" | "))
    .map(([number, , , position, angles]) => [Number(number), { position, winners: angles.split(" ").map(Number) }]),
);
const losing = (number) => [0, 20, -20, 40].find((angle) => !PINNED.get(number).winners.includes(angle));
const aim = (page) => page.getByRole("slider", { name: "Aim" });
/** A streak then takes puzzles 1, 2, 3 and so on. */
const init = () => Object.assign(Math, { random: () => 0 });

async function openPuzzle(t, number, options) {
  const page = await openSite(t, `?puzzle=${number}`, options);
  await aim(page).waitFor();
  return page;
}

async function shoot(page, angle) {
  for (const value of [angle + 1, angle]) await aim(page).fill(String(value));
  await page.button("Shoot").click();
  await page.playOn();
}

test("a link opens its pinned puzzle; the shot is played, the winners light up, and Board opens it there", async (t) => {
  const { position, winners } = PINNED.get(2);
  const page = await openPuzzle(t, 2, { permissions: ["clipboard-read", "clipboard-write"] });
  const { x, y, dx, dy } = (await page.state()).ball;
  assert.ok(position.startsWith(`ball: ${x} ${y} ${dx} ${dy};`));
  assert.equal(await page.locator(".winning").count(), 0);
  await shoot(page, winners[3]);
  await page.getByText(/^You beat Adaptive!.*bad guess right\.$/).waitFor();
  const windows = winners.filter((angle) => !winners.includes(angle - 1));
  assert.equal((await page.locator(".winning").getAttribute("d")).split("M").length - 1, windows.length);
  await assertAccessible(page);
  await page.button("Copy link").click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\/\?puzzle=2$/);
  await page.button("Board").click();
  await page.getByRole("slider", { name: "Ball", exact: true }).press("ArrowUp");
  assert.equal(await page.locator(".puzzle, .dial").count(), 0);
  await page.keyboard.press("Escape");
  await page.getByText(/^You beat Adaptive!/).waitFor();
  await page.keyboard.press("Escape");
  await page.button("Puzzles").waitFor();
  assert.deepEqual([new URL(page.url()).search, await page.locator(".puzzle").count()], ["", 0]);
});

test("later puzzles show less, and no key or setting shows more", async (t) => {
  const seen = [];
  for (const number of [2, 5, 8]) {
    const page = await openPuzzle(t, `${number}&debug=predictions,odds,misses&compare=champion`);
    await page.keyboard.press("d");
    await page.wait(3);
    // The middle of the court has nothing in it but marks.
    const { belief, path } = await countPixels(page, 0.3);
    seen.push({ belief, path });
  }
  const [all, path, none] = seen;
  assert.ok(all.belief > path.belief + 200, JSON.stringify(seen));
  assert.ok(path.path > 50 && none.path < 10, JSON.stringify(seen));
});

test("a streak gets harder, outlives Back and a reload, and ends at three misses; the best is kept", async (t) => {
  const page = await openSite(t, "", { init });
  await page.button("Puzzles").click();
  for (const number of [1, 2]) {
    await shoot(page, PINNED.get(number).winners[2]);
    await page.button("Next puzzle").dblclick();
    assert.ok(await page.button("Shoot").isDisabled());
  }
  const stored = await page.evaluate(() => localStorage["pong-wasm-puzzles"]);
  assert.deepEqual(JSON.parse(stored), JSON.parse(fixture("puzzles-v1.json")));
  await page.goBack();
  await page.getByRole("button", { name: /^Puzzles/ }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: /^Puzzles/ }).click();
  await page.getByText("Streak 2").waitFor();
  for (const left of [2, 1, 0]) {
    await shoot(page, losing(3));
    await page.getByRole("img", { name: `Misses left: ${left}` }).waitFor();
    // Looking at a winning angle afterwards earns nothing.
    await page.keyboard.press("ArrowUp");
    if (left > 0) await page.button("Next puzzle").click();
  }
  await page.getByText("Follower returns it. Your streak of 2 is a new best!").waitFor();
  await page.button("New streak").click();
  await page.getByRole("img", { name: "Misses left: 3" }).waitFor();
  await page.reload();
  await page.getByRole("img", { name: "Best: 2" }).waitFor();
});

test("the arrows aim, and Space shoots and goes on", async (t) => {
  const page = await openPuzzle(t, 1);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await aim(page).inputValue(), "-2");
  await page.keyboard.press("Space");
  await page.playOn();
  await page.getByText("Linear returns it.").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Streak 0").waitFor();
});

test("a pad's stick sweeps the aim, A shoots, and B leaves", async (t) => {
  const page = await openPuzzle(t, 1, { init: installPads });
  await page.evaluate(() => [plug(0), lean(0, 1)]);
  await page.until(() => game.shadowRoot.querySelector("input[type=range]").valueAsNumber > 50);
  await page.evaluate(() => [lean(0, 0), press(0, 0)][1]);
  await page.playOn();
  await page.getByText("You beat Linear!").waitFor();
  await page.evaluate(() => press(0, 1));
  await page.button("Puzzles").waitFor();
});

for (const [width, height] of [
  [320, 454],
  [390, 664],
  [844, 340],
]) {
  test(`on a phone of ${width} × ${height} a finger aims, and everything has its own room`, async (t) => {
    const page = await openPuzzle(t, 1, phone(width, height));
    const at = await court(page);
    const touch = await fingers(page);
    const { x, y } = (await page.state()).ball;
    const way = y < 240 ? 1 : -1;
    await touch("touchStart", { 0: at(x + 100, y) });
    await touch("touchMove", { 0: at(x + 100, y + way * 100) });
    await touch("touchEnd");
    await page.wait(2);
    assert.ok(Math.abs((await aim(page).inputValue()) - way * 45) <= 1);
    assert.deepEqual(await page.evaluate(layoutFaults), []);
    const size = await page.locator(".court").boundingBox();
    await page.button("Shoot").tap();
    await page.playOn();
    assert.deepEqual(await page.evaluate(layoutFaults), []);
    assert.deepEqual(await page.locator(".court").boundingBox(), size);
  });
}

test("a link that names no puzzle, or is of a later version, says so", async (t) => {
  for (const [text, words] of [
    ["0", /names no puzzle/],
    ["abc", /names no puzzle/],
    ["1000000", /names no puzzle/],
    ["2.15", /newer version/],
  ]) {
    await (await openSite(t, `?puzzle=${text}`)).getByText(words).waitFor();
  }
  await (await openSite(t, "?puzzle=7).")).getByText("Puzzle 7").waitFor();
});
