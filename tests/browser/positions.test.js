import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openSite } from "../support/browser.js";

const POSITION = "ball: 60 240 300 450; left: 240; right: 380; score: 3 2; hits: 4";

test("an element starts from its position, and tells its host what the opponent thinks", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game mode="arcade" right="linear" position="${POSITION}"></pong-game>`);
  const found = await page.evaluate(async () => {
    await game.ready;
    const before = [game.odds(), game.thinking("right")];
    await game.play();
    game.pause();
    game.seek(0);
    const { ball, score } = game.state;
    game.position = { ball, left: 100 };
    const isOffCourt = game.thinking("right").target < 0;
    return { before, ball, score, odds: game.odds(), isOffCourt, attribute: game.getAttribute("position") };
  });
  assert.deepEqual(found, {
    before: [null, null],
    ball: { x: 60, y: 240, dx: 300, dy: 450 },
    score: { left: 3, right: 2 },
    odds: { side: "right", chance: 0 },
    isOffCourt: true,
    attribute: "ball: 60 240 300 450; left: 100",
  });
});

test("a position that a shorter match cannot have gives way, and comes back", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game position="${POSITION}"></pong-game>`, {
    noisy: /score must be under/,
  });
  const [errors, ...scores] = await page.evaluate(async () => {
    await game.ready;
    const found = [[]];
    game.addEventListener("error", ({ detail }) => found[0].push(detail.message));
    for (const points of [3, 5]) {
      game.points = points;
      await game.play();
      found.push(game.state.score.left);
      game.stop();
    }
    return found;
  });
  assert.deepEqual(scores, [0, 3]);
  assert.equal(errors.length, 1);
  assert.match(errors[0], /score must be under the 3 points/);
});

test("the address gives free play a position, and leaves a rung as it is", async (t) => {
  const page = await openSite(t, `?position=${encodeURIComponent(POSITION)}`);
  await page.button("Play").click();
  assert.equal(await page.evaluate(() => game.state.score.left), 3);
  await page.evaluate(() => game.stop());
  await page.getByRole("button", { name: /^Ladder/ }).click();
  await page.button("Play").click();
  assert.deepEqual(await page.evaluate(() => game.state.score), { left: 0, right: 0 });
});
