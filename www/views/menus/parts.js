// What screens are given, and the pieces that they are made of.

/** @import { Child } from "../../ui/dom.js" */
/** @import { Needs } from "../needs.js" */
/** @import { Sharing } from "../sharing.js" */

import { box, button, html } from "../../ui/dom.js";

/**
 * @typedef {import("../../session/navigation.js").Detail} Detail
 *
 * @typedef {object} Navigation
 * @property {(screen: string | null, detail?: Detail) => void} show
 * @property {() => void} back
 * @property {(update: () => void) => void} live Runs now, and whenever a setting changes under the screen.
 * @property {Detail} detail
 * @property {AbortSignal} signal Aborts when the screen is taken down.
 *
 * @typedef {Needs<"t" | "session" | "settings" | "tracker" | "best" | "navigation" | "plugins" | "whenLoaded" | "notify"> & { sharing: Sharing, offer: () => (() => void) | false, hasLinks: boolean }} ScreenNeeds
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
