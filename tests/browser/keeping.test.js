// A student's, a teacher's and a learner's work is never lost, and the page's trouble is never scored.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toFragment } from "../../www/features/workshop/link.js";
import { assertAccessible } from "../support/browser.js";
import { fixture } from "../support/fixtures.js";
import { answerTo } from "../support/sandbox.js";
import {
  downloaded,
  editorOf,
  entered,
  file,
  openClass,
  openLearner,
  openWorkshop,
  pick,
  ranking,
  says,
} from "../support/tools.js";

const bot = (target) => `export default () => ({ target: ${target} });`;
const addFiles = (page, ...files) => pick(page, "Choose files", ...files);

async function openFile(page, name, content, shown = content) {
  await pick(page, "Open file", file(name, content));
  await editorOf(page).getByText(shown, { exact: true }).waitFor();
}

/** Runs in the page. Its answer waits for any write that is under way. */
async function storedCount(collection) {
  const resultOf = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const database = await resultOf(indexedDB.open(`pong-wasm-${collection}`));
  return resultOf(database.transaction("items").objectStore("items").count());
}

/** Runs in the page. */
async function storeCollections(collections) {
  for (const [name, items] of Object.entries(collections)) {
    const opening = indexedDB.open(`pong-wasm-${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    await new Promise((done) => opening.addEventListener("success", done));
    const transaction = opening.result.transaction("items", "readwrite");
    for (const item of items) transaction.objectStore("items").put(item, item.id);
    await new Promise((done) => transaction.addEventListener("complete", done));
  }
}

async function history(page) {
  await page.button("History").click();
  await page.getByRole("dialog").waitFor();
  return page.locator(".versions pre").allTextContents();
}

test("code that files, links and Start again have replaced is all in History after a reload, and can be brought back", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill("// an hour's work");
  const files = Array.from({ length: 20 }, (_, index) => `// file ${index}`);
  for (const source of files) await openFile(page, "a.js", source);
  for (const source of ["// link 1", "// link 2"]) {
    await page.goto(page.url() + (await toFragment({ source, exercise: "follow" })));
    await page.getByRole("button", { name: /^Put it in/ }).click();
    await page.until((source) => localStorage.getItem("pong-wasm-workshop").includes(source), source);
  }
  await page.button("Start again").click();
  await editorOf(page).getByText("240 is the middle").waitFor();
  await page.reload();
  assert.deepEqual(await history(page), ["// link 2", "// link 1", ...files.toReversed(), "// an hour's work"]);
  assert.match(await page.locator(".versions time").first().textContent(), /\d{4}, \d\d:\d\d/);
  await assertAccessible(page);
  await page
    .getByRole("button", { name: /^Bring back/ })
    .last()
    .click();
  await editorOf(page).getByText("// an hour's work").waitFor();
  await page.button("2. Lead").click();
  assert.deepEqual(await history(page), []);
});

test("code that is pasted over is in History too", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill("// one\n// two\n// three");
  await editorOf(page).fill("// something else, and longer");
  assert.deepEqual(await history(page), ["// one\n// two\n// three"]);
});

test("the replaced code of a workshop 1 record, and a damaged record, both end up in History", async (t) => {
  const damaged = '{"version":1,"code":{"follow":"// half of my';
  for (const [stored, kept] of [
    [String(fixture("workshop-v1-replaced.json")), "// yesterday's"],
    [damaged, damaged],
  ]) {
    const page = await openWorkshop(t);
    await page.evaluate((stored) => localStorage.setItem("pong-wasm-workshop", stored), stored);
    await page.reload();
    if (stored === damaged) await says(page, "Your stored code was damaged");
    assert.deepEqual(await history(page), [kept]);
    await page.reload();
    assert.deepEqual(await history(page), [kept]);
  }
});

test("files as students save them are read alike, and those that cannot be are refused by name", async (t) => {
  const page = await openWorkshop(t);
  const windows = (text) => `\ufeff${text}\r\n`;
  await openFile(page, "Ann.JS.txt", windows("// é 1"), "// é 1");
  await openFile(page, "Ann.txt", Buffer.from(windows("// é 2"), "utf16le"), "// é 2");
  await openFile(page, "Ann.txt", Buffer.from(windows("// é 3"), "utf16le").swap16(), "// é 3");
  const teacher = await openClass(t);
  await addFiles(teacher, file("Ann.JS.txt", bot(1)), file("big.js", "x".repeat(70_000)), file("bot.docx", "PK\0\0"));
  await says(teacher, /bot.docx is not plain text/);
  await teacher.locator("#entries").getByText("big.js is larger").waitFor();
  assert.deepEqual(await entered(teacher), ["Ann", "big"]);
});

