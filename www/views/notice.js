/** @import { Needs } from "./needs.js" */

import { html } from "./dom.js";

/**
 * A short message over the game. It goes at a click, or at the next point.
 * @param {Needs<"session">} needs
 */
export function createNotice({ session }) {
  const element = html("div", { class: "notice", role: "alert" });
  const notify = (/** @type {string} */ text) => element.replaceChildren(...(text ? [text] : []));
  element.addEventListener("click", () => notify(""));
  session.on("warning", notify);
  session.on("frame", (events) => events.some(({ type }) => type === "point") && notify(""));
  return { element, notify };
}
