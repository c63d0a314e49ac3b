// Whatever someone makes can be sent, embedded and entered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toPlayFragment } from "../../www/ai/link.js";
import { countPixels, EMBED, openHost, openMatch, openSite, until, visit } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { answerTo, bot } from "../support/sandbox.js";
import {
  downloaded,
  dropFiles,
  editorOf,
  file,
  openClass,
  openLearner,
  openWorkshop,
  pick,
  ranking,
  says,
} from "../support/tools.js";

const hasReturned = () => heard.some(([type, event]) => type === "hit" && event.side === "right");
const replayText = (page) => page.evaluate(() => new TextDecoder().decode(game.replay()));

async function challengeLink(page, name) {
  await page.button("Challenge a friend").click();
  const field = page.getByLabel("Link", { exact: true });
  const first = await field.inputValue();
  await page.getByLabel("Its name").fill(name);
  await page.until((first) => ![undefined, first].includes(document.querySelector("dialog [readonly]")?.value), first);
  const link = await field.inputValue();
  await page.button("Close").click();
  return link;
}

/** Plays a link in another browser. Returns whether the sandbox was downloaded before Play, and after it. */
async function playLink(t, link, name) {
  const requests = [];
  const before = (page) => page.on("request", (request) => requests.push(request.url()));
  const friend = await visit(t, link.replace("#", "?seed=1&points=1#"), { before });
  await friend.locator(".start .title").getByText(name).waitFor();
  assert.ok(await friend.locator(".portrait .face").isVisible());
  const sandboxed = [/quickjs/.test(requests)];
  await friend.button("Play").click();
  await friend.until(hasReturned);
  await friend.locator(".thinker.right").getByText(name).waitFor();
  await friend.playOn();
  await friend.getByRole("link", { name: "Make your own AI" }).waitFor();
  await friend.button("More").click();
  await friend.button("Share").waitFor();
  await friend.button("Done").click();
  assert.ok((await replayText(friend)).includes(name));
  return [...sandboxed, /quickjs/.test(requests)];
}

/** Gives a link to the builder, and plays its code in a blank page. Returns the code. */
async function embed(t, link, name) {
  const builder = await openSite(t, "builder.html?seed=1");
  await builder.getByLabel("Its link").fill(link);
  await builder.getByText(`${name} has the right side.`).waitFor();
  const code = await builder.getByLabel("Code", { exact: true }).inputValue();
  const host = await openHost(t, code, { ready: false });
  const frame = host.frames().at(-1);
  await frame.getByText(name).first().waitFor();
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await until(frame, hasReturned);
  assert.ok((await replayText(frame)).includes(name));
  return code;
}

/** Enters a file beside a bot that stands still. Returns the winner's row. */
async function enter(t, { name, buffer }, mode) {
  const teacher = await openClass(t);
  const still = file("Still.js", bot("return {};"));
  await pick(teacher, "Choose files", { name, buffer, mimeType: "application/octet-stream" }, still);
  await teacher.button("Remove Still").waitFor();
  await teacher.getByLabel("Mode").selectOption(mode);
  await teacher.button("Start tournament").click();
  await says(teacher, "matches have been played.");
  return (await ranking(teacher))[1];
}

test("a network is trained, sent, embedded and entered", async (t) => {
  const page = await openLearner(t);
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/After 11.8 million ticks/).waitFor();
  const link = await challengeLink(page, "<b>Nettie");
  const saved = await downloaded(page, "Save network");
  await page.close();
  assert.deepEqual(await playLink(t, link, "<b>Nettie"), [false, false]);
  assert.match(await embed(t, link, "<b>Nettie"), /^<script.*\n<pong-game .*right-network="UE5FV/);
  assert.match(await enter(t, saved, "classic"), /^1\s+Ann\s/);
});

test("a bot is written, sent, embedded and entered, and runs only in the sandbox, after a press", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill(`if (typeof window !== "undefined") throw "loose";\n${answerTo("bounce")}`);
  const link = await challengeLink(page, "Bouncer");
  await page.button("Save file").click();
  await page.getByLabel("Your name").fill("Ann");
  const saved = await downloaded(page, "Save");
  assert.deepEqual(await playLink(t, link, "Bouncer"), [false, true]);
  assert.match(await embed(t, link, "Bouncer"), /^<iframe .*embed=1.*#play=/);
  assert.match(await enter(t, saved, "arcade"), /^1\s+Ann\s/);
});

