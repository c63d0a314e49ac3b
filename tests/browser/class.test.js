// A teacher's lesson: handing in, marking, the tournament and its final.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "../support/browser.js";
import { fixture, zipOf } from "../support/fixtures.js";
import { answerTo, bot, STUCK } from "../support/sandbox.js";
import { downloaded, dropFiles, entered, file, openClass, pick, ranking, says } from "../support/tools.js";

const linesOf = async (page, button) => `${(await downloaded(page, button)).buffer}`.trim().split("\r\n");

test("whatever a learning platform gives shows whose each entry is, and can be renamed and read", async (t) => {
  const page = await openClass(t);
  const moodle = zipOf({
    "Pupil One_100_assignsubmission_file/free.js": answerTo("follow"),
    "Pupil Twö_101_assignsubmission_file/free.js": answerTo("lead"),
    "Pupil Three_102_assignsubmission_file/run-1.pongnet": fixture("v1.pongnet"),
    "Pupil Four_103_assignsubmission_file/essay.docx": "PK",
    "__MACOSX/._free.js": "\0",
  });
  await pick(page, "Choose files", file("Course-Pong-1.zip", moodle));
  await page.locator("#entries li", { hasText: /Pupil Four.*essay.docx is not a .js/ }).waitFor();
  const long = "Year 9 Computing, Pong assignment, handed in by ";
  await pick(page, "Choose files", file("by folder.zip", zipOf({ "9B/Ann/aim.js": "", "9B/Bo/aim.js": "" })));
  await page.button("Remove Bo").waitFor();
  await dropFiles(page, "h1", [
    ["aim.js", `// Name: Cy\n${answerTo("aim")}`],
    [`${long}Di.js`, ""],
    [`${long}Ed.js`, ""],
  ]);
  await page.button("Remove Cy").waitFor();
  assert.deepEqual(await entered(page), [
    "Ann",
    "Bo",
    "Cy",
    "Pupil Four",
    "Pupil One",
    "Pupil Three",
    "Pupil Twö",
    `${long}Di`,
    `${long}Ed`,
  ]);

  page.once("dialog", (dialog) => dialog.accept("<i>Una"));
  await page.button("Rename Pupil One").click();
  await page.button("Read <i>Una").click();
  assert.equal(await page.locator("dialog pre").textContent(), answerTo("follow"));
});

