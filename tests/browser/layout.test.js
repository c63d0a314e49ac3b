// Every screen of every mode, at every size, on the game's page and embedded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openSite, phone } from "../support/browser.js";
import { courtSize, layoutFaults } from "../support/layout.js";
import { tourMatch, tourMenus } from "../support/screens.js";

const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const laptop = (width, height) => ({ viewport: { width, height } });
/** The heights are what a browser's bars leave. */
const DEVICES = [
  phone(320, 454),
  phone(375, 553),
  phone(360, 640),
  phone(568, 270),
  phone(750, 340),
  phone(768, 950),
  laptop(1366, 650),
  laptop(3840, 2160),
];
const MATCHES = [
  { mode: "classic", right: "adaptive" },
  { mode: "arcade", right: "champion" },
  { mode: "solo" },
  { mode: "power", right: "tactician" },
];
const PLACES = {
  page: (t, language, options) => openSite(t, `?lang=${language}`, options),
  embed: (t, language, options) =>
    openHost(t, `${VIEWPORT}${EMBED}<pong-game lang="${language}" debug="predictions"></pong-game>`, options),
};

async function faultsOfEveryScreen(page, language, matches = MATCHES) {
  const faults = [];
  const look = async (screen) => {
    await page.wait(1);
    faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen}: ${fault}`));
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${page.name} ${screen}.png` });
  };
  await tourMenus(page, look, language);
  for (const options of matches) {
    const sizes = new Set();
    const lookAtMatch = async (screen) => {
      await look(`${options.mode} ${screen}`);
      // The board's controls have room of their own.
      if (screen === "why" || screen === "board") return;
      const { pixels, share } = await page.evaluate(courtSize);
      sizes.add(pixels);
      // On a touch screen, the buttons of `power` have room of their own.
      const leastShare = options.mode === "power" && (await page.locator(".touched").count()) ? 0.7 : 0.9;
      if (share < leastShare) faults.push(`${options.mode} ${screen}: the court is ${share} of what would fit`);
    };
    await tourMatch(page, lookAtMatch, { right: null, ...options }, language);
    if (sizes.size > 1) faults.push(`${options.mode}: the court changes its size`);
  }
  return faults;
}

for (const [place, open] of Object.entries(PLACES)) {
  for (const device of DEVICES) {
    for (const language of ["en", "de"]) {
      const title = `${place} ${Object.values(device.viewport).join(" × ")} ${language}`;
      test(`everything has its own room: ${title}`, async (t) => {
        // Fewer pixels are quicker to paint, and the boxes are the same.
        const deviceScaleFactor = device.viewport.width > 2000 ? 0.25 : 1;
        const page = await open(t, language, { ...device, deviceScaleFactor, reducedMotion: "reduce" });
        page.name = title;
        assert.deepEqual(await faultsOfEveryScreen(page, language), []);
      });
    }
  }
}

for (const language of ["fr", "es", "pt", "ja", "zh"]) {
  test(`${language} fits the smallest phone, with the longest names`, async (t) => {
    const names = `left-name=${"W".repeat(10_000)}&right-name=שלום 😀 ${"W".repeat(30)}`;
    const page = await openSite(t, `?lang=${language}&${names}`, { ...phone(320, 454), deviceScaleFactor: 1 });
    page.name = `long names ${language}`;
    assert.deepEqual(await faultsOfEveryScreen(page, language, MATCHES.slice(-1)), []);
  });
}

test("an embed of 280 px has room for everything, and two players' buttons fit a phone either way up", async (t) => {
  const small = await openHost(t, `${EMBED}<pong-game style="width:280px"></pong-game>`);
  assert.deepEqual(await faultsOfEveryScreen(small, "en"), []);
  for (const device of [phone(320, 454), phone(568, 270)]) {
    const page = await openSite(t, "", device);
    assert.deepEqual(await faultsOfEveryScreen(page, "en", [{ mode: "power", right: "human" }]), []);
  }
});

test("a box of 328 × 246 on a phone has room for everything", async (t) => {
  const page = await PLACES.embed(t, "en", phone(344, 600));
  assert.deepEqual(await page.evaluate(() => [game.offsetWidth, game.offsetHeight]), [328, 246]);
  assert.deepEqual(await faultsOfEveryScreen(page, "en"), []);
});

test("an embed with no height of its own still fits the window after the phone is turned", async (t) => {
  const page = await PLACES.embed(t, "en", phone(360, 640));
  await page.evaluate(() => game.play());
  await page.setViewportSize({ width: 640, height: 290 });
  await page.wait(2);
  assert.deepEqual(await page.evaluate(() => [game.offsetWidth, game.offsetHeight]), [624, 290]);
  assert.ok((await page.evaluate(courtSize)).share > 0.9);
});

test("the title has at most eleven controls, and leaves the demonstration in sight", async (t) => {
  for (const device of DEVICES.slice(0, -1)) {
    const page = await openSite(t, "", device);
    await page.wait(2);
    // A group of radio buttons is one control.
    const controls = page.locator("pong-game").locator("button, a, select, input:not([type=radio]), [role=radiogroup]");
    assert.ok((await controls.filter({ visible: true }).count()) <= 11);
    const court = await page.locator(".court").boundingBox();
    const card = await page.locator(".card").boundingBox();
    const isBeside = card.x + card.width <= court.x + 1;
    const isBelow = card.y >= court.y + court.height - 1;
    assert.ok((isBeside || isBelow) && court.height > 90, JSON.stringify({ court, card }));
  }
});

test("the whole title is in sight on a phone that lies on its side", async (t) => {
  const page = await openSite(t, "", phone(844, 340));
  for (const control of [page.button("More"), page.getByRole("radio", { name: "Champion" })]) {
    const { x, y, width, height } = await control.boundingBox();
    assert.ok(x + width <= 844 && y + height <= 340);
  }
});

test("the lesson's figures can be played and opened out at 320 px", async (t) => {
  const page = await openSite(t, "how-it-plays.html", phone(320, 454));
  await page.locator("pong-game").first().scrollIntoViewIfNeeded();
  await page.button("Play").tap();
  await page.until(() => game.state.tick > 60);
  assert.ok((await page.locator(".court").first().boundingBox()).width > 300);
  await page.button("More").tap();
  await page.wait(2);
  assert.deepEqual(await page.evaluate(layoutFaults), []);
});
