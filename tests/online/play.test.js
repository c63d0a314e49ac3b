import assert from "node:assert/strict";
import { assertAccessible, phone } from "../support/browser.js";
import { ENGINES } from "../support/engines.js";
import { invite, join, playing, replayOf, resume, says, setHidden, site, test, visit } from "../support/friends.js";

test("Chromium and Firefox play a whole match to the same replay", async (t) => {
  if (!ENGINES.Firefox.find() && !process.env.REQUIRE_ALL_BROWSERS) return t.skip("Firefox is not installed");
  const ann = await invite(t, { query: "?mode=power&points=2" });
  const bo = await ENGINES.Firefox.launch();
  t.after(() => bo.close());
  await bo.goto(ann.link);
  await bo.until(`game.shadowRoot.querySelector(".online .primary")?.matches(":focus")`);
  await bo.key("down", "Enter");
  await ann.until(() => game.state?.tick > 0);
  await Promise.all([bo.key("down", "ArrowDown"), ann.keyboard.down("KeyW")]);
  await Promise.all([bo.until("game.state.winner"), says(ann, "Matches won")]);
  assert.deepEqual(await replayOf(bo), await replayOf(ann));
  const { paddles } = await ann.state();
  assert.ok(paddles.left.y < 100 && paddles.right.y > 380);
});

test("from the press to the rematch, at a desk and on an upright phone", async (t) => {
  const contacts = [];
  const before = (page) => {
    page.on("request", (request) => contacts.push(request.url()));
    page.on("websocket", (socket) => contacts.push(socket.url()));
  };
  const ann = await visit(t, `${site.url}?debug=predictions`, {
    before,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.deepEqual(
    contacts.filter((url) => /online|^ws/.test(url)),
    [],
  );
  await ann.button("Play a friend").click();
  await ann.button("Arcade").click();
  await ann.getByLabel("Length").selectOption("1");
  // Every one of these letters is a key of the game's.
  await ann.getByLabel("Your name").pressSequentially("<i>Adam 1</i>");
  await ann.button("Copy invite link").click();
  const link = await ann.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, await ann.getByLabel("Invite link").inputValue());
  await assertAccessible(ann);

  // Opening the link, as a chat program does for its preview, takes no seat and meets no relay.
  const sockets = site.relay.clients.size;
  const bo = await visit(t, link, { ...phone(390, 760), before });
  await says(bo, "<i>Adam 1</i> invites you");
  await says(bo, "Arcade · First to 1");
  await assertAccessible(bo);
  assert.equal(site.relay.clients.size, sockets);
  await bo.button("Join").tap();
  await bo.getByText("Your paddle: Bottom").waitFor();
  await ann.getByText("Your paddle: Left").waitFor();
  await ann.getByRole("img", { name: /Connection: \d+ ms/ }).waitFor();
  assert.deepEqual([await ann.locator(".legend").count(), await ann.button("Predictions").count()], [0, 0]);
  await ann.keyboard.down("KeyW");
  const fingers = await bo.context().newCDPSession(bo);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 30, y: 500 }] });

  await Promise.all([says(ann, "Matches won"), says(bo, "Matches won")]);
  await ann.keyboard.up("KeyW");
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.deepEqual(await replayOf(bo), await replayOf(ann));
  assert.deepEqual([(await ann.heard("point")).length, (await bo.heard("ended")).length], [1, 1]);
  assert.ok((await ann.state()).paddles.right.y > 380);
  await bo.button("Rematch").tap();
  await says(ann, "Your friend wants a rematch.");
  await ann.pressInMenu("Board");
  await ann.button("Step back").click();
  await ann.locator(".status").getByText("Your friend wants a rematch.").waitFor();
  await ann.evaluate(() => game.seek(1e6));
  await ann.button("Close").click();
  await ann.keyboard.press("1");
  await says(ann, "Abandon this match?");
  await ann.button("Back").click();
  await ann.button("Rematch").click();
  await bo.getByText("Your paddle: Bottom").waitFor();
  assert.ok(contacts.every((url) => new URL(url).host === new URL(site.url).host && !url.includes("join=")));
});

test("a hidden tab pauses both, and the other is told who is away", async (t) => {
  const { ann, bo } = await playing(t);
  await setHidden(ann, true);
  await says(bo, "Ann is away.");
  assert.deepEqual([await ann.isPaused(), await bo.isPaused(), await resume(bo).isDisabled()], [true, true, true]);
  await setHidden(ann, false);
  await resume(bo).click();
  await ann.getByRole("timer").getByText("3").waitFor();
  await ann.keyboard.press("Space");
  await says(bo, "Paused");
});

