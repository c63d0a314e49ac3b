import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED, openHost, openSite, phone } from "../support/browser.js";
import { REPLAYS } from "../support/fixtures.js";
import { seeded } from "../support/random.js";
import { IS_LONG } from "../support/samples.js";

const host = (t, attributes = "", options = {}) =>
  openHost(t, `${EMBED}<pong-game style="width:480px" ${attributes}></pong-game>`, options);

test("it plays, pauses and stops like a video, with events that do not bubble", async (t) => {
  const page = await host(t, 'mode="arcade" left="follower:0" right="champion" points="1" seed="2" speed="4"');
  const found = await page.evaluate(async () => {
    let bubbled = 0;
    for (const type of ["play", "point", "ended"]) document.body.addEventListener(type, () => bubbled++);
    const seen = [[game.paused, game.state]];
    await game.play();
    await game.play();
    game.pause();
    game.pause();
    game.play();
    await until_(() => game.paused);
    const [, detail] = heard.at(-1);
    seen.push([game.paused, detail.side === game.state.winner, detail.tick === game.state.tick]);
    await game.play();
    game.stop();
    return [seen, bubbled, heard.map(([type]) => type).filter((type) => type !== "hit")];
  });
  assert.deepEqual(found, [
    [
      [true, null],
      [true, true, true],
    ],
    0,
    ["play", "pause", "play", "point", "ended", "play", "pause", "stop"],
  ]);
  await page.button("More").waitFor();
});

test("attributes and properties mirror each other; match options wait for the next match", async (t) => {
  const page = await host(t, 'mode=" Power " debug muted="0" seed="5"');
  const read = () =>
    page.evaluate(() =>
      ["mode", "left", "right", "points", "seed", "debug", "speed", "muted", "autoplay"].map((name) => game[name]),
    );
  assert.deepEqual(await read(), ["power", "human", "tactician", null, 5, "predictions", 1, false, false]);
  await page.evaluate(async () => {
    await game.play();
    Object.assign(game, { mode: "solo", seed: null, debug: "", muted: true, points: 3, speed: 0.5 });
  });
  assert.deepEqual(await read(), ["solo", "human", "adaptive", 3, null, "", 0.5, true, false]);
  assert.deepEqual(
    [await page.locator("pong-game").getAttribute("mode"), (await page.state()).paddles.right.health],
    ["solo", 100],
  );
  assert.ok(!(await page.locator(".thinker .line").isVisible()));
  await page.button("Mute").click();
  assert.deepEqual(await page.heard("change"), [{ name: "muted", value: false }]);
});

