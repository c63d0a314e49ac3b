import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, phone } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { answerTo, bot } from "../support/sandbox.js";
import { downloaded, file, openLearner, outOfView, pick, says } from "../support/tools.js";

const reading = (page) => page.locator("#reading").textContent();
const mapOf = (page) => page.locator("#map").evaluate((canvas) => canvas.toDataURL());
const saved = async (page) => (await downloaded(page, "Save network")).buffer;

test("a player that cannot hit the ball learns to beat adaptive:0, in the same bits as natively", async (t) => {
  const page = await openLearner(t);
  assert.match(await reading(page), /^Untrained, .* wins \d % of points/);
  const untrained = await mapOf(page);
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/After 11.8 million ticks/).waitFor();
  await says(page, /^Beats .*Follower.*Loses to .*Champion/);
  assert.ok(Number(/wins (\d+)/.exec(await reading(page))[1]) > 50);
  assert.notEqual(await mapOf(page), untrained);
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
  assert.match(await reading(page), /^After (5\.9|6\.1) million/);
  await page.mouse.move(x - 20, y + 50);
  await page.mouse.up();
  assert.match(await reading(page), /^Untrained/);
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
  await page.button("Resume").dispatchEvent("click");
  assert.equal(await isTraining(), false);
  await setHidden(false);
  await page.getByText(/After [1-9]\d?\.\d million/).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a bad seed, a run that diverges and a bad file each say so, and the page carries on", async (t) => {
  const page = await openLearner(t);
  await page.getByLabel("Full speed").check();
  await page.getByLabel("Seed").fill("many");
  await page.button("Train").click();
  await says(page, /seed must be a whole number/);
  await page.getByLabel("Seed").fill(" 2 ");
  await page.getByLabel("Learning rate").selectOption("1");
  await page.button("Train with these").click();
  await says(page, /This run has diverged/);

  const good = fixture("v1.pongnet");
  const open = (buffer) => pick(page, "Open network", file("<b>mine.pongnet", buffer));
  for (const [buffer, cause] of [
    [good.subarray(0, 500), /damaged/],
    [Buffer.alloc(9e6), /larger than the limit/],
    [fixture("v1-classic.pong"), /not a Pong network/],
  ]) {
    await open(buffer);
    await says(page, cause);
  }
  await open(good);
  await page.button("2. <b>mine").waitFor();
  assert.deepEqual(await saved(page), good);
  await page.getByRole("button", { name: /^1\. rate 1, seed 2 \(unfinished/ }).click();
});

test("a run that takes over from one at full speed starts from its own first lesson", async (t) => {
  const page = await openLearner(t);
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/^After \d/).waitFor();
  await page.button("Train again").click();
  await page.button("2. standard").waitFor();
  await page.getByText(/After 11.8 million ticks/).waitFor();
  assert.deepEqual(await saved(page), fixture("standard-run.pongnet"));
});

test("the experiments share one standard run, and an answer is in view with its curves and the court", async (t) => {
  const page = await openLearner(t, { viewport: { width: 1366, height: 650 } });
  await page.getByRole("button", { name: /How small/ }).click();
  await says(page, "Four units in a layer");
  assert.deepEqual(await outOfView(page, ["#curve", "pong-game", "main > .news"]), []);
  await page.setViewportSize({ width: 768, height: 950 });
  await page.getByRole("button", { name: /smaller steps/ }).click();
  await says(page, "They are not better here");
  assert.deepEqual(await outOfView(page, ["#curve", "pong-game", "main > .news"]), []);
  assert.deepEqual(await page.locator("#runs .run").allTextContents(), ["1. standard", "2. 4 units", "3. rate 0.0003"]);
  const stylesOf = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((it) => getComputedStyle(it)).map((it) => it.stroke + it.strokeDasharray));
  const curves = await stylesOf("#curve .curve");
  assert.deepEqual([await stylesOf("#runs .curve"), new Set(curves).size], [curves, 3]);
});

