// The same page in all three engines. Firefox and WebKit are skipped where they are missing,
// unless REQUIRE_ALL_BROWSERS is set.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ENGINES } from "../support/engines.js";
import { MATCHES } from "../support/fixtures.js";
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
    const until = (condition) =>
      browser.evaluate(`(async () => {
        const game = document.querySelector("pong-game");
        await customElements.whenDefined("pong-game");
        await game.ready;
        while (!(${condition})) await new Promise(requestAnimationFrame);
        return game.state;
      })()`);

    await browser.goto(`${server.origin}/dist/?seed=1&debug=predictions`);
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
      let [next, now] = [null, 0];
      window.requestAnimationFrame = (callback) => { next = callback; return 0; };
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

    await browser.goto(`${server.origin}/examples/plain.html`);
    await until("true");
    await browser.evaluate('document.querySelector("pong-game").play()');
    assert.ok((await until("game.state.tick > 0")).tick > 0);
  });
}
