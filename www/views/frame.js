// The element's outermost box: it holds the focus, and tells the stylesheet what state the game is in.

/** @import { Needs } from "./needs.js" */

import { box, html } from "./dom.js";

/** @param {Needs<"t" | "session" | "settings"> & { root: ShadowRoot }} needs */
export function createFrame({ t, session, settings, root }) {
  const element = html("div", {
    class: "frame",
    tabindex: 0,
    role: "application",
    "aria-label": t("name"),
    lang: "en",
  });
  // Large buttons for fingers: from the start on a phone, and from the first tap on a laptop.
  element.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
  element.addEventListener("click", (event) => event.pointerType === "touch" && element.classList.add("touched"));
  const update = () => {
    element.dataset.mode = session.setup?.mode ?? settings.values.mode;
    element.classList.toggle("steering", session.isSteered);
    element.classList.toggle("replaying", session.isReplay || Boolean(session.match && session.driver?.ticksToReview));
  };
  session.on("change", update);
  settings.on("change", update);

  const focus = () => element.focus({ preventScroll: true });
  const keepFocusFrom = (/** @type {Element} */ part) => void (part.contains(root.activeElement) && focus());
  return { element, stage: box("stage"), focus, keepFocusFrom };
}
