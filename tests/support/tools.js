// The workshop, the class's page and the learning page, as their users work them.

import { readFileSync } from "node:fs";
import { openSite } from "./browser.js";

export const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
export const editorOf = (page) => page.getByRole("textbox", { name: "Your bot's code" });
export const says = (page, text) => page.getByRole("status").getByText(text).waitFor();
export const entered = (page) => page.locator("#entries b").allTextContents();
export const ranking = (page) => page.getByRole("table", { name: "Ranking" }).locator("tr").allInnerTexts();

// The editor lays itself out in real frames.
export const openWorkshop = (t, options) => openSite(t, "workshop.html", { clock: "steady", ...options });
export const openClass = (t, options) => openSite(t, "class.html", { ready: false, ...options });

export async function openLearner(t, { author = "Ann", ...options } = {}) {
  const page = await openSite(t, "learn.html", options);
  const record = JSON.stringify({ version: 1, view: { name: author } });
  await page.evaluate((record) => localStorage.setItem("pong-wasm-workshop", record), record);
  await page.getByRole("button", { name: /^Train( again)?$/ }).click({ trial: true });
  return page;
}

/** Gives files to the button with this name. */
export const pick = (page, name, ...files) => page.button(name).locator("+ input").setInputFiles(files);

/** Presses a button, and returns the file that it saves. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.button(button).click()]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** Drops files, each a name and a text, on whatever a selector finds. */
export const dropFiles = (page, selector, files) =>
  page.locator(selector).evaluate((target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, content] of files) {
      dataTransfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], name));
    }
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);

/** The selectors whose elements are not wholly in the window. */
export const outOfView = (page, selectors) =>
  page.evaluate(
    (selectors) =>
      selectors.filter((selector) => {
        const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
        return height === 0 || top < 0 || bottom > innerHeight;
      }),
    selectors,
  );
