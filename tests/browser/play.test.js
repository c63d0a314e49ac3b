import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "pong-wasm/core";
import { pageFiles } from "../../tools/lib/sizes.js";
import { countPixels, openMatch, openSite, server } from "../support/browser.js";

import { collectItem } from "../support/hands.js";

await init();

test("a person starts by key, returns a ball under the overlay, and reaches the winner screen", async (t) => {
  const fetched = new Set();
  const before = (page) =>
    page.on("request", (request) => fetched.add(request.url().replace(`${server.origin}/dist/`, "")));
  const page = await openSite(t, "?seed=3&points=1", { before });
  await page.keyboard.press("1");
  await page.until(() => game.state.predictions.right);
  const overlaid = await countPixels(page);
  assert.ok(overlaid.belief > 50 && overlaid.path > 50, JSON.stringify(overlaid));
  await page.keyboard.press("Space");
  await page.button("More").click();
  assert.match(await page.locator(".legend").innerText(), /true path.*its guess.*path it expects/s);
  await page.button("Done").click();
  await page.button("Resume").click();
  await page.keyboard.press("d");
  const plain = await countPixels(page);
  assert.equal(plain.belief + plain.path, 0);

  await page.until(() => game.state.landing?.side === "left");
  const { landing, paddles } = await page.state();
  const key = landing.y < paddles.left.y ? "q" : "ArrowDown";
  await page.keyboard.down(key);
  await page.until(() => Math.abs(game.state.paddles.left.y - game.state.landing.y) < 22);
  await page.keyboard.up(key);
  await page.until(() => heard.some(([type, event]) => type === "hit" && event.side === "left"));

  await page.playOn();
  await page.getByText(/^(Adaptive wins|You win!)$/).waitFor();
  assert.ok(await page.isIdle());
  assert.match(await page.locator("pong-game [role=status]").innerText(), /win.*\d – \d/s);
  await page.button("Rematch").click();
  assert.deepEqual([(await page.state()).score, await page.isPaused()], [{ left: 0, right: 0 }, false]);
  fetched.delete("?seed=3&points=1");
  assert.deepEqual(
    [...fetched].filter((file) => !pageFiles().includes(file)),
    [],
    "the size budget counts every file",
  );
});

for (const mode of ["arcade", "power"]) {
  test(`${mode} is chosen in the menu, and plays to its end screen`, async (t) => {
    const page = await openSite(t, "?seed=2&points=1&speed=4");
    await page.openMore("Modes");
    for (const name of [mode, "left:", "follower", "right:", "champion"]) {
      await page.getByRole("button", { name: new RegExp(`^${name}`, "i") }).click();
    }
    await page.getByText("Tries every return in its head").waitFor();
    assert.match(page.url(), new RegExp(`mode=${mode}&left=follower&right=champion`));
    await page.button("Play").click();
    await page.playOn();
    await page.getByText("Champion wins", { exact: true }).waitFor();
  });
}

test("solo keeps a person's best at normal speed, and nobody else's", async (t) => {
  const returns = (seed) => {
    const game = new Game({ mode: "solo", seed });
    return game.advance(1100).at(-1).type === "ended" && game.state().score.left;
  };
  const seed = Array.from({ length: 2000 }, (_, seed) => seed).find((seed) => returns(seed) === 1);
  const page = await openSite(t, `?mode=solo&seed=${seed}`);
  const run = async (prepare) => {
    await page.evaluate(prepare);
    await page.evaluate(() => game.play());
    await page.playOn();
    await page.getByText("GAME OVER", { exact: true }).waitFor();
    return page.locator(".menu").innerText();
  };
  assert.match(await run(() => Object.assign(game, { speed: 2 })), /does not count/);
  assert.doesNotMatch(await run(() => Object.assign(game, { speed: 1 }).setBot("left", () => ({}))), /best/);
  assert.match(await run(() => game.setBot("left", null)), /1 Point.*A new best/s);
  await page.reload();
  await page.getByText("Your best: 1").waitFor();
});

