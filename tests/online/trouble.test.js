import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { packLink } from "../../www/shared/util/packed-link.js";
import { fixture } from "../support/fixtures.js";
import { invite, join, playing, resume, says, setHidden, site, test, visit } from "../support/friends.js";
import { MESSAGES_A_MINUTE, startRelay } from "../support/relays.js";
import { dropFiles } from "../support/tools.js";

const withServers = (response) => (page) => page.route("**/online.json", (route) => route.fulfill(response));

test("an inviter whose sockets dropped while away can still be joined", async (t) => {
  const ann = await invite(t);
  await setHidden(ann, true);
  for (const socket of site.relay.clients) socket.terminate();
  const bo = await join(t, ann.link);
  await setHidden(ann, false);
  await bo.getByRole("timer").waitFor();
});

test("different versions are told so before play, and meet after a reload", async (t) => {
  const VERSION = "[import.meta.url,";
  const read = (name) => readFileSync(`dist/assets/${name}`, "utf8");
  const script = readdirSync("dist/assets").find((name) => name.endsWith(".js") && read(name).includes(VERSION));
  const before = (page) =>
    page.route(
      (url) => url.pathname.endsWith(`/assets/${script}`),
      async (route) => {
        await route.fulfill({ body: read(script).replace(VERSION, '["old",'), contentType: "text/javascript" });
      },
      { times: 1 },
    );
  const ann = await invite(t, { before });
  const bo = await join(t, ann.link);
  for (const page of [ann, bo]) await says(page, "different versions");
  for (const page of [ann, bo]) await page.button("Reload").click();
  await bo.getByRole("timer").waitFor();
});

test("a relay that does not answer is named as the trouble", async (t) => {
  const closedPort = { json: { relays: ["ws://127.0.0.1:2/"], iceServers: [] } };
  await says(await invite(t, { before: withServers(closedPort), noisy: /WebSocket/ }), "No relay answers");
});

test("networks that cannot connect are named as the trouble, on both sides", async (t) => {
  const init = () => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super({ ...config, iceTransportPolicy: "relay" });
      }
    };
  };
  const ann = await invite(t, { init });
  const bo = await join(t, ann.link, { init });
  await says(await join(t, ann.link), "Someone else is joining");
  await Promise.all([ann, bo].map((page) => says(page, "your two networks will not connect")));
});

test("rubbish from the other device ends the match with a message and the replay", async (t) => {
  const init = () => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (data) {
      send.call(
        this,
        window.isBroken && this.label === "play" ? data.map((byte, index) => (index === 0 ? byte : 255)) : data,
      );
    };
  };
  const { ann, bo } = await playing(t, { guest: { init } });
  await ann.until(() => game.state.tick > 0);
  await bo.evaluate(() => Object.assign(window, { isBroken: true }) && 0);
  for (const page of [ann, bo]) {
    await says(page, "makes no sense");
    await page.button("More").click();
    await page.button("Save replay").waitFor();
    assert.equal(new URL(page.url()).hash, "");
  }
});

test("with no online.json the public servers are disclosed; a malformed one is an error, and contacts nobody", async (t) => {
  // No real socket is opened.
  const init = () => {
    window.dialled = [];
    window.WebSocket = class {
      static OPEN = 1;
      constructor(url) {
        dialled.push(url);
      }
      close() {}
    };
  };
  const ann = await visit(t, site.url, { init, before: withServers({ status: 404 }), noisy: /404/ });
  await ann.button("Play a friend").click();
  await says(ann, "public Nostr relays and STUN servers see both");
  assert.deepEqual(await ann.evaluate(() => dialled), []);
  await ann.button("New invitation").click();
  await ann.getByLabel("Invite link").waitFor();
  assert.ok((await ann.evaluate(() => dialled)).length > 1);

  for (const [response, cause] of [
    [{ body: "<!doctype html>" }, "it is not JSON"],
    [{ status: 500 }, "the server answered 500"],
    [{ json: { relays: ["ws://127.0.0.1:99999/"] } }, "relays must be"],
    [{ json: { relays: ["ws://a"], iceServers: [{ urls: "turn:a" }] } }, /username/],
  ]) {
    const page = await visit(t, site.url, { init, before: withServers(response), noisy: /500/ });
    await page.button("Play a friend").click();
    await says(page, "Online play is not set up properly on this site.");
    await says(page, cause);
    await page.button("Retry").waitFor();
    assert.deepEqual(await page.evaluate(() => dialled), []);
  }
});

test("having no connection is not blamed on the site", async (t) => {
  const before = (page) => page.route("**/online.json", (route) => route.abort());
  const page = await visit(t, site.url, { before, noisy: /ERR_FAILED/ });
  await page.button("Play a friend").click();
  await page.getByText("Check your connection").waitFor();
});

test("a seat outlives a 503 during a reload, going back, and another tab's invitation", async (t) => {
  const { ann, bo } = await playing(t, { noisy: /503/ });
  const { tick } = await bo.state();
  await ann.route("**/online.json", (route) => route.fulfill({ status: 503 }), { times: 2 });
  await ann.reload();
  await says(ann, "the server answered 503");
  await ann.button("Back").click();
  await ann.reload();
  await ann.button("Retry").click();
  await resume(ann).click();
  await bo.until((tick) => game.state.tick > tick + 60, tick);

  const context = ann.context();
  const other = await context.newPage();
  await other.goto(site.url);
  await other.getByRole("button", { name: "Play a friend" }).click();
  await other.getByLabel("Invite link").waitFor();
  await ann.close({ runBeforeUnload: true });
  await says(bo, "has closed the game");
  await other.close();
  const again = await context.newPage();
  await again.goto(ann.link);
  await resume(again).click({ trial: true });
});

