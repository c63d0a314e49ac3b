import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openMatch, openSite, server, until } from "../support/browser.js";

async function hold(page, key, side) {
  await page.keyboard.down(key);
  const heading = await page.heading(side);
  await page.keyboard.up(key);
  return heading;
}

test("a lone player may use any keys; two players each have their own", async (t) => {
  const page = await openMatch(t);
  for (const [up, down] of [
    ["q", "a"],
    ["w", "s"],
    ["p", "l"],
    ["ArrowUp", "ArrowDown"],
  ]) {
    assert.deepEqual([await hold(page, up), await hold(page, down)], [-1, 1]);
  }
  await page.evaluate(() => game.stop());
  await page.keyboard.press("2");
  assert.deepEqual(
    [await hold(page, "p", "left"), await hold(page, "p", "right"), await hold(page, "s", "right")],
    [0, -1, 0],
  );
});

test("with up and down both held, releasing one follows the other", async (t) => {
  const page = await openMatch(t);
  await page.keyboard.down("w");
  assert.equal(await hold(page, "s"), 1);
  assert.equal(await page.heading(), -1);
});

test("a key released in another window does not stay held", async (t) => {
  const page = await openMatch(t);
  await page.keyboard.down("w");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.ok(await page.isPaused());
  await page.evaluate(() => game.play());
  assert.equal(await page.heading(), 0);
});

test("a tap shorter than a frame moves the paddle in the very next frame", async (t) => {
  const page = await openMatch(t, "speed=1");
  await page.wait(2);
  const y = await page.evaluate(async () => {
    for (const type of ["keydown", "keyup"])
      document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyS", bubbles: true }));
    await frames_(1);
    return game.state.paddles.left.y;
  });
  assert.ok(y > 240);
  assert.equal(await page.heading(), 0);
});

test("keys are physical places, and their labels follow the layout", async (t) => {
  const init = () =>
    Object.assign(navigator.keyboard, {
      getLayoutMap: async () =>
        new Map([
          ["KeyW", "z"],
          ["KeyQ", "a"],
        ]),
    });
  const page = await openMatch(t, "", { init });
  await page.keyboard.press("Space");
  await page.pressInMenu("Help");
  assert.deepEqual((await page.locator(".help kbd").allInnerTexts()).slice(0, 2), ["Z", "A"]);
  for (const name of ["Done", "Done", "Resume"]) await page.button(name).click();
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "Z" });
  assert.equal(await page.heading(), -1);
});

test("on AZERTY and Dvorak, each action stays in its place, whatever the key types", async (t) => {
  for (const typed of [
    { KeyW: "z", KeyS: "s", KeyD: "d", KeyM: ",", Digit1: "&" },
    { KeyW: ",", KeyS: "o", KeyD: "e", KeyM: "m", Digit1: "1" },
  ]) {
    const page = await openSite(t, "?speed=0.25");
    const session = await page.context().newCDPSession(page);
    const send = (type, code) => session.send("Input.dispatchKeyEvent", { type, code, key: typed[code] });
    for (const code of ["Digit1", "KeyD", "KeyM"]) await send("keyDown", code).then(() => send("keyUp", code));
    assert.deepEqual(await page.evaluate(() => [game.paused, game.debug, game.muted]), [false, "", true]);
    for (const [code, way] of [
      ["KeyW", -1],
      ["KeyS", 1],
    ]) {
      await send("keyDown", code);
      assert.equal(await page.heading(), way);
      await send("keyUp", code);
    }
  }
});

test("a toggle key that repeats fires once", async (t) => {
  const page = await openMatch(t);
  for (const key of ["d", "m", "Space"]) {
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  assert.deepEqual(await page.heard("change"), [
    { name: "debug", value: "" },
    { name: "muted", value: true },
  ]);
  assert.deepEqual([(await page.heard("play")).length, await page.isPaused()], [1, true]);
});

test("Ctrl, Alt, Meta and Tab are left to the browser", async (t) => {
  const page = await openMatch(t);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
  });
  for (const keys of ["Control+m", "Alt+s", "Meta+d", "Tab", "w"]) await page.keyboard.press(keys);
  assert.deepEqual([await page.evaluate(() => taken), await page.heard("change")], [["KeyW"], []]);
});

