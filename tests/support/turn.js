// coturn under the documented configuration, and just enough of a TURN client (RFC 8656) to ask it for things.

import { spawn } from "node:child_process";
import { createHash, createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** The address of the tests' own network. */
export const TURN_ADDRESS = "10.77.0.1";
export const ICE_SERVER = { urls: `turn:${TURN_ADDRESS}:3478`, username: "pong", credential: "change-me" };

const COOKIE = Buffer.from("2112a442", "hex");
const METHODS = { allocate: 0x0003, createPermission: 0x0008 };
const ATTRIBUTES = {
  username: 0x06,
  integrity: 0x08,
  error: 0x09,
  peer: 0x12,
  realm: 0x14,
  nonce: 0x15,
  transport: 0x19,
};
export const TRANSPORTS = { tcp: 6, udp: 17 };

/** `edit` may change the configuration's text. */
export async function startCoturn(t, edit = (text) => text) {
  const folder = mkdtempSync(join(tmpdir(), "pong-turn-"));
  const documented = readFileSync(new URL("../../examples/turnserver.conf", import.meta.url), "utf8");
  writeFileSync(join(folder, "conf"), edit(documented.replaceAll("203.0.113.1", TURN_ADDRESS)));
  const files = ["--pidfile", join(folder, "pid"), "--db", join(folder, "db"), "--log-file", "stdout"];
  const server = spawn("turnserver", ["-c", join(folder, "conf"), ...files], { stdio: "ignore" });
  t.after(async () => {
    server.kill("SIGKILL");
    await once(server, "exit");
    rmSync(folder, { recursive: true });
  });
  for (let attempt = 0; attempt < 600; attempt++) {
    const socket = await dial().catch(() => pause(50));
    if (socket) return socket.destroy();
  }
  throw new Error("coturn did not start");
}

async function dial() {
  const socket = connect(3478, TURN_ADDRESS);
  await once(socket, "connect");
  return socket;
}

function attribute(type, value) {
  const bytes = Buffer.alloc(4 + 4 * Math.ceil(value.length / 4));
  bytes.writeUInt16BE(type, 0);
  bytes.writeUInt16BE(value.length, 2);
  bytes.set(value, 4);
  return bytes;
}

function attributesOf(message) {
  const found = new Map();
  for (let offset = 20; offset < message.length; ) {
    const length = message.readUInt16BE(offset + 2);
    found.set(message.readUInt16BE(offset), message.subarray(offset + 4, offset + 4 + length));
    offset += 4 + 4 * Math.ceil(length / 4);
  }
  return found;
}

/** Each of its requests gives the error code, or 0 for success. It never sends anything to a peer. */
export async function turnClient() {
  const socket = await dial();
  // The server is stopped first, which resets this connection.
  socket.on("error", () => {});
  const key = createHash("md5").update("pong:pong.example:change-me").digest();
  let nonce;

  /** `attributesFor` is given the mask that addresses are hidden with. */
  async function request(method, attributesFor) {
    const mask = Buffer.concat([COOKIE, randomBytes(12)]);
    const credentials = !nonce
      ? []
      : [
          attribute(ATTRIBUTES.username, Buffer.from("pong")),
          attribute(ATTRIBUTES.realm, Buffer.from("pong.example")),
          attribute(ATTRIBUTES.nonce, nonce),
        ];
    const message = Buffer.concat([Buffer.alloc(4), mask, attributesFor(mask), ...credentials]);
    message.writeUInt16BE(method, 0);
    message.writeUInt16BE(message.length - 20 + (nonce ? 24 : 0), 2);
    const signature = attribute(ATTRIBUTES.integrity, createHmac("sha1", key).update(message).digest());
    socket.write(nonce ? Buffer.concat([message, signature]) : message);
    const answer = attributesOf((await once(socket, "data"))[0]);
    nonce = answer.get(ATTRIBUTES.nonce) ?? nonce;
    const error = answer.get(ATTRIBUTES.error);
    return error ? 100 * error[2] + error[3] : 0;
  }

  const allocate = (transport) =>
    request(METHODS.allocate, () => attribute(ATTRIBUTES.transport, [transport, 0, 0, 0]));
  // The first request is refused, with the nonce for the rest.
  await allocate(TRANSPORTS.udp);
  return {
    allocate,
    /** `address` is 4 or 16 bytes. */
    permit: (address) =>
      request(METHODS.createPermission, (mask) => {
        const family = address.length === 4 ? 1 : 2;
        return attribute(ATTRIBUTES.peer, [0, family, 0, 0, ...address.map((byte, index) => byte ^ mask[index])]);
      }),
  };
}
