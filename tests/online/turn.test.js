// The documented configuration, on the real coturn, in the tests' own network.

import assert from "node:assert/strict";
import { ask } from "../../tools/lib/run.js";
import { invite, test as onlineTest, playing, says, site } from "../support/friends.js";
import { ICE_SERVER, startCoturn, TRANSPORTS, turnClient } from "../support/turn.js";

const hasCoturn = ask("turnserver", ["--version"]) !== null || process.env.REQUIRE_ALL_BROWSERS;
const test = (name, body) => onlineTest(name, (t) => (hasCoturn ? body(t) : t.skip("coturn is not installed")));

const FORBIDDEN = 403;
const WRONG_FAMILY = 443;
const ipv6 = (...start) => [...start, ...Array(15 - start.length).fill(0), 1];
const mapped = (...address) => [...Array(10).fill(0), 255, 255, ...address];
const OTHER_HOSTS = [
  [127, 0, 0, 1],
  [0, 0, 0, 0],
  [10, 77, 0, 2],
  [100, 64, 0, 1],
  [192, 168, 0, 1],
  [198, 51, 100, 1],
  ipv6(),
  ipv6(0xfd),
  ipv6(0x20, 0x01, 0x0d, 0xb8),
  mapped(127, 0, 0, 1),
  mapped(10, 77, 0, 2),
];

test("it relays to its own address and no other, and never over TCP", async (t) => {
  await startCoturn(t);
  const client = await turnClient();
  assert.equal(await client.allocate(TRANSPORTS.tcp), 442);
  assert.equal(await client.allocate(TRANSPORTS.udp), 0);
  assert.equal(await client.permit([10, 77, 0, 1]), 0);
  for (const address of OTHER_HOSTS)
    assert.ok([FORBIDDEN, WRONG_FAMILY].includes(await client.permit(address)), `${address}`);
});

test("it is the configuration that refuses those hosts, and not coturn by itself", async (t) => {
  await startCoturn(t, (text) => text.replace(/^denied-peer-ip.*/gm, ""));
  const client = await turnClient();
  await client.allocate(TRANSPORTS.udp);
  assert.equal(await client.permit([100, 64, 0, 1]), 0);
});

test("it has a quota", async (t) => {
  await startCoturn(t);
  const codes = [];
  for (let count = 0; count <= 200; count++) codes.push(await (await turnClient()).allocate(TRANSPORTS.udp));
  assert.deepEqual([codes.lastIndexOf(0), codes.at(-1)], [199, 486]);
});

test("two players who can use nothing else play through it, and it drops none of their packets", async (t) => {
  await startCoturn(t);
  const init = () => {
    window.packets = { sent: 0, received: 0 };
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super({ ...config, iceTransportPolicy: "relay" });
      }
      createDataChannel(label, options) {
        const channel = super.createDataChannel(label, options);
        if (label !== "play") return channel;
        channel.addEventListener("message", () => packets.received++);
        channel.send = (data) => {
          packets.sent++;
          RTCDataChannel.prototype.send.call(channel, data);
        };
        return channel;
      }
    };
  };
  const json = { relays: [site.url.replace("http", "ws")], iceServers: [ICE_SERVER] };
  const before = (page) => page.route("**/online.json", (route) => route.fulfill({ json }));
  const { ann, bo } = await playing(t, { init, before, guest: { init, before } });
  await bo.until(() => game.state.tick > 600);
  const { sent } = await ann.evaluate(() => packets);
  const { received } = await bo.evaluate(() => packets);
  assert.ok(sent > 300 && received > 0.97 * sent, `${received} of ${sent}`);
});

test("Test connection says whether the relay answers and TURN relays, and finds a wrong password", async (t) => {
  await startCoturn(t);
  for (const [credential, finding] of [
    [ICE_SERVER.credential, /TURN.*can carry a match/],
    ["wrong", /TURN.*does not relay/],
  ]) {
    const json = { relays: [site.url.replace("http", "ws")], iceServers: [{ ...ICE_SERVER, credential }] };
    const page = await invite(t, {
      before: (page) => page.route("**/online.json", (route) => route.fulfill({ json })),
    });
    await page.button("Test connection").click();
    await says(page, "passes messages on");
    await says(page, finding);
  }
});
