// The game is a good guest in other people's pages: on paper, in a deck, under Turbo, in a form and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { EMBED, openHost, phone, server, until } from "../support/browser.js";
import { court, fingers, holdTimers, reaches } from "../support/hands.js";

const VIEWPORT = '<meta name="viewport" content="width=device-width">';

test("a page prints the first time, with a still of the court, whether or not the game has been seen", async (t) => {
  for (const [gap, picture] of [
    [0, "canvas"],
    [800, "svg"],
  ]) {
    const body = `<h1>Heading</h1><p style="height:${gap}px"></p>${EMBED}<pong-game></pong-game>`;
    const page = await openHost(t, body, { ready: gap === 0 });
    await page.wait(3);
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        window.printed = game.shadowRoot.querySelector(".still").localName;
      }),
    );
    const pdf = (await page.pdf()).toString("latin1");
    assert.match(pdf, /\/FontDescriptor/, "the heading is on the page");
    const streams = Array.from(pdf.matchAll(/\bstream\n(.*?)\nendstream/gs), ([, packed]) => packed);
    const drawing = streams.map((packed) => inflateSync(Buffer.from(packed, "latin1"))).join("");
    assert.ok(drawing.match(/ re\n/g).length > 20, "the walls, the net and the scores are on it");
    assert.equal(await page.evaluate(() => printed), picture);
    assert.equal(await page.locator(".still").count(), 0);
  }
});

/** A real reveal.js deck, with a game on the second of its three slides. */
async function openDeck(t, transition, attributes, options) {
  const page = await openHost(
    t,
    `${VIEWPORT}${EMBED}<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
    <div class="reveal"><div class="slides"><section>One</section>
      <section><pong-game points="99" ${attributes}></pong-game></section><section>Three</section></div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>Reveal.initialize({ transition: "${transition}", scrollActivationWidth: 0 })</script>`,
    { ready: false, ...options },
  );
  await page.until(() => Reveal.isReady());
  return Object.assign(page, { slide: () => page.evaluate(() => Reveal.getIndices().h) });
}

for (const transition of ["fade", "none"]) {
  test(`in a deck whose transition is ${transition}, it runs only on its own slide, and → turns that`, async (t) => {
    const page = await openDeck(t, transition, 'autoplay left="linear"');
    await page.wait(10);
    assert.equal(await page.state(), null);
    await page.keyboard.press("ArrowRight");
    await page.until(() => game.state?.tick > 0);
    await page.locator(".court").click();
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.slide(), 2);
    await page.until(() => getComputedStyle(game.parentElement).opacity === "0");
    await page.wait(2);
    const { tick } = await page.state();
    await page.wait(10);
    assert.equal((await page.state()).tick, tick);
    await page.keyboard.press("ArrowLeft");
    await page.until((tick) => game.state.tick > tick, tick);
  });
}

test("a steering finger that drifts sideways does not turn a slide, and a swipe over a paused game does", async (t) => {
  const page = await openDeck(t, "none", "", phone(800, 400));
  await page.evaluate(() => Reveal.slide(1));
  await page.button("Play").tap();
  const touch = await fingers(page);
  const at = await court(page);
  async function swipe() {
    await touch("touchStart", { 1: at(620, 100) });
    for (const x of [500, 300, 100]) await touch("touchMove", { 1: at(x, 100) });
  }
  await swipe();
  await reaches(page, "left", 100);
  await touch("touchEnd");
  assert.equal(await page.slide(), 1);
  await page.evaluate(() => [game.pause(), game.setAttribute("controls", "none")]);
  await swipe();
  await page.until(() => Reveal.getIndices().h === 2);
});

test("under Turbo, a permanent game plays on through a visit", async (t) => {
  const scripts = `${EMBED}<script src="/node_modules/@hotwired/turbo/dist/turbo.es2017-umd.js"></script>`;
  const permanent = '<pong-game id="game" data-turbo-permanent autoplay left="linear" width="400"></pong-game>';
  const next = server.add(`<h1>Next</h1>${permanent}`);
  const page = await openHost(t, `${scripts}<a href="${next}">Go</a>${permanent}`, { clock: "steady", noisy: /Turbo/ });
  await page.until(() => game.state?.tick > 30);
  const { seed, tick } = await page.state();
  await page.getByRole("link").click();
  await page.getByText("Next").waitFor();
  await page.until((tick) => game.state.tick > tick + 30, tick);
  assert.equal((await page.state()).seed, seed);
});

