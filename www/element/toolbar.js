/** @import { Cabinet } from "./cabinet.js" */

import { button, drawing, html } from "./dom.js";

const SPEAKER = "M3 8v4h3l4 4V4L6 8z";
const ICONS = {
  pause: "M7 4v12M13 4v12",
  play: "M6 4v12l10-6z",
  sound: `${SPEAKER}M13 7q2 3 0 6M15.5 5q3.5 5 0 10`,
  muted: `${SPEAKER}M13 8l4 4m0-4l-4 4`,
  predictions: "M1 10q9-11 18 0-9 11-18 0zM9 9h2v2H9z",
  fullscreen: "M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5",
};

/** The buttons that every game has, wherever it is embedded. */
export class Toolbar {
  #cabinet;
  #pause;
  #mute;
  #predictions;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    /** @type {(label: string, icon: string, action: () => void) => HTMLButtonElement} */
    const tool = (label, icon, action) => {
      /** @param {MouseEvent} event */
      const click = (event) => {
        // After a click or a tap, Space should pause rather than press this again.
        if (event.detail > 0) cabinet.focus();
        action();
      };
      return button(drawing("icon", "20 20", icon), click, { "aria-label": label, title: label });
    };
    this.#pause = tool("Pause", ICONS.pause, () => cabinet.whenOpen(() => cabinet.session.toggle()));
    this.#mute = tool("Mute", ICONS.sound, () => cabinet.toggleMute());
    this.#predictions = tool("Predictions", ICONS.predictions, () => cabinet.toggleOverlay("predictions"));
    const fullscreen = tool("Fullscreen", ICONS.fullscreen, () => {
      const change = cabinet.host.matches(":fullscreen") ? document.exitFullscreen() : cabinet.host.requestFullscreen();
      change.catch(() => cabinet.notify("The browser refused to go fullscreen."));
    });
    const tools = [this.#pause, this.#mute, this.#predictions, document.fullscreenEnabled && fullscreen];
    this.element = html(
      "div",
      { class: "toolbar", part: "toolbar", role: "group", "aria-label": "Game controls" },
      ...tools,
    );
  }

  update() {
    const { session, settings } = this.#cabinet;
    const label = session.paused ? "Resume" : "Pause";
    this.#pause.setAttribute("aria-label", label);
    this.#pause.title = label;
    const isIdle = session.isStopped || session.isFinished;
    if (isIdle) this.#cabinet.keepFocusFrom(this.#pause);
    this.#pause.hidden = isIdle;
    this.#pause.querySelector("path")?.setAttribute("d", session.paused ? ICONS.play : ICONS.pause);
    this.#mute.querySelector("path")?.setAttribute("d", settings.values.muted ? ICONS.muted : ICONS.sound);
    this.#mute.setAttribute("aria-pressed", String(settings.values.muted));
    this.#predictions.setAttribute("aria-pressed", String(settings.shows("predictions")));
  }
}