test("typing in the host page does nothing to the game, which never takes the focus", async (t) => {
  const page = await openHost(t, `${EMBED}<input><pong-game style="width:400px"></pong-game>`);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await page.keyboard.type("1 dm");
  await page.locator("body > input").pressSequentially("my 1st comment");
  assert.deepEqual([await page.state(), await page.heard("change")], [null, []]);
  await page.evaluate(() => game.play().then(() => game.pause()));
  assert.equal(await page.locator("body > input:focus").inputValue(), "my 1st comment");
});

test("arrows and Space do not scroll a page, even around an iframe, and a click gives them back", async (t) => {
  const tall = '<p style="height:3000px">Text</p>';
  for (const [game, frame] of [
    [`${EMBED}<pong-game style="width:400px"></pong-game>`, 0],
    [`<iframe width="500" height="400" src="${server.origin}/dist/?embed=1"></iframe>`, 1],
  ]) {
    const page = await openHost(t, game + tall, { ready: false });
    const inner = page.frames()[frame];
    await inner.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
    assert.ok(!(await inner.locator("header.site").isVisible()));
    await inner.getByRole("button", { name: "Play", exact: true }).click();
    for (const key of ["ArrowDown", "Space", "Space", "ArrowDown"]) await page.keyboard.press(key);
    await until(inner, () => game.state.paddles.left.y > 240);
    await page.wait(10);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.mouse.click(900, 500);
    await until(inner, () => game.paused);
    await page.keyboard.press("ArrowDown");
    await page.until(() => scrollY > 0);
  }
});

test("clicking a setting or a tool in mid-match leaves the keys alive", async (t) => {
  const page = await openMatch(t);
  for (const control of [page.button("Predictions"), page.button("Mute"), page.locator("header.site")]) {
    await control.click({ position: { x: 2, y: 12 } });
    assert.deepEqual([await hold(page, "ArrowDown"), await hold(page, "ArrowUp")], [1, -1]);
    await page.keyboard.press("Space");
    assert.ok(await page.isPaused());
    await page.keyboard.press("Space");
  }
  assert.deepEqual(await page.evaluate(() => [game.debug, game.muted]), ["", true]);
});

test("keys are remapped and reset by keyboard alone, and survive a reload", async (t) => {
  const page = await openSite(t, "?speed=0.25");
  const choose = async (name) => {
    await page.button(name).waitFor();
    const focused = page.button(name).and(page.locator(":focus-visible"));
    for (let presses = 0; (await focused.count()) === 0; presses++) {
      assert.ok(presses < 40, `${name} cannot be reached`);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await choose("More");
  await choose("Settings");
  await choose("Change keys");
  await choose("left up: W / Q");
  await page.keyboard.press("m");
  await page.button("mute: W / Q").waitFor();
  await page.reload();
  await page.evaluate(() => game.ready);
  await page.keyboard.press("1");
  await page.until(() => game.state);
  assert.deepEqual([await hold(page, "m"), await page.evaluate(() => game.muted)], [-1, false]);
  await page.keyboard.press("Space");
  for (const name of ["Settings", "Change keys", "Reset keys"]) await choose(name);
  await page.button("left up: W / Q").waitFor();
});

test("keys do not leak between a match and its menus", async (t) => {
  const page = await openMatch(t, "points=1");
  await page.keyboard.press("Space");
  await page.keyboard.press("w");
  await page.keyboard.press("Space");
  await page.heading();
  assert.equal((await page.state()).paddles.left.y, 240);
  await page.keyboard.down("ArrowDown");
  await page.playOn();
  await page.keyboard.down("ArrowDown");
  assert.equal(await page.locator("button:focus").innerText(), "Rematch");
});

test("choosing a speed in the board gives the keys back", async (t) => {
  const page = await openMatch(t, "debug=inspector");
  await page.getByLabel("Speed", { exact: true }).focus();
  await page.getByLabel("Speed", { exact: true }).selectOption("0.1");
  assert.equal(await hold(page, "ArrowUp"), -1);
});
