// What a site owner can make of it: language, names, brand, a background, and the builder.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { EMBED, openHost, openSite, phone, server, visit } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";

import { textsOf } from "../support/screens.js";

const example = (t, name, options) => visit(t, `${server.origin}/examples/${name}.html`, options);
const cutOff = (page) =>
  page
    .locator(".menu")
    .evaluate(
      (menu) =>
        menu.scrollWidth > menu.clientWidth || (menu.scrollHeight > menu.clientHeight && !menu.matches(".page")),
    );

test("the French 404 page has its own words, name, font and accent, and gives the court its box", async (t) => {
  const page = await example(t, "not-found", { ...phone(390, 844), init: fixSeeds });
  await page.getByText("vous contre Gaston").waitFor();
  assert.equal(await cutOff(page), false);
  await page.button("Jouer").tap();
  assert.ok((await page.locator(".court").boundingBox()).height > 190);
  assert.equal(await page.getByRole("button").count(), 1);
  await page.evaluate(() => runFrames(100_000, 250));
  await page.getByText("Gaston gagne", { exact: true }).waitFor();
  assert.equal(await cutOff(page), false);
  const style = await page
    .locator(".score")
    .evaluate((it) => [getComputedStyle(it).color, getComputedStyle(it).fontFamily]);
  assert.deepEqual(style, ["rgb(244, 162, 97)", "Georgia, serif"]);
});

test("a change of language or of messages keeps the match, and a mistake is not shown to visitors", async (t) => {
  const page = await openHost(t, `${EMBED}<pong-game lang="xx" left="Gaston" speed="0.1"></pong-game>`, {
    noisy: /<pong-game>: (left must|messages has)/,
  });
  assert.equal(await page.locator(".notice").textContent(), "");
  await page.button("Play").click();
  const { seed } = await page.state();
  await page.evaluate(() => [game.removeAttribute("lang"), document.documentElement.setAttribute("lang", " ZH-cn")]);
  await page.evaluate(() => game.pause());
  await page.getByText("已暂停").waitFor();
  await page.evaluate(() => Object.assign(game, { messages: { paused: "<b>Tea</b>", pawsed: "x" } }));
  await page.getByText("<b>Tea</b>").waitFor();
  assert.equal((await page.state()).seed, seed);
  assert.equal((await page.consoleMessages()).length, 2);
  assert.deepEqual(
    (await page.heard("error")).map(({ code }) => code),
    ["option", "option"],
  );
});

test("the page follows the browser, fetches one language, and remembers the chooser", async (t) => {
  const fetched = [];
  const before = (page) =>
    page.on("request", (request) => fetched.push(...(/(?<=languages\/)\w\w/.exec(request.url()) ?? [])));
  const page = await openSite(t, "", { locale: "pt-BR", before });
  await page.button("Jogar").waitFor();
  assert.deepEqual(fetched, ["pt"]);
  await page.button("Mais").click();
  await page.button(textsOf("pt").settings).click();
  await page.getByLabel("Idioma").selectOption("de");
  await page.button("Fertig").waitFor();
  await page.reload();
  await page.button("Spielen").waitFor();
  assert.deepEqual(fetched, ["pt", "de", "de"]);
});

test("the background covers any window, takes no pointer or focus, and shows no score or net", async (t) => {
  const page = await example(t, "background");
  for (const [width, height] of [
    [1280, 500],
    [400, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await page.until(() => game.state?.tick > 0);
    const box = await page.locator(".court").boundingBox();
    assert.ok(
      box.x < 1 && box.y < 1 && box.x + box.width > width - 1 && box.y + box.height > height - 1,
      JSON.stringify(box),
    );
  }
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.localName), "a");
  assert.equal(await page.evaluate(() => document.elementsFromPoint(9, 9).includes(game)), false);
  assert.equal(await page.locator("pong-game").ariaSnapshot(), "");
  await page.evaluate(() => game.stop());
  // Between the walls and the paddles there is only the background and the ball.
  const colours = await page.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(width * 0.05, height * 0.05, width * 0.9, height * 0.9);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.equal(colours, 2);
});

test("under reduced motion the background is a still rally", async (t) => {
  const page = await example(t, "background", { reducedMotion: "reduce" });
  assert.ok(await page.isIdle());
  assert.equal(await page.state(), null);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const rally = await picture();
  await page.evaluate(() => Object.assign(game, { autoplay: false }));
  assert.notEqual(await picture(), rally);
});

test("once it has settled, six hours of loop leave the core's memory flat", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...args) {
          super(...args);
          window.memory = this.exports.memory;
        }
      };
    });
  const game =
    '<pong-game style="width:80px" controls="none" autoplay loop left="follower" points="3" seed="1" speed="4"></pong-game>';
  const page = await openHost(t, EMBED + game, { init: fixSeeds, before });
  await page.until(() => game.state);
  // Each frame is a second of play.
  const [early, late] = await page.evaluate(() =>
    [2 * 3600, 6 * 3600].map((seconds) => runFrames(seconds, 250) === seconds && memory.buffer.byteLength),
  );
  assert.ok(early > 0 && late === early, `${early}, then ${late}`);
  assert.ok((await page.heard("ended")).length > 20);
});

