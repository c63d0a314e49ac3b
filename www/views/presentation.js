// How much of the game's own interface there is around the court.

/** @import { Needs } from "./needs.js" */

import { addStyles } from "./styles.js";

/** @param {Needs<"session" | "settings" | "signal" | "win"> & { host: HTMLElement, root: ShadowRoot, frame: HTMLElement }} needs */
export function followPresentation({ session, settings, signal, win, host, root, frame }) {
  // Only a rule for the host lets the pointer through to what lies behind it.
  const passive = addStyles(root, ":host{pointer-events:none}", signal);

  function update() {
    const { controls } = settings.values;
    frame.dataset.controls = controls;
    frame.classList.toggle("bare", controls !== "full");
    frame.classList.toggle("covering", win.getComputedStyle(host).objectFit === "cover");
    // With no controls and nobody playing, it is a picture.
    frame.inert = controls === "none" && !session.wouldPlayPeople;
    frame.ariaHidden = frame.inert ? "true" : null;
    passive.disabled = !frame.inert;
  }
  session.on("change", update, signal);
  settings.on("change", update, signal);
  // There is no Play button then, so the court is one.
  frame.addEventListener("click", () => settings.values.controls === "none" && session.play());
}
