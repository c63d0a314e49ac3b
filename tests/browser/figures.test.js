// Live figures on someone else's page, and the article that is made of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, EMBED, openHost, openSite, phone } from "../support/browser.js";
import { centreOf, fingers } from "../support/hands.js";

const BALL = 'mode="arcade" position="ball: 60 240 300 450"';
const figure = (attributes) => `<pong-game ${BALL} ${attributes}></pong-game>`;
const column = (body) =>
  `<meta name="viewport" content="width=device-width">${EMBED}<main style="max-width: 680px"><h1>A post</h1>${body}</main>`;
const handleNames = (page) => page.locator(".handle").evaluateAll((all) => all.map((handle) => handle.ariaLabel));

test("in a 4:3 box it has the court, four handles and one row, and describes itself", async (t) => {
  const page = await openHost(t, column(figure('controls="board" right="linear" compare="champion"')));
  await page.locator(".transport").waitFor();
  assert.deepEqual(await handleNames(page), ["Ball", "Ball's speed", "Left paddle", "Right paddle"]);
  const box = await page.locator("pong-game").boundingBox();
  const canvas = await page.locator(".court canvas").boundingBox();
  assert.ok(canvas.height > box.height - 64, `${canvas.height} of ${box.height}`);
  await page.evaluate(() => runFrames(500));
  await page.getByRole("group", { name: /on its way to Linear\. .* Its chance of a return is 0\s?%/ }).waitFor();
  await page.evaluate(() => game.setAttribute("alt", "A <b>steep</b> shot"));
  await page.getByRole("group", { name: "A <b>steep</b> shot" }).waitFor();
  await assertAccessible(page);
});

test("its author chooses the handles and the controls", async (t) => {
  const page = await openHost(t, column(figure('controls="none" handles="speed" right="linear"')));
  await page.locator(".handle").waitFor();
  assert.deepEqual(await handleNames(page), ["Ball's speed"]);
  assert.equal(await page.getByRole("button").count(), 0);
});

test("on a turned court, handles are named and moved as the screen shows them", async (t) => {
  const tall = figure('controls="none" handles="left right" style="width: 300px; height: 500px"');
  const page = await openHost(t, column(tall));
  await page.getByRole("slider", { name: "Top paddle" }).waitFor();
  const bottom = page.getByRole("slider", { name: "Bottom paddle" });
  const before = await centreOf(bottom);
  await bottom.press("Shift+ArrowRight");
  assert.ok((await centreOf(bottom)).x > before.x + 10);
});

test("a player, a position and a comparison apply at once", async (t) => {
  const page = await openHost(t, column(figure('controls="board" right="linear"')));
  const chances = await page.evaluate(() => {
    const seen = [game.odds().chance];
    game.right = "linear:bounces=2";
    seen.push(game.odds().chance);
    game.position = "ball: 600 40 900 0; right: 400";
    seen.push(game.odds().chance);
    return seen;
  });
  assert.deepEqual(chances, [0, 1, 0]);
  await page.evaluate(() => game.setAttribute("compare", "champion"));
  await page.button("More").click();
  await page.button("Remove Champion").waitFor();
});

test("with loop, its one ball repeats, and no point is scored", async (t) => {
  const page = await openHost(t, column(figure('controls="none" right="linear" loop autoplay')));
  for (let round = 0; round < 3; round++) {
    await page.until(() => game.state.ball.x > 600);
    await page.until(() => game.state.ball.x < 100);
  }
  assert.deepEqual((await page.state()).score, { left: 0, right: 0 });
  assert.equal(await page.isPaused(), false);
});

test("twelve figures rest, and neither read nor change the visitor's settings", async (t) => {
  const site = await openSite(t);
  await site.keyboard.press("d");
  const stored = await site.evaluate(() => JSON.stringify(localStorage));
  const figures = figure('controls="board" right="adaptive" debug="predictions misses" style="width: 200px"');
  const page = await openHost(t, column(`<div style="display: flex; flex-wrap: wrap">${figures.repeat(12)}</div>`));
  await page.evaluate((stored) => Object.assign(localStorage, JSON.parse(stored)), stored);
  await page.until(() => [...document.querySelectorAll("pong-game")].every((each) => each.state));
  await page.locator(".handle.ball").first().press("ArrowUp");
  for (const key of ["d", "m"]) await page.keyboard.press(key);
  assert.ok((await page.evaluate(() => runFrames(5000))) < 5000);
  assert.ok(await page.isIdle());
  assert.equal(await page.evaluate(() => JSON.stringify(localStorage)), stored);
});

test("a finger scrolls the page, unless it is on a handle", async (t) => {
  const body = column(`${figure('controls="board" right="linear"')}<div style="height: 300vh"></div>`);
  const page = await openHost(t, body, phone(390, 664));
  const touch = await fingers(page);
  async function swipeUp({ x, y }) {
    await touch("touchStart", { 0: { x, y } });
    for (let step = 1; step <= 6; step++) await touch("touchMove", { 0: { x, y: y - 12 * step } });
    await touch("touchEnd");
  }
  const ball = await centreOf(page.locator(".handle.ball"));
  await swipeUp(ball);
  await page.until(() => game.state.ball.y < 200);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipeUp({ x: 250, y: ball.y });
  await page.until(() => scrollY > 0);
});

test("the article's figures do what its words say", async (t) => {
  const page = await openSite(t, "how-it-plays.html", { ready: false });
  /** The chance of a return in a section's figure, with its slider or its ball changed. */
  async function chance(section, { slider, position } = {}) {
    const element = page.locator(`#${section} pong-game`);
    await element.scrollIntoViewIfNeeded();
    await element.evaluate((game) => game.ready);
    if (slider) await page.locator(`#${section} label input`).fill(slider);
    if (position) await element.evaluate((game, position) => game.setAttribute("position", position), position);
    return element.evaluate((game) => game.odds().chance);
  }
  assert.equal(await chance("follow"), 1);
  assert.equal(await chance("follow", { position: "ball: 80 240 250 300" }), 0);
  assert.equal(await chance("line"), 1);
  assert.equal(await chance("line", { position: "ball: 80 140 300 300" }), 0);
  assert.equal(await chance("fold", { position: "ball: 80 200 250 600" }), 1);
  for (const slider of ["0.1", "1.5", "3"]) assert.equal(await chance("delay", { slider }), 1);
  assert.equal(await chance("error"), 1);
  assert.ok((await chance("error", { position: "ball: 60 200 700 70" })) < 0.5);
  assert.equal(await chance("error", { slider: "0" }), 1);
  assert.ok(Math.abs((await chance("adapt")) - 0.5) < 0.1);
  assert.ok((await chance("adapt", { slider: "8" })) > 0.9);
  assert.equal(await chance("linear"), 0);
  assert.match(await page.locator("#fold .source").textContent(), /^pub fn fold\(/);
  assert.equal(await page.locator("pong-game").count(), await page.locator(".source").count());
  await assertAccessible(page);
});
