// Wires devices, views and sound to an app's models, until a signal aborts.

/** @import { Models } from "../views/needs.js" */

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
import { followPresentation } from "../views/presentation.js";
import { createSharing } from "../views/sharing.js";
import { createStats } from "../views/stats.js";
import { createStatus } from "../views/status.js";
import { addStyles } from "../views/styles.js";
import { createToolbar } from "../views/toolbar.js";
import { createTouchButtons } from "../views/touch-buttons.js";
import { keepInView } from "../views/viewport.js";
import { createDispatch } from "./dispatch.js";
import { createLoop } from "./loop.js";
import { Visibility } from "./visibility.js";

/**
 * @param {Models} app
 * @param {ShadowRoot} root
 * @param {AbortSignal} signal
 */
export function mount(app, root, signal) {
  const { t, host, scope, session, settings, navigation, backdrop, orientation, plugins, whenLoaded } = app;
  const { notify } = navigation;
  const win = /** @type {Window & typeof globalThis} */ (host.ownerDocument.defaultView);
  const visibility = new Visibility({ host, scope, win, signal });
  const isVisible = () => visibility.isVisible;
  const isFocused = () => visibility.isFocused;

  const { element, frame, stage, focus, keepFocusFrom } = createFrame({ ...app, win, root, signal });
  const needs = { ...app, win, root, signal, frame, stage, notify, focus, keepFocusFrom, isVisible, isFocused };
  // The opponents think in English, so the views of their thinking are in English too.
  const inEnglish = { ...needs, t: orientation.wrap(translator()) };

  followPresentation(needs);
  const notice = createNotice(needs);
  const legend = createLegend(inEnglish);
  const stats = createStats(inEnglish);
  const court = new Court({ ...needs, onDrawn: legend.follow });
  const toolbar = createToolbar(needs);
  const sharing = createSharing(needs);
  const status = createStatus(needs);
  const { offer } = createCoach({ ...needs, device: () => controls.device, say: status.say });
  const menu = new Menu({ ...needs, sharing, offer, hasLinks: scope !== host, lastPlayed: () => controls.lastUsed });
  createInspector(inEnglish);

  const speaker = new Speaker(needs);
  /** @type {Controls} */
  const controls = new Controls({
    ...needs,
    dispatch: createDispatch({ ...needs, menu, onAction: () => speaker.wake() }),
    isScrolledAway: () => visibility.place === "scrolled away",
    locate: (event) => court.locate(event),
    bottomSide: () => orientation.bottom,
    onLost() {
      session.pause();
      notify(t("error.gamepad"));
    },
  });
  const touchButtons = createTouchButtons({ ...needs, sprinting: controls.sprinting, use: controls.use });

  stage.append(status.element, stats.element, court.element, ...touchButtons, legend.element, toolbar);
  frame.append(stage, notice, createAnnouncer(needs), sharing.picker);
  for (const { indicators, styles } of plugins) {
    if (styles) addStyles(root, styles, signal);
    if (indicators?.court) court.element.append(indicators.court(needs));
    if (indicators?.status) status.element.append(indicators.status(needs));
  }
  root.replaceChildren(element);
  menu.draw();
  keepInView({ ...needs, onScale: court.redraw });

  const isDemonstrating = () => navigation.screen === "start" && backdrop.isRunning;
  const isMoving = () => session.isRunning || session.isCatchingUp || isDemonstrating();
  const schedule = createLoop({
    win,
    signal,
    isNeeded: () => isVisible() && (isMoving() || controls.gamepads.needsPolling),
    onFrame(gap) {
      const wasRunning = session.isRunning;
      controls.gamepads.poll();
      session.catchUp();
      if (isDemonstrating()) {
        backdrop.play(gap);
        court.draw();
      }
      if (wasRunning) stats.measure("frame", () => session.frame(gap / 1000, settings.speed, controls.inputOf), gap);
    },
  });
  session.on("frame", () => stats.measure("render", () => court.draw()), signal);
  session.on("change", schedule, signal);
  navigation.on("change", schedule, signal);
  backdrop.on("wake", schedule, signal);
  visibility.on("focus", schedule);
  win.addEventListener("gamepadconnected", schedule, { signal });
  win.addEventListener("storage", () => settings.refresh(), { signal });
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    scope.addEventListener(type, () => backdrop.stir(), { signal, capture: true });
  }
  for (const gesture of ["keydown", "pointerup", "click"]) {
    scope.addEventListener(gesture, () => speaker.wake(), { signal, capture: true });
  }

  /** Being seen is also what loads the core. */
  function autoplayIfSeen() {
    if (!isVisible()) return;
    whenLoaded(() => {
      if (isVisible() && !backdrop.replacesAutoplay) session.autoplay();
    });
  }
  settings.on("change", (name) => (name === "autoplay" ? autoplayIfSeen() : undefined), signal);

  const reducedMotion = win.matchMedia("(prefers-reduced-motion: reduce)");
  function followMotionPreference() {
    backdrop.isMotionReduced = reducedMotion.matches;
    autoplayIfSeen();
    court.redraw();
    schedule();
  }
  reducedMotion.addEventListener("change", followMotionPreference, { signal });
  backdrop.isMotionReduced = reducedMotion.matches;

  visibility.on("blur", () => {
    controls.release();
    session.pauseForPeople();
  });
  visibility.on("change", () => {
    if (!isVisible()) visibility.emit("blur");
    speaker.update();
    autoplayIfSeen();
    court.redraw();
    schedule();
  });

  session.emit("change");
  return { signal, focus, sharing, visibility, speaker };
}
