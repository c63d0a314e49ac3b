// The controls of each of the site's pages. layout.test.js looks only inside the game.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../../tools/lib/run.js";
import { openSite, phone } from "../support/browser.js";
import { pageFaults } from "../support/layout.js";

const PAGES = readdirSync(ROOT).filter((file) => file.endsWith(".html"));
const DEVICES = [phone(320, 454), phone(844, 340), { viewport: { width: 1366, height: 650 } }];

for (const path of PAGES) {
  test(`every control of ${path} has its own room`, async (t) => {
    for (const device of DEVICES) {
      const page = await openSite(t, path, { ...device, ready: false });
      await page.locator("main").locator("button, input").first().waitFor();
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      await page.wait(2);
      assert.deepEqual(await page.evaluate(pageFaults), [], JSON.stringify(device.viewport));
    }
  });
}
