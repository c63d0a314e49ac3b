// What screens are given, and the pieces that they are made of.

/** @import { Child } from "../dom.js" */
/** @import { Needs } from "../needs.js" */
/** @import { Sharing } from "../sharing.js" */

import { box, button, html } from "../dom.js";

/**
 * @typedef {{ text?: string, reason?: string, proceed?: () => void }} Detail What a screen was asked to show or do.
 *
 * @typedef {object} Navigation
 * @property {(screen: string | null, detail?: Detail) => void} show
 * @property {() => void} back
 * @property {(update: () => void) => void} live Runs now, and whenever a setting changes under the screen.
 * @property {Detail} detail
 *
 * @typedef {Needs<"t" | "session" | "settings" | "best" | "notify"> & { sharing: Sharing, extension: Extension, offer: () => (() => void) | false, hasLinks: boolean, retry: () => void }} ScreenNeeds
 *
 * @typedef {object} Extension What the game's own page adds to the menus.
 * @property {Record<string, Screen>} [pages]
 * @property {(screen: string) => Screen | undefined} [instead] Gives a screen that stands in for the game's own.
 * @property {(screen: string | null) => void} [onShow]
 * @property {Screen} [start] Gives the buttons under Play.
 * @property {Screen} [paused] Goes over Resume.
 * @property {Screen} [over] Gives a line about the outcome, and the button that leads on.
 *
 * @typedef {(context: ScreenNeeds & Navigation) => Child[]} Screen Gives the children of its card.
 */

/** @param {string} text */
export const title = (text) => html("p", { class: "title" }, text);
/** @param {string} text */
export const about = (text) => html("p", { class: "about" }, text);
/** @type {(label: string, click: () => void) => HTMLButtonElement} */
export const primary = (label, click) => button(label, click, { class: "primary" });
/** @type {(label: string, click: () => void) => HTMLButtonElement} */
export const link = (label, click) => button(label, click, { class: "link" });
/** @type {(name: string, ...buttons: Child[]) => HTMLElement} */
export const heading = (name, ...buttons) => box("heading", title(name), ...buttons);