test("a run can be taught by a bot, by a network or by its earlier selves, and can go on from another", async (t) => {
  const page = await openLearner(t);
  await page.getByLabel("Full speed").check();
  await page.getByRole("combobox", { name: "Lessons", exact: true }).selectOption("10");
  const networks = [];
  async function train(label) {
    await page.button("Train with these").click();
    await page.button(`${networks.length + 1}. ${label}`).waitFor();
    await page.getByText(/After 2.0 million ticks/).waitFor();
    networks.push((await saved(page)).join());
  }
  await page.getByRole("combobox", { name: "Teacher" }).selectOption("self");
  await train("self-play, 10 lessons");
  await page.getByRole("combobox", { name: "Teacher" }).selectOption({ label: "run 1 (self-play, 10 lessons)" });
  await train("10 lessons, taught by run 1");
  await page.getByLabel("Start from").selectOption({ index: 1 });
  await train("10 lessons, taught by run 1, from run 1");
  await page.getByLabel("Start from").selectOption("");
  await pick(page, "Open a teacher", file("Ann.js", answerTo("follow")));
  await page.getByRole("option", { name: "Ann" }).waitFor({ state: "attached" });
  await train("10 lessons, taught by Ann");
  assert.equal(new Set(networks).size, 4);

  await pick(page, "Open a teacher", file("Bo.js", bot('throw "oh dear";')));
  await page.getByRole("option", { name: "Bo" }).waitFor({ state: "attached" });
  await page.button("Train with these").click();
  await says(page, /The bot has failed.*oh dear/);
});

test("a network's file says its mode and whose it is, and an earlier self says that it is one", async (t) => {
  const page = await openLearner(t, { author: "" });
  const warning = async () => {
    await page.button("Challenge a friend").click();
    const text = await page.getByRole("dialog").textContent();
    await page.button("Close").click();
    return /This (network has|is the network)[^.]*/.exec(text)?.[0];
  };
  assert.equal(await warning(), "This network has had no lessons yet");
  await page.getByLabel("Full speed").check();
  await page.getByLabel("Mode").selectOption("arcade");
  await page.getByRole("combobox", { name: "Lessons", exact: true }).selectOption("10");
  await page.button("Train with these").click();
  await says(page, /Loses to/);
  assert.equal(await warning(), undefined);
  const score = /it returns.*/.exec(await reading(page))[0];
  await page.button("Save network").click();
  await page.getByLabel("Your name").fill("Bo");
  const last = await downloaded(page, "Save");
  assert.equal(last.name, "Bo-run-1.pongnet");

  await page.getByLabel("Earlier self").fill("4");
  assert.equal(await warning(), "This is the network after only 4 of its 10 lessons");
  assert.equal(await page.locator("#rating").textContent(), "");
  assert.equal((await downloaded(page, "Save network")).name, "Bo-run-1-lesson-4.pongnet");

  const other = await openLearner(t);
  await pick(other, "Open network", file(last.name, last.buffer));
  await other.getByText(`From its file, ${score}`).waitFor();
  assert.equal(await other.evaluate(() => game.mode), "arcade");
});

test("a run is not ended unasked, and one that was cut short is listed so", async (t) => {
  const page = await openLearner(t);
  await page.button("Train").click();
  await page.getByText(/After 0.2 million/).waitFor();
  const asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()) > 1 ? dialog.accept() : dialog.dismiss()));
  await page.getByRole("button", { name: /How small/ }).click();
  await page.getByText(/After 0.4 million/).waitFor();
  await page.reload();
  await page.getByRole("button", { name: /^1\. standard \(unfinished: \d of 60 lessons\)$/ }).waitFor();
  assert.deepEqual(asked, ["confirm", "beforeunload"]);
});

test("the axis fits the run on show, and not a longer one from before", async (t) => {
  const page = await openLearner(t);
  const axis = () => page.locator(".x-axis span").last().textContent();
  await page.getByLabel("Full speed").check();
  await page.getByRole("combobox", { name: "Lessons", exact: true }).selectOption("200");
  await page.button("Train with these").click();
  await page.getByText(/After 1[4-9]\.\d million/).waitFor();
  assert.ok(Number(await axis()) > 12);
  await page.getByRole("combobox", { name: "Lessons", exact: true }).selectOption("10");
  await page.button("Train with these").click();
  await page.button("2. 10 lessons").waitFor();
  assert.equal(await axis(), "12");
});
