// Nothing overlaps and nothing is cut off, at any size. It compares boxes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite, phone } from "../support/browser.js";
import { tourScreens } from "../support/screens.js";

const SIZES = [
  phone(320, 568),
  phone(568, 320),
  phone(390, 844),
  { viewport: { width: 960, height: 1000 } },
  { viewport: { width: 1440, height: 900 }, isFullscreen: true },
  { viewport: { width: 3840, height: 2160 } },
];
const SETUPS = [
  { mode: "classic", left: "adaptive", right: "champion" },
  { mode: "arcade", left: "human", right: "vision" },
  { mode: "solo", left: "human", right: null },
  { mode: "power", left: "human", right: "tactician" },
  { mode: "power", left: "human", right: "human" },
];

/** Runs in the page. Returns a line for each fault. */
function faults() {
  const root = game.shadowRoot;
  const frame = root.querySelector(".frame");
  const menu = root.querySelector(".menu:not([hidden])");
  const scope = menu?.matches(".page") ? menu : frame;
  const nameOf = (element) => `${element.className || element.localName} "${element.textContent.slice(0, 24)}"`;
  const boxOf = (element) => element.getBoundingClientRect();
  const parts = [
    ".court, .legend li, .toolbar button, .pad button, .status > *, .stats, .strip span",
    ".card :is(button, p, .title, .logo, .label, li, svg), .inspector :is(button, select, input, .clock, .readout)",
  ].flatMap((selector) => [...scope.querySelectorAll(selector)]);
  const shown = parts.filter((part) => part.checkVisibility({ visibilityProperty: true }) && boxOf(part).height > 0);
  const isInside = (inner, outer, sides) =>
    sides.every((side) => (inner[side] - outer[side]) * (side === "left" || side === "top" ? 1 : -1) > -1);
  const found = [];
  for (const [index, part] of shown.entries()) {
    const box = boxOf(part);
    // Only a page of text may go on below the edge, where it scrolls.
    const sides = scope === frame ? ["left", "right", "top", "bottom"] : ["left", "right"];
    const holder = part.closest(".menu") ?? frame;
    if (
      !isInside(box, boxOf(holder), sides) ||
      part.scrollWidth > Math.ceil(box.width) + (part.closest(".pad") ? 24 : 1)
    )
      found.push(`${nameOf(part)} is cut off`);
    if (frame.matches(".touched") && part.matches("button, select, input") && Math.min(box.width, box.height) < 43.9)
      found.push(`${nameOf(part)} is too small to touch`);
    for (const other of shown.slice(index + 1)) {
      const { left, right, top, bottom } = boxOf(other);
      const depth = Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top);
      const isMeant = part.contains(other) || (part.matches(".court") && other.closest(".menu"));
      if (depth > 1 && !isMeant) found.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
    }
  }
  const [miss, readout] = [".miss:not(:empty)", ".readout"].map((selector) => root.querySelector(selector));
  if (miss && !isInside(boxOf(miss), boxOf(readout), ["bottom"])) found.push("the sentence about a miss is cut off");
  if (!isInside(boxOf(frame), { right: innerWidth, bottom: innerHeight }, ["right", "bottom"]))
    found.push("the game is larger than the window");
  return found;
}

for (const { isFullscreen, ...options } of SIZES) {
  test(`everything has its own room at ${Object.values(options.viewport).join(" × ")}`, async (t) => {
    const query = "?mode=power&debug=predictions&points=1&seed=1";
    const page = await openSite(t, query, { ...options, deviceScaleFactor: 1, reducedMotion: "reduce" });
    if (isFullscreen) {
      await page.button("Fullscreen").click();
      await page.until(() => document.fullscreenElement);
    }
    const found = [];
    const look = async (screen) => {
      await page.wait(2);
      found.push(...(await page.evaluate(faults)).map((fault) => `${screen}: ${fault}`));
    };
    await tourScreens(page, look);
    for (const setup of SETUPS) {
      const name = Object.values(setup).join(" ");
      await page.evaluate(async (setup) => {
        game.stop();
        await Object.assign(game, { ...setup, points: 2, debug: "predictions stats", speed: 4 }).play();
        while (game.state.tick < 200) await frames_(1);
        game.speed = 0.1;
      }, setup);
      await look(name);
      await page.evaluate(() => Object.assign(game, { debug: "predictions inspector" }).pause());
      await look(`${name} in the inspector`);
    }
    assert.deepEqual(found, []);
  });
}

test("an upright phone gives its spare room to the thumb, and shows no focus frame", async (t) => {
  const page = await openSite(t, "?speed=0.25", phone(390, 844));
  await page.button("Play").tap();
  const boxes = await Promise.all(
    [".status", ".court", ".strip.near span", ".toolbar"].map((part) => page.locator(part).boundingBox()),
  );
  const edges = [0, ...boxes.flatMap(({ y, height }) => [y, y + height]), 844];
  const gaps = edges.filter((_, index) => index % 2).map((edge, index) => edge - edges[2 * index]);
  assert.ok(Math.max(...gaps) < 20, `${gaps}`);
  assert.equal(await page.locator(".frame").evaluate((frame) => getComputedStyle(frame, "::after").content), "none");
});

test("a nearly square window keeps the court level, at its full width", async (t) => {
  const page = await openSite(t, "", { viewport: { width: 960, height: 1000 } });
  assert.ok((await page.locator(".court").boundingBox()).width > 900);
});
