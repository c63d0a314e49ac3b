// A replay that a page names by `src`, and drives as it would a `<video>`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, countPixels, EMBED, openHost } from "../support/browser.js";

const ARCADE = "/tests/fixtures/v1-arcade.pong";
const CLASSIC = "/tests/fixtures/v1-classic.pong";
const post = (attributes, above = "") =>
  `${EMBED}<main><h1>A post</h1>${above}<pong-game ${attributes} style="width: 600px"></pong-game></main>`;
const hasLoaded = (page) => page.until(() => game.readyState === 4);

test("it shows a poster and a scrubber, rests, and covers nothing when paused", async (t) => {
  const page = await openHost(t, post(`src="${ARCADE}" debug`));
  await hasLoaded(page);
  await page.evaluate(() => runFrames(500));
  assert.ok((await countPixels(page)).path > 50);
  assert.equal(await page.evaluate(() => game.currentTime), 0);
  assert.ok(await page.isIdle());
  await page.button("Play").click();
  await page.until(() => game.currentTime > 2);
  await page.button("Pause").click();
  assert.equal(await page.locator("[data-screen]").count(), 0);
  await page.getByRole("slider", { name: "Timeline" }).fill("600");
  assert.equal(await page.evaluate(() => game.currentTime), 5);
  await assertAccessible(page);
  await page.button("Board").click();
  await page.getByRole("slider", { name: "Ball", exact: true }).press("ArrowUp");
  await page.button("Close").click();
  assert.equal(await page.evaluate(() => game.currentTime), 5);
});

test("start, end, loop and autoplay repeat a part", async (t) => {
  const page = await openHost(t, post(`src="${ARCADE}" start="3" end="5" loop autoplay`));
  await page.until(() => !game.paused);
  const times = await page.evaluate(async () => {
    const seen = [];
    await until_(() => seen.push(game.currentTime) > 600);
    return seen;
  });
  assert.ok(Math.min(...times) >= 3 && Math.max(...times) <= 5);
  assert.ok(times.filter((time, index) => time < times[index - 1]).length >= 2);
});

test("code for a video drives it", async (t) => {
  const page = await openHost(t, post(""));
  const log = await page.evaluate(async (src) => {
    const log = [];
    const types = ["durationchange", "loadedmetadata", "play", "playing", "pause", "seeked", "ended"];
    for (const type of types) game.addEventListener(type, () => log.push(type));
    const once = (type) => new Promise((resolve) => game.addEventListener(type, resolve, { once: true }));
    log.push(Number.isNaN(game.duration));
    game.src = src;
    await once("loadedmetadata");
    game.currentTime = game.duration - 2;
    game.playbackRate = 2;
    let updates = 0;
    game.addEventListener("timeupdate", () => updates++);
    await game.play();
    await until_(() => game.ended);
    log.push(game.paused, game.currentTime === game.duration, updates >= 4);
    await game.play();
    log.push(game.currentTime);
    return log;
  }, ARCADE);
  const toTheEnd = ["seeked", "play", "playing", "pause", "ended"];
  assert.deepEqual(log.slice(0, 11), [true, "durationchange", "loadedmetadata", ...toTheEnd, true, true, true]);
  assert.equal(log.at(-1), 0);
});

test("it downloads only when it is near the screen", async (t) => {
  const asked = [];
  const before = (page) => page.on("request", (request) => asked.push(request.url()));
  const body = post(`src="${ARCADE}"`, '<div style="height: 600vh"></div>');
  const page = await openHost(t, body, { before, ready: false });
  await page.wait(10);
  assert.ok(!asked.some((url) => url.endsWith(".pong")));
  await page.locator("pong-game").scrollIntoViewIfNeeded();
  await hasLoaded(page);
  assert.equal(asked.filter((url) => url.endsWith(".pong")).length, 1);
});

for (const [what, src, words] of [
  ["missing", "/nowhere.pong", /could not be downloaded/],
  ["damaged", "/LICENSE", /not a Pong replay/i],
]) {
  test(`a ${what} file shows a message and fires error, and another src mends it`, async (t) => {
    const page = await openHost(t, post(`src="${src}"`), { noisy: /404/ });
    await page.until(() => heard.some(([type]) => type === "error"));
    const [{ code, message }] = await page.heard("error");
    assert.equal(code, "replay");
    assert.match(message, words);
    await page.getByText(words).waitFor();
    await page.evaluate((src) => game.setAttribute("src", src), ARCADE);
    await hasLoaded(page);
    assert.equal(await page.getByText(words).count(), 0);
  });
}

test("if src changes during a download, the last one wins", async (t) => {
  const { promise: slowRequest, resolve } = withResolvers();
  const before = (page) => page.route("**/slow.pong", resolve);
  const page = await openHost(t, post('src="/slow.pong"'), { before });
  const route = await slowRequest;
  await page.evaluate((src) => game.setAttribute("src", src), CLASSIC);
  await hasLoaded(page);
  await route.fulfill({ body: readFileSync(new URL(`../..${ARCADE}`, import.meta.url)) });
  await page.wait(10);
  assert.match(await page.evaluate(() => new TextDecoder().decode(game.replay())), /classic 4 normal/);
  assert.deepEqual(await page.heard("error"), []);
});

function withResolvers() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
