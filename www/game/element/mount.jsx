// Wires devices, views and sound to an app's models, until a signal aborts.

/** @import { Ui } from "../views/context.js" */
/** @import { Models } from "../views/needs.js" */

import { signal as createSignal } from "@preact/signals";
import { render } from "preact";
import { Speaker } from "../audio/speaker.js";
import { Controls } from "../input/controls.js";
import { loadLayout } from "../settings/keys.js";
import { Court } from "../views/court.js";
import { Frame } from "../views/frame.jsx";
import { MenuFocus } from "../views/menus/focus.js";
import { Guard } from "../views/menus/guard.js";
import { printAsStill } from "../views/print.js";
import { createPulse } from "../views/pulse.js";
import { createSharing } from "../views/sharing.js";
import { createStopwatch } from "../views/stopwatch.js";
import { UiContext } from "../views/ui.js";
import { keepInView } from "../views/viewport.js";
import { createDispatch } from "./dispatch.js";
import { createLoop } from "./loop.js";
import { Visibility } from "./visibility.js";

/** A video is downloaded when it comes this near to the screen. */
const NEAR = "600px";

/**
 * @param {Models} app
 * @param {ShadowRoot} root
 * @param {AbortSignal} signal
 */
export function mount(app, root, signal) {
  const { t, host, scope, session, settings, navigation, backdrop, orientation, coach, plugins, whenLoaded } = app;
  const { notify } = navigation;
  const win = /** @type {Window & typeof globalThis} */ (host.ownerDocument.defaultView);
  const visibility = new Visibility({ host, scope, win, signal });
  const isVisible = () => visibility.isVisible;
  const isFocused = () => visibility.isFocused;
  const focus = () => /** @type {HTMLElement | null} */ (root.querySelector(".frame"))?.focus({ preventScroll: true });

  const court = new Court({ app, session, settings, signal, win, orientation, backdrop, host, isVisible });
  const speaker = new Speaker({ session, settings, win, signal, isVisible });
  const stopwatch = createStopwatch({ session });
  const guard = new Guard({ session, signal, lastPlayed: () => controls.lastUsed });
  const menu = new MenuFocus(root);
  const onAction = () => speaker.wake();
  /** @type {Controls} */
  const controls = new Controls({
    scope,
    root,
    win,
    signal,
    session,
    settings,
    guard,
    focus,
    isFocused,
    dispatch: createDispatch({ session, settings, navigation, plugins, whenLoaded, menu, guard, onAction }),
    isOutOfSight: () => visibility.isOutOfSight,
    locate: (event) => court.locate(event),
    bottomSide: () => orientation.bottom,
    onLost() {
      session.pause();
      navigation.notify(t("error.gamepad"));
    },
  });
  const hasFocus = createSignal(isFocused());
  const sharing = createSharing({ t, session, navigation, signal, notify, win, host, scope, whenLoaded, plugins });
  const touchScreen = win.matchMedia("(pointer: coarse)");
  /** Until the game has been tapped, a finger on it scrolls the page, so a person could only lose points. */
  const isWaitingForTap = () => session.isSteered && touchScreen.matches && !hasFocus.value;

  /** @type {Ui} */
  const ui = {
    t,
    app,
    host,
    scope,
    root,
    win,
    signal,
    session,
    settings,
    navigation,
    backdrop,
    orientation,
    coach,
    study: app.study,
    video: app.video,
    tracker: app.tracker,
    best: app.best,
    colors: app.colors,
    plugins,
    whenLoaded,
    notify,
    focus,
    isVisible,
    isFocused,
    court,
    sharing,
    guard,
    stopwatch,
    hands: controls,
    hasFocus,
    isWaitingForTap,
    pulse: createPulse({ session, signal }),
    hasLinks: scope !== host,
  };
  render(
    <UiContext.Provider value={ui}>
      <Frame />
    </UiContext.Provider>,
    root,
  );
  signal.addEventListener("abort", () => render(null, root));
  loadLayout().then(() => app.emit("change"));
  keepInView({ session, win, signal, root, isFocused, onScale: court.redraw });
  printAsStill({ win, root, signal, session, court });

  const isDemonstrating = () => navigation.screen === "start" && backdrop.isRunning;
  const isPlaying = () => session.isRunning && !isWaitingForTap();
  const isStudying = () => app.study.isBusy && !session.isRunning;
  const isMoving = () => isPlaying() || session.playback.isCatchingUp || isStudying() || isDemonstrating();
  const schedule = createLoop({
    win,
    signal,
    isNeeded: () => isVisible() && (isMoving() || controls.gamepads.needsPolling),
    onFrame(gap) {
      const wasRunning = isPlaying();
      controls.gamepads.poll();
      session.playback.catchUp();
      app.study.work();
      if (isDemonstrating()) {
        backdrop.play(gap);
        court.draw();
      }
      if (wasRunning) stopwatch.time("frame", () => session.frame(gap / 1000, session.speed, controls.inputOf), gap);
    },
  });
  session.on("frame", () => stopwatch.time("render", () => court.draw()), signal);
  session.on("change", schedule, signal);
  session.overlays.on("change", schedule, signal);
  app.study.on("change", () => court.draw(), signal);
  navigation.on("change", schedule, signal);
  backdrop.on("wake", schedule, signal);
  win.addEventListener("gamepadconnected", schedule, { signal });
  win.addEventListener("storage", () => settings.refresh(), { signal });
  for (const type of ["pointermove", "pointerdown", "keydown"]) {
    scope.addEventListener(type, () => backdrop.stir(), { signal, capture: true });
  }
  // These would otherwise leave the shadow root, and a form around the game would take them for its own.
  for (const type of ["input", "beforeinput"]) {
    root.addEventListener(type, (event) => event.stopPropagation(), { signal });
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
  // A video's replay arrives after the element has been seen.
  session.on("match", () => session.purpose?.kind === "video" && queueMicrotask(autoplayIfSeen), signal);

  const nearness = new win.IntersectionObserver(
    (entries) => {
      app.video.isNear = entries.some(({ isIntersecting }) => isIntersecting);
      app.video.showIfNear();
    },
    { rootMargin: NEAR },
  );
  nearness.observe(host);
  signal.addEventListener("abort", () => nearness.disconnect());

  const reducedMotion = win.matchMedia("(prefers-reduced-motion: reduce)");
  function followMotionPreference() {
    backdrop.isMotionReduced = reducedMotion.matches;
    autoplayIfSeen();
    court.redraw();
    schedule();
  }
  reducedMotion.addEventListener("change", followMotionPreference, { signal });
  backdrop.isMotionReduced = reducedMotion.matches;

  visibility.on("focus", () => {
    hasFocus.value = isFocused();
    schedule();
  });
  visibility.on("blur", () => {
    hasFocus.value = false;
    controls.release();
    session.pauseForPeople();
  });
  visibility.on("change", () => {
    if (!isVisible()) visibility.emit("blur");
    hasFocus.value = isFocused();
    speaker.update();
    autoplayIfSeen();
    court.redraw();
    schedule();
  });

  return { focus, visibility, speaker };
}
