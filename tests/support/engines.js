// Three browser engines behind one small interface.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox, findWebKitDriver, launchChromium } from "../../tools/lib/browsers.js";
import { hideStalls } from "./stalls.js";

const WEBDRIVER_KEYS = { Tab: "\ue004", Enter: "\ue006", Escape: "\ue00c", ArrowDown: "\ue015" };

async function driven(browser) {
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    key: (way, key) => page.keyboard[way](key),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Over plain WebDriver. The driver starts its own MiniBrowser, which needs a display. */
async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", findWebKitDriver(), `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    while (driver.exitCode === null && !(await send("/status").catch(() => false))) await pause(100);
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    session = `/session/${(await send("/session", { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    key: (way, value) =>
      send(`${session}/actions`, {
        actions: [
          {
            type: "key",
            id: "keys",
            actions: [{ type: way === "down" ? "keyDown" : "keyUp", value: WEBDRIVER_KEYS[value] ?? value }],
          },
        ],
      }),
    click: (x, y) => {
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

/** Adds `until`, which waits for an expression about the page's `game`, and gives its state. */
const withGame = (browser) => ({
  ...browser,
  async goto(url) {
    await browser.goto(url);
    await browser.evaluate(`(${hideStalls})()`);
  },
  until: (condition) =>
    browser.evaluate(`(async () => {
      const game = document.querySelector("pong-game");
      await customElements.whenDefined("pong-game");
      await game.ready;
      const deadline = performance.now() + 45_000;
      while (!(${condition})) {
        if (performance.now() > deadline)
          throw new Error(${JSON.stringify(`Never true: ${condition}`)} + (game.paused ? ", while paused" : ""));
        await new Promise(requestAnimationFrame);
      }
      return game.state;
    })()`),
});

export const ENGINES = {
  Chromium: { find: findChromium, launch: () => launchChromium().then(driven).then(withGame) },
  Firefox: {
    find: findFirefox,
    launch: () => puppeteer.launch({ browser: "firefox", executablePath: findFirefox() }).then(driven).then(withGame),
  },
  WebKit: { find: findWebKitDriver, launch: () => launchWebKit().then(withGame) },
};
