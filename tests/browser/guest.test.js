// The game is a good guest in other people's pages: on paper, in a deck, under Turbo, in a form and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost } from "../support/browser.js";

test("a page prints the first time, with a still of the court, whether or not the game has been seen", async (t) => {
  for (const [gap, picture] of [
    [0, "canvas"],
    [800, "svg"],
  ]) {
    const body = `<h1>Heading</h1><p style="height:${gap}px"></p>${EMBED}<pong-game></pong-game>`;
    const page = await openHost(t, body, { ready: gap === 0 });
    await page.wait(3);
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = game.shadowRoot.querySelector(".still").localName;
      }),
    );
    const pdf = (await page.pdf()).toString("latin1");
    assert.match(pdf, /\/FontDescriptor/, "the heading is on the page");
    assert.equal(/\/Subtype \/Image/.test(pdf), picture === "canvas");
    assert.equal(await page.evaluate(() => printed), picture);
    assert.equal(await page.locator(".still").count(), 0);
  }
});
