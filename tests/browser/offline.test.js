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

/** A copy of the site, on a server that the test can stop. `host.answer` may answer a request in its place. */
async function deploy(t, { path = "games/", ...options } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "pong-"));
  const site = join(folder, path);
  cpSync(join(ROOT, "dist"), site, { recursive: true });
  const files = sirv(folder, { dev: true });
  const host = { answer: () => false };
  const server = createServer((request, response) => host.answer(request, response) || files(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(() => [stop(), rmSync(folder, { recursive: true })]);
  const edit = (name, change) => writeFileSync(join(site, name), change(readFileSync(join(site, name), "utf8")));
  const home = `http://127.0.0.1:${server.address().port}/${path}`;
  const page = await visit(t, home, { ...allowed, ...options });
  await page.evaluate(async () => {
    const { active } = await navigator.serviceWorker.ready;
    if (active.state !== "activated") await new Promise((done) => active.addEventListener("statechange", done));
  });
  return { page, home, site, host, stop, edit };
}

const answerWithPage = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Another app");

test("at a domain's root it leaves another app's caches and requests alone", async (t) => {
  const init = () => caches.open(`workbox-precache-v2-${location.origin}/notes/`);
  const { page, home, host } = await deploy(t, { path: "", init });
  let version = 0;
  host.answer = ({ url }, response) => url.endsWith("/languages/en.json") && response.end(`${++version}`);
  await page.reload();
  const answers = await page.evaluate(async () => {
    const texts = [];
    for (const url of ["/docs/assets/languages/en.json", "/assets/languages/en.json"]) {
      for (const _ of [1, 2]) texts.push(await (await fetch(url, { cache: "no-store" })).text());
    }
    return texts;
  });
  assert.deepEqual(answers, ["1", "2", "3", "4"]);
  assert.deepEqual(await page.evaluate(() => caches.keys()), [
    `workbox-precache-v2-${home}notes/`,
    `pong-wasm ${home}`,
  ]);
});

test("after another app has deleted its cache, one visit makes it work offline again", async (t) => {
  const { page, stop } = await deploy(t);
  const countStored = () =>
    page.evaluate(async () => (await (await caches.open(`pong-wasm ${location}`)).keys()).length);
  const count = await countStored();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await page.button("Play").waitFor();
  for (let tries = 0; tries < 2000 && (await countStored()) < count; tries++) await page.wait(1);
  stop();
  await page.reload();
  await page.button("Play").click();
  await page.until(() => game.state.tick > 10);
});

test("a host's 503 does not hide the stored game", async (t) => {
  const { page, host } = await deploy(t);
  host.answer = (_, response) => response.writeHead(503).end("down");
  await page.reload();
  await page.button("Play").click();
  await page.until(() => game.state.tick > 10);
});

test("where x.html is redirected to x, a deploy is there at the next visit, and both addresses work offline", async (t) => {
  const { page, home, host, edit, stop } = await deploy(t);
  host.answer = ({ url }, response) =>
    url.endsWith(".html") && response.writeHead(308, { location: url.slice(0, -5) }).end();
  edit("how-it-plays.html", (text) => text.replace("<body>", '<body id="new">'));
  await page.goto(`${home}how-it-plays.html`);
  assert.deepEqual([page.url(), await page.locator("#new").count()], [`${home}how-it-plays`, 1]);
  stop();
  for (const address of ["how-it-plays", "how-it-plays.html"]) {
    await page.goto(home + address);
    await page.locator(".handle").first().waitFor();
  }
});

test("a host that answers every path with a page cannot spoil the stored game", async (t) => {
  const { page, host, edit, stop } = await deploy(t);
  edit("sw.js", (text) => text.replace(/assets\/languages\/ja-[\w-]+/, "assets/languages/gone"));
  host.answer = ({ url }, response) => url.includes("/gone") && answerWithPage(response);
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => installing.addEventListener("statechange", done));
    return installing.state;
  });
  assert.equal(state, "redundant");
  stop();
  await page.reload();
  await page.openMore("Settings");
  await page.getByLabel("Language").selectOption("ja");
  await page.button("完了").waitFor();
});

test("when a deploy has removed a file that the page needs, it says that there is a new version", async (t) => {
  const { page, host, edit } = await deploy(t, { noisy: /MIME type/ });
  await page.reload();
  edit("index.html", (text) => text.replace(/(type="module"[^>]*assets\/)/, "$1new-"));
  host.answer = ({ url }, response) => url.includes("/assets/") && answerWithPage(response);
  await page.evaluate(() => Object.assign(game, { speed: 0.1 }).play());
  const link = `#join=${"a".repeat(32)}`;
  await page.evaluate((hash) => Object.assign(location, { hash }) && 0, link);
  await page.getByText("There is a new version of the game.").waitFor();
  assert.deepEqual([await page.isPaused(), new URL(page.url()).hash], [false, link]);
});

test("after one visit the game and its lesson play with no server", async (t) => {
  const { page, stop } = await deploy(t);
  stop();
  const home = page.url();
  await page.goto(`${home}?mode=power&right=vision`);
  await page.button("Play").click();
  await page.until(() => game.state.tick > 10);
  await page.goto(`${home}?puzzle=3`);
  await page.button("Shoot").waitFor();
  await page.goto(`${home}?controls=board`);
  await page.locator(".handle").first().waitFor();
  await page.goto(`${home}how-it-plays.html`);
  await page.locator(".handle").first().waitFor();
});

test("a new deploy leaves a match alone, and is there at the next visit", async (t) => {
  const { page, edit } = await deploy(t);
  await page.reload();
  await page.evaluate(() => Object.assign(game, { speed: 0.25 }).play());
  edit("index.html", (text) => text.replace("<body>", '<body id="new">'));
  edit("sw.js", (text) => text.replace(/(revision"?:\s*["`])/, "$1new"));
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
    navigator.serviceWorker.register = async () => console.log("registered");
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

test("every language is there offline", async (t) => {
  const { page, stop } = await deploy(t);
  stop();
  await page.reload();
  await page.openMore("Settings");
  await page.getByLabel("Language").selectOption("ja");
  await page.button("完了").waitFor();
});

test("a page that is not stored says so offline", async (t) => {
  const { page, home, stop } = await deploy(t);
  stop();
  await page.goto(`${home}workshop.html`);
  assert.match(await page.locator("body").innerText(), /offline/i);
});