test("the leaderboard takes a live match's score from ended, and not a replay's or a watched match's", async (t) => {
  const page = await example(t, "leaderboard", { init: fixSeeds });
  await page.getByLabel("Your name").fill(" <i>Ada ");
  await page.button("Play").click();
  const { score } = await playUntil(page, "ended");
  await page.evaluate(() => [game.loadReplay(game.replay()), game.play(), runFrames(100_000)]);
  await page.evaluate(() => game.stop());
  await page.openMore("Watch");
  await page.evaluate(() => runFrames(100_000));
  assert.deepEqual(
    (await page.heard("ended")).map(({ replay }) => replay),
    [false, true, false],
  );
  assert.deepEqual(await page.locator("ol li").allTextContents(), [`<i>Ada: ${score.left}–${score.right}`]);
});

test("the builder warns of low contrast, and its script and iframe work when pasted", async (t) => {
  const [name, builder] = ['"><b>&amp;', await visit(t, `${server.origin}/dist/builder.html`)];
  await builder.getByLabel("Right name").fill(name);
  await builder.getByLabel("Language").selectOption("es");
  await builder.getByLabel("Background", { exact: true }).fill("#102030");
  assert.equal(await builder.getByText("Low contrast").count(), 0);
  await builder.getByLabel("Ball", { exact: true }).fill("#203040");
  await builder.getByText("Low contrast against the background: ball.").waitFor();
  await builder.getByText(`tú contra ${name}`).waitFor();
  for (const form of ["script", "iframe"]) {
    await builder.getByLabel("Form").selectOption(form);
    const page = await openHost(t, await builder.getByLabel("Code", { exact: true }).inputValue(), { ready: false });
    const frame = page.frames().at(-1);
    await frame.getByText(`tú contra ${name}`).waitFor();
    assert.equal(
      await frame.locator(".card").evaluate((card) => getComputedStyle(card).getPropertyValue("--pong-background")),
      "#102030",
    );
    assert.equal(await page.locator("body > b").count(), 0);
  }
});

test("a browser that asks for Traditional Chinese gets its next language", async (t) => {
  const init = () => Object.defineProperty(navigator, "languages", { value: ["zh-TW", "de"] });
  await (await openSite(t, "", { init })).button("Spielen").waitFor();
});

test("the builder's code follows its form and its preview, and it judges the colours that are drawn", async (t) => {
  const builder = await openSite(t, "builder.html");
  const code = () => builder.getByLabel("Code", { exact: true }).inputValue();
  await builder.getByLabel("Size").selectOption("480 360");
  await builder.getByLabel("Length").selectOption("3");
  await builder.openMore("Modes");
  for (const name of [/^Arcade/, /^Champion/, /^Easy$/]) await builder.getByRole("button", { name }).click();
  assert.match(
    await code(),
    /points="3" mode="arcade" right="champion" difficulty="easy" style="width: 480px; height: 360px; max-height: 100svh"/,
  );
  assert.equal(await builder.getByLabel("Right player").inputValue(), "champion");

  await builder.getByLabel("Background", { exact: true }).fill("#e53935");
  await builder.getByText(/Low contrast.*right paddle/).waitFor();
  await builder.button("Reset background").click();
  await builder.getByText("Low contrast").waitFor({ state: "detached" });
  await builder.getByLabel("Form").selectOption("iframe");
  assert.match(await code(), /width="480".*clipboard-write/);
  assert.doesNotMatch(await code(), /background/);
});

test("every documented part can be styled, and every documented message can be replaced", async (t) => {
  const manual = readFileSync(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const parts = ["court", "menu", "button", "toolbar", "legend", "inspector"];
  const rules = parts.map((part) => `pong-game::part(${part}) { order: 7 }`).join("");
  const games = '<pong-game debug="predictions"></pong-game><pong-game debug="inspector" autoplay></pong-game>';
  const page = await openHost(t, `${EMBED}<style>${rules} pong-game { height: 45vh }</style>${games}`);
  await page.evaluate(() => game.play());
  await page.until(() => game.state.predictions.right);
  await page.evaluate(() => game.pause());
  await page.button("More").click();
  for (const part of parts) {
    assert.ok(manual.includes(`\`${part}\``), part);
    assert.equal(
      await page
        .locator(`[part=${part}]`)
        .first()
        .evaluate((it) => getComputedStyle(it).order),
      "7",
      part,
    );
  }
  const released = JSON.parse(fixture("message-keys.json"));
  await page.evaluate(
    (keys) => Object.assign(game, { messages: Object.fromEntries(keys.map((key) => [key, "x"])) }),
    released,
  );
  assert.deepEqual(await page.heard("error"), []);
});
