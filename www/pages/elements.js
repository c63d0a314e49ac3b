// Helpers for the pages that are written in HTML.

import { createFilePicker } from "../util/transfer.js";

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, selector?: string) => HTMLElementTagNameMap[Tag]} */
export const find = (tag, selector = "") => /** @type {any} */ (document.querySelector(tag + selector));

/**
 * Makes a button ask for files.
 * @param {HTMLElement} button
 * @param {(files: File[]) => void} onPick
 * @param {{ multiple?: boolean }} [options]
 */
export function pickFilesWith(button, onPick, options) {
  const picker = createFilePicker(onPick, options);
  button.after(picker);
  button.addEventListener("click", () => picker.click());
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)} %`;

/** @param {number} time As `Date.now()` gives it. */
export const formatTime = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
