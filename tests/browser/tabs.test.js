// What is shown is what is stored, in every tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture } from "../support/fixtures.js";
import { answerTo } from "../support/sandbox.js";
import { file, openClass, openLearner, pick } from "../support/tools.js";

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return Object.assign(other, { button: (name) => other.getByRole("button", { name, exact: true }) });
}

test("two tabs keep one list of entries", async (t) => {
  const page = await openClass(t);
  const other = await secondTab(page);
  await pick(page, "Choose files", file("Ann.js", answerTo("aim")), file("Bo.js", answerTo("lead")));
  await other.button("Remove Ann").click();
  await page.button("Remove Ann").waitFor({ state: "detached" });
  page.once("dialog", (dialog) => dialog.accept("Beau"));
  await page.button("Rename Bo").click();
  await other.button("Remove Beau").waitFor();
});

test("two tabs keep one list of runs", async (t) => {
  const page = await openLearner(t);
  const other = await secondTab(page);
  await pick(page, "Open network", file("one.pongnet", fixture("v1.pongnet")));
  await other.button("1. one").click();
  await pick(other, "Open network", file("two.pongnet", fixture("v1.pongnet")));
  await page.button("2. two").click();
  other.once("dialog", (dialog) => dialog.accept());
  await other.button("Remove run 2").click();
  await page.button("1. one").and(page.locator("[aria-pressed=true]")).waitFor();
  assert.equal(await page.locator("#runs .run").count(), 1);
});
