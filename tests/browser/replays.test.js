import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../../tools/lib/run.js";
import { openMatch, openSite, phone } from "../support/browser.js";
import { REPLAYS } from "../support/fixtures.js";
import { drop } from "../support/hands.js";

const [{ bytes: GOLDEN, hash: GOLDEN_HASH }] = REPLAYS;
const SHORT = "?mode=arcade&right=champion&points=2&seed=2&speed=4";
const endHash = (page) => page.evaluate(() => game.seek(1e9) ?? game.state.hash);

async function finishedMatch(t, options) {
  const page = await openSite(t, SHORT, options);
  await page.keyboard.press("1");
  await page.keyboard.press("s");
  await page.playOn();
  await page.locator(".menu:not(.guarded)").waitFor();
  return page;
}

test("a saved file plays to the same hash natively, and opens again by picker", async (t) => {
  const page = await finishedMatch(t);
  const { hash } = await page.state();
  const [download] = await Promise.all([page.waitForEvent("download"), page.pressInMenu("Save replay")]);
  assert.equal(download.suggestedFilename(), "arcade-2.pong");
  const path = await download.path();
  // The Rust tests build it with the same profile and features, so it is compiled once.
  const build = ["--quiet", "--profile", "test", "--package", "arena", "--features", "pong/online"];
  const arena = ["run", ...build, "--", "--json", "--replay", path];
  assert.equal(JSON.parse(execFileSync("cargo", arena, { cwd: ROOT })).hash, hash);

  await page.pressInMenu("Menu");
  await page.button("More").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Open replay").click()]);
  await chooser.setFiles({ name: "match.pong", mimeType: "application/octet-stream", buffer: readFileSync(path) });
  await page.until(() => heard.filter(([type]) => type === "ended").length === 2);
  await page.button("Watch again").waitFor();
  assert.equal((await page.state()).hash, hash);
});

test("a copied link opens the match, however a chat program has mangled it", async (t) => {
  const page = await finishedMatch(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const { hash } = await page.state();
  await page.pressInMenu("Copy replay link");
  await page.getByText("Link copied.").waitFor();
  const [address, fragment] = (await page.evaluate(() => navigator.clipboard.readText())).split("#");
  const escaped = [...fragment].map((letter) => `%${letter.charCodeAt(0).toString(16)}`).join("");
  for (const variant of [
    fragment,
    escaped,
    `x=1&${fragment}`,
    fragment.replace("=", '="'),
    ...[".", "%20%20", ").", "_", "--", " thanks", "\u200b", '"', "'"].map((tail) => fragment + tail),
  ]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${variant}`);
    await page.until(() => game.state);
    assert.equal(await endHash(page), hash);
  }
  await page.goto(`${address}?${fragment}`);
  await page.until(() => game.state);
  assert.equal(await endHash(page), hash);
  await page.goto("about:blank");
  await page.goto(`${address}#${fragment.slice(0, 48)}`);
  await page.getByText(/its end was cut off/).waitFor();
});

test("watching the last point returns to the end, and tells the page nothing twice", async (t) => {
  const page = await finishedMatch(t);
  const end = await page.state();
  const points = await page.heard("point");
  await page.evaluate(() => game.addEventListener("play", () => Object.assign(window, { from: game.state.tick })));
  for (const [name, tick] of [
    ["Watch last point", points.at(-2).tick],
    ["Watch match", 0],
  ]) {
    await page.pressInMenu(name);
    await page.playOn();
    assert.deepEqual(
      [await page.evaluate(() => from), await page.state(), await page.heard("point")],
      [tick, end, points],
    );
  }
});

test("a dropped file opens; a bad one says why, and leaves the match alone", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 0);
  const cases = [
    [[], /is empty/],
    [GOLDEN.subarray(0, 100), /cut off/],
    [GOLDEN.with(200, GOLDEN[200] ^ 1), /altered/],
    [Buffer.from("GIF89a"), /not a Pong replay/],
    [GOLDEN.with(4, 4), /newer version/],
    [GOLDEN, /larger than the limit of 4 MB/, 9e6],
    [Buffer.from("GIF89a"), /not a Pong replay. A replay is/, 9e6],
  ];
  for (const [bytes, message, padding] of cases) {
    await drop(page, bytes, padding);
    await page.getByText(message).waitFor();
    assert.deepEqual(await page.evaluate(() => [game.paused, game.state.seed, game.state.score]), [
      false,
      1,
      { left: 0, right: 0 },
    ]);
  }
  await drop(page, GOLDEN);
  await page.button("Watch the replay").click();
  await page.until(() => game.replay().length > 500);
  assert.equal(await endHash(page), GOLDEN_HASH);
});

