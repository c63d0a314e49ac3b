import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { openSite, phone, server, visit } from "../support/browser.js";
import { tourMatch, tourMenus } from "../support/screens.js";

async function violations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`);
}

for (const [name, options] of [
  ["desktop", {}],
  ["phone", phone(390, 844)],
]) {
  test(`axe finds no violation on any screen (${name})`, async (t) => {
    const page = await openSite(t, "?mode=power&debug=predictions,stats&points=1&seed=1", options);
    const look = async (screen) => assert.deepEqual(await violations(page), [], screen);
    await tourMenus(page, look);
    await tourMatch(page, look, { debug: "predictions stats" });
  });
}

test("the lesson page is accessible, plays each opponent, and obeys its sliders", async (t) => {
  const page = await visit(t, `${server.origin}/dist/how-it-plays.html`);
  await page.until(() => game.state?.tick > 0);
  assert.deepEqual(await violations(page), []);
  for (const [label, value, right] of [
    [/Skill/, "0.5", "follower:0.5"],
    [/Level/, "2", "adaptive:2"],
  ]) {
    await page.getByRole("slider", { name: label }).fill(value);
    await page.locator(`pong-game[right="${right}"]`).scrollIntoViewIfNeeded();
    await page.until(
      (right) => new TextDecoder().decode(document.querySelector(`[right="${right}"]`).replay()).includes(right),
      right,
    );
  }
  for (const game of await page.locator("pong-game").all()) {
    await game.scrollIntoViewIfNeeded();
    await game.evaluate((game) => until_(() => game.state?.tick > 0));
  }
  assert.deepEqual(await page.heard("error"), []);
});