test("a person's match waits for them after a moment out of the page, and is released after longer", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game></pong-game>`, { init: holdTimers });
  await page.button("Play").click();
  await page.wait(5);
  const { hash } = await page.state();
  const comeBack = (isLate) =>
    page.evaluate(async (isLate) => {
      const element = game;
      element.remove();
      await frames_(3);
      if (isLate) release();
      document.body.append(element);
      return [element.paused, element.state?.hash];
    }, isLate);
  assert.deepEqual(await comeBack(false), [true, hash]);
  assert.deepEqual(await comeBack(true), [true, undefined]);
});

test("width and height size it as they do a video", async (t) => {
  const cases = [
    'width="400" height="300"',
    'width="300" height="400"',
    'width="50%" height=" 200px"',
    'width="400" height="200" style="width: 600px; height: auto"',
    'width="400" height="300" class="tall"',
  ];
  const pairs = cases.map((attributes) => `<video ${attributes}></video><pong-game ${attributes}></pong-game>`);
  const page = await openHost(t, `${EMBED}<style>.tall { height: 500px }</style>${pairs.join("")}`);
  const sizesOf = (selector) =>
    page.locator(selector).evaluateAll((boxes) => boxes.map((box) => [box.offsetWidth, box.offsetHeight]));
  assert.deepEqual(await sizesOf("pong-game"), await sizesOf("video"));
  assert.deepEqual(await sizesOf(".frame"), await sizesOf("video"));
  const changed = await page.evaluate(() =>
    [
      { height: null, width: 480 },
      { width: null, height: 150 },
    ].map((size) => {
      Object.assign(game, size);
      return [game.width, game.offsetWidth, game.offsetHeight];
    }),
  );
  assert.deepEqual(changed, [
    [480, 480, 360],
    [0, 200, 150],
  ]);
});

test("a form around it hears nothing of its sliders, lists and boxes", async (t) => {
  const form = '<form oninput="heard.push([event.type])" onchange="heard.push([event.type])">';
  const page = await openHost(t, `${EMBED}${form}<pong-game debug="inspector"></pong-game></form>`);
  await page.evaluate(() => game.play());
  await page.wait(20);
  await page.getByLabel("Timeline").fill("3");
  await page.getByLabel("Speed", { exact: true }).selectOption("2");
  assert.equal((await page.state()).tick, 3);
  assert.deepEqual([await page.heard("input"), await page.heard("change")], [[], []]);
});

const inArticle = (attributes) => {
  const text = `<p>${"Some words of an article. ".repeat(40)}</p>`;
  return `${VIEWPORT}${EMBED}${text}<pong-game ${attributes}></pong-game>${text.repeat(3)}`;
};

test("turning a phone in mid-match keeps the whole game on screen", async (t) => {
  const page = await openHost(t, inArticle(""), phone(390, 664));
  await page.button("Play").tap();
  for (const [width, height] of [
    [844, 340],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    await page.wait(3);
    const box = await page.locator("pong-game").boundingBox();
    assert.ok(box.y > -1 && box.y + box.height < height + 1, JSON.stringify(box));
    assert.equal(await page.isPaused(), false);
  }
});

test("on a phone, a person's match that starts by itself waits for a tap, and says so", async (t) => {
  const page = await openHost(t, inArticle("autoplay"), phone(390, 664));
  await page.getByText("Tap to play.").waitFor();
  await page.wait(10);
  assert.equal((await page.state()).tick, 0);
  await page.locator(".court").tap();
  await page.getByText("Slide a finger anywhere to steer.").waitFor();
  await page.until(() => game.state.tick > 0);

  const laptop = await openHost(t, inArticle("autoplay"));
  await laptop.getByText("Move the mouse to steer. Click to use the keys.").waitFor();
});

test("a pen steers as it hovers", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game points="99"></pong-game>`);
  await page.button("Play").click();
  const at = await court(page);
  const session = await page.context().newCDPSession(page);
  for (const y of [100, 120]) {
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", pointerType: "pen", ...at(100, y) });
    await reaches(page, "left", y);
  }
});

test("a mouse that leaves the game's frame at speed steers to where it went", async (t) => {
  const source = server.add(`${EMBED}<pong-game points="99"></pong-game>`);
  const page = await openHost(t, `<iframe width="500" height="400" src="${source}"></iframe>`, { ready: false });
  const frame = page.frames()[1];
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await page.mouse.move(100, 200);
  await page.mouse.move(100, 600);
  await until(frame, () => game.state.paddles.left.y > 430);
});
