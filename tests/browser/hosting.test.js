// The site's zip, as someone with no Rust uses it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { ROOT } from "../../tools/lib/run.js";
import { openHost, until, visit } from "../support/browser.js";
import { bot } from "../support/sandbox.js";
import { editorOf, says } from "../support/tools.js";

const folder = mkdtempSync(join(tmpdir(), "pong-zip-"));
const site = join(folder, "my games", "pong");
for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(ROOT, "pong-site.zip"))))) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), bytes);
}
const host = createServer(sirv(folder, { dev: true }));
await once(host.listen(0, "127.0.0.1"), "listening");
const home = `http://localhost:${host.address().port}/my%20games/pong/`;
after(() => {
  host.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const press = (frame, name) => frame.getByRole("button", { name, exact: true }).first().click();

async function assertKeysSteer(page, frame) {
  await page.keyboard.down("s");
  await until(frame, () => game.state?.paddles.left.y > 260);
  await page.keyboard.up("s");
}

async function openFramed(t, sandbox, options) {
  const frame = `<iframe sandbox="${sandbox}" width="800" height="600" src="${home}index.html"></iframe>`;
  const page = await openHost(t, frame, { ready: false, ...options });
  return { page, frame: page.frames()[1] };
}

/** Runs in the page. This is what a frame finds when a browser blocks third-party storage. */
function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

test("unpacked into any folder of a static host, every page works, and asks only that folder for files", async (t) => {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request.url()));
  const page = await visit(t, home, { before, clock: "steady" });
  await page.button("Play").click();
  await assertKeysSteer(page, page);
  for (const [link, landmark] of [
    ["How it plays", /^Play$|^Pause$/],
    ["Watch it learn", "Train"],
    ["For teachers", "Choose files"],
    ["Embed this game", "Copy"],
    ["Write a bot", "Run"],
  ]) {
    await page.getByRole("navigation").getByRole("link", { name: link }).click();
    await page.getByRole("button", { name: landmark }).first().click({ trial: true });
  }
  await page.button("Run").click();
  await says(page, "It won");
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(home) && !url.startsWith("blob:")),
    [],
  );
});

for (const [storage, init] of [["its own storage"], ["storage blocked", blockStorage]]) {
  test(`in a sandboxed frame on another origin, with ${storage}, the ladder and the workshop work`, async (t) => {
    const { page, frame } = await openFramed(t, "allow-scripts allow-same-origin", { init, clock: "steady" });
    await press(frame, "Ladder");
    await press(frame, "Play");
    await assertKeysSteer(page, frame);
    await frame.evaluate(() => game.stop());
    await frame.getByRole("link", { name: "Write a bot" }).click();
    await editorOf(frame).fill(bot("return { target: state.ball.y };"));
    await press(frame, "Run");
    await says(frame, "Goal reached!");
  });
}

test("where the page has no origin, in a stricter sandbox or from a disk, the game still plays", async (t) => {
  const noisy = /CORS|ERR_FAILED|preload|Manifest/;
  const { page, frame } = await openFramed(t, "allow-scripts", { noisy });
  await press(frame, "Play");
  await assertKeysSteer(page, frame);
  assert.equal(await frame.evaluate(() => game.offsetHeight), 600);

  const fromDisk = await visit(t, pathToFileURL(join(site, "index.html")).href, { noisy, ready: false });
  await press(fromDisk, "Play");
  await assertKeysSteer(fromDisk, fromDisk);
});
