import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { countPixels, EMBED, openHost, openSite, server, until, visit } from "../support/browser.js";
import { holdTimers } from "../support/hands.js";
import { IS_LONG } from "../support/samples.js";
import { startServer } from "../support/server.js";

const GAME = '<pong-game style="width:400px" left="adaptive" seed="1"></pong-game>';
const policy = (text) => ({ "content-security-policy": text });

async function playsByButton(frame) {
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await until(frame, () => game.state?.tick > 5);
}

test("two lines work from file://, from another origin, and in a sandboxed iframe", async (t) => {
  await playsByButton(await visit(t, new URL("../../examples/plain.html", import.meta.url).href));
  const other = await startServer();
  t.after(other.close);
  const body = `<script src="${other.origin}/dist/pong-embed.js"></script>${GAME}`;
  await playsByButton(await openHost(t, body));
  const page = await openHost(
    t,
    `<iframe sandbox="allow-scripts" width="500" height="400" src="${server.add(body)}"></iframe>`,
    { ready: false },
  );
  await playsByButton(page.frames()[1]);
});

test("its words are whole on a page that is not in UTF-8", async (t) => {
  const headers = { "content-type": "text/html; charset=windows-1252" };
  const page = await openHost(t, `${EMBED}<pong-game lang="ja"></pong-game>`, { headers });
  const { element } = JSON.parse(readFileSync(new URL("../../www/shared/messages/languages/ja.json", import.meta.url)));
  assert.equal(await page.evaluate(() => document.characterSet), "windows-1252");
  assert.ok((await page.locator(".start").textContent()).includes(element.play));
});

test("it takes its container's width at 4:3, with no layout shift", async (t) => {
  const page = await openHost(
    t,
    `<div style="width:520px">${EMBED}<pong-game></pong-game></div><script>window.early = game.offsetHeight</script>`,
  );
  await playsByButton(page);
  assert.deepEqual(await page.evaluate(() => [early, game.offsetWidth, game.offsetHeight]), [390, 520, 390]);
});

test("a strict content security policy, with Trusted Types, leaves it working and styled", async (t) => {
  const headers = policy(
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types own",
  );
  const page = await openHost(t, `${EMBED}<pong-game debug="inspector" mode="power"></pong-game>`, {
    headers,
    viewport: { width: 900, height: 720 },
  });
  await page.openMore("Help");
  await page.button("Done").click();
  await page.button("Done").click();
  await page.button("Play").click();
  assert.equal(await page.locator(".transport").evaluate((row) => getComputedStyle(row).display), "flex");
  assert.ok((await countPixels(page)).solid > 1000);
  const before = (page) =>
    page.route("**/dist/", async (route) =>
      route.fulfill({ response: await route.fetch(), headers: { ...headers, "content-type": "text/html" } }),
    );
  await playsByButton(await openSite(t, "", { before }));
});

test("a policy without wasm-unsafe-eval, a missing wasm and an old browser each get a message", async (t) => {
  const forbidden = await openHost(t, `${EMBED}<pong-game></pong-game>`, {
    headers: policy("default-src 'self'"),
    ready: false,
    noisy: /WebAssembly/,
  });
  await forbidden.getByText(/content security policy.*wasm-unsafe-eval/).waitFor();
  assert.equal((await forbidden.heard("error"))[0].code, "load");

  const before = (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  const missing = await openSite(t, "", { before, ready: false, noisy: /404/ });
  await missing.getByText(/\.wasm file could not be fetched.*404/).waitFor();
  await missing.unroute("**/*.wasm");
  await missing.button("Try again").click();
  await playsByButton(missing);

  const old = await openSite(t, "", {
    init: () => delete ShadowRoot.prototype.adoptedStyleSheets,
    ready: false,
    noisy: /preload/,
  });
  assert.match(await old.evaluate(() => game.shadowRoot.textContent), /newer browser/);
});

test("a wasm served with the wrong type loads", async (t) => {
  const before = (page) =>
    page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
    );
  await playsByButton(await openSite(t, "", { before }));
});

test("a script names its own wasm by a hash of its content", () => {
  const assets = new URL("../../dist/assets/", import.meta.url);
  const files = readdirSync(assets, { recursive: true }).filter((file) => file.includes("."));
  assert.ok(files.every((file) => /-[\w-]{8}\.\w+$/.test(file)));
  const scripts = files
    .filter((file) => file.endsWith(".js"))
    .map((file) => readFileSync(new URL(file, assets), "utf8"));
  const isNamed = (wasm) => scripts.some((script) => script.includes(wasm));
  assert.deepEqual(files.filter((file) => file.endsWith(".wasm")).map(isNamed), [true, true, true, true]);
});

function countModules() {
  const { Instance } = WebAssembly;
  window.memories = [];
  WebAssembly.Instance = class extends Instance {
    constructor(...args) {
      super(...args);
      memories.push(Object.values(this.exports).find((value) => value instanceof WebAssembly.Memory));
    }
  };
}

