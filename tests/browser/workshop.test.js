import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, openSite, phone } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { bot, STUCK } from "../support/sandbox.js";
import { downloaded, dropFiles, editorOf, openWorkshop, outOfView, says } from "../support/tools.js";

const FOLLOWER = bot("return { target: state.ball.y, thinking: { target: state.ball.y } };");
const LAPTOP = { viewport: { width: 1366, height: 650 } };

const codeOf = (page) => editorOf(page).innerText();

test("Run shows a match, its log and its record, and the next exercise starts from the student's own code", async (t) => {
  const page = await openWorkshop(t, LAPTOP);
  await editorOf(page).fill(FOLLOWER.replace("return", 'console.log("<b>", state.tick); return'));
  await page.keyboard.press("Control+Enter");
  await says(page, /It won (19|20) of 20 matches against Sleepy Follower. Goal reached!/);
  await page.button("1. Follow ✓").waitFor();
  assert.deepEqual(await outOfView(page, ["#editor", "#court", "#verdict", "#record"]), []);
  assert.match(
    await page.locator("#budget").textContent(),
    /may take 200,000 steps.*Yours takes [\d,]+, which is \d %/,
  );
  const lines = (await page.locator("#log").textContent()).split("\n");
  assert.deepEqual(
    [lines[1], lines.length, lines.at(-1)],
    ["tick 2: <b> 2", 201, "Only the first 200 lines are shown."],
  );
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Seed 7, right: / }).click();
  await page.until(() => game.state.seed === 7 && game.state.tick > 130);
  await page.button("Step through").click();
  const { tick } = await page.state();
  await page.button("Step through").click();
  const state = await page.state();
  assert.equal(state.tick, tick + 2);
  const readout = await page.getByRole("region", { name: "This call" }).innerText();
  const [, target] = /return\s+{ target: ([\d.]+) }/.exec(readout);
  assert.ok(readout.includes('"right"') && Math.abs(target - state.ball.y) < 0.1, readout);

  await page.button("2. Lead").click();
  assert.match(await codeOf(page), /console.log\("<b>"/);
});

test("an error is marked on its line, in view with the court as it was, which is never turned", async (t) => {
  for (const device of [LAPTOP, phone(360, 640)]) {
    const page = await openWorkshop(t, device);
    await editorOf(page).fill(bot("if (state.tick < 200) return {};\nreturn { target: state.landing.y };"));
    await page.button("Run").click();
    await says(page, /At line 3, tick 200: state.landing and state.predictions are hidden/);
    await page.until(() => game.state?.tick === 200);
    assert.match(await page.locator(".cm-line:has(.cm-lintRange-error)").textContent(), /landing/);
    const { width, height } = await page.locator("#court canvas").boundingBox();
    assert.ok(width > height);
    assert.equal(await page.locator("#court button").count(), 0);
    if (device === LAPTOP) assert.deepEqual(await outOfView(page, ["#editor", "#court", "#verdict"]), []);
    else assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

test("the editor completes state, and takes a dropped file whole", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill("");
  await page.keyboard.type("state.ball.");
  await page.getByRole("option", { name: "dy" }).waitFor();
  assert.deepEqual(await page.getByRole("option").allTextContents(), ["dx", "dy", "x", "y"]);
  await dropFiles(page, ".cm-content", [["mine.js", "// dropped"]]);
  await page.until(() => document.querySelector(".cm-content").textContent === "// dropped");
  assert.equal(await page.locator("#editor, #brief code").evaluateAll((all) => all.some((it) => it.translate)), false);
});

test("a person can play against it; typing never steers, and Tab leaves the editor", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(bot("return { target: 100 };"));
  await page.button("Play against it").click();
  await page.until(() => document.activeElement === game);
  await page.keyboard.down("ArrowDown");
  await page.until(() => Math.round(game.state?.paddles.left.y) === 100 && game.state.paddles.right.y > 260);
  await page.keyboard.up("ArrowDown");
  await editorOf(page).click();
  await page.keyboard.type("//dm 1wsp");
  assert.deepEqual([await page.isPaused(), await page.heard("change")], [true, []]);
  assert.match(await codeOf(page), /dm 1wsp/);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Run");

  await editorOf(page).fill(STUCK);
  await page.button("Play against it").click();
  await says(page, /got stuck/);
});

test("code is kept across reloads and two tabs, and a link opens its exercise and replaces nothing unasked", async (t) => {
  const page = await openWorkshop(t);
  await page.evaluate((stored) => localStorage.setItem("pong-wasm-workshop", stored), `${fixture("workshop-v1.json")}`);
  await page.reload();
  await page.button("1. Follow ✓").waitFor();
  assert.match(await codeOf(page), /Ann's second try/);
  await page.button("Link to code").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.button("Close").click();

  const other = await page.context().newPage();
  await other.goto(page.url());
  await editorOf(other).fill("// mine");
  await editorOf(page).getByText("// mine").waitFor();
  await page.button("4. Aim").click();
  await page.goto(link);
  await editorOf(page).getByText("Ann's second try").click();
  await page.keyboard.type("x");
  await page.reload();
  await page.button("Back to my code").click();
  assert.match(await page.locator(".tabs [aria-pressed=true]").textContent(), /^2\. Lead/);
  assert.deepEqual([await codeOf(page), await codeOf(other)], ["// mine", "// mine"]);

  await page.goto(link);
  await page.getByRole("button", { name: /^Put it in/ }).click();
  await editorOf(other).getByText("Ann's second try").waitFor();
  await editorOf(page).press("Control+z");
  await editorOf(other).getByText("// mine").waitFor();
  await page.goto(`${link.slice(0, -20)}AAAA${link.slice(-16)}`);
  await says(page, "damaged or was altered");
});

test("a student gives their name once, and it goes into each saved file and its name", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(FOLLOWER);
  await page.button("Save file").click();
  await page.getByLabel("Your name").fill(" Zoë O'Neil ");
  const first = await downloaded(page, "Save");
  await page.reload();
  assert.deepEqual(await downloaded(page, "Save file"), first);
  assert.deepEqual([first.name, `${first.buffer}`], ["Zoë O'Neil-follow.js", `// Name: Zoë O'Neil\n${FOLLOWER}`]);
});

test("Step through runs code that has changed, and a bot that is stuck shows the court as it was", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(FOLLOWER);
  await page.button("Step through").click();
  await says(page, "It won");
  assert.equal((await page.state()).tick, 0);
  await editorOf(page).fill(STUCK);
  await page.button("Step through").click();
  await says(page, /At tick 12: It got stuck/);
  await page.until(() => game.state?.tick === 12);
});

test("only the pages that run bots download the sandbox, and only the workshop the editor", async (t) => {
  const loads = async (address) => {
    const texts = [];
    const before = (page) =>
      page.on("response", (it) =>
        texts.push(
          it.text().then(
            (text) => it.url() + text,
            () => "",
          ),
        ),
      );
    const page = await openSite(t, address, { before, ready: false });
    await page.waitForLoadState("networkidle");
    const all = (await Promise.all(texts)).join();
    return [/assets\/quickjs-[\w-]+\.wasm\0asm/.test(all), /cm-editor/.test(all)];
  };
  for (const address of ["", "how-it-plays.html", "learn.html", "builder.html"]) {
    assert.deepEqual(await loads(address), [false, false], address);
  }
  assert.deepEqual(
    [await loads("class.html"), await loads("workshop.html")],
    [
      [true, false],
      [true, true],
    ],
  );
});