test("a linked bot that fails pauses the match and says so, and autoplay does not start it", async (t) => {
  const fragment = await toPlayFragment({
    name: "Clumsy",
    source: bot('if (state.tick > 50) throw "oh dear"; return {};'),
  });
  const page = await openSite(t, `?embed=1&autoplay${fragment}`);
  await page.getByText("Clumsy").waitFor();
  await page.wait(5);
  assert.equal(await page.state(), null);
  await page.button("Play").click();
  await page.until(() => game.paused && game.state?.tick > 0);
  assert.match(await page.getByRole("alert").textContent(), /oh dear/);

  await (await openSite(t, fragment.slice(0, -9))).getByText("its end was cut off").waitFor();
});

test("dropped files are kept among My AIs, and can take either side", async (t) => {
  const page = await openSite(t, "?seed=1");
  await dropFiles(page, "pong-game", [["Nettie.pongnet", [...fixture("v1.pongnet")]]]);
  await page.button("Right: Nettie").waitFor();
  await dropFiles(page, "pong-game", [["Bouncer.js", answerTo("bounce")]]);
  await page.button("Right: Bouncer").waitFor();
  await dropFiles(page, "pong-game", [["bad.pongnet", "PNET"]]);
  await page
    .getByRole("alert")
    .getByText(/^bad.pongnet: /)
    .waitFor();

  await page.reload();
  await page.openMore("Modes");
  for (const name of [/^Nettie/, /^Left: /, /^Bouncer/, /^Play$/]) await page.getByRole("button", { name }).click();
  await page.until(() => heard.filter(([type]) => type === "hit").length >= 2);
  assert.match(await replayText(page), /Bouncer.*Nettie/s);
});

test("setNetwork draws a network as Neural is drawn, also after a seek", async (t) => {
  const page = await openHost(
    t,
    `${EMBED}<pong-game left="linear" seed="1" debug="predictions inspector"></pong-game>`,
  );
  await page.evaluate(
    (bytes) => [game.setNetwork("right", new Uint8Array(bytes), { name: "Nettie" }), game.play()],
    [...fixture("v1.pongnet")],
  );
  const mind = async () => {
    await page.wait(3);
    return [await page.locator(".thinker.right").innerHTML(), (await countPixels(page)).belief > 0];
  };
  await page.until(() => game.state?.tick > 300);
  await page.evaluate(() => game.pause());
  const { tick } = await page.state();
  const [live, isDrawn] = await mind();
  assert.ok(isDrawn && /Nettie.*ball x.*class="units".*stay/.test(live), live);
  await page.evaluate(() => game.play());
  await page.until((tick) => game.state.tick > tick + 900, tick);
  await page.evaluate((tick) => [game.pause(), game.seek(tick)], tick);
  assert.deepEqual(await mind(), [live, true]);
});

test("a file that is no replay and no bot says so, and nothing that fails to load joins My AIs", async (t) => {
  const page = await openSite(t, await toPlayFragment({ name: "Typo", source: "export default (" }));
  const alert = (text) => page.getByRole("alert").getByText(text).waitFor();
  await page.button("Keep in My AIs").click();
  await alert("Typo does not load as a bot");
  await page.button("Menu").click();

  await page.button("More").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Open replay").click()]);
  await chooser.setFiles(file("note.txt", "hello there"));
  await alert("This is not a Pong replay.");
  for (const [name, content, due] of [
    ["note.txt", "hello there", "note.txt is not a Pong replay, and does not load as a bot"],
    ["empty.js", "", "empty.js is empty."],
    ["blank.js", " \n", "no default export"],
  ]) {
    await dropFiles(page, "pong-game", [[name, content]]);
    await alert(due);
  }
  await page.button("Modes").click();
  await page.button("Right: Adaptive").waitFor();
  assert.equal(await page.locator(".mine").count(), 0);
});

test("an AI's file that is dropped in mid-match asks before it ends the match", async (t) => {
  const page = await openMatch(t);
  await page.until(() => game.state.tick > 60);
  await dropFiles(page, "pong-game", [["bot.js", "export default () => ({});"]]);
  await page.button("Keep playing").click();
  await page.until(() => game.state.tick > 90);
  assert.deepEqual(await page.heard("stop"), []);
});