test("in power a person sprints, collects an item and uses it by key", async (t) => {
  const page = await openMatch(t, "mode=power&right=champion&points=99");
  await page.keyboard.down("c");
  await page.keyboard.down("w");
  await page.until(() => game.state.paddles.left.stamina < 95);
  await page.keyboard.up("w");
  await page.keyboard.up("c");
  await collectItem(page);
  await page.keyboard.press("e");
  await page.until(() => game.state.paddles.left.items[0] === null);
});

test("Space pauses with no frames running, and Esc asks before abandoning", async (t) => {
  const page = await openMatch(t);
  assert.ok(!(await page.isIdle()));
  await page.keyboard.press("Space");
  assert.ok((await page.isPaused()) && (await page.isIdle()));
  await page.keyboard.press("Space");
  await page.keyboard.press("Escape");
  await page.getByText("Abandon this match?").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await page.isPaused(), false);
  await page.keyboard.press("Escape");
  await page.button("Abandon").click();
  await page.keyboard.press("0");
  await page.evaluate(() => Object.assign(game, { speed: 4 }));
  await page.until(() => game.state.predictions.left);
});

test("a stalled frame or a hidden tab pauses a person's match, and loses no time", async (t) => {
  const page = await openMatch(t);
  await page.wait(3);
  const { tick } = await page.state();
  await page.evaluate(() => runFrames(1, 180_000));
  assert.deepEqual([await page.isPaused(), (await page.state()).tick], [true, tick]);
  await page.evaluate(async () => {
    await game.play();
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.ok(await page.isPaused());
});

test("a clock that moves in 100 ms steps plays at the right speed", async (t) => {
  const page = await openMatch(t, "left=adaptive");
  const ticks = await page.evaluate(() => {
    runFrames(1, 0);
    const start = game.state.tick;
    for (let frame = 1; frame <= 60; frame++) runFrames(1, frame % 6 === 0 ? 100 : 0);
    return game.state.tick - start;
  });
  assert.equal(ticks, 120);
});

test("stats are measured, and footprints are drawn", async (t) => {
  const page = await openSite(t, "?left=adaptive&debug=stats,footprints&speed=4&autoplay");
  await page.until(() => game.state?.tick > 600);
  await page.getByText(/^\d+ fps · step \d+\.\d+ ms · render \d+\.\d+ ms$/).waitFor();
  assert.ok((await countPixels(page)).other > 100);
});

test("bad query values show as text, and fall back to their defaults", async (t) => {
  const page = await openSite(
    t,
    `?${new URLSearchParams({ speed: "99", MODE: "<img src=x onerror=alert(1)>", Right: " LINEAR " })}`,
    { noisy: /^<pong-game>: (mode|speed) must be/ },
  );
  assert.deepEqual(await page.evaluate(() => [game.mode, game.speed, game.right]), ["classic", 1, "linear"]);
  assert.deepEqual(
    (await page.heard("error")).map(({ code }) => code),
    ["option", "option"],
  );
  assert.match(
    await page.getByRole("alert").innerText(),
    /mode must be .*"<img src=x.*speed must be a number from 0.1 to 4/s,
  );
  assert.equal(await page.locator("img").count(), 0);
});

test("the game's own loop, on the real clock, plays and never pauses by itself", async (t) => {
  const page = await openMatch(t, "left=adaptive&mode=power", { clock: "real" });
  await page.until(() => game.state.tick > 240);
  assert.deepEqual(await page.heard("pause"), []);
});

test("the title is painted before the wasm arrives, and an early press is not lost", async (t) => {
  let letWasmThrough;
  const held = new Promise((resolve) => {
    letWasmThrough = resolve;
  });
  const before = (page) => page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  const page = await openSite(t, "", { before, ready: false });
  await page.button("Ladder").waitFor();
  await page.button("Play").click();
  await page.getByText("Loading…", { exact: true }).waitFor();
  letWasmThrough();
  await page.until(() => game.state?.tick > 0);
});