for (const [name, options] of [
  ["by keyboard", {}],
  ["on a phone", phone(390, 844)],
]) {
  test(`the board steps, scrubs and explains a replay ${name}`, async (t) => {
    const page = await openSite(t, "?debug=inspector,predictions", options);
    const use = (name) => (options.hasTouch ? page.button(name).tap() : page.button(name).press("Enter"));
    const tick = async () => (await page.state()).tick;
    await page.evaluate((bytes) => [game.loadReplay(new Uint8Array(bytes)), game.seek(400)], [...GOLDEN]);
    await use("Step forward");
    await use("Step forward");
    await use("Step back");
    assert.equal(await tick(), 401);
    // After a step back, the opponent takes a frame or more to think its way there again.
    await page.until(() => game.state.predictions.right);
    const { guess } = (await page.state()).predictions.right;
    await page.getByText(`guesses ${Math.round(guess)}.`).waitFor();
    const timeline = page.getByRole("slider", { name: "Timeline" });
    await timeline.press("ArrowLeft");
    assert.equal(await tick(), 400);
    await timeline.press("End");
    await page.evaluate(() => runFrames(5000));
    await page.getByText(/^\w+ misses by \d+\.$/).waitFor();
    const { score } = await page.state();
    const marks = await page.locator(".timeline .points").getAttribute("d");
    assert.equal(marks.split("v2").length - 1, score.left + score.right);
    await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
    await page.evaluate(() => runFrames(5000));
    assert.ok((await page.evaluate(() => game.speed === 1)) && (await page.isIdle()));
  });
}

test("a live match that is scrubbed back replays itself, and waits at the present for its player", async (t) => {
  const page = await openMatch(t, "debug=inspector&speed=4");
  await page.keyboard.down("s");
  await page.until(() => game.state.tick > 100);
  await page.evaluate(() => game.pause());
  await page.keyboard.up("s");
  const present = await page.state();
  await page.getByRole("slider", { name: "Timeline" }).fill("20");
  assert.ok((await page.state()).paddles.left.y < present.paddles.left.y);
  await page.evaluate(() => game.play());
  await page.until(() => game.paused);
  assert.ok((await page.state()).tick >= present.tick);
  await page.evaluate((tick) => game.seek(tick), present.tick);
  assert.deepEqual(await page.state(), present);
});

test("nothing in the board throws a finished match away", async (t) => {
  const page = await finishedMatch(t);
  const end = await page.state();
  for (const leave of [
    () => page.keyboard.press("Escape"),
    () => page.button("Close").click(),
    async () => {
      await page.button("Play").click();
      await page.playOn();
      await page.button("Close").click();
    },
  ]) {
    await page.pressInMenu("Board");
    await leave();
    await page.playOn();
    await page.button("Rematch").waitFor();
    assert.deepEqual(await page.state(), end);
  }
});

test("a frame that is partly review still tells of the end", async (t) => {
  const page = await openSite(t, SHORT);
  const playOn = async () => {
    await page.evaluate(() => game.play());
    await page.playOn();
  };
  await playOn();
  // The same match again, halted by a failing bot just before its last tick.
  await page.evaluate(
    (last) => game.setBot("left", ({ tick }) => (tick >= last - 2 ? null : {})),
    (await page.state()).tick,
  );
  await playOn();
  await page.evaluate(() => [game.setBot("left", () => ({})), game.seek(game.state.tick - 1), game.play()]);
  await page.until(() => game.state.phase === "over");
  assert.equal((await page.heard("ended")).length, 2);
});

test("a match that outgrows its recording plays on, and says so", async (t) => {
  // With no demonstration running, the first frame has no earlier one to count from.
  const options = { ...phone(320, 240), reducedMotion: "reduce" };
  const page = await openSite(t, "?left=champion&right=champion&points=99&seed=1&speed=4&muted&debug=off", options);
  await page.until(() => game.shadowRoot.querySelector("canvas").width > 0);
  const before = await page.evaluate(async () => {
    await game.play();
    runFrames(3 * 60 * 60, 250);
    const before = game.state.recording;
    runFrames(10, 250);
    return before;
  });
  const { recording, tick } = await page.state();
  assert.deepEqual([before, recording, tick, await page.isPaused()], [true, false, (3 * 60 * 60 + 9) * 120, false]);
  assert.deepEqual(
    (await page.heard("error")).map(({ code }) => code),
    ["recording"],
  );
  await page.getByText(/Recording has stopped/).waitFor();
});

test("as Safari needs, the file input is in the document, and a link is copied inside its click", async (t) => {
  const init = () => {
    navigator.clipboard.writeText = async () => Object.assign(window, { copiedIn: true });
  };
  const page = await finishedMatch(t, { init });
  await page.button("More").click();
  const isAtOnce = await page.button("Copy replay link").evaluate((button) => button.click() ?? "copiedIn" in window);
  await page.pressInMenu("Menu");
  await page.button("More").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Open replay").click()]);
  assert.deepEqual([isAtOnce, await chooser.element().evaluate((input) => input.isConnected)], [true, true]);
});
