import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { openSite, phone } from "../support/browser.js";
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
