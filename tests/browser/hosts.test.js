// An embed works wherever a video would.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countPixels, EMBED, openHost, server, until, visit } from "../support/browser.js";
import { reaches } from "../support/hands.js";

const GAME = '<pong-game style="width:400px" points="99" seed="1"></pong-game>';

test("it has a natural size, and shrinks to fit, in a flex row, a grid, a float and a table", async (t) => {
  const body = [
    '<div style="display:flex"><pong-game></pong-game></div>',
    '<div style="display:grid;place-items:center"><pong-game></pong-game></div>',
    '<div style="display:flow-root"><pong-game style="float:left"></pong-game></div>',
    '<table style="border-spacing:0"><tr><td style="padding:0"><pong-game></pong-game></table>',
  ];
  const page = await openHost(t, EMBED + body.join(""));
  for (const [window, width] of [
    [1280, 640],
    [376, 360],
  ]) {
    await page.setViewportSize({ width: window, height: 700 });
    const sizes = await page
      .locator(".frame")
      .evaluateAll((frames) => frames.map((it) => [it.offsetWidth, it.offsetHeight]));
    assert.deepEqual(sizes, Array(4).fill([width, 0.75 * width]));
  }
});

test("the scoreboard example is right through a review, a seek and an abandoned match", async (t) => {
  const page = await visit(t, `${server.origin}/examples/scoreboard.html`);
  const board = page.locator("h1");
  await page.evaluate(() => Object.assign(game, { speed: 4, points: 2, seed: 2, left: "follower:0" }).play());
  await page.playOn();
  for (const name of ["Watch last point", "Watch match"]) {
    await page.pressInMenu(name);
    await page.playOn();
    assert.equal(await board.innerText(), "0 : 2, and right wins");
  }
  await page.evaluate(() => game.seek(heard.find(([type]) => type === "point")[1].tick));
  assert.equal(await board.innerText(), "0 : 1");
  await page.evaluate(() => game.stop());
  assert.equal(await board.innerText(), "0 : 0");
});

test("a light background alone gets dark marks, and white walls do not touch a white page", async (t) => {
  const page = await openHost(t, EMBED + GAME, { noisy: /willReadFrequently/ });
  await page.wait(3);
  const [host, canvas] = await Promise.all(["pong-game", "canvas"].map((part) => page.locator(part).boundingBox()));
  assert.ok(canvas.y > host.y + 2 && canvas.x > host.x + 2 && canvas.x + canvas.width < host.x + host.width - 2);
  for (const [color, wall] of [
    ["#fff", "185,186,187,255"],
    ["transparent", "23,23,30,77"],
  ]) {
    await page.evaluate((color) => game.style.setProperty("--pong-background", color), color);
    await page.until(() => getComputedStyle(game.shadowRoot.querySelector(".logo")).color === "rgb(22, 24, 29)");
    await page.until(
      (wall) => game.shadowRoot.querySelector("canvas").getContext("2d").getImageData(20, 1, 1, 1).data.join() === wall,
      wall,
    );
  }
});

test("a background can turn see-through and back in mid-match, and the court still follows its box", async (t) => {
  const page = await openHost(t, EMBED + GAME, { noisy: /willReadFrequently/ });
  await page.evaluate(() => game.play());
  const themes = [
    ["transparent", 0],
    ["#123", 255],
    ["oklch(0.2 0.1 250 / 0.2)", 51],
    ["oklch(0.2 0.1 250)", 255],
  ];
  for (const [index, [color, alpha]] of themes.entries()) {
    await page.evaluate((color) => game.style.setProperty("--pong-background", color), color);
    await page.until((alpha) => {
      const context = game.shadowRoot.querySelector("canvas").getContext("2d");
      const isOpaque = !context.getContextAttributes().alpha;
      return context.getImageData(40, 40, 1, 1).data[3] === alpha && isOpaque === (alpha === 255);
    }, alpha);
    await page.evaluate((width) => game.style.setProperty("width", `${width}px`), 500 - 30 * index);
    await page.until(() => {
      const canvas = game.shadowRoot.querySelector("canvas");
      return Math.abs(canvas.width - canvas.getBoundingClientRect().width) <= 1;
    });
  }
});

test("where a sandbox blocks Save replay, it says so, and gives text that can be pasted to watch", async (t) => {
  const frameUrl = server.add(`${EMBED}${GAME}`);
  const page = await openHost(
    t,
    `<iframe sandbox="allow-scripts" width="500" height="400" src="${frameUrl}"></iframe>`,
    { ready: false, noisy: /Download is disallowed/ },
  );
  const frame = page.frames()[1];
  const press = (name) => frame.getByRole("button", { name, exact: true }).first().click();
  await press("Play");
  await until(frame, () => game.state.tick > 5);
  await press("Pause");
  await press("More");
  await press("Save replay");
  await frame.getByText(/blocks downloads/).waitFor();
  const text = await frame.locator("textarea").inputValue();
  const hash = await frame.evaluate(() => game.state.hash);

  const other = await openHost(t, EMBED + GAME, { permissions: ["clipboard-read", "clipboard-write"] });
  await other.evaluate((text) => [game.focus(), navigator.clipboard.writeText(text)][1], text);
  await other.keyboard.press("ControlOrMeta+v");
  await other.until((hash) => game.state?.hash === hash, hash);
});

