// What shows during play: the countdown over the court, and the connection's quality beside it.

/** @import { Page } from "../element/pong-game.js" */
/** @import { Online } from "./index.js" */

import { box, html, write } from "../views/dom.js";
import css from "./online.css";

/** The longest round trips, in milliseconds, that earn one, two and three bars. */
const BARS = [Number.POSITIVE_INFINITY, 180, 80];
/** A figure that changed in every frame would draw the eye. */
const FRAMES_PER_READING = 30;

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** @type {(page: Page, online: Pick<Online, "t" | "pairing">) => void} */
export function addIndicators({ session, slots: { root, status, court } }, online) {
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  const [number, side] = [html("b", {}), html("span", {})];
  const countdown = html("div", { class: "countdown", role: "timer", "aria-live": "assertive" }, number, side);
  const [bars, delay] = [BARS.map(() => html("i", {})), html("span", {})];
  const quality = html("span", { class: "quality", role: "img" }, box("bars", ...bars), delay);
  court.append(countdown);
  status.append(quality);

  let frames = 0;
  function update() {
    const { pairing } = online;
    const { countdown: toGo = 0, roundTrip } = pairing?.series?.progress ?? {};
    if (countdown.hidden !== (toGo === 0)) countdown.hidden = toGo === 0;
    if (toGo > 0 && number.textContent !== `${toGo}`) {
      write(number, `${toGo}`);
      write(side, online.t("online.side", { side: online.t(`side.${pairing?.seat.side}`) }));
    }
    if (frames++ % FRAMES_PER_READING > 0) return;
    quality.hidden = roundTrip === undefined;
    if (roundTrip === undefined) return;
    for (const [index, bar] of bars.entries()) bar.classList.toggle("on", roundTrip <= BARS[index]);
    write(delay, `${roundTrip} ms`);
    quality.title = quality.ariaLabel = online.t("online.quality", { roundTrip });
  }
  session.on("frame", update);
  session.on("change", () => {
    frames = 0;
    update();
  });
  update();
}
