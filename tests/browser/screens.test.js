import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { EMBED, openHost, openSite, phone, server, visit } from "../support/browser.js";
import { tourScreens } from "../support/screens.js";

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
    await tourScreens(page, async (screen) => assert.deepEqual(await violations(page), [], screen));
  });
}

test("every screen fits a 280 px embed, and only the long ones scroll", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game style="width:280px" points="1" seed="1"></pong-game>`);
  await tourScreens(page, async (screen) => {
    const fit = await page.locator(".menu").evaluate((menu) => ({
      across: menu.scrollWidth <= menu.clientWidth,
      down: menu.scrollHeight <= menu.clientHeight || menu.matches(".page"),
    }));
    assert.deepEqual(fit, { across: true, down: true }, screen);
  });
});

test("on an upright phone, the legend stays off the court while the inspector is open", async (t) => {
  for (const size of [phone(390, 844), phone(320, 568)]) {
    const page = await openSite(t, "?left=adaptive&right=champion&debug=predictions,inspector", size);
    await page.evaluate(() => game.play());
    await page.locator(".inspector").waitFor();
    const [court, legend] = await Promise.all([".court", ".legend"].map((part) => page.locator(part).boundingBox()));
    assert.ok(legend.x >= court.x + court.width, JSON.stringify({ court, legend }));
  }
});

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
    await page.until((game) => game.state?.tick > 0, await game.elementHandle());
  }
  assert.deepEqual(await page.heard("error"), []);
});