test("keys that the game uses stop at it, and the rest reach the host", async (t) => {
  const script =
    '<script>window.keys = []; for (const type of ["keydown", "keyup"]) document.addEventListener(type, ({ key }) => keys.push(key)); document.querySelector("dialog").showModal()</script>';
  const page = await openHost(t, `${EMBED}<dialog>${GAME}</dialog>${script}`);
  await page.button("Play").click();
  for (const key of ["s", "ArrowUp", "d", "x", "Escape", "Escape"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [keys.splice(0), document.querySelector("dialog").open]), [
    ["x", "x"],
    true,
  ]);
  await page.evaluate(() => game.stop());
  for (const key of ["s", "Escape"]) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => [keys.slice(0, 3), document.querySelector("dialog").open]), [
    ["s", "s", "Escape"],
    false,
  ]);
});

test("moved into another document and back, it keeps its styles and its match, and plays", async (t) => {
  const page = await openHost(t, `${EMBED}${GAME}<iframe width="500" height="400"></iframe>`, { clock: "steady" });
  await page.button("Play").click();
  await page.until(() => game.state.tick > 5);
  await page.evaluate(() => Object.assign(window, { moved: game }));
  for (const index of [1, 0]) {
    const tick = await page.evaluate(
      (index) => (index ? frames[0] : window).document.body.appendChild(moved).state.tick,
      index,
    );
    const frame = page.frames()[index];
    assert.equal(await frame.locator(".stage").evaluate((stage) => getComputedStyle(stage).display), "grid");
    await frame.getByRole("button", { name: "Resume" }).first().click();
    const y = await page.evaluate(() => moved.state.paddles.left.y);
    await page.keyboard.press("s");
    await page.until(([tick, y]) => moved.state.tick > tick && moved.state.paddles.left.y > y, [tick, y]);
  }
  assert.ok((await countPixels(page)).solid > 1000);
});

test("a host's pointer-events: none lets clicks through it", async (t) => {
  const cover = '<div style="position:absolute;top:0;opacity:0;pointer-events:none">';
  const page = await openHost(
    t,
    `${EMBED}<button style="width:500px;height:400px">Under</button>${cover}${GAME}</div>`,
  );
  const hits = await page.evaluate(() =>
    [...game.shadowRoot.querySelectorAll("button, canvas")]
      .map((part) => part.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => document.elementFromPoint(x + width / 2, y + height / 2).localName),
  );
  assert.deepEqual([...new Set(hits)], ["button"]);
});

for (const [css, scale] of [
  ["div { transform: scale(1.8) }", 1.8],
  ["div { zoom: 1.5 }", 1.5],
  ["div { transform: rotate(35deg) scale(-1.2, 1.2) }", 1.2],
  ["div { transform: perspective(700px) rotateX(25deg) rotateY(20deg) }"],
  ["pong-game { all: unset }", 1],
  [
    "div, div * { all: initial; display: block; writing-mode: vertical-rl; font-size: 0 } div { width: 400px; height: 300px }",
    1,
  ],
]) {
  test(`under ${css}, it stays in its box, sharp, and under the pointer`, async (t) => {
    const page = await openHost(
      t,
      `${EMBED}<style>div { width: 400px; margin: 110px auto } ${css}</style><div><pong-game points="99"></pong-game></div>`,
    );
    await page.button("Play").click();
    // A probe inside the court is carried by the same transforms, so the browser says where it is.
    const { x, y, isInside, ratio } = await page.locator(".court").evaluate((court) => {
      const probe = court.appendChild(
        Object.assign(document.createElement("b"), { style: "position:absolute;left:20%;top:70%" }),
      );
      const [inner, outer] = [court, document.querySelector("div")].map((box) => box.getBoundingClientRect());
      const isInside =
        inner.left >= outer.left &&
        inner.right <= outer.right &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom;
      return {
        ...probe.getBoundingClientRect().toJSON(),
        isInside,
        ratio: court.querySelector("canvas").width / court.offsetWidth,
      };
    });
    await page.mouse.move(x, y, { steps: 2 });
    await reaches(page, "left", 336);
    assert.ok(isInside && (scale ? Math.abs(ratio - scale) < 0.01 : ratio > 1), `${isInside} ${ratio}`);
  });
}

test("a scale that is applied while it rests sharpens it at once", async (t) => {
  const page = await openHost(t, `${EMBED}<div>${GAME}</div>`);
  await page.wait(3);
  await page.evaluate(() => Object.assign(document.querySelector("div").style, { scale: 2 }));
  await page.until(
    () =>
      Math.abs(
        game.shadowRoot.querySelector("canvas").width / game.shadowRoot.querySelector("canvas").offsetWidth - 2,
      ) < 0.01,
  );
});