test("the mark sheet plays each entry against every goal, and exports the first error and the rules", async (t) => {
  const page = await openClass(t);
  const oneSided = bot('return { target: side === "left" ? state.ball.y : 0 / 0 };');
  await pick(page, "Choose files", file("Ann.js", answerTo("lead")), file("Bo.js", oneSided));
  await page.getByText("It fails on the right side.").waitFor();
  await page.button("Make mark sheet").click();
  await says(page, "Every entry has been marked.");
  const [heading, ann, bo, rules] = await linesOf(page, "Export marks");
  assert.match(heading, /"Student","Follow","Lead","Bounce",.*"Passed","First error"$/);
  assert.equal(ann, '"Ann","pass","pass","fail","fail","fail","fail","fail",2,""');
  assert.match(bo, /^"Bo","error",.*,0,"Follow, on the right. At tick 0: Its target must be a number, not NaN/);
  assert.match(rules, /^"Rules","Win 17 of 20 against Sleepy Follower: arcade, first to 2, seeds 1 to 10, both sides/);
});

test("a student has one row, for their best bot, and the same zip again changes only what is new", async (t) => {
  const page = await openClass(t);
  const files = {
    "Ann_1_assignsubmission_file/first.js": answerTo("follow"),
    "Ann_1_assignsubmission_file/second.js": `// Name: Bo\n${answerTo("lead")}`,
    "Ann_1_assignsubmission_file/essay.docx": "PK",
    "Ann_2_assignsubmission_file/bot.js": bot("return {};"),
    "Bo_3_assignsubmission_onlinetext/onlinetext.html": "<p>Mine</p>",
  };
  await pick(page, "Choose files", file("Pong.zip", zipOf(files)));
  await says(page, "3 added.");
  await page.getByText("second.js is signed “Bo”.").waitFor();
  files["Ann_2_assignsubmission_file/bot.js"] = answerTo("follow");
  files["Cy_4_assignsubmission_file/bot.js"] = bot("return {};");
  await pick(page, "Choose files", file("Pong (1).zip", zipOf(files)));
  await says(page, "1 added, 1 updated (Ann), 2 unchanged.");

  await page.button("Make mark sheet").click();
  await says(page, "Every entry has been marked.");
  const [, ...rows] = await linesOf(page, "Export marks");
  assert.match(rows[0], /^"Ann \(1\)","1","pass","pass","fail",.*,2,"","second.js"$/);
  assert.match(rows[1], /^"Ann \(2\)","2","pass","fail",/);
  assert.match(rows[2], /^"Bo","3","none",.*"It is online text, and not a file."/);
  assert.match(rows[3], /^"Cy","4","fail",/);
  await page.button("Start tournament").click();
  await says(page, "matches have been played.");
  assert.deepEqual(
    (await ranking(page)).slice(1).map((row) => row.split("\t")[1]),
    ["Ann (1)", "Ann (2)", "Cy"],
  );
});

test("every mark sheet follows a renaming or a removal, and an older one can be chosen", async (t) => {
  const page = await openClass(t);
  const names = () => page.getByRole("table", { name: "Mark sheet" }).getByRole("rowheader").allTextContents();
  async function enterAndMark(name, sheets) {
    await pick(page, "Choose files", file(`${name}.js`, bot("return {};")));
    await page.button(`Remove ${name}`).waitFor();
    await page.button("Make mark sheet").click();
    await page
      .getByLabel("Sheet on show")
      .locator("option")
      .nth(sheets - 1)
      .waitFor({ state: "attached" });
  }
  await enterAndMark("Ann", 1);
  await enterAndMark("Bo", 2);
  await enterAndMark("Cy", 3);
  page.once("dialog", (dialog) => dialog.accept("Anna"));
  await page.button("Rename Ann").click();
  await page.button("Remove Bo").click();
  assert.deepEqual(await names(), ["Anna", "Cy"]);
  await page.getByLabel("Sheet on show").selectOption({ index: 1 });
  assert.deepEqual(await names(), ["Anna"]);
});

test("a round robin ranks everyone, whoever misbehaves; it can be cancelled, exported and watched", async (t) => {
  const page = await openClass(t);
  await dropFiles(
    page,
    ".drop",
    Array.from({ length: 65 }, () => ["a.js", ""]),
  );
  await says(page, /up to 64 students/);
  await dropFiles(page, ".drop", [
    ["=1+1.js", answerTo("aim")],
    ["<i>.mjs", STUCK],
    ["<i>.txt", "function bot() {}"],
  ]);
  await page
    .getByRole("list", { name: "Bots" })
    .getByText(/Write: export default/)
    .waitFor();
  await page.getByLabel("Follower", { exact: true }).check();
  await page.getByLabel("Format").selectOption("round robin");
  await page.getByLabel("Seeds for each side").selectOption("1");
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const cancel = document.querySelector("#progress button");
      if (!cancel) return;
      observer.disconnect();
      window.liveRows = document.querySelectorAll("#results tr").length;
      cancel.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await page.button("Start tournament").click();
  await says(page, "Cancelled.");
  assert.deepEqual([await page.evaluate(() => liveRows), await page.locator("#results").count()], [5, 0]);
  await page.button("Start tournament").click();
  await says(page, "All 12 matches have been played.");

  const [, ...rows] = await linesOf(page, "Export CSV");
  assert.match(rows[0], /^1,"'=1\+1",6,0,/);
  assert.match(rows[1], /^2,"Follower",4,2,/);
  assert.match(rows[2], /^3,"<i>",2,4,4,8,4,"At tick 12: It got stuck/);
  assert.match(rows[3], /^4,"<i> \(2\)",0,6,0,12,6,".*no default export/);
  await assertAccessible(page);

  await page.getByRole("button", { name: /^Follower v <i>: / }).click();
  const reason = page.locator("dialog").getByText(/<i> forfeits. At tick 12: It got stuck/);
  await reason.click({ trial: true });
  await page.button("Close").click();
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("the default is a gauntlet, and its final tells no score until a match has been seen", async (t) => {
  const page = await openClass(t, { viewport: { width: 1366, height: 650 } });
  await pick(
    page,
    "Choose files",
    ...[
      ["Ann", "follow"],
      ["Bo", "aim"],
      ["Cy", "ahead"],
    ].map(([name, id]) => file(`${name}.js`, answerTo(id))),
  );
  await page.button("Remove Cy").waitFor();
  await page.button("Start tournament").click();
  await says(page, "matches have been played.");
  assert.deepEqual(
    (await ranking(page)).slice(1).map((row) => row.split("\t")[1]),
    ["Cy", "Bo", "Ann"],
  );

  await page.button("Play the final").click();
  await page.button("Play Bo v Ann").click();
  await page.until(() => game?.state?.tick > 0);
  assert.doesNotMatch(await page.locator(".final .bracket, .final header").allInnerTexts().then(String), /\d/);
  await page.button("Speed up").click();
  const ticks = await page.evaluate(() => -game.state.tick + (runFrames(10) && game.state.tick));
  assert.ok(ticks >= 70, `${ticks}`);
  await page.playOn();
  await page.button("Play Cy v Bo").waitFor();
  const bracket = () => page.locator(".final .bracket").innerText();
  const afterOneTie = await bracket();
  await page.evaluate(() => document.querySelector(".final").close());
  await page.button("Play the final").click();
  assert.equal(await bracket(), afterOneTie);
  await page.button("Play Cy v Bo").click();
  await page.until(() => game.state?.tick < 100 && !game.paused);
  await page.button("Skip this point").click();
  assert.equal((await page.state()).score.left + (await page.state()).score.right, 1);
  await page.playOn();
  await says(page, "Cy wins!");
  await page.button("Close").click();
  await page.reload();
  await page.button("Play the final").click();
  await says(page, "Cy wins!");
  await page.button("Play it again").click();
  await page.button("Play Bo v Ann").waitFor();
});

test("a final skips the middle of a long rally, and clears each score before the next tie", async (t) => {
  const page = await openClass(t);
  await pick(page, "Choose files", ...["Ann", "Bo", "Cy"].map((name) => file(`${name}.js`, answerTo("bounce"))));
  await page.button("Remove Cy").waitFor();
  await page.button("Start tournament").click();
  await page.button("Play the final").click();
  const playNext = page.locator(".final footer").getByRole("button", { name: / v / });
  await playNext.click();
  await page.until(() => /seconds of that rally were skipped/.test(document.querySelector(".final").textContent));
  assert.ok((await page.state()).tick > 4 * 120);
  await page.button("Speed up").click();
  await page.playOn();
  await playNext.waitFor();
  const isIdle = await playNext.evaluate((button) => {
    heard.length = 0;
    button.click();
    return heard.some(([type]) => type === "stop");
  });
  assert.ok(isIdle);
});