test("entries keep their names, and they and every result are kept until they are removed", async (t) => {
  const init = () => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { isAsked: true }));
  };
  const page = await openClass(t, { init });
  await page.getByLabel("Format").selectOption("round robin");
  page.on("dialog", (dialog) => dialog.accept());
  await addFiles(page, file("free.js", bot(300)), file("Champion.js", bot(240)));
  await page.button("Remove free").waitFor();
  // This one would come first, if entries were named in the order of their code.
  await addFiles(page, file("free.js", bot(100)));
  await page.button("Remove free (2)").click();
  await page.getByLabel("Champion", { exact: true }).check();
  await page.button("Start tournament").click();
  await says(page, "All 12 matches have been played.");
  const first = await ranking(page);
  assert.match(first[1], /^1\s+Champion \(built-in\)\s+8\s+0/);
  assert.equal(await page.evaluate(() => isAsked), true);

  await page.reload();
  await page.locator("#results").waitFor();
  await page.getByLabel("Champion", { exact: true }).and(page.locator(":checked")).waitFor();
  assert.deepEqual([await entered(page), await ranking(page)], [["Champion", "free"], first]);
  await page.button("Remove Champion").click();
  await page.getByLabel("Format").selectOption("round robin");
  await page.button("Start tournament").click();
  await says(page, "All 4 matches have been played.");
  await page.button("Remove these results").click();
  await page.until(() => document.querySelector("#results select").length === 1);
  assert.equal(await page.evaluate(storedCount, "results"), 1);
  await page.reload();
  await page.button("Remove free").waitFor();
  await page.locator("#results").waitFor();
  assert.deepEqual([await entered(page), await ranking(page)], [["free"], first]);
});

test("a write that fails is told of at once, and the work stays on the page", async (t) => {
  const init = () => {
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.put = refuse;
  };
  const teacher = await openClass(t, { init });
  await addFiles(teacher, file("Ann.js", bot(1)));
  await teacher.getByRole("alert").getByText("not keeping the entries").waitFor();
  const page = await openWorkshop(t, { init });
  await editorOf(page).fill("// mine");
  const questions = [];
  page.on("dialog", (dialog) => (questions.push(dialog.message()) > 1 ? dialog.accept() : dialog.dismiss()));
  await Promise.all([page.waitForEvent("dialog"), page.button("Start again").click()]);
  assert.equal(await editorOf(page).textContent(), "// mine");
  await openFile(page, "a.js", "// theirs");
  assert.match(questions[1], /could not store your code in History/);
  await page.getByRole("alert").getByText("not keeping your code").waitFor();
  assert.deepEqual([await entered(teacher), await history(page)], [["Ann"], ["// mine"]]);

  const learner = await openLearner(t, { init });
  await learner.button("Train").click();
  await learner.getByRole("alert").getByText("not keeping your runs").waitFor();

  const blocked = await openWorkshop(t, {
    init: () => Object.assign(Storage.prototype, { setItem: () => new URL("") }),
  });
  await editorOf(blocked).fill("// more");
  await blocked.getByRole("alert").getByText("not keeping your code").waitFor();
});

test("a sandbox that cannot be downloaded scores nobody, and one that has been needs no network", async (t) => {
  const before = (page) => page.route("**/quickjs-*.wasm", (route) => route.fulfill({ status: 503 }));
  const page = await openClass(t, { before, noisy: /503/ });
  await page.getByLabel("Format").selectOption("round robin");
  await addFiles(page, file("Ann.js", bot(200)), file("Bo.js", bot(300)));
  await page.button("Remove Bo").waitFor();
  await page.button("Start tournament").click();
  await page
    .locator("#rules")
    .getByText(/sandbox could not be loaded.*503/)
    .waitFor();
  assert.deepEqual(
    [await page.locator("#results").isHidden(), await page.locator("#entries .fault").count()],
    [true, 0],
  );

  await page.unroute("**/quickjs-*.wasm");
  await page.button("Start tournament").click();
  await says(page, "All 4 matches have been played.");
  const requests = [];
  await page.context().route(/^http/, (route) => [requests.push(route.request().url()), route.abort()]);
  await page.button("Make mark sheet").click();
  await says(page, "Every entry has been marked.");
  assert.deepEqual(requests, []);
});

