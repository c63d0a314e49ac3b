// What a game is on paper: a still of its court, and none of its controls.

/** @import { Court } from "./court.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../../core/catalogue.js";
import { createCanvas } from "./elements.js";

const SVG = "http://www.w3.org/2000/svg";
const { courtWidth, courtHeight } = catalogue;
/** Pixels for each court unit. Paper is sharper than a screen. */
const SCALE = 2;

/** Printing cannot wait for the core to load, so a game that has never been seen prints this. */
function drawEmptyCourt() {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `0 0 ${courtWidth} ${courtHeight}`);
  const floor = { color: "background", x: 0, y: 0, width: courtWidth, height: courtHeight };
  for (const { color, ...place } of [floor, ...catalogue.emptyCourt]) {
    const block = picture.appendChild(document.createElementNS(SVG, "rect"));
    for (const [name, value] of Object.entries(place)) block.setAttribute(name, `${value}`);
    block.style.fill = `var(--${color})`;
  }
  return picture;
}

/** @param {Court} court */
function drawPresentCourt(court) {
  const picture = createCanvas(SCALE * courtWidth, SCALE * courtHeight);
  court.paintStill(/** @type {CanvasRenderingContext2D} */ (picture.getContext("2d")));
  return picture;
}

/** Puts the still in the game for as long as its page is being printed. @param {Needs<"win" | "root" | "signal" | "session"> & { court: Court }} needs */
export function printAsStill({ win, root, signal, session, court }) {
  const remove = () => root.querySelector(".still")?.remove();
  function add() {
    remove();
    const picture = session.status === "loading" ? drawEmptyCourt() : drawPresentCourt(court);
    picture.classList.add("still");
    root.querySelector(".frame")?.append(picture);
  }
  win.addEventListener("beforeprint", add, { signal });
  win.addEventListener("afterprint", remove, { signal });
}
