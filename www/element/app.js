// Wires devices, views and sound to one session. It lasts while the element is in a document.

/** @import { Needs } from "../views/needs.js" */

import { Speaker } from "../audio/speaker.js";
import { Controls } from "../input/controls.js";
import { createAnnouncer } from "../views/announcer.js";
import { Court } from "../views/court.js";
import { box } from "../views/dom.js";
import { createFrame } from "../views/frame.js";
import { createInspector } from "../views/inspector.js";
import { createLegend } from "../views/legend.js";
import { Menu } from "../views/menus/menu.js";
import { createNotice } from "../views/notice.js";
import { createSharing } from "../views/sharing.js";
import { createStats } from "../views/stats.js";
import { createToolbar } from "../views/toolbar.js";
import { createTouchButtons } from "../views/touch-buttons.js";
import { createDispatch } from "./dispatch.js";
import { createLoop } from "./loop.js";
import { Visibility } from "./visibility.js";

/**
 * `scope` is what counts as inside the game, for keys, focus and dropped files. `whenOpen` loads the core first.
 * @param {Needs<"t" | "session" | "settings" | "best" | "signal"> & { host: HTMLElement, root: ShadowRoot, scope: HTMLElement, whenOpen: (action?: () => void) => void }} needs
 */
export function createApp({ t, session, settings, best, signal, host, root, scope, whenOpen }) {
  const models = { t, session, settings };
  const visibility = new Visibility({ host, scope, signal });
  const [isVisible, isFocused] = [() => visibility.isVisible, () => visibility.isFocused];

  const { element: frame, stage, focus, keepFocusFrom } = createFrame({ ...models, root });
  const { element: notice, notify } = createNotice({ session });
  const legend = createLegend(models);
  const stats = createStats(models);
  const court = new Court({ ...models, signal, isVisible, onLegend: legend.show });
  const toolbar = createToolbar({ ...models, notify, focus, keepFocusFrom, host });
  /** @type {(screen: string, text?: string) => void} */
  const interrupt = (screen, text) => {
    session.pause();
    menu.show(screen, text);
  };
  const showText = (/** @type {string} */ text) => interrupt("copy", text);
  const sharing = createSharing({ t, session, signal, notify, scope, whenOpen, showText });
  const forScreens = { ...models, best, notify, sharing, hasLinks: scope !== host, retry: () => whenOpen() };
  const menu = new Menu({ ...forScreens, keepFocusFrom, root, frame, stage });
  const showMenu = () => session.match && interrupt(session.status === "over" ? "over" : "paused");
  createInspector({ ...models, notify, focus, keepFocusFrom, stage, showMenu });

  const speaker = new Speaker({ session, settings });
  const dispatch = createDispatch({ session, settings, notify, menu, whenOpen });
  const controls = new Controls({
    ...{ session, settings, signal, scope, stage, focus, isFocused },
    dispatch(action) {
      speaker.wake();
      return dispatch(action);
    },
    locate: (event) => court.locate(event),
    bottomSide: () => court.bottomSide,
    onLost() {
      session.pause();
      notify(t("error.gamepad"));
    },
  });
  const { sprinting, use } = controls;
  const touchButtons = createTouchButtons({ t, session, keepFocusFrom, sprinting, use });

  stage.append(court.element, stats.element, touchButtons, box("bar", legend.element, toolbar));
  frame.append(stage, notice, createAnnouncer({ t, session, best, isFocused }));
  root.replaceChildren(frame);

  const schedule = createLoop({
    signal,
    isNeeded: () => isVisible() && (session.isRunning || session.isCatchingUp || controls.gamepads.needsPolling),
    onFrame(gap) {
      const wasRunning = session.isRunning;
      controls.gamepads.poll();
      session.catchUp();
      if (wasRunning)
        stats.measure("frame", () => session.frame(gap / 1000, settings.values.speed, controls.inputOf), gap);
    },
  });
  session.on("frame", () => stats.measure("render", () => court.draw()));
  session.on("change", schedule);
  visibility.on("focus", schedule);
  addEventListener("gamepadconnected", () => controls.gamepads.needsPolling && schedule(), { signal });

  const autoplay = () => isVisible() && whenOpen(() => isVisible() && session.autoplay());
  settings.on("change", (name) => name === "autoplay" && autoplay());
  visibility.on("blur", () => {
    controls.release();
    session.pauseForPeople();
  });
  visibility.on("change", () => {
    if (!isVisible()) {
      session.pauseForPeople();
      speaker.silence(true);
    }
    // Being seen is what loads the core.
    autoplay();
    court.redraw();
    schedule();
  });
  for (const gesture of ["keydown", "pointerup", "click"])
    scope.addEventListener(gesture, () => speaker.wake(), { signal, capture: true });
  signal.addEventListener("abort", () => speaker.close());

  session.emit("change");
  return {
    notify,
    focus,
    sharing,
    wake: () => speaker.wake(),
    showFailure: (/** @type {string} */ cause) => menu.show("failed", cause),
  };
}
