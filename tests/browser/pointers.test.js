import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openMatch, phone } from "../support/browser.js";
import { collectItem, court, fingers, reaches } from "../support/hands.js";

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test(`two fingers each steer their own half at ${width} × ${height}, and a cancel is a release`, async (t) => {
    const page = await openMatch(t, "right=human&speed=1&points=99", phone(width, height));
    const touch = await fingers(page);
    const at = await court(page);
    const box = await page.locator("canvas").boundingBox();
    assert.equal(box.height > box.width, height > width);
    await touch("touchStart", { 1: at(200, 150) });
    await touch("touchStart", { 1: at(200, 150), 2: at(500, 330) });
    await reaches(page, "left", 150);
    await reaches(page, "right", 330);
    await touch("touchMove", { 1: at(400, 200), 2: at(500, 330) });
    await reaches(page, "left", 200);
    await page.evaluate(() => Object.assign(game, { speed: 0.1 }));
    await touch("touchMove", { 1: at(200, 430), 2: at(500, 50) });
    await page.until(() => game.state.paddles.left.y > 203);
    await touch("touchCancel");
    assert.deepEqual(
      [await page.heading("left"), await page.heading("right"), await page.evaluate(() => scrollY)],
      [0, 0, 0],
    );
  });

  test(`power has large buttons that work beside a steering finger at ${width} × ${height}`, async (t) => {
    const page = await openMatch(t, "mode=power&right=champion&points=99", phone(width, height));
    const touch = await fingers(page);
    const at = await court(page);
    const side = height > width ? "bottom" : "left";
    for (const name of ["Pause", "Sprint", `${side} item 1: empty`, `${side} item 2: empty`]) {
      const box = await page.button(name).boundingBox();
      assert.ok(box.width >= 44 && box.height >= 44, name);
    }
    const sprint = await page.button("Sprint").boundingBox();
    await touch("touchStart", { 1: at(200, 50) });
    await touch("touchStart", { 1: at(200, 50), 2: { x: sprint.x + 20, y: sprint.y + 20 } });
    await page.until(() => game.state.paddles.left.stamina < 97);
    await touch("touchEnd");
    await collectItem(page);
    await page.button(`${side} item 1: ${(await page.state()).paddles.left.items[0]}`).tap();
    await page.until(() => game.state.paddles.left.items[0] === null);
    await page.button("Pause").tap();
    assert.ok(await page.isPaused());
  });
}

test("a person who plays the right side is at the bottom of an upright phone", async (t) => {
  const page = await openMatch(t, "left=adaptive&right=human&speed=1", phone(390, 844));
  await (await fingers(page))("touchStart", { 1: (await court(page, "right"))(600, 180) });
  await reaches(page, "right", 180);
});

test("the mouse leads the paddle at its normal speed, wherever the layout moves the game", async (t) => {
  const page = await openHost(t, `${EMBED}<div></div><pong-game style="width:640px" points="99"></pong-game>`);
  await page.button("Play").click();
  const { x, y } = (await court(page))(300, 100);
  await page.mouse.move(x, y, { steps: 2 });
  await page.until(() => game.state.paddles.left.y < 235);
  const [before, after] = await page.evaluate(async () => [game.state, await frames_(2).then(() => game.state)]);
  assert.ok(before.paddles.left.y - after.paddles.left.y <= 1.6501 * (after.tick - before.tick));
  await reaches(page, "left", 100);
  const shift = (40 * (await page.locator("canvas").boundingBox()).height) / 480;
  await page.evaluate((shift) => Object.assign(document.querySelector("div").style, { height: `${shift}px` }), shift);
  await reaches(page, "left", 60);
  await page.keyboard.down("s");
  await page.until(() => game.state.paddles.left.y > 80);
  await page.keyboard.up("s");
  assert.equal(await page.heading(), 0);
});

test("a finger scrolls past a game that it has not tapped, even one that autoplays with a person's seat", async (t) => {
  const body = `<meta name="viewport" content="width=device-width">${EMBED}<p style="height:300px"></p><pong-game autoplay></pong-game><p style="height:3000px"></p>`;
  const page = await openHost(t, body, phone(390, 844));
  await page.until(() => !game.paused);
  const touch = await fingers(page);
  await touch("touchStart", { 1: { x: 100, y: 450 } });
  for (const y of [420, 380, 330, 280]) await touch("touchMove", { 1: { x: 100, y } });
  await page.until(() => scrollY > 50);
});

test("the fullscreen button fills the screen, and leaves it", async (t) => {
  const page = await openMatch(t);
  await page.button("Fullscreen").click();
  await page.until(() => document.fullscreenElement === game && game.offsetWidth === innerWidth);
  await page.button("Fullscreen").click();
  await page.until(() => !document.fullscreenElement);
});

test("a parked mouse does not pull back a paddle that two players steer by key", async (t) => {
  const page = await openMatch(t, "right=human&speed=1");
  const { x, y } = (await court(page))(100, 300);
  await page.mouse.move(x, y, { steps: 2 });
  await reaches(page, "left", 300);
  await page.keyboard.down("w");
  await page.until(() => game.state.paddles.left.y < 280);
  await page.keyboard.up("w");
  assert.equal(await page.heading(), 0);
});