test("going back gives up the invitation, and a link that is cut short says so", async (t) => {
  const ann = await invite(t);
  await ann.keyboard.press("Escape");
  await ann.button("Play").waitFor();
  assert.deepEqual(await ann.evaluate(() => [location.hash, sessionStorage.length, ...Object.keys(localStorage)]), [
    "",
    0,
    "pong-wasm",
  ]);
  await says(await visit(t, ann.link.replace(/\w&mode.*/, "")), "This invitation is incomplete");
});

test("an online.json that never arrives ends in a message and Retry", async (t) => {
  const before = (page) => page.route("**/online.json", () => {}, { times: 1 });
  const page = await visit(t, site.url, { before });
  await page.button("Play a friend").click();
  await says(page, "there was no answer");
  await page.button("Retry").click();
  await page.getByLabel("Invite link").waitFor();
});

test("clocks that are hours out meet, on a relay that refuses events from the wrong time", async (t) => {
  const dates = [];
  const skewed = (hours) => ({
    init: `{ const { now } = Date; Date.now = () => now() + ${hours} * 3_600_000; }`,
    before: (page) =>
      page.on("websocket", (socket) =>
        socket.on("framesent", ({ payload }) => {
          const [type, event] = JSON.parse(payload);
          if (type === "EVENT") dates.push(event.created_at - Date.now() / 1000);
        }),
      ),
  });
  await playing(t, { ...skewed(-23), guest: skewed(23) });
  // strfry, by default, refuses an ephemeral event that is over a minute old.
  assert.ok(dates.length > 4 && dates.every((error) => Math.abs(error) < 30), `${dates}`);
});

const through = (...relays) => ({
  before: withServers({ json: { relays: relays.map(({ url }) => url), iceServers: [] } }),
});

test("a relay that refuses every event is named as the trouble, and the message goes when its cause does", async (t) => {
  const relay = await startRelay(t, { refuse: () => "error: the disk is full" });
  const ann = await invite(t, through(relay));
  await says(ann, "will not pass messages on");
  await ann.button("Test connection").click();
  await says(ann, "refuses messages: error: the disk is full");
  await says(ann, /STUN.*is not set up/);
  relay.rules.refuse = undefined;
  await setHidden(ann, false);
  await says(ann, "Send the link, and keep this tab open.");
});

test("a guest whose relay passes nothing on is told so, and can test it", async (t) => {
  const relay = await startRelay(t, { swallows: true });
  const ann = await invite(t, through(relay));
  const bo = await join(t, ann.link, through(relay));
  await says(bo, "will not pass messages on");
  await bo.button("Test connection").click();
  await says(bo, "takes messages, and passes none on");
});

test("a pair meets in so few messages that fifteen behind one address stay under a relay's limit", async (t) => {
  const relays = await Promise.all(Array.from({ length: 9 }, (_, index) => startRelay(t, { notices: index % 2 })));
  // The relays close before the pages do, which then dial again.
  const options = { ...through(...relays), noisy: /ERR_CONNECTION_REFUSED/ };
  await playing(t, { ...options, guest: options });
  const MINUTE_OF_WAITING = 2;
  for (const { heard, dials, repeats } of relays) {
    assert.ok(15 * (heard.length + MINUTE_OF_WAITING) <= MESSAGES_A_MINUTE, heard.join());
    assert.deepEqual([dials, repeats], [2, 0]);
  }
  t.diagnostic(`${relays[0].heard.length} messages`);
});

test("no file or link ends an invitation unasked", async (t) => {
  const ann = await invite(t);
  const source = "export default () => ({});";
  const follow = (hash) => ann.evaluate((hash) => location.assign(hash), hash);
  const intrusions = [
    () => dropFiles(ann, "pong-game", [["bot.js", source]]),
    () => dropFiles(ann, "pong-game", [["match.pong", [...fixture("v1-classic.pong")]]]),
    async () => follow(`#play=${await packLink(1, { name: "Bot", source })}`),
    () => follow(`#join=${"0".repeat(32)}`),
  ];
  for (const intrude of intrusions) {
    await intrude();
    await says(ann, "Give up this invitation?");
    await ann.button("Back").click();
    assert.deepEqual(
      [await ann.getByLabel("Invite link").inputValue(), new URL(ann.url()).hash],
      [ann.link, new URL(ann.link).hash],
    );
  }
  await intrusions[0]();
  await ann.button("Abandon").click();
  await ann.getByRole("button", { name: /^bot/, pressed: true }).waitFor();
  assert.equal(new URL(ann.url()).hash, "");
});

test("a player's name, mode and length come back at their next invitation", async (t) => {
  const ann = await invite(t, { query: "" });
  await ann.button("Power").click();
  await ann.getByLabel("Length").selectOption("11");
  await ann.button("Back").click();
  await ann.reload();
  await ann.button("Play a friend").click();
  assert.match(await ann.getByLabel("Invite link").inputValue(), /&mode=power&points=11&name=Ann$/);
});
