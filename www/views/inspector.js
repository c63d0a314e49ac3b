// Stops time: steps and scrubs a match, beside each opponent's thinking in words.

/** @import { Needs } from "./needs.js" */

import { SIDES } from "../core/checks.js";
import { box, button, html, svg, write } from "../ui/dom.js";
import { capital } from "../util/text.js";
import { createPlot, TICKS_PER_SECOND } from "./plot.js";
import { showSpeed, speedList } from "./speed-list.js";
import { errorText } from "./wording.js";

/** While a match plays, text that changed in every frame could not be read. */
const FRAMES_PER_UPDATE = 20;

/**
 * It is in the document, after `stage`, only while it is open.
 * @param {Needs<"signal" | "t" | "session" | "settings" | "notify" | "focus" | "keepFocusFrom" | "orientation" | "navigation"> & { stage: Element }} needs
 */
export function createInspector({
  signal,
  t,
  session,
  settings,
  notify,
  focus,
  keepFocusFrom,
  orientation,
  navigation,
  stage,
}) {
  const showMenu = () => session.match && navigation.interrupt(session.status === "over" ? "over" : "paused");
  /** @param {number} tick */
  function scrub(tick) {
    try {
      session.scrub(tick);
    } catch (error) {
      notify(errorText(t, error));
    }
  }
  const clock = html("span", { class: "clock" });
  const marks = svg("path", {});
  const plot = createPlot(t);
  const miss = html("p", { class: "miss", role: "status" });
  const thoughts = { left: [html("b", {}), html("p", {})], right: [html("b", {}), html("p", {})] };
  const timeline = html("input", {
    type: "range",
    min: 0,
    "aria-label": t("inspector.timeline"),
    input: ({ target }) => scrub(target.valueAsNumber),
  });
  const play = button("", () => session.toggle(), { class: "primary" });
  const speed = speedList(t, (speed) => {
    settings.set("inspectorSpeed", speed);
    // Otherwise the arrows would go on changing the speed, when they should be steering.
    if (session.isSteered) focus();
  });
  /** @type {(sign: string, step: () => void) => HTMLElement} */
  const stepper = (sign, step) => button(t("inspector.step", { sign }), step);
  const close = button("×", () => settings.toggle("inspector"), { "aria-label": t("inspector.close") });
  const readout = [miss, plot.element, box("thoughts", ...thoughts.left, ...thoughts.right)];
  const element = html(
    "div",
    { class: "inspector", part: "inspector", lang: "en", role: "group", "aria-label": t("overlay.inspector") },
    box("heading", html("b", {}, t("overlay.inspector")), clock, close),
    box(
      "timeline",
      svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" }, marks),
      timeline,
    ),
    box(
      "row",
      stepper("−", () => scrub((session.match?.tick ?? 0) - 1)),
      play,
      stepper("+", () => session.stepOnce()),
      speed,
      button(t("menu"), showMenu),
    ),
    html("div", { class: "readout", tabindex: 0, role: "group", "aria-label": t("inspector.thinking") }, ...readout),
  );

  function update() {
    // It would show where the ball lands, and cannot stop the other device's time.
    if (!session.canSeek && settings.isOn("inspector")) settings.toggle("inspector");
    if (!settings.isOn("inspector") || session.status === "loading") {
      keepFocusFrom(element);
      return element.remove();
    }
    if (!element.parentNode) stage.after(element);
    const { match } = session;
    const found = match?.inspect(Boolean(orientation.bottom));
    const tick = match?.tick ?? 0;
    const length = match?.length ?? 0;
    write(play, t(session.isRunning ? "pause" : "play"));
    clock.textContent = t("inspector.clock", { seconds: (tick / TICKS_PER_SECOND).toFixed(2), tick });
    Object.assign(timeline, { max: length, value: tick });
    marks.setAttribute(
      "d",
      match
        ?.pointTicks()
        .map((point) => `M${point / length} 0v1`)
        .join("") ?? "",
    );
    write(miss, found ? (found.miss?.sentence ?? "") : t("inspector.empty"));
    for (const side of SIDES) {
      const lines = found?.thoughts[side];
      const [name, text] = thoughts[side];
      write(name, lines ? `${t(`side.${side}`)}: ${match?.describe().players[side]?.name}` : "");
      write(text, lines?.map((line) => capital(line).replace("\n", ", ")).join("\n") ?? "");
    }
    plot.draw(found?.plot ?? null, tick);
  }
  speed.setAttribute("aria-label", t("speed"));
  showSpeed(t, speed, settings.speed);
  let frames = 0;
  session.on("frame", () => ++frames % FRAMES_PER_UPDATE === 0 && update(), signal);
  session.on("change", update, signal);
  orientation.on("change", update, signal);
  settings.on(
    "change",
    () => {
      if (!settings.isOn("inspector")) settings.set("inspectorSpeed", null);
      showSpeed(t, speed, settings.speed);
      update();
    },
    signal,
  );

  // An inspector that the player opens goes with its match. One that an attribute asks for stays.
  let hadMatch = Boolean(session.match);
  session.on(
    "match",
    () => {
      const isLeaving = hadMatch;
      hadMatch = Boolean(session.match);
      if (!isLeaving) return;
      settings.set("inspectorSpeed", null);
      if (settings.isInspectorChosen) settings.closeInspector();
    },
    signal,
  );
}