test("a third is turned away, a reload leads back in, and a closed tab leaves the replay", async (t) => {
  const { ann, bo } = await playing(t);
  // An address is learned only from a session description, which needs a connection to be made.
  const init = () => {
    window.descriptions = 0;
    for (const method of ["setLocalDescription", "setRemoteDescription"]) {
      RTCPeerConnection.prototype[method] = () => window.descriptions++;
    }
  };
  const cy = await join(t, ann.link, { name: "Cy", init });
  await says(cy, "This match is full");
  assert.equal(await cy.evaluate(() => descriptions), 0);
  assert.equal(await ann.isPaused(), false);
  for (const page of [bo, ann]) {
    const { tick } = await page.state();
    await page.reload();
    assert.doesNotMatch(await page.locator(".menu").innerText(), /has closed the game/);
    await resume(page).click();
    assert.ok((await page.state()).tick >= tick);
    await page.until((tick) => game.state.tick > tick + 60, tick);
  }
  await bo.close({ runBeforeUnload: true });
  await says(ann, "Bo has closed the game");
  const [download] = await Promise.all([ann.waitForEvent("download"), ann.pressInMenu("Save replay")]);
  assert.match(download.suggestedFilename(), /\.pong$/);
});

test("the link leads back in after a tab has closed, but never into a waiting seat that another tab holds", async (t) => {
  const ann = await invite(t);
  // In a window of its own: a tab behind another gets few frames, though Playwright tells it that it is in sight.
  const openTab = async () => {
    const opened = ann.context().waitForEvent("page");
    await ann.evaluate((link) => open(link, "", "popup,noopener,width=900,height=700"), ann.link);
    return opened;
  };
  const bo = await openTab();
  await bo.getByRole("button", { name: "Join" }).click();
  await ann.until(() => game.state?.tick > 0);
  await bo.close({ runBeforeUnload: true });
  await says(ann, "has closed the game");
  const { tick } = await ann.state();
  await resume(await openTab()).click();
  await ann.until((tick) => game.state.tick > tick + 60, tick);
});

test("a typed name outlives a turn of the phone and a change of language, and the only name is not shown against its owner", async (t) => {
  const ann = await invite(t);
  const bo = await visit(t, ann.link, phone(390, 760));
  await bo.getByLabel("Your name").fill("B");
  await bo.setViewportSize({ width: 760, height: 390 });
  await bo.evaluate(() => document.documentElement.setAttribute("lang", "en-GB"));
  assert.equal(await bo.getByLabel("Your name").inputValue(), "B");
  await bo.getByLabel("Your name").fill("");
  await bo.button("Join").tap();
  await ann.until(() => game.state?.tick > 0);
  await ann.keyboard.press("Space");
  await says(ann, "Classic · Ann v player");
  // A phone on its side has no room for that line.
  await bo.setViewportSize({ width: 1280, height: 720 });
  await says(bo, "Classic · Ann v you");
});

test("a friend cannot resume while the player is in a dialog, and a download leaves the match alone", async (t) => {
  const { ann, bo } = await playing(t);
  await ann.keyboard.press("Space");
  await ann.pressInMenu("Settings");
  await says(bo, "Ann is away.");
  assert.ok(await resume(bo).isDisabled());
  for (let menus = 2; menus > 0; menus--) await ann.keyboard.press("Escape");
  await ann.route("**/file", (route) => route.fulfill({ headers: { "content-disposition": "attachment" }, body: "a" }));
  await Promise.all([ann.waitForEvent("download"), ann.evaluate(() => location.assign("file"))]);
  const { tick } = await ann.state();
  await resume(bo).click();
  await ann.until((tick) => game.state.tick > tick + 60, tick);
});

test("a new link asks before it ends a match, a cut one ends nothing, and whoever is left can invite again", async (t) => {
  const { ann, bo } = await playing(t, { query: "?mode=arcade&points=21" });
  const cy = await invite(t, { name: "Cy" });
  const follow = (link) => bo.evaluate((link) => location.assign(link), link);
  await follow(cy.link.replace(/\w&mode.*/, ""));
  await bo.getByText("This invitation is incomplete").waitFor();
  assert.equal(await bo.isPaused(), false);
  await follow(cy.link);
  await says(bo, "Leave this match for the new invitation?");
  await bo.button("Abandon").click();
  await says(bo, "Cy invites you");

  await says(ann, "Bo has left.");
  await says(ann, "This match is over");
  await ann.button("New invitation").click();
  const link = await ann.getByLabel("Invite link").inputValue();
  assert.notEqual(link, ann.link);
  const di = await visit(t, link);
  await says(di, "Ann invites you");
  await says(di, "Arcade · First to 21");
});

test("a second tab takes the seat over, and the first says where the match has gone", async (t) => {
  const { ann, bo } = await playing(t);
  const second = await bo.context().newPage();
  await second.goto(ann.link);
  await says(bo, "You have opened this match in another tab");
  const { tick } = await ann.state();
  await resume(second).click();
  await ann.until((tick) => game.state.tick > tick + 60, tick);
});
