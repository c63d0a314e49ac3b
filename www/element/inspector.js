// Stops time: steps and scrubs a match, beside each opponent's thinking in words.

/** @import { GameEvent, Side } from "../../types/core.js" */
/** @import { Cabinet } from "./cabinet.js" */

import { SIDES } from "../core/checks.js";
import { box, button, capital, field, html, messageOf, svg } from "./dom.js";
import { speedList } from "./menus/speed-list.js";

/**
 * @typedef {{ side: Side, start: number, end: number, landing: number, guesses: { tick: number, y: number }[] }} Plot
 * @typedef {object} Inspection
 * @property {number} length
 * @property {GameEvent[]} points
 * @property {Plot | null} plot
 * @property {string} miss
 * @property {Record<Side, string[] | null>} thoughts
 */

const TICKS_PER_SECOND = 120;
/** While a match plays, text that changed in every frame could not be read. */
const FRAMES_PER_UPDATE = 20;
const PLOT = { width: 240, height: 80, smallestRange: 40 };

/**
 * Text that is set again is laid out again, even if it is the same; and a status is read out again.
 * @param {Element} element
 * @param {string} text
 */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Inspector {
  #cabinet;
  #frames = 0;
  #clock = html("span", { class: "clock" });
  #marks = svg("path", {});
  #truth = svg("path", { class: "truth" });
  #guess = svg("path", { class: "guess" });
  #plot = svg(
    "svg",
    {
      class: "plot",
      role: "img",
      "aria-label": "Its guess over this approach",
      preserveAspectRatio: "none",
      viewBox: `0 0 ${PLOT.width} ${PLOT.height}`,
    },
    this.#truth,
    this.#guess,
  );
  #plotCaption = html("p", { class: "about" });
  #thoughts = { left: [html("b", {}), html("p", {})], right: [html("b", {}), html("p", {})] };
  #miss = html("p", { class: "miss", role: "status" });
  #timeline;
  #play;
  #speed;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    const { session, settings } = cabinet;
    const scrub = (/** @type {{ target: HTMLInputElement }} */ { target }) => this.#seek(target.valueAsNumber);
    this.#timeline = html("input", { type: "range", min: 0, "aria-label": "Timeline", input: scrub });
    this.#play = button("Play", () => session.toggle(), { class: "primary" });
    /** @param {string} speed */
    const setSpeed = (speed) => {
      cabinet.choose("speed", speed, false);
      // Or the arrows would go on changing the speed, when they should be steering.
      if (session.isSteered) cabinet.focus();
    };
    this.#speed = speedList(settings.values.speed, setSpeed);
    const back = () => this.#seek((session.match?.raw.tick() ?? 0) - 1);
    const forward = () => session.isStopped || session.stepOnce();
    const showMenu = () => {
      session.pause();
      if (!cabinet.menu.screen) cabinet.menu.show(session.isFinished ? "over" : "paused");
    };
    const marks = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, this.#marks);
    this.element = html(
      "div",
      { class: "inspector", part: "inspector", role: "group", "aria-label": "Inspector" },
      box(
        "heading",
        html("b", {}, "Inspector"),
        this.#clock,
        button("×", () => cabinet.toggleOverlay("inspector"), { "aria-label": "Close the inspector" }),
      ),
      box("timeline", marks, this.#timeline),
      box(
        "row",
        button("−1", back, { "aria-label": "−1 tick" }),
        this.#play,
        button("+1", forward, { "aria-label": "+1 tick" }),
        button("Menu", showMenu),
      ),
      field("Speed", this.#speed),
      html(
        "div",
        { class: "readout", tabindex: 0, role: "group", "aria-label": "Thinking" },
        this.#miss,
        this.#plot,
        this.#plotCaption,
        box("thoughts", ...this.#thoughts.left, ...this.#thoughts.right),
      ),
    );
  }

  /** @param {number} tick */
  #seek(tick) {
    const { session } = this.#cabinet;
    if (session.isStopped) return;
    session.pause();
    try {
      session.seek(Math.max(0, tick));
    } catch (error) {
      this.#cabinet.notify(messageOf(error));
    }
  }

  update(isFrameOfPlay = false) {
    if (isFrameOfPlay && ++this.#frames % FRAMES_PER_UPDATE > 0) return;
    const { session, settings } = this.#cabinet;
    const match = session.isStopped ? null : session.match;
    /** @type {Inspection | undefined} */
    const found = match?.raw.inspect();
    const [tick, length] = [match?.raw.tick() ?? 0, found?.length ?? 0];
    write(this.#play, session.paused ? "Play" : "Pause");
    if (!isFrameOfPlay) this.#speed.value = String(settings.values.speed);
    this.#clock.textContent = `${(tick / TICKS_PER_SECOND).toFixed(2)} s · tick ${tick}`;
    Object.assign(this.#timeline, { max: length, value: tick });
    this.#marks.setAttribute("d", found?.points.map((point) => `M${point.tick / length} 0v1`).join("") ?? "");
    write(this.#miss, found ? found.miss : "Start a match, then stop time here.");

    for (const side of SIDES) {
      const [lines, [name, text]] = [found?.thoughts[side], this.#thoughts[side]];
      write(name, lines ? `${capital(side)}: ${session.setup?.players[side]}` : "");
      write(text, lines?.map((line) => capital(line).replace("\n", " ")).join("\n") ?? "");
    }
    this.#drawPlot(found?.plot);
  }

  /**
   * Time runs across; the true landing is the level line, and the guess steps toward it.
   * @param {Plot | null | undefined} plot
   */
  #drawPlot(plot) {
    const middle = PLOT.height / 2;
    let steps = "";
    let caption = "No ball is on its way.";
    if (plot) {
      const errors = plot.guesses.map(({ y }) => y - plot.landing);
      const range = Math.max(PLOT.smallestRange, ...errors.map(Math.abs)) * 1.1;
      const across = (/** @type {number} */ tick) => (PLOT.width * (tick - plot.start)) / (plot.end - plot.start || 1);
      steps = plot.guesses
        .map(
          ({ tick }, index) =>
            `${index ? "H" : "M"}${across(tick)}${index ? "V" : " "}${middle + (middle * errors[index]) / range}h2`,
        )
        .join("");
      const off =
        errors.length > 0
          ? ` The ${plot.side} guess (yellow) is ${Math.round(Math.abs(errors[errors.length - 1]))} off.`
          : "";
      caption = `The ball lands at y ${Math.round(plot.landing)} (green).${off}`;
    }
    this.#truth.setAttribute("d", plot ? `M0 ${middle}H${PLOT.width}` : "");
    this.#guess.setAttribute("d", steps);
    write(this.#plotCaption, caption);
  }
}
