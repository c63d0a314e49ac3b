// The element's outermost boxes: they give it its size, hold the focus, and tell the stylesheet
// what state the game is in.

/** @import { Needs } from "./needs.js" */

import { box, html, svg } from "../ui/dom.js";

/** @param {Needs<"signal" | "t" | "session" | "settings" | "win"> & { language: string, root: ShadowRoot }} needs */
export function createFrame({ signal, t, session, settings, language, win, root }) {
  const frame = html("div", {
    class: "frame",
    tabindex: 0,
    role: "application",
    "aria-label": t("name"),
    lang: language,
  });
  // Only a replaced element has a natural size and can still shrink below it, as a video does.
  const sizer = svg("svg", { class: "sizer", width: 640, height: 480, viewBox: "0 0 640 480", "aria-hidden": "true" });

  // Large buttons for fingers: from the start on a phone, and from the first tap on a laptop.
  frame.classList.toggle("touched", win.matchMedia("(pointer: coarse)").matches);
  frame.addEventListener("click", (event) => event.pointerType === "touch" && frame.classList.add("touched"));
  // The focus is shown only to someone who got there by keyboard.
  frame.addEventListener("pointerdown", () => frame.classList.add("pointing"));
  frame.addEventListener("keydown", () => frame.classList.remove("pointing"), { capture: true });
  frame.addEventListener("keyup", () => frame.classList.remove("pointing"));
  frame.classList.add("pointing");
  pressWithAnyFinger(frame);

  const focus = () => frame.focus({ preventScroll: true });
  const keepFocusFrom = (/** @type {Element} */ part) => void (part.contains(root.activeElement) && focus());
  let wasInPlay = false;
  const update = () => {
    frame.dataset.mode = session.setup?.mode ?? settings.values.mode;
    frame.dataset.people = `${session.people.length}`;
    frame.classList.toggle("steering", session.isSteered);
    // As play begins, the keys go to the paddle, whichever control had them.
    const isInPlay = session.isRunning && session.people.length > 0;
    if (isInPlay && !wasInPlay) keepFocusFrom(frame);
    wasInPlay = isInPlay;
  };
  session.on("change", update, signal);
  settings.on("change", update, signal);
  return { element: box("outer", sizer, frame), frame, stage: box("stage"), focus, keepFocusFrom };
}

/**
 * A browser makes no click of a tap while another finger is down, so such a tap is pressed here.
 * @param {HTMLElement} frame
 */
function pressWithAnyFinger(frame) {
  /** The touches that have had company. @type {Set<number>} */
  const accompanied = new Set();
  /** @param {TouchEvent} event */
  const start = ({ touches, changedTouches }) => {
    for (const { identifier } of changedTouches) accompanied.delete(identifier);
    for (const { identifier } of touches.length > 1 ? touches : []) accompanied.add(identifier);
  };
  frame.addEventListener("touchstart", start, { passive: true });
  frame.addEventListener("touchend", (event) => {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const button = /** @type {Element} */ (event.target).closest(":not(.pad) > button, label");
      const under = /** @type {ShadowRoot} */ (frame.getRootNode()).elementFromPoint(clientX, clientY);
      if (!accompanied.has(identifier) || !button?.contains(under) || !event.cancelable) continue;
      event.preventDefault();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  });
}
