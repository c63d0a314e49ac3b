// Two browsers, each behind a NAT of its own, with the project's relay and the documented coturn.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { ask } from "../../tools/lib/run.js";
import { serve } from "../../tools/lib/serve.js";
import { invite, join, test as onlineTest, replayOf, resume, says } from "../support/friends.js";
import { newHome } from "../support/homes.js";
import { IS_LONG } from "../support/samples.js";
import { ICE_SERVER, startCoturn, TURN_ADDRESS } from "../support/turn.js";

const STUN = { urls: `stun:${TURN_ADDRESS}:3478` };
const TURN = { ...ICE_SERVER, urls: [ICE_SERVER.urls, `${ICE_SERVER.urls}?transport=tcp`] };

const hasTools = ask("sh", ["-c", "command -v turnserver && command -v nft && command -v wirefilter"]) !== null;
const test = (name, body) =>
  onlineTest(name, (t) =>
    hasTools || process.env.REQUIRE_ALL_BROWSERS ? body(t) : t.skip("coturn, nftables or VDE is not installed"),
  );
const longTest = (name, body) => test(name, (t) => (IS_LONG ? body(t) : t.skip("npm test -- --long")));

/** Runs in the page. */
function watchConnections() {
  window.connections = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    place = connections.push(this);
  };
}

/** This device's end of the route that the match takes. */
const routeOf = (page) =>
  page.evaluate(async () => {
    const stats = await connections.findLast((it) => it.connectionState === "connected").getStats();
    const { selectedCandidatePairId } = [...stats.values()].find(({ type }) => type === "transport");
    const { candidateType, relayProtocol } = stats.get(stats.get(selectedCandidatePairId).localCandidateId);
    if (relayProtocol) return `TURN over ${relayProtocol}`;
    return candidateType === "host" ? "local" : "through the NAT";
  });

/** Ann invites, and Bo joins. The site is served as `npm start -- --lan` serves it. */
async function meet(t, { iceServers, ...network }) {
  await startCoturn(t);
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=pong";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const site = await serve(0, { host: TURN_ADDRESS, tls: { cert: pem, key: pem } });
  t.after(() => {
    site.server.close().closeAllConnections();
    // A socket across a line that has gone would never close by itself.
    for (const socket of site.relay.clients) socket.terminate();
  });
  const json = { relays: [site.url.replace("http", "ws")], iceServers };
  const before = (page) => page.route("**/online.json", (route) => route.fulfill({ json }));
  const homes = [await newHome(t, network), await newHome(t, network)];
  const options = { before, init: watchConnections, noisy: /WebSocket/, viewport: { width: 640, height: 480 } };
  const ann = await invite(t, {
    ...options,
    url: site.url,
    query: "?mode=arcade&points=21",
    browser: homes[0].browser,
  });
  const bo = await join(t, ann.link, { ...options, browser: homes[1].browser });
  return { ann, bo, homes };
}

/** Both steer for five seconds of play, and then have the same match. */
async function playAndAgree(ann, bo) {
  await bo.until(() => game.state?.tick > 0 && !game.paused);
  const { tick } = await bo.state();
  await Promise.all([ann.keyboard.down("KeyW"), bo.keyboard.down("KeyS")]);
  await bo.until((tick) => game.state.tick > tick + 600, tick);
  await Promise.all([ann.keyboard.up("KeyW"), bo.keyboard.up("KeyS")]);
  await bo.keyboard.press("Space");
  for (const page of [ann, bo]) await resume(page).click({ trial: true });
  assert.deepEqual(await replayOf(bo), await replayOf(ann));
  const { paddles } = await ann.state();
  assert.ok(paddles.left.y < 100 && paddles.right.y > 380);
}

test("two ordinary NATs connect by STUN, which Test connection finds", async (t) => {
  const { ann, bo } = await meet(t, { iceServers: [STUN] });
  await playAndAgree(ann, bo);
  assert.deepEqual([await routeOf(ann), await routeOf(bo)], ["through the NAT", "through the NAT"]);
  await bo.pressInMenu("Quit");
  await bo.button("Abandon").click();
  await ann.button("New invitation").click();
  await ann.button("Test connection").click();
  await says(ann, "gives this device's public address");
});

longTest("two symmetric NATs connect by TURN", async (t) => {
  const { ann, bo } = await meet(t, { nat: "symmetric", iceServers: [TURN] });
  await playAndAgree(ann, bo);
  assert.match([await routeOf(ann), await routeOf(bo)].join(), /TURN over udp/);
});

longTest("where UDP is blocked, as in a school, they connect by TURN over TCP", async (t) => {
  const { ann, bo } = await meet(t, { blocksUdp: true, iceServers: [TURN] });
  await playAndAgree(ann, bo);
  assert.deepEqual([await routeOf(ann), await routeOf(bo)], ["TURN over tcp", "TURN over tcp"]);
});

longTest("with no route, both are told so", async (t) => {
  const { ann, bo } = await meet(t, { nat: "symmetric", iceServers: [STUN] });
  await Promise.all([ann, bo].map((page) => says(page, "your two networks will not connect")));
});

for (const [who, isMoved] of [
  [0, true],
  [1, true],
  [1, false],
]) {
  const name = `${["Ann", "Bo"][who]}'s line is cut in mid-match, and comes back with ${isMoved ? "another" : "the same"} address`;
  longTest(name, async (t) => {
    const { ann, bo, homes } = await meet(t, { iceServers: [STUN] });
    await bo.until(() => game.state?.tick > 60);
    homes[who].cut();
    await says([ann, bo][who], "No relay answers");
    if (isMoved) homes[who].move();
    homes[who].mend();
    const mendedAt = performance.now();
    await resume(ann).click();
    t.diagnostic(`Resume was ready ${Math.round(performance.now() - mendedAt)} ms after the line came back`);
    await playAndAgree(ann, bo);
  });
}
