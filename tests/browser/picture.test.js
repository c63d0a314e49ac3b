import assert from "node:assert/strict";
import { test } from "node:test";
import { countPixels, EMBED, openHost, openMatch, openSite, server } from "../support/browser.js";

const measure = (page) =>
  page.evaluate(() => {
    const canvas = game.shadowRoot.querySelector("canvas");
    const { left, top, right, bottom, width, height } = canvas.getBoundingClientRect();
    return {
      isWhole: left >= 0 && top >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5,
      isUndistorted: Math.abs(Math.max(width, height) / Math.min(width, height) - 4 / 3) < 0.005,
      isSharp:
        Math.abs(canvas.width - width * devicePixelRatio) <= 1 &&
        Math.abs(canvas.height - height * devicePixelRatio) <= 1,
      isLarge: Math.max(width / innerWidth, height / innerHeight) > 0.6,
      hasItsToolbar: [...game.shadowRoot.querySelectorAll(".toolbar button")].every((button) => {
        const box = button.getBoundingClientRect();
        return box.width === box.height && box.right <= game.getBoundingClientRect().right;
      }),
      fitsAcross: document.documentElement.scrollWidth <= innerWidth,
    };
  });
const GOOD = {
  isWhole: true,
  isUndistorted: true,
  isSharp: true,
  isLarge: true,
  hasItsToolbar: true,
  fitsAcross: true,
};

test("the court is whole, undistorted and redrawn at every size, even while paused", async (t) => {
  const page = await openMatch(t, "debug=off&right=human", { deviceScaleFactor: 1.25 });
  await page.evaluate(() => game.pause());
  // 390 × 750 is that phone with its toolbar showing.
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [390, 750],
    [844, 390],
    [1280, 300],
    [900, 900],
    [1280, 720],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await page.wait(3);
    assert.deepEqual(await measure(page), GOOD, `${width} × ${height}`);
    const { solid, court, belief, path, other } = await countPixels(page);
    assert.ok(solid > 1000 && court > solid && belief + path + other === 0, "every edge is on a whole pixel");
  }
});

test("a new pixel ratio changes the canvas's pixels and not its box", async (t) => {
  const page = await openMatch(t);
  await page.wait(2);
  const box = await page.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 1280,
    height: 720,
    deviceScaleFactor: 1.75,
    mobile: false,
  });
  // Unlike a real display, the emulation re-evaluates media queries only when told to.
  await session.send("Emulation.setEmulatedMedia", { media: "screen" });
  await page.until((width) => Math.abs(game.shadowRoot.querySelector("canvas").width - width * 1.75) <= 1, box.width);
  assert.deepEqual(await page.locator("canvas").boundingBox(), box);
});

test("a restored context is redrawn", async (t) => {
  const page = await openSite(t);
  await page.wait(3);
  await page
    .locator("canvas")
    .evaluate((canvas) => [canvas.getContext("2d").reset(), canvas.dispatchEvent(new Event("contextrestored"))]);
  assert.ok((await countPixels(page)).solid > 1000);
});

test("hits spark, unless motion is reduced", async (t) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await openSite(t, "?left=champion&right=champion&controls=minimal&debug=off", { reducedMotion });
    await page.evaluate(() => game.play());
    await page.until(() => heard.some(([type]) => type === "hit"));
    await page.evaluate(() => game.pause());
    await page.evaluate(() => game.seek(heard.find(([type]) => type === "hit")[1].tick));
    assert.equal((await countPixels(page)).other > 0, reducedMotion !== "reduce");
  }
});

test("forced colours reach the canvas", async (t) => {
  const page = await openSite(t, "?mode=arcade&embed", { forcedColors: "active", colorScheme: "light" });
  await page.wait(3);
  const { white, black, red } = await countPixels(page);
  assert.ok(white > 5 * black && black > 1000 && red === 0);
});

test("the look of 1972 is white on black, and is remembered", async (t) => {
  const page = await openSite(t, "?embed");
  await page.openMore("Settings");
  await page.getByLabel("Look").selectOption("1972");
  await page.reload();
  await page.evaluate(() => Object.assign(game, { right: "human" }).play());
  await page.wait(3);
  const { white, black, ...others } = await countPixels(page);
  assert.ok(white > 1000 && black > white);
  assert.deepEqual([...new Set(Object.values(others))], [0]);
});

test("the theme's variables apply at once, and the host's styles do not leak in", async (t) => {
  const hostile =
    "<style>body { font: italic 40px/3 cursive; letter-spacing: 9px; direction: rtl } button, canvas { display: none } pong-game::part(button) { border-radius: 9px }</style>";
  const page = await openHost(t, `${EMBED}${hostile}<pong-game style="width:400px"></pong-game>`);
  const style = await page.button("Play").evaluate((button) => {
    const { letterSpacing, fontStyle, direction, borderRadius } = getComputedStyle(button);
    return [letterSpacing, fontStyle, direction, borderRadius];
  });
  assert.deepEqual(style, ["normal", "normal", "ltr", "9px"]);
  await page.evaluate(async () => {
    await frames_(3);
    const redrawn = new Promise((done) => game.shadowRoot.addEventListener("transitionend", done));
    game.style.setProperty("--pong-background", "#f00");
    await redrawn;
  });
  assert.ok((await countPixels(page)).red > 60_000);
});

test("vision holds a rally from the real canvas's pixels, themed or not", async (t) => {
  const page = await openHost(t, '<canvas width="700" height="480"></canvas>', { ready: false });
  const rally = (colors) =>
    page.evaluate(
      async ([url, colors]) => {
        const { Game, Vision, init } = await import(url);
        await init();
        const context = document.querySelector("canvas").getContext("2d", { willReadFrequently: true });
        const game = new Game({ mode: "arcade", right: "adaptive:0", seed: 1 });
        const vision = new Vision({ side: "left" });
        let hits = 0;
        while (hits < 12 && game.state().score.right === 0) {
          game.render(context, { colors });
          game.input("left", { move: vision.see(context.getImageData(0, 0, 700, 480)).move });
          hits += game.step(1 / 60).filter((event) => event.type === "hit").length;
        }
        return [game.state().score.right, hits];
      },
      [`${server.origin}/lib/core.js`, colors],
    );
  assert.deepEqual(await rally({ background: "#eee", foreground: "#222", ball: "#080" }), [0, 12]);
  assert.deepEqual(await rally({}), [0, 12]);
});
