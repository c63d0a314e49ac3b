// Under reduced motion, a match that would play to itself is a still picture of a rally.

/** @import { Match } from "../core/match.js" */
/** @import { Needs } from "../views/needs.js" */

import { exhibition } from "../core/exhibition.js";

/** `onChange` is told when the visitor's preference changes. @param {Needs<"session" | "settings" | "signal" | "win"> & { onChange: () => void }} needs */
export function createStill({ session, settings, signal, win, onChange }) {
  const reducedMotion = win.matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Match | undefined} */
  let match;
  const discard = () => {
    match?.free();
    match = undefined;
  };
  settings.on("change", discard);
  signal.addEventListener("abort", discard);
  reducedMotion.addEventListener("change", onChange, { signal });
  return {
    get isWanted() {
      return reducedMotion.matches && settings.values.autoplay && !session.wouldPlayPeople;
    },
    get match() {
      const { seed, debug } = settings.values;
      if (this.isWanted) match ??= exhibition({ ...settings.matchOptions, points: 99, seed: seed ?? 4, debug });
      return match;
    },
  };
}
