// The builder's code is what was chosen, or the page says why not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toPlayFragment } from "../../www/ai/link.js";
import { openHost, openSite, phone, until } from "../support/browser.js";
import { bot } from "../support/sandbox.js";
import { says } from "../support/tools.js";

const VIEWPORT = '<meta name="viewport" content="width=device-width">';
const open = (t, query = "") => openSite(t, `builder.html${query}`, { permissions: ["clipboard-write"] });
const codeOf = (page) => page.getByLabel("Code", { exact: true }).inputValue();

test("each form of each size is as wide as was chosen, and fits a phone that is held sideways", async (t) => {
  for (const form of ["script", "iframe"]) {
    for (const [size, width] of [
      ["", 828],
      ["&size=640x480", 640],
    ]) {
      const code = await codeOf(await open(t, `?form=${form}${size}`));
      const host = await openHost(t, VIEWPORT + code, { ...phone(844, 340), ready: false });
      const box = await host.locator("iframe, pong-game").boundingBox();
      assert.deepEqual([box.width, box.height], [width, 340], code);
    }
  }
});

test("it says what an iframe does about language, where the package is, and that a name is cut", async (t) => {
  const page = await open(t);
  await page.button("Copy").click();
  await page.getByText("Copied.").waitFor();
  await page.getByLabel("Form").selectOption("iframe");
  await says(page, "An iframe cannot see your page's language");
  assert.equal(await page.getByText("Copied.").count(), 0);
  assert.doesNotMatch(await codeOf(page), /lang=/);
  await page.getByLabel("Form").selectOption("react");
  assert.match(await codeOf(page), /npm install .*tgz/);
  await page.getByLabel("Left name").fill("Wolfeschlegelsteinhausenbergerdorff");
  await says(page, "is cut to “Wolfeschlegelsteinhausen”");
  assert.match(await codeOf(page), /leftName="Wolfeschlegelsteinhausen"/);
});

test("an accent survives a page with no charset", async (t) => {
  const page = await open(t);
  await page.getByLabel("Right name").fill("Zoë 😀");
  const host = await openHost(t, await codeOf(page), { headers: { "content-type": "text/html" } });
  assert.equal(await host.evaluate(() => game.rightName), "Zoë 😀");
});

test("a reload keeps every choice", async (t) => {
  const page = await open(t);
  await page.getByLabel("Ball", { exact: true }).fill("#ff0000");
  await page.getByLabel("Its link").fill(await toPlayFragment({ name: "Bo", source: bot("return {};") }));
  await page.getByText("Bo has the right side.").waitFor();
  await page.getByLabel("Size").selectOption("480 360");
  await page.getByLabel("Language").selectOption("ja");
  await page.getByLabel("Muted").click();
  const code = await codeOf(page);
  assert.match(code, /lang=ja.*muted.*ff0000#play=.*width="480"/);
  await page.reload();
  await page.getByText("Bo has the right side.").waitFor();
  assert.equal(await codeOf(page), code);
});

test("Solo offers nothing that it ignores, and a picture starts by itself", async (t) => {
  const page = await open(t, "?right=linear&points=3&right-name=Bo&difficulty=hard");
  await page.getByLabel(/^Mode/).selectOption("solo");
  for (const label of ["Right player", "Right name", "Right paddle", "Length", "Difficulty", "Its link"]) {
    assert.equal(await page.getByLabel(label).count(), 0, label);
  }
  assert.match(await codeOf(page), /<pong-game mode="solo">/);
  await page.getByLabel("Left player").selectOption("champion");
  await page.getByRole("combobox", { name: "Controls" }).selectOption("none");
  await says(page, "nobody can start it, so it has autoplay");
  await until(await openHost(t, await codeOf(page)), () => game.state?.tick > 0);
});

test("it makes a figure, whose code follows a drag, and a replay from a file; each works where it is pasted", async (t) => {
  const page = await openSite(t, "builder.html");
  const code = () => codeOf(page);
  await page.getByLabel("Kind").selectOption("A figure to drag");
  await page.getByLabel("Drag the left paddle").uncheck();
  await page.getByRole("slider", { name: "Ball", exact: true }).press("ArrowUp");
  const { ball } = await page.state();
  const figure = await openHost(t, await code());
  await figure.locator(".handle").first().waitFor();
  assert.deepEqual([(await figure.state()).ball, await figure.locator(".handle").count()], [ball, 3]);

  await page.getByLabel("Kind").selectOption("A replay");
  await page.locator("form input[type=file]").setInputFiles("tests/fixtures/v1-arcade.pong");
  await page.getByLabel("From (seconds)").fill("4");
  await page.keyboard.press("Tab");
  await page.until(() => game.currentTime === 4);
  const replay = await openHost(t, await code());
  await replay.until(() => game.currentTime === 4);
  assert.equal(await replay.evaluate(() => game.duration), await page.evaluate(() => game.duration));
});
