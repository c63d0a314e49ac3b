/** @import { Needs } from "./needs.js" */

import { html } from "../ui/dom.js";

/**
 * A short message over the game. It goes at a click, or at the next point.
 * @param {Needs<"signal" | "session" | "navigation">} needs
 */
export function createNotice({ signal, session, navigation }) {
  const element = html("div", { class: "notice", role: "alert" });
  const notify = (/** @type {string} */ text) => element.replaceChildren(...(text ? [text] : []));
  element.addEventListener("click", () => notify(""));
  session.on("warning", notify, signal);
  navigation.on("notice", notify, signal);
  session.on("frame", (events) => events.some(({ type }) => type === "point") && notify(""), signal);
  return element;
}
