import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, openSite, phone } from "../support/browser.js";

const bot = (body) => `export default function (state, side) {\n${body}\n}`;
const FOLLOWER = bot("return { target: state.ball.y, thinking: { target: state.ball.y } };");
const STUCK = bot("if (state.tick > 10) [].indexOf.call({ length: 2 ** 52 }, 1);\nreturn {};");

const editorOf = (page) => page.getByRole("textbox", { name: "Your bot's code" });
const codeOf = (page) => editorOf(page).innerText();
const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
const openWorkshop = (t, options) => openSite(t, "workshop.html", options);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.button(button).click()]);
  return readFileSync(await download.path(), "utf8");
}

test("Run shows a match with the bot's thinking, its log and its record, and the goal is judged by play", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(FOLLOWER.replace("return", 'console.log("<b>", state.tick); return'));
  await page.keyboard.press("Control+Enter");
  await says(page, /It won (19|20) of 20 matches against follower. Goal reached!/);
  await page.button("1. Follow the ball ✓").waitFor();
  assert.match(
    await page.locator("#budget").textContent(),
    /may take 200,000 steps.*Yours takes [\d,]+, which is \d %/,
  );
  await page.locator("#court .legend").getByText("Its target").waitFor();
  const lines = (await page.locator("#log").textContent()).split("\n");
  assert.deepEqual(
    [lines[1], lines.length, lines.at(-1)],
    ["tick 2: <b> 2", 201, "Only the first 200 lines are shown."],
  );
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Seed 7: / }).click();
  await page.until(() => game.state.seed === 7);
  await page.button("Step through").click();
  const { tick } = await page.state();
  await page.button("+1 tick").click();
  assert.equal((await page.state()).tick, tick + 1);
});

test("an error shows its line and tick, with the court as it was, on a phone too", async (t) => {
  const page = await openWorkshop(t, phone(360, 720));
  await editorOf(page).fill(bot("if (state.tick < 200) return {};\nreturn { target: state.landing.y };"));
  await page.button("Run").tap();
  await says(page, /At line 3, tick 200: TypeError.*landing and predictions are hidden/);
  await page.until(() => game.state?.tick === 200);
  assert.match(await page.locator(".cm-activeLine").textContent(), /landing/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a person can play against it; typing never steers, and Tab leaves the editor", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(bot("return { target: 100 };"));
  await page.button("Play against it").click();
  await page.keyboard.down("ArrowDown");
  await page.until(() => Math.round(game.state?.paddles.left.y) === 100 && game.state.paddles.right.y > 260);
  await page.keyboard.up("ArrowDown");
  await editorOf(page).click();
  await page.keyboard.type("//dm 1wsp");
  assert.deepEqual([await page.isPaused(), await page.heard("change")], [true, []]);
  assert.match(await codeOf(page), /dm 1wsp/);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "run");

  await editorOf(page).fill(STUCK);
  await page.button("Play against it").click();
  await says(page, /got stuck/);
});

test("code is kept across reloads and two tabs, and a link never replaces it unasked", async (t) => {
  const stored = readFileSync(new URL("../fixtures/workshop-v1.json", import.meta.url), "utf8");
  const page = await openWorkshop(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate((stored) => localStorage.setItem("pong-wasm-workshop", stored), stored);
  await page.reload();
  await page.button("1. Follow the ball ✓").waitFor();
  assert.match(await codeOf(page), /Ann's second try/);
  await page.button("Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await page.context().newPage();
  await other.goto(page.url());
  await editorOf(other).fill("// mine");
  await editorOf(page).getByText("// mine").waitFor();
  await page.goto(link);
  await editorOf(page).getByText("Ann's second try").click();
  await page.keyboard.type("x");
  await page.reload();
  await page.button("Back to my code").click();
  assert.deepEqual(
    [await codeOf(page), await codeOf(other), await downloaded(page, "Save file")],
    ["// mine", "// mine", "// mine"],
  );

  await page.goto(link);
  await page.getByRole("button", { name: /^Put it in/ }).click();
  await editorOf(other).getByText("Ann's second try").waitFor();
  await editorOf(page).press("Control+z");
  await editorOf(other).getByText("// mine").waitFor();
  await page
    .locator("#open + input")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeff// a file") });
  await editorOf(page).getByText("// a file").waitFor();
});

test("Step through runs code that has changed, and a bot that is stuck shows the court as it was", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(FOLLOWER);
  await page.button("Step through").click();
  await page.button("+1 tick").waitFor();
  await editorOf(page).fill(STUCK);
  await page.button("Step through").click();
  await says(page, /At tick 12: It got stuck/);
  await page.until(() => game.state?.tick === 12);
});

test("a file is tried on both sides as it is added", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(bot('return { target: side === "left" ? 240 : 0 / 0 };'));
  await page.locator("#add-own").click();
  await page.getByText("It fails on the right side.").waitFor();
});

test("no other page runs the editor or the sandbox", async (t) => {
  const loadsThem = async (address) => {
    const texts = [];
    const before = (page) => page.on("response", (response) => texts.push(response.text().catch(() => "")));
    await (await openSite(t, address, { before })).wait(5);
    return /cm-editor|QuickJS|stuck in a built-in/.test(await Promise.all(texts));
  };
  for (const address of ["", "how-it-plays.html", "learn.html", "builder.html", "workshop.html"])
    assert.equal(await loadsThem(address), address === "workshop.html", address);
});

test("a tournament ranks everyone, whoever misbehaves; it can be cancelled, exported and watched", async (t) => {
  const page = await openWorkshop(t);
  const drop = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, source] of files) dataTransfer.items.add(new File([source], name));
      document
        .querySelector(".drop")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, files);
  await drop(Array.from({ length: 65 }, () => ["a.js", ""]));
  await says(page, /up to 64 files/);
  await drop([
    ["=1+1.js", FOLLOWER],
    ["<i>.mjs", STUCK],
    ["<i>.txt", "function bot() {}"],
  ]);
  await page
    .getByRole("list", { name: "Bots" })
    .getByText(/Write: export default/)
    .waitFor();
  await page.getByLabel("follower", { exact: true }).check();
  await page.evaluate(() => {
    const progress = document.querySelector("#progress");
    const cancel = () => document.querySelector("#cancel").click();
    const observer = new MutationObserver(() => [observer.disconnect(), cancel()]);
    observer.observe(progress, { attributes: true });
  });
  await page.button("Start tournament").click();
  await says(page, "Cancelled.");
  assert.equal(await page.locator("#results").isHidden(), true);
  await page.button("Start tournament").click();
  await says(page, "All 12 matches have been played.");

  const [, ...rows] = (await downloaded(page, "Export CSV")).trim().split("\r\n");
  assert.match(rows[0], /^1,"'=1\+1",6,0,/);
  assert.match(rows[1], /^2,"follower",4,2,/);
  assert.match(rows[2], /^3,"<i>",2,4,4,8,4,"At tick 12: It got stuck/);
  assert.match(rows[3], /^4,"<i> \(2\)",0,6,0,12,6,".*no default export/);
  await assertAccessible(page);

  const cell = page.getByRole("button", { name: /^follower v =1\+1: / });
  const score = await cell.textContent();
  await cell.click();
  await page.until(() => document.querySelector("#replay").state?.tick > 0);
  const ending = await page.evaluate(() => {
    const replay = document.querySelector("#replay");
    replay.seek(1e9);
    return replay.state.score;
  });
  assert.equal(`${ending.left}–${ending.right}`, score);
  await page.button("Close").click();
  await page.until(() => !document.querySelector("#viewer").open);
});