test("a bad attribute falls back to its default, fires error, and stays text", async (t) => {
  const page = await host(t, 'right="linear"', { noisy: /^<pong-game>: right must be/ });
  await page.evaluate(() => game.setAttribute("right", '<img src=x onerror="window.owned=1">'));
  const [{ code, message }] = await page.heard("error");
  assert.deepEqual(
    [code, await page.evaluate(() => game.right), await page.locator("img").count()],
    ["option", "adaptive", 0],
  );
  assert.match(message, /^right must be one of human, .*not "<img src=x/);
});

test("properties set before the element is defined are taken", async (t) => {
  const page = await openHost(
    t,
    `<pong-game></pong-game><script>Object.assign(game, { mode: "solo", seed: 9 })</script>${EMBED}`,
  );
  await page.evaluate(() => game.play());
  const { seed, paddles } = await page.state();
  assert.deepEqual([seed, paddles.right], [9, null]);
});

test("a listener may call the element, or remove it", async (t) => {
  const page = await host(t, 'mode="arcade" left="champion" right="champion" speed="4"');
  const found = await page.evaluate(async () => {
    const next = async (action) => {
      const results = [];
      game.addEventListener("hit", () => results.push(action()), { once: true });
      await until_(() => results.length > 0);
      return results[0];
    };
    await game.play();
    const tick = await next(() => [game.replay(), game.stop(), game.play()] && game.state.tick);
    const element = game;
    await next(() => element.remove());
    await frames_(2);
    return [tick, element.paused];
  });
  assert.deepEqual(found, [0, true]);
});

test("a failing bot pauses the match with its cause, and a mended one plays on", async (t) => {
  const page = await host(t);
  await page.evaluate(() => [game.setBot("right", () => ({ move: "up" })), game.play()]);
  await page.playOn();
  await page.getByText('The right bot returned a bad input: move must be a number, not "up"').waitFor();
  const [{ code, side }] = await page.heard("error");
  assert.deepEqual([await page.isPaused(), code, side], [true, "bot", "right"]);
  await page.evaluate(() => [game.setBot("right", () => ({ move: 1 })), game.play()]);
  assert.equal(await page.heading("right"), 1);
});

test("mashing keys, touches, resizes and calls raises no error", async (t) => {
  const page = await openSite(t, "?points=2", {
    ...phone(800, 600),
    permissions: ["clipboard-write"],
    noisy: /^<pong-game>: \w+ must be/,
  });
  page.on("filechooser", () => {});
  // A tap on one of the site's links would end the test early.
  await page.evaluate(() =>
    addEventListener("click", (event) => event.composedPath()[0].href && event.preventDefault()),
  );
  const random = seeded(1);
  const keys = "w s p l c e r k i o d m 0 1 2 Space Escape Enter ArrowUp ArrowDown ArrowLeft ArrowRight".split(" ");
  const values = {
    mode: ["classic", "arcade", "solo", "power", "?"],
    left: ["human", "vision", "champion", "follower:2"],
    right: ["human", "tactician", "vision:follow", "linear", null],
    debug: ["", "predictions footprints", "stats inspector", "inspector predictions"],
    speed: [4, 4, 0.1, -1],
    autoplay: [true, false],
  };
  const calls = [
    () => game.play(),
    () => game.play().then(() => frames_(8)),
    () => game.pause(),
    () => game.stop(),
    (number) => game.state && game.seek(Math.floor(number * 600)),
    () => game.state && game.loadReplay(game.replay()),
    (number) =>
      game.setBot(
        number < 0.5 ? "left" : "right",
        [null, () => ({ move: 1 }), () => null][Math.floor(number * 30) % 3],
      ),
    () => game.parentNode.append(game),
    () => game.focus(),
    () => runFrames(200),
  ];
  const actions = [
    () => page.keyboard.down(random.pick(keys)),
    () => page.keyboard.up(random.pick(keys)),
    () => page.keyboard.press(random.pick(keys)),
    async () => {
      const { x, y, width, height } = await page.locator("pong-game").boundingBox();
      await page.touchscreen.tap(x + random() * width, y + random() * height * 0.85);
    },
    () => page.evaluate(random.pick(calls), random()),
    () => page.evaluate(random.pick(calls), random()),
    () => {
      const name = random.pick(Object.keys(values));
      return page.evaluate((change) => void Object.assign(game, change), { [name]: random.pick(values[name]) });
    },
    () =>
      random() < 0.3 &&
      page.setViewportSize({
        width: Math.round(random.between(280, 850)),
        height: Math.round(random.between(250, 800)),
      }),
  ];
  const steps = IS_LONG ? 600 : 240;
  for (let step = 0; step < steps; step++) await random.pick(actions)();
  await page.evaluate(() => [game.setBot("left", null), game.setBot("right", null), game.stop(), game.play()]);
  await page.until(() => game.state.tick > 0);
  assert.ok((await page.heard("play")).length > steps / 30);
});

test("calls made before it is ready take effect in order", async (t) => {
  const page = await openHost(t, EMBED, { ready: false });
  const paused = await page.evaluate(
    async (bytes) => {
      const add = () =>
        document.body.appendChild(Object.assign(document.createElement("pong-game"), { style: "width:200px" }));
      const replaying = add();
      const cancelled = add();
      const automatic = Object.assign(add(), { autoplay: true });
      replaying.loadReplay(new Uint8Array(bytes));
      const plays = [replaying.play(), cancelled.play()];
      cancelled.pause();
      automatic.pause();
      await Promise.all(plays);
      await frames_(5);
      return [replaying.paused, replaying.replay().length, cancelled.paused, automatic.paused];
    },
    [...REPLAYS[0].bytes],
  );
  assert.deepEqual(paused, [false, REPLAYS[0].bytes.length, true, true]);
});
