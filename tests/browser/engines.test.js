// The same page in all three engines. Firefox and WebKit are skipped where they are missing,
// unless REQUIRE_ALL_BROWSERS is set.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ENGINES } from "../support/engines.js";
import { MATCHES, ODDS } from "../support/fixtures.js";
import { startServer } from "../support/server.js";

const server = await startServer();
after(server.close);

for (const [name, { find, launch }] of Object.entries(ENGINES)) {
  const skip = !find() && !process.env.REQUIRE_ALL_BROWSERS && `${name} is not installed`;
  test(`${name}: the page loads, a real key moves a paddle, and each mode ends on the native hash`, {
    skip,
    timeout: 180_000,
  }, async (t) => {
    assert.ok(find(), `${name} is not installed`);
    const browser = await launch();
    t.after(browser.close);
    const { until } = browser;

    await browser.goto(`${server.origin}/dist/?seed=1`);
    await until("true");
    await browser.key("down", "1");
    await browser.key("up", "1");
    await until("game.state?.tick > 0");
    await browser.key("down", "s");
    await until("game.state.paddles.left.y > 260");
    await browser.key("up", "s");

    // The page's own loop plays them, on a clock that jumps as far as a step allows.
    const hashes = await browser.evaluate(`(async () => {
      const game = document.querySelector("pong-game");
      let next = null;
      let now = 0;
      const realFrame = requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (callback) => { next = callback; return 1; };
      // The frame that the game has already asked for must come first.
      await new Promise(realFrame);
      const hashes = [];
      for (const options of ${JSON.stringify(MATCHES.map(({ options }) => options))}) {
        game.stop();
        await Object.assign(game, { debug: "", speed: 4, muted: true, points: null }, options).play();
        while (!game.paused) next((now += 250));
        hashes.push(game.state.hash);
      }
      return hashes;
    })()`);
    assert.deepEqual(
      hashes,
      MATCHES.map(({ hash }) => hash),
    );

    const chances = await browser.evaluate(`(async () => {
      const game = document.querySelector("pong-game");
      const chances = [];
      for (const options of ${JSON.stringify(ODDS.map(({ options }) => options))}) {
        game.stop();
        await Object.assign(game, { left: "human", points: null }, options).play();
        chances.push(game.odds().chance);
      }
      return chances;
    })()`);
    assert.deepEqual(
      chances,
      ODDS.map(({ chance }) => chance),
    );

    await browser.goto(`${server.origin}/examples/plain.html`);
    await until("true");
    await browser.evaluate('document.querySelector("pong-game").play()');
    assert.ok((await until("game.state.tick > 0")).tick > 0);

    const press = async (key) => {
      await browser.key("down", key);
      await browser.key("up", key);
    };
    const button = (label) =>
      `[...document.querySelector("pong-game").shadowRoot.querySelectorAll(".menu:not(.guarded) button")].find((it) => it.textContent === "${label}")`;
    const focusIsOn = (label) => until(`game.shadowRoot.activeElement === ${button(label)}`);
    const click = async (label) => {
      await until(button(label));
      const { x, y, width, height } = await browser.evaluate(`${button(label)}.getBoundingClientRect().toJSON()`);
      await browser.click(x + width / 2, y + height / 2);
    };

    await t.test("the keyboard reaches an embed, works its menus, and leaves it", async () => {
      await browser.goto(
        server.add(
          '<script src="/dist/pong-embed.js"></script><input autofocus><pong-game style="width:400px" speed="0.25"></pong-game>',
        ),
      );
      await until('document.activeElement.localName === "input"');
      await press("Tab");
      await until("game.shadowRoot.activeElement");
      await press("Enter");
      await until("game.state?.tick > 0");
      await press(" ");
      await focusIsOn("Resume");
      await press("ArrowDown");
      await focusIsOn("Board");
      await press("ArrowDown");
      await focusIsOn("More");
      await press("Enter");
      await focusIsOn("Done");
      await press("Escape");
      await focusIsOn("Resume");
      await press(" ");
      await press("s");
      await until("game.state.paddles.left.y > 240 && !game.paused");
      await browser.click(20, 15);
      await until('game.paused && document.activeElement.localName === "input"');
    });

    await t.test(
      "Save replay offers the match's bytes, and Copy replay link gives a link that opens them",
      async () => {
        await browser.goto(
          `${server.origin}/dist/?mode=arcade&left=follower:0&right=champion&points=1&seed=2&speed=4&autoplay`,
        );
        const { hash } = await until('game.state?.phase === "over"');
        // The real calls still run. A driver cannot read a download or the clipboard back, so they are watched.
        await browser.evaluate(`(() => {
        const create = URL.createObjectURL;
        const write = navigator.clipboard.writeText.bind(navigator.clipboard);
        URL.createObjectURL = (blob) => (blob.arrayBuffer().then((bytes) => (window.saved = new Uint8Array(bytes).join())), create(blob));
        navigator.clipboard.writeText = (text) => write(text).then(() => (window.copied = text));
        return true;
      })()`);
        await click("More");
        await click("Copy replay link");
        await until("window.copied");
        const link = await browser.evaluate("window.copied");
        await click("Save replay");
        await until("window.saved === game.replay().join()");
        await browser.goto("about:blank");
        await browser.goto(link);
        assert.equal((await until('game.state?.phase === "over"')).hash, hash);
      },
    );
  });
}