test("seven runs outlive a reload, and a saved network scores as it did", async (t) => {
  const page = await openLearner(t);
  page.on("dialog", (dialog) => dialog.accept());
  const runs = () => page.locator("#runs .run").allTextContents();
  const score = async () => /it returns.*/.exec(await page.locator("#reading").textContent())[0];
  await page.getByLabel("Full speed").check();
  await page.button("Train").click();
  await page.getByText(/After 11.8 million ticks/).waitFor();
  const trained = await score();
  const network = (await downloaded(page, "Save network")).buffer;
  for (let number = 2; number <= 7; number++) {
    await pick(page, "Open network", file("mine", network));
    await page.button(`${number}. mine`).waitFor();
  }
  assert.equal(await score(), trained);

  await page.button("Remove run 3").click();
  await page.button("3. mine").waitFor({ state: "detached" });
  assert.equal(await page.evaluate(storedCount, "runs"), 6);
  await page.reload();
  await page.getByText(/^From its file/).waitFor();
  await page.button("1. standard").click();
  assert.deepEqual(
    [await runs(), await score()],
    [["1. standard", ...[2, 4, 5, 6, 7].map((n) => `${n}. mine`)], trained],
  );
});

test("collections of version 1 open whole", async (t) => {
  const page = await openWorkshop(t);
  await page.button("History").click();
  const collections = JSON.parse(fixture("collections-v1.json"));
  collections.runs[0].moments[0].network = new Uint8Array(fixture("v1.pongnet"));
  await page.evaluate(storeCollections, collections);
  await page.reload();
  assert.deepEqual(await history(page), ["// an old idea"]);
  await page.goto(page.url().replace("workshop", "class"));
  await page.getByRole("button", { name: /^Ann v linear: / }).waitFor();
  await page.getByLabel("Linear", { exact: true }).and(page.locator(":checked")).waitFor();
  assert.deepEqual(await entered(page), ["Ann"]);
  await page.goto(page.url().replace("class", "learn"));
  await page.getByText("it returns 90 % of balls and wins 80 % of points").waitFor();
});

test("entries of version 2 open whole", async (t) => {
  const page = await openClass(t);
  await page.evaluate(storeCollections, JSON.parse(fixture("entries-v2.json")));
  await page.reload();
  await page.getByText("4102 · aim.js · essay.docx").waitFor();
  assert.deepEqual(await entered(page), ["Ann"]);
});

test("a saved file's address outlives the click, for a browser that asks before it downloads", async (t) => {
  const page = await openWorkshop(t);
  await page.button("Save file").click();
  await page.getByLabel("Your name").fill("Ann");
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Save").click()]);
  assert.match(await page.evaluate(async (url) => (await fetch(url)).text(), download.url()), /export default/);
});

test("a link with Windows line ends leaves the student's draft alone", async (t) => {
  const page = await openWorkshop(t);
  await editorOf(page).fill("// mine");
  await page.goto(page.url() + (await toFragment({ source: "// one\r\n// two\r\n", exercise: "follow" })));
  await page.button("Back to my code").click();
  assert.equal(await editorOf(page).textContent(), "// mine");
});

test("code that a tab failed to save gives way to another tab's newer code, and goes to History", async (t) => {
  const page = await openWorkshop(t);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => new URL("");
  });
  await editorOf(page).fill("// older");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await editorOf(other).fill("// newer");
  await editorOf(page).getByText("// newer").waitFor();
  await page.evaluate(() => Object.assign(Storage.prototype, { setItem }) && 0);
  await page.button("1. Follow").click();
  assert.equal(await other.evaluate(() => JSON.parse(localStorage["pong-wasm-workshop"]).code.follow), "// newer");
  assert.deepEqual(await history(page), ["// older"]);
});

test("a pass puts Save file in front, and half-typed code is never handed in unwarned", async (t) => {
  const page = await openWorkshop(t);
  await openFile(page, "a.js", answerTo("follow"), answerTo("follow").split("\n")[1].trim());
  await page.button("Run").click();
  await says(page, "Goal reached!");
  await page.locator("#keep").getByText("Safari does after seven days").waitFor();
  await page.locator("#keep").getByRole("button", { name: "Save file" }).waitFor();
  await page.button("2. Lead").click();
  await editorOf(page).fill("export default function (state) { const time =");
  await page.button("Save file").click();
  await page.getByRole("dialog", { name: "This bot does not run" }).waitFor();
  await page.button("Save the one that passed Follow").click();
  await page.getByLabel("Your name").fill("Ann");
  const best = await downloaded(page, "Save");
  assert.deepEqual([best.name, `${best.buffer}`], ["Ann-follow.js", `// Name: Ann\n${answerTo("follow")}`]);
  await page.button("Free play").click();
  assert.deepEqual((await downloaded(page, "Save file")).buffer, best.buffer);
});

test("a page promises to keep work only if the browser has", async (t) => {
  const init = () => {
    navigator.storage.persisted = async () => true;
  };
  await (await openClass(t, { init })).getByText("until you remove them").waitFor();
  await (await openClass(t)).getByText("may delete the entries and results").waitFor();
});
