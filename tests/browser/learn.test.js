import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, openSite, phone } from "../support/browser.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

async function openLearner(t, options) {
  const page = await openSite(t, "learn.html", options);
  await page.button("Train").click({ trial: true });
  return Object.assign(page, {
    reading: () => page.locator("#reading").textContent(),
    finished: () => page.locator("#pause:disabled").waitFor(),
    map: () => page.evaluate(() => document.querySelector("#map").toDataURL()),
  });
}

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Save network").click()]);
  return readFileSync(await download.path());
}

test("a player that cannot hit the ball learns to beat adaptive:0, in the same bits as natively", async (t) => {
  const page = await openLearner(t);
  assert.match(await page.reading(), /^Untrained, .* wins \d % of points/);
  await page.getByText("Firing unit").waitFor();
  const untrained = await page.map();
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/After 11.8 million ticks/).waitFor();
  await page.finished();
  assert.ok(Number(/wins (\d+)/.exec(await page.reading())[1]) > 50);
  assert.notEqual(await page.map(), untrained);
  assert.deepEqual(await saved(page), fixture("standard-run.pongnet"));
  await assertAccessible(page);

  // The court has the network that is on show, from either end of the curve.
  const returnsOf = async () => {
    await page.evaluate(() => {
      heard.length = 0;
      Object.assign(game, { speed: 4, seed: 1 }).stop();
      return game.play();
    });
    await page.until(() => game.state.tick > 1600);
    return (await page.heard("hit")).filter(({ side }) => side === "right").length;
  };
  assert.ok((await returnsOf()) >= 2);
  await page.locator("#curve").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator("#curve").boundingBox();
  await page.mouse.move(x + width / 2, y + 50);
  await page.mouse.down();
  assert.match(await page.reading(), /^After [45]\.\d million/);
  await page.mouse.move(x - 20, y + 50);
  await page.mouse.up();
  assert.match(await page.reading(), /^Untrained/);
  assert.ok((await returnsOf()) < 2);
});

test("on a phone it is paced, can be paused and played against, and a hidden tab trains nothing", async (t) => {
  const init = () => {
    const { postMessage } = Worker.prototype;
    window.lessons = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.lessons += message.path?.[0] === "iterate";
      postMessage.call(this, message, ...rest);
    };
  };
  const page = await openLearner(t, { ...phone(360, 720), init });
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const isTraining = () =>
    page.evaluate(async () => {
      const before = lessons;
      await frames_(30);
      return lessons > before;
    });
  await page.button("Train").tap();
  await page.getByText(/After 0.2 million/).waitFor();
  await page.button("Pause").tap();
  await page.getByLabel("Full speed").check();
  assert.equal(await isTraining(), false);
  await page.button("Play against it").tap();
  await page.until(() => !game.paused && game.left === "human");
  await setHidden(true);
  await page.evaluate(() => document.querySelector("#pause").click());
  assert.equal(await isTraining(), false);
  await setHidden(false);
  await page.getByText(/After [1-9]\d?\.\d million/).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a bad seed, a run that diverges and a bad file each say so, and the page carries on", async (t) => {
  const page = await openLearner(t);
  const says = (text) => page.getByRole("status").getByText(text).waitFor();
  await page.getByLabel("Full speed").check();
  await page.getByLabel("Seed").fill("many");
  await page.button("Train").click();
  await says(/seed must be a whole number/);
  await page.getByLabel("Seed").fill(" 2 ");
  await page.getByLabel("Learning rate").selectOption("1");
  await page.button("Train with these").click();
  await says(/This run has diverged/);

  const good = fixture("v1.pongnet");
  const open = (buffer) =>
    page.locator("#open + input").setInputFiles({ name: "<b>mine", mimeType: "text/plain", buffer });
  for (const [buffer, cause] of [
    [good.subarray(0, 500), /damaged/],
    [Buffer.alloc(9e6), /too large/],
    [fixture("v1-classic.pong"), /not a Pong network/],
  ]) {
    await open(buffer);
    await says(cause);
  }
  await open(good);
  await page.button("2. <b>mine").waitFor();
  assert.deepEqual(await saved(page), good);
  await page.button("1. rate 1, seed 2").click();
});

test("a run that takes over from one at full speed starts from its own first lesson", async (t) => {
  const page = await openLearner(t);
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/^After /).waitFor();
  await page.evaluate(() => {
    document.querySelector("#train").click();
    const reading = document.querySelector("#reading");
    window.readings = [];
    new MutationObserver(() => readings.push(reading.textContent)).observe(reading, { childList: true });
  });
  await page.getByRole("button", { name: /^2\. / }).waitFor();
  await page.until(() => readings.some((text) => /^Untrained, .* wins \d % of points/.test(text)));
});

test("another opponent never goes by the network's name, and Play against it seats the network again", async (t) => {
  const page = await openLearner(t);
  await page.until(() => game.state);
  await page.evaluate(() => game.stop());
  await page.button("Modes").click();
  await page.getByRole("button", { name: /^Champion/i }).click();
  assert.deepEqual(await page.evaluate(() => [game.right, game.rightName]), ["champion", ""]);
  await page.button("Play against it").click();
  assert.deepEqual(await page.evaluate(() => [game.right, game.rightName]), ["neural", "your network"]);
});

test("an experiment puts two runs on one plot, and then gives its finding", async (t) => {
  const page = await openLearner(t);
  await page.getByRole("button", { name: /How small/ }).click();
  await page.locator("#experiments .news:not(:empty)").waitFor();
  assert.deepEqual(await page.locator("#runs .run").allTextContents(), ["1. standard", "2. 4 units"]);
});
