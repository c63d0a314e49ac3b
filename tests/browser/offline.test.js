// Installing the page, playing it offline, and links to it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import { ROOT } from "../../tools/lib/run.js";
import { EMBED, openHost, openSite, visit } from "../support/browser.js";

const allowed = { serviceWorkers: "allow" };

/** A copy of the site, on a server that the test can stop. */
async function deploy(t) {
  const folder = mkdtempSync(join(tmpdir(), "pong-"));
  cpSync(join(ROOT, "dist"), join(folder, "games"), { recursive: true });
  const server = createServer(sirv(folder, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(() => [stop(), rmSync(folder, { recursive: true })]);
  const edit = (name, change) => {
    const path = join(folder, "games", name);
    writeFileSync(path, change(readFileSync(path, "utf8")));
  };
  const page = await visit(t, `http://127.0.0.1:${server.address().port}/games/`, allowed);
  await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    if (active.state !== "activated") await new Promise((done) => active.addEventListener("statechange", done));
  });
  return { page, stop, edit };
}

test("after one visit the game and its lesson play with no server", async (t) => {
  const { page, stop } = await deploy(t);
  stop();
  const home = page.url();
  await page.goto(`${home}?mode=power&right=vision`);
  await page.button("Play").click();
  await page.until(() => game.state.tick > 10);
  await page.goto(`${home}how-it-plays.html`);
  await page.until(() => game.state?.tick > 10);
});

test("a new deploy leaves a match alone, and is there at the next visit", async (t) => {
  const { page, edit } = await deploy(t);
  await page.reload();
  await page.evaluate(() => Object.assign(game, { speed: 0.25 }).play());
  edit("index.html", (text) => text.replace("<body>", '<body id="new">'));
  edit("sw.js", (text) => text.replace(/("url":"index.html","revision":")/, "$1new"));
  await page.evaluate(async () => {
    const taken = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });
  assert.equal(await page.isPaused(), false);
  assert.equal(await page.locator("#new").count(), 0);
  await page.reload();
  assert.equal(await page.locator("#new").count(), 1);
});

test("embeds register nothing", async (t) => {
  const init = () => {
    navigator.serviceWorker.register = () => console.log("registered");
  };
  const framed = await openHost(t, `${EMBED}<pong-game></pong-game><iframe src="/dist/"></iframe>`, {
    ...allowed,
    init,
  });
  await framed.frames()[1].evaluate(() => game.ready);
  for (const page of [framed, await openSite(t, "?embed=1", { ...allowed, init })]) await page.wait(3);
  const own = await openSite(t, "", { ...allowed, init, noisy: /registered/ });
  assert.deepEqual(
    (await own.consoleMessages()).map((message) => message.text()),
    ["registered"],
  );
});

test("the page can be installed, and names a title and a picture for its links", async (t) => {
  const page = await openSite(t, "", allowed);
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data);
  assert.match(display, /standalone|fullscreen/);
  const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await meta("title"), /Pong/);
  const sizeOf = (src) =>
    page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, new URL(src, url).href);
  const sizes = await Promise.all([...icons.map(({ src }) => src), await meta("image")].map(sizeOf));
  assert.deepEqual([...new Set(sizes)], ["192x192", "512x512", "1200x630"]);
});

test("a language that has been used is there offline", async (t) => {
  const { page, stop } = await deploy(t);
  await page.getByLabel("Language").selectOption("ja");
  await page.evaluate(async () => {
    while ((await (await caches.open("pong-languages")).keys()).length === 0) await frames_(1);
  });
  stop();
  await page.reload();
  await page.button("プレイ").waitFor();
});
