// What makes it look like a finished game: the poster, the cards, the odds, the end screen, and Back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countPixels, EMBED, openHost, openMatch, openSite, phone, server } from "../support/browser.js";

/** Runs in the page. It keeps the words of the latest picture in `written`. */
function noteWords() {
  const { fillText, fillRect } = CanvasRenderingContext2D.prototype;
  window.written = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.written.push(text);
    fillText.call(this, text, ...rest);
  };
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    if (width === this.canvas.width && height === this.canvas.height) window.written = [];
    fillRect.call(this, x, y, width, height);
  };
}
const showsOdds = () => written.some((text) => /^its chance \d+ %$/.test(text));

test("an embed at rest shows a still rally with its thinking, runs nothing, and has no match", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game style="width:480px"></pong-game>`, { init: noteWords });
  await page.until(() => written.includes("its guess"));
  assert.ok((await countPixels(page)).belief > 100);
  assert.ok(await page.isIdle());
  assert.equal(await page.state(), null);
});

test("a wide embed offers the faces, and choosing one shows that opponent's thinking", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game style="height:480px"></pong-game>`, { init: noteWords });
  await page.getByRole("radio", { name: "Follower" }).check();
  await page.until(() => written.includes("its drift"));
  assert.ok(await page.isIdle());
  assert.deepEqual(await page.heard("change"), [{ name: "right", value: "follower" }]);
});

test("the live odds show when two computers play, and not when a person does", async (t) => {
  const watched = await openMatch(t, "left=linear", { init: noteWords });
  await watched.until(showsOdds);
  await watched.evaluate(() => game.pause());
  const percent = await watched.evaluate(() => Math.round(100 * game.odds().chance));
  await watched.until((percent) => written.includes(`its chance ${percent} %`), percent);
  await watched.wait(30);
  assert.ok(await watched.isIdle());

  const played = await openMatch(t, "", { init: noteWords });
  await played.until(() => game.state.tick > 300);
  assert.ok(await played.evaluate(() => game.odds()));
  assert.equal(await played.evaluate(showsOdds), false);
});

test("an unlikely save is told afterwards, with the odds that it had", async (t) => {
  const position = "ball: 400 240 400 0";
  const page = await openSite(t, `?right=adaptive:error=400,reaction=3&position=${position}`);
  await page.evaluate(() => localStorage.setItem("pong-wasm-progress", '{"version":1,"learned":{"steering":true}}'));
  const { chance } = await page.evaluate(async () => {
    for (let seed = 1; ; seed++) {
      game.stop();
      await Object.assign(game, { seed }).play();
      const odds = game.odds();
      if (Math.abs(game.thinking("right").target - 240) < 20) return odds;
    }
  });
  await page.until(() => game.state.tick > 30);
  assert.doesNotMatch(await page.locator(".messages").textContent(), /chance/);
  await page.until(() => game.state.ball.dx < 0);
  const percent = Math.round(100 * chance);
  assert.equal(await page.locator(".tip").textContent(), `It had a ${percent} % chance, and got there!`);
});

test("match point is announced while the ball waits, and is out of the way once it is served", async (t) => {
  const page = await openMatch(t, "points=2");
  await page.until(() => game.state.score.left + game.state.score.right === 1);
  assert.equal(await page.locator(".banner").textContent(), "Match point");
  await page.until(() => game.state.phase === "rally");
  assert.equal(await page.locator(".banner").count(), 0);
});

test("the end screen has one picture, one step, and the rest behind More", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game left="linear" points="2" seed="1" autoplay></pong-game>`);
  await page.until(() => game.state?.phase === "over");
  const card = page.locator(".card");
  assert.deepEqual(await card.getByRole("button").allTextContents(), ["Rematch", "More"]);
  const { left, right } = (await page.state()).score;
  const columns = async (side) => (await card.locator(`.story path.${side}`).getAttribute("d")).split("M").length - 1;
  assert.deepEqual([await columns("left"), await columns("right")], [left, right]);
});

test("the browser's Back closes each menu, keeps its choices, and only then leaves the page", async (t) => {
  const page = await openSite(t, "how-it-plays.html", phone(390, 664));
  await page.goto(`${server.origin}/dist/`);
  await page.openMore("Modes");
  await page.getByRole("button", { name: /^Arcade/ }).tap();
  const goBack = () => page.evaluate(() => history.back());
  await goBack();
  await page.locator("[data-screen=more]").waitFor();
  await goBack();
  await page.locator("[data-screen=start]").waitFor();
  assert.match(page.url(), /mode=arcade/);

  // A menu that is closed by its own button costs no second press.
  await page.button("More").tap();
  await page.button("Done").tap();
  await goBack();
  await page.waitForURL(/how-it-plays/);
});
