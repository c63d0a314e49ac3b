/** @import { Needs } from "./needs.js" */

import { button, drawing, html } from "../ui/dom.js";

const SPEAKER = "M3 8v4h3l4 4V4L6 8z";
const ICONS = {
  pause: "M7 4v12M13 4v12",
  play: "M6 4v12l10-6z",
  sound: `${SPEAKER}M13 7q2 3 0 6M15.5 5q3.5 5 0 10`,
  muted: `${SPEAKER}M13 8l4 4m0-4l-4 4`,
  predictions: "M1 10q9-11 18 0-9 11-18 0zM9 9h2v2H9z",
  fullscreen: "M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5",
};

/**
 * The buttons that every game has, wherever it is embedded.
 * @param {Needs<"signal" | "t" | "session" | "settings" | "notify" | "focus" | "keepFocusFrom"> & { host: HTMLElement }} needs
 */
export function createToolbar({ signal, t, session, settings, notify, focus, keepFocusFrom, host }) {
  /** @type {(action: () => void) => HTMLButtonElement} */
  const tool = (action) =>
    button(drawing("icon", "20 20", ""), (event) => {
      // After a click or a tap, Space should pause rather than press this again.
      if (event.detail > 0) focus();
      action();
    });
  const pause = tool(() => session.toggle());
  const mute = tool(() => settings.toggle("muted"));
  const predictions = tool(() => settings.toggle("predictions"));
  const fullscreen = tool(() => {
    const change = host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    change.catch(() => notify(t("error.fullscreen")));
  });

  /** @type {(tool: HTMLElement, label: string, icon: string, isPressed?: boolean) => void} */
  const dress = (tool, label, icon, isPressed) => {
    tool.title = t(label);
    tool.setAttribute("aria-label", t(label));
    if (isPressed !== undefined) tool.setAttribute("aria-pressed", String(isPressed));
    tool.querySelector("path")?.setAttribute("d", icon);
  };
  const update = () => {
    const isIdle = !session.isRunning && session.status !== "paused";
    if (isIdle) keepFocusFrom(pause);
    pause.hidden = isIdle;
    dress(pause, session.isRunning ? "pause" : "resume", session.isRunning ? ICONS.pause : ICONS.play);
    dress(mute, "action.mute", settings.values.muted ? ICONS.muted : ICONS.sound, settings.values.muted);
    dress(predictions, "overlay.predictions", ICONS.predictions, settings.isOn("predictions"));
    dress(fullscreen, "fullscreen", ICONS.fullscreen);
  };
  session.on("change", update, signal);
  settings.on("change", update, signal);
  const tools = [pause, mute, predictions, host.ownerDocument.fullscreenEnabled && fullscreen];
  return html("div", { class: "toolbar", part: "toolbar", role: "group", "aria-label": t("toolbar") }, ...tools);
}
