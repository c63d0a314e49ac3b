// Helpers for the pages that are written in HTML.

import { TWO_SIDED_MODES } from "../core/catalogue.js";
import { capital } from "../shared/util/text.js";

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, selector?: string) => HTMLElementTagNameMap[Tag]} */
export const find = (tag, selector = "") => /** @type {any} */ (document.querySelector(tag + selector));

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)} %`;

/** @param {number} time As `Date.now()` gives it. */
export const formatTime = (time) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });

/** Without the characters that some system forbids in a file's name. @param {string} name */
export const fileNameFor = (name) => name.replace(/[\\/:*?"<>|\p{Cc}]/gu, "_");

/** The modes in which two play each other, each with its English name. */
export const MODE_CHOICES = TWO_SIDED_MODES.map((mode) => [mode, capital(mode)]);
