// What a site owner can make of it: language, names, brand, a background, and the builder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { EMBED, openHost, openSite, phone, server, visit } from "../support/browser.js";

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
  await page.getByLabel("Idioma").selectOption("de");
  await page.button("Spielen").waitFor();
  await page.reload();
  await page.button("Spielen").waitFor();
  assert.deepEqual(fetched, ["pt", "de", "de"]);
});

test("every language, with the longest names, fits at 320 px", async (t) => {
  for (const language of ["fr", "es", "de", "pt", "ja", "zh"]) {
    const names = `left-name=${"W".repeat(10_000)}&right-name=שלום 😀 ${"W".repeat(30)}`;
    const page = await openSite(t, `?lang=${language}&points=1&${names}`, { ...phone(320, 568), init: fixSeeds });
    await page.locator(`.frame[lang=${language}] .start`).waitFor();
    for (let index = 0; index < 6; index++) {
      assert.equal(await cutOff(page), false, `${language} start`);
      await page.locator(".start :is(.features button, .link)").nth(index).dispatchEvent("click");
      await page.locator(".menu.page").waitFor();
      assert.equal(await cutOff(page), false, `${language} page ${index}`);
      await page.keyboard.press("Escape");
    }
    await page.evaluate(() => game.play());
    await page.evaluate(() => runFrames(100_000));
    await page.locator(".over").waitFor();
    assert.equal(await cutOff(page), false, `${language} end`);
  }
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

test("an hour of loop leaves the core's memory flat", async (t) => {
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
    [600, 3600].map((seconds) => runFrames(seconds, 250) === seconds && memory.buffer.byteLength),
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
  await page.button("Watch").click();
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
  await builder.getByLabel("Background").fill("#102030");
  assert.equal(await builder.locator("p.warning").textContent(), "");
  await builder.getByLabel("Ball").fill("#203040");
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