test("twenty games and two copies of the script share one module and no match", async (t) => {
  const games = Array.from(
    { length: 20 },
    (_, seed) => `<pong-game style="width:200px;float:left" left="adaptive" seed="${seed}" autoplay></pong-game>`,
  );
  const page = await openHost(t, EMBED + games.join("") + EMBED, { init: countModules });
  await page.until(() => [...document.querySelectorAll("pong-game")].every((game) => game.state?.tick > 10));
  const [hashes, paused, modules] = await page.evaluate(() => {
    game.pause();
    const all = [...document.querySelectorAll("pong-game")];
    for (const game of all) game.seek(10);
    return [
      new Set(all.map((game) => game.state.hash)).size,
      all.filter((game) => game.paused).length,
      memories.length,
    ];
  });
  assert.deepEqual([hashes, paused, modules], [20, 1, 1]);
});

test("it does no work until it is seen, and stops when scrolled away or hidden", async (t) => {
  const body = `${EMBED}<p style="height:2000px"></p><pong-game style="width:400px" left="adaptive" autoplay></pong-game>`;
  const page = await openHost(t, body, { init: countModules, ready: false });
  assert.deepEqual([await page.isIdle(), await page.evaluate(() => memories.length)], [true, 0]);
  await page.locator("pong-game").scrollIntoViewIfNeeded();
  await page.until(() => game.state?.tick > 0);
  for (const [hide, show] of [
    [() => scrollTo(0, 0), () => scrollTo(0, 3000)],
    [() => game.toggleAttribute("hidden"), () => [game.toggleAttribute("hidden"), scrollTo(0, 3000)]],
  ]) {
    await page.evaluate(hide);
    assert.ok(await page.isIdle());
    const { tick } = await page.state();
    await page.evaluate(show);
    await page.until((tick) => game.state.tick > tick, tick);
  }
});

test("it survives removal while loading, keeps its match when moved, and works when added again", async (t) => {
  const page = await openHost(t, `${EMBED}<div></div>`, { ready: false });
  const found = await page.evaluate(async () => {
    const game = Object.assign(document.createElement("pong-game"), { left: "adaptive" });
    game.style.width = "400px";
    document.body.append(game);
    const early = game.play().catch((error) => error.message);
    game.remove();
    const refusal = await early;
    document.body.append(game);
    await game.play();
    const { seed } = game.state;
    document.querySelector("div").append(game);
    await frames_(5);
    const isSameMatch = game.state.seed === seed && game.state.tick > 0;
    game.remove();
    await frames_(1);
    return [refusal, isSameMatch, game.paused, game.state];
  });
  assert.deepEqual(found, ["<pong-game> must be in a document to play", true, true, null]);
  assert.ok(await page.isIdle());
});

const CYCLES = IS_LONG ? 500 : 100;

test(`${CYCLES} cycles of add, play and remove grow nothing`, async (t) => {
  const countTheRest = () => {
    window.live = { observers: 0, contexts: 0 };
    for (const [name, end, kind] of [
      ["ResizeObserver", "disconnect", "observers"],
      ["IntersectionObserver", "disconnect", "observers"],
      ["AudioContext", "close", "contexts"],
    ]) {
      window[name] = class extends window[name] {
        count = live[kind]++;
        [end]() {
          live[kind]--;
          return super[end]();
        }
      };
    }
  };
  const page = await openHost(t, EMBED, {
    init: `(${countModules})();(${countTheRest})();(${holdTimers})()`,
    ready: false,
  });
  const session = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    await page.mouse.click(5, 5);
    const found = await page.evaluate(async (count) => {
      let contexts = 0;
      for (let done = 0; done < count; done += 10) {
        const games = Array.from({ length: 10 }, () =>
          Object.assign(document.createElement("pong-game"), { right: "vision", debug: "predictions inspector" }),
        );
        for (const game of games) game.style.cssText = "width:120px;float:left";
        document.body.append(...games);
        await Promise.all(games.map((game) => game.play()));
        while (!games.every((game) => game.state.tick > 0 || game.paused)) await frames_(1);
        contexts = Math.max(contexts, live.contexts);
        for (const game of games) game.remove();
        await frames_(1);
        // The moment in which a removed game could come back is over.
        release();
      }
      return { memory: memories[0].buffer.byteLength, ...live, mostContexts: contexts };
    }, count);
    await session.send("HeapProfiler.collectGarbage");
    return { ...found, listeners: (await session.send("Memory.getDOMCounters")).jsEventListeners };
  };
  const before = await cycle(40);
  const after = await cycle(CYCLES);
  assert.deepEqual([after.memory, after.observers, after.contexts, after.mostContexts], [before.memory, 0, 0, 1]);
  assert.ok(after.listeners <= before.listeners, `${before.listeners} → ${after.listeners}`);
});

test("the page hands its set-up to the builder, whose two lines play it", async (t) => {
  const page = await openSite(t, "?mode=arcade&right=linear&debug", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("link", { name: "Embed this game" }).click();
  await page.getByLabel("Left name").waitFor();
  await page.button("Copy").click();
  await page.getByText("Copied.").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(
    code,
    `<script src="${server.origin}/dist/pong-embed.js"></script>\n<pong-game mode="arcade" right="linear" debug="predictions"></pong-game>`,
  );
  await playsByButton(await openHost(t, code));
});
