// What shows during play: the countdown over the court, and the connection's quality beside it.

/** @import { Indicator } from "../views/plugin.js" */
/** @import { Online } from "./online.js" */

import { box, html, write } from "../ui/dom.js";

/** The longest round trips, in milliseconds, that earn one, two and three bars. */
const BARS = [Number.POSITIVE_INFINITY, 180, 80];
/** A figure that changed in every frame would draw the eye. */
const FRAMES_PER_READING = 30;

/** @type {(needs: Parameters<Indicator>[0], online: Online) => HTMLElement} */
export function countdown({ t, session, signal }, online) {
  const number = html("b", {});
  const side = html("span", {});
  const element = html("div", { class: "countdown", role: "timer", "aria-live": "assertive" }, number, side);
  function update() {
    const toGo = online.current?.series?.progress?.countdown ?? 0;
    element.toggleAttribute("hidden", toGo === 0);
    if (toGo === 0) return;
    write(number, `${toGo}`);
    write(side, t("online.side", { side: t(`side.${online.current?.seat.side}`) }));
  }
  session.on("frame", update, signal);
  session.on("change", update, signal);
  return element;
}

/** @type {(needs: Parameters<Indicator>[0], online: Online) => HTMLElement} */
export function connectionQuality({ t, session, signal }, online) {
  const bars = BARS.map(() => html("i", {}));
  const delay = html("span", {});
  const element = html("span", { class: "quality", role: "img" }, box("bars", ...bars), delay);
  function update() {
    const roundTrip = online.current?.series?.progress?.roundTrip;
    element.hidden = roundTrip === undefined;
    if (roundTrip === undefined) return;
    for (const [index, bar] of bars.entries()) bar.classList.toggle("on", roundTrip <= BARS[index]);
    write(delay, `${roundTrip} ms`);
    element.title = t("online.quality", { roundTrip });
    element.ariaLabel = element.title;
  }
  let frames = 0;
  function countFrame() {
    frames++;
    if (frames % FRAMES_PER_READING === 0) update();
  }
  session.on("frame", countFrame, signal);
  session.on("change", update, signal);
  return element;
}
