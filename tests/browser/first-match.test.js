// A newcomer's first match, and the practice that opens each later rung.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { assertAccessible, EMBED, openHost, openSite } from "../support/browser.js";

const header = (page) => page.evaluate(() => new TextDecoder().decode(game.replay()));
const line = (page) => page.locator("button.setup");

test("a newcomer's Play starts rung 1, tells them what they caused, and leads to the next rung", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  assert.match(await line(page).textContent(), /^Rung 1: Linear/);
  await page.button("Play").click();
  assert.ok((await playUntil(page, "hit")).tick < 360);
  assert.equal((await playUntil(page, "point", "angled")).score.left, 1);
  await page.getByText("Your bounce made it guess wrong!").waitFor();
  await playUntil(page, "ended", "angled");
  assert.deepEqual(await page.locator(".over button").allTextContents(), ["Next rung", "More"]);
  await page.reload();
  assert.match(await line(page).textContent(), /^Classic/);
});

test("a loss leaves Play as it was, and a match of one's own ends that", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
  await page.reload();
  assert.match(await line(page).textContent(), /^Rung 1/);
  await page.getByRole("radio", { name: "Champion" }).check();
  assert.match(await line(page).textContent(), /^Classic.*Champion/);
  assert.match(await line(await page.goto(page.url().split("?")[0]).then(() => page)).textContent(), /^Classic/);
});

test("an address with options, a number key and an embed start free play", async (t) => {
  const linked = await openSite(t, "?mode=classic");
  await linked.button("Play").click();
  const keyed = await openSite(t);
  await keyed.keyboard.press("1");
  const embed = await openHost(t, `${EMBED}<pong-game></pong-game>`);
  await embed.button("Play").click();
  for (const page of [linked, keyed, embed]) assert.match(await header(page), /classic 0 normal - adaptive/);
});

test("practice is a puzzle and three balls, each with a word, and then the match", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await page.button("Ladder").click();
  await page.button("Practice").click();
  await page.getByRole("slider", { name: "Aim" }).fill("43");
  await page.button("Shoot").click();
  await page.playOn();
  await page.getByText(/^You beat Linear!.*forgets the walls/).waitFor();
  await page.button("Now with the paddle").click();
  await playUntil(page, "point", "hopeless");
  await page.getByText("You missed it.").waitFor();
  await playUntil(page, "hit", "good");
  await playUntil(page, "hit", "good");
  await page.getByText("Returned, but that was not a ball off a wall.").waitFor();
  await playUntil(page, "point", "angled");
  await page.getByText("Your bounce made it guess wrong!").waitFor();
  await assertAccessible(page);
  await page.button("Play the match").click();
  await playUntil(page, "ended", "angled");
  await page.button("Next rung").waitFor();
});

test("after two losses practice is offered again, and it can be skipped", async (t) => {
  const page = await openSite(t, "", { init: fixSeeds });
  await page.button("Play").click();
  await playUntil(page, "ended", "hopeless");
  await page.button("Rematch").click();
  await playUntil(page, "ended", "hopeless");
  await page.button("Practice").click();
  await page.button("Skip").click();
  await playUntil(page, "ended", "hopeless");
  await page.button("Rematch").waitFor();
});

test("a rematch on a rung has a seed of its own", async (t) => {
  const page = await openSite(t);
  await page.button("Play").click();
  const { seed } = await playUntil(page, "ended", "hopeless");
  await page.button("Rematch").click();
  assert.notEqual((await page.state()).seed, seed);
});
