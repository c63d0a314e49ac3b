// Wires devices, views and sound to one session. It lasts while the element is in a document.

/** @import { Match } from "../core/match.js" */
/** @import { Detail, Extension } from "../views/menus/parts.js" */
/** @import { Needs } from "../views/needs.js" */

import { Speaker } from "../audio/speaker.js";
import { Controls } from "../input/controls.js";
import { translator } from "../messages/index.js";
import { createAnnouncer } from "../views/announcer.js";
import { createCoach } from "../views/coach.js";
import { Court } from "../views/court.js";
import { createFrame } from "../views/frame.js";
import { createInspector } from "../views/inspector.js";
import { createLegend } from "../views/legend.js";
import { Menu } from "../views/menus/menu.js";
import { createNotice } from "../views/notice.js";
import { Orientation } from "../views/orientation.js";
import { followPresentation } from "../views/presentation.js";
import { createSharing } from "../views/sharing.js";
import { createStats } from "../views/stats.js";
import { createStatus } from "../views/status.js";
import { createToolbar } from "../views/toolbar.js";
import { createTouchButtons } from "../views/touch-buttons.js";
import { keepInView } from "../views/viewport.js";
import { createDispatch } from "./dispatch.js";
import { createLoop } from "./loop.js";
import { createStill } from "./still.js";
import { Visibility } from "./visibility.js";

/**
 * @typedef {{ match: Match | undefined, isRunning: boolean, play: (gap: number) => void }} Backdrop A match behind the start menu.
 * @typedef {(needs: Needs<"session" | "settings" | "signal"> & { wake: () => void }) => Extension & { backdrop?: Backdrop }} Extend
 */

/**
 * `scope` is what counts as inside the game, for keys, focus and dropped files. `whenOpen` loads the core first.
 * @param {Needs<"t" | "session" | "settings" | "best" | "signal"> & { language: string, host: HTMLElement, root: ShadowRoot, scope: HTMLElement, extend?: Extend, whenOpen: (action?: () => void) => void }} needs
 */
export function createApp({
  t: translate,
  language,
  session,
  settings,
  best,
  signal,
  host,
  root,
  scope,
  extend,
  whenOpen,
}) {
  const win = /** @type {Window & typeof globalThis} */ (host.ownerDocument.defaultView);
  const orientation = new Orientation();
  const t = orientation.wrap(translate);
  const models = { t, session, settings };
  // The opponents think in English, so the views of their thinking are in English too.
  const inEnglish = { ...models, t: orientation.wrap(translator()) };
  const visibility = new Visibility({ host, scope, win, signal });
  const [isVisible, isFocused] = [() => visibility.isVisible, () => visibility.isFocused];

  const extension = extend?.({ session, settings, signal, wake: () => schedule() }) ?? {};
  const still = createStill({ session, settings, signal, win, onChange: () => autoplay() });
  const backdrop = () => extension.backdrop?.match ?? still.match;
  const isDemonstrating = () => menu.screen === "start" && Boolean(extension.backdrop?.isRunning);

  const { element, frame, stage, focus, keepFocusFrom } = createFrame({ ...models, language, win, root });
  followPresentation({ session, settings, signal, win, host, root, frame });
  const { element: notice, notify } = createNotice({ session });
  const legend = createLegend({ ...inEnglish, orientation });
  const stats = createStats(inEnglish);
  const court = new Court({
    session,
    settings,
    signal,
    win,
    orientation,
    host,
    frame,
    isVisible,
    backdrop,
    onDrawn: legend.follow,
  });
  const toolbar = createToolbar({ ...models, notify, focus, keepFocusFrom, host });
  /** @type {(screen: string, detail?: Detail) => void} */
  const interrupt = (screen, detail) => {
    session.pause();
    menu.show(screen, detail);
  };
  const sharing = createSharing({ t, session, signal, notify, win, scope, whenOpen, interrupt });
  const status = createStatus({ ...models, best, keepFocusFrom });
  const { offer } = createCoach({ ...models, focus, orientation, device: () => controls.device, say: status.say });
  /** @type {Menu} */
  const menu = new Menu({
    ...{ ...models, best, notify, sharing, extension, offer, focus, keepFocusFrom, orientation, root, frame, stage },
    hasLinks: scope !== host,
    retry: () => whenOpen(),
    lastPlayed: () => controls.lastUsed,
    onShow: () => schedule(),
  });
  const showMenu = () => session.match && interrupt(session.status === "over" ? "over" : "paused");
  createInspector({ ...inEnglish, notify, focus, keepFocusFrom, orientation, stage, showMenu });

  const speaker = new Speaker({ session, settings, win, signal, isVisible });
  const dispatch = createDispatch({ session, settings, notify, menu, whenOpen, onAction: () => speaker.wake() });
  /** @type {Controls} */
  const controls = new Controls({
    ...{ session, settings, win, signal, scope, stage, focus, isFocused, dispatch },
    isScrolledAway: () => visibility.place === "scrolled away",
    locate: (event) => court.locate(event),
    bottomSide: () => orientation.bottom,
    onLost() {
      session.pause();
      notify(t("error.gamepad"));
    },
  });
  const { sprinting, use } = controls;
  const touchButtons = createTouchButtons({ ...models, orientation, keepFocusFrom, sprinting, use });

  stage.append(status.element, stats.element, court.element, ...touchButtons, legend.element, toolbar);
  frame.append(stage, notice, createAnnouncer({ t, session, best, isFocused }), sharing.picker);
  root.replaceChildren(element);
  keepInView({ session, win, signal, frame, isFocused, onScale: court.redraw });

  const schedule = createLoop({
    ...{ win, signal },
    isNeeded: () =>
      isVisible() && (session.isRunning || session.isCatchingUp || isDemonstrating() || controls.gamepads.needsPolling),
    onFrame(gap) {
      const wasRunning = session.isRunning;
      controls.gamepads.poll();
      session.catchUp();
      if (isDemonstrating()) {
        extension.backdrop?.play(gap);
        court.draw();
      }
      if (wasRunning) stats.measure("frame", () => session.frame(gap / 1000, settings.speed, controls.inputOf), gap);
    },
  });
  session.on("frame", () => stats.measure("render", () => court.draw()));
  session.on("change", schedule);
  visibility.on("focus", schedule);
  win.addEventListener("gamepadconnected", () => controls.gamepads.needsPolling && schedule(), { signal });
  win.addEventListener("storage", () => settings.refresh(), { signal });

  const autoplay = () => isVisible() && whenOpen(() => isVisible() && !still.isWanted && session.autoplay());
  settings.on("change", (name) => name === "autoplay" && autoplay());
  visibility.on("blur", () => {
    controls.release();
    session.pauseForPeople();
  });
  visibility.on("change", () => {
    if (!isVisible()) visibility.emit("blur");
    speaker.update();
    // Being seen is what loads the core.
    autoplay();
    court.redraw();
    schedule();
  });
  for (const gesture of ["keydown", "pointerup", "click"])
    scope.addEventListener(gesture, () => speaker.wake(), { signal, capture: true });

  session.emit("change");
  const slots = { root, status: status.element, court: court.element };
  return { t, signal, orientation, notify, focus, sharing, visibility, speaker, menu, slots };
}
