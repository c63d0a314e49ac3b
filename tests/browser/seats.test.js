// Whoever the menu, the address or a key says is playing, is playing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toPlayFragment } from "../../www/ai/link.js";
import { EMBED, openHost, openSite, visit } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { bot } from "../support/sandbox.js";
import { file } from "../support/tools.js";

const card = (page, name) => page.locator(".choice").filter({ hasText: new RegExp(`^${name}(?![a-z])`) });

/** Plays a match of one point to its end, and returns who had each side. */
async function playersOf(page) {
  await page.evaluate(() => {
    heard.length = 0;
    Object.assign(game, { points: 1, speed: 4 }).stop();
    return game.play();
  });
  await page.playOn();
  const [{ players }] = await page.heard("ended");
  await page.evaluate(() => game.stop());
  return [players.left, players.right].map(({ kind, name }) => `${kind} ${name}`.trim());
}

async function addAi(page, tab) {
  await page.openMore("Modes");
  await page.getByRole("button", { name: tab }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), card(page, "Add my AI").click()]);
  await chooser.setFiles(file("Ada.js", bot("return {};")));
  await card(page, "Ada").and(page.locator("[aria-pressed=true]")).waitFor();
}

test("choosing an opponent in place of a page's network drops its name, and leaves a way back", async (t) => {
  const network = fixture("v1.pongnet").toString("base64url");
  const page = await openHost(
    t,
    `${EMBED}<pong-game seed="1" right-name="Brain" right-network="${network}"></pong-game>`,
  );
  await page.openMore("Modes");
  await card(page, "Follower").click();
  assert.deepEqual(await playersOf(page), ["person", "opponent follower"]);
  await page.openMore("Modes");
  await card(page, "Brain").click();
  assert.deepEqual(await playersOf(page), ["person", "script Brain"]);
});

test("one of My AIs keeps its seat through a reload, and goes with a link to the set-up", async (t) => {
  const page = await openSite(t, "?seed=1", { permissions: ["clipboard-read", "clipboard-write"] });
  await addAi(page, /^Right/);
  await page.reload();
  await page.getByText(/you v Ada$/).waitFor();
  assert.deepEqual(await playersOf(page), ["person", "script Ada"]);

  await page.openMore("Modes");
  await page.button("Copy link to this set-up").click();
  const friend = await visit(t, await page.evaluate(() => navigator.clipboard.readText()));
  await friend.getByText(/you v Ada$/).waitFor();
  assert.deepEqual(await playersOf(friend), ["person", "script Ada"]);
  await (await visit(t, page.url())).getByText("kept in another browser").waitFor();
});

test("Add my AI on the Left tab seats it on the left, and 1 then puts a person in the match", async (t) => {
  const page = await openSite(t, "?seed=1&points=1&speed=4");
  await addAi(page, /^Left/);
  assert.deepEqual(await playersOf(page), ["script Ada", "opponent adaptive"]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.button("Ladder").waitFor();
  await page.keyboard.press("Digit1");
  await page.playOn();
  assert.equal((await page.heard("ended")).at(-1).players.left.kind, "person");
});

test("after the browser's Back from a link, its AI is gone", async (t) => {
  const page = await openSite(t, "?seed=1");
  await page.goto(page.url() + (await toPlayFragment({ name: "Ada", source: bot("return {};") })));
  await page.button("Keep in My AIs").waitFor();
  await page.goBack();
  await page.button("Ladder").waitFor();
  await page.button("Play").click();
  await page.keyboard.press("Space");
  await page.getByText("you v Adaptive").waitFor();
});

test("the menu offers Hard only where it does something, and no difficulty between people", async (t) => {
  const page = await openSite(t);
  await page.openMore("Modes");
  const offered = () => page.locator(".stops button").allTextContents();
  assert.deepEqual(await offered(), ["Easy", "Normal", "Hard"]);
  await card(page, "Champion").click();
  assert.deepEqual(await offered(), ["Easy", "Normal"]);
  await page.locator(".choice", { hasText: /^(Human|Person|A person)/i }).click();
  assert.deepEqual(await offered(), []);
});

test("a rung and a lesson's figure leave the player's own settings alone", async (t) => {
  const stored = (page) => page.evaluate(() => [localStorage.getItem("pong-wasm"), location.search]);
  const page = await openSite(t, "?debug=none");
  await page.button("Ladder").click();
  await page.button("Play").click();
  await page.locator(".toolbar .predictions[aria-pressed=true]").waitFor({ state: "attached" });
  assert.deepEqual([await stored(page), await page.heard("change")], [[null, "?debug=none"], []]);

  const lesson = await openSite(t, "how-it-plays.html");
  await lesson.locator("pong-game .frame").first().focus();
  await lesson.keyboard.press("KeyD");
  await lesson.keyboard.press("KeyM");
  assert.deepEqual(await stored(lesson), [null, ""]);
});
