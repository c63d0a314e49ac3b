// The element's boxes and layers. The court fills it, and everything else lies over the court or
// in room that the court cannot use.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { classes } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { Announcer } from "./announcer.jsx";
import { Cards } from "./cards.jsx";
import { ignoreSecondClicks, pressWithAnyFinger } from "./clicks.js";
import { Menu } from "./menus/menu.jsx";
import { Rivals } from "./menus/rivals.jsx";
import { Pads } from "./pads.jsx";
import { Slot } from "./slot.jsx";
import { MatchPoint, Notice, Status } from "./status.jsx";
import { useStyles } from "./styles.js";
import { Tip } from "./tip.jsx";
import { Toolbar } from "./toolbar.jsx";
import { useUi } from "./ui.js";
import { describeFigure } from "./wording.js";

const { courtWidth, courtHeight } = catalogue;
/** With this many CSS pixels to spare on each side of the court, the cards go there. */
const MIN_SIDE_WIDTH = 180;
/** The controls fade this many milliseconds after the pointer has come to rest. */
const AWAKE_MS = 2500;

/** Whether the box has room beside the court. @param {Element} element */
const isRoomy = ({ clientWidth, clientHeight }) =>
  (clientWidth - (clientHeight * courtWidth) / courtHeight) / 2 >= MIN_SIDE_WIDTH;

export function Frame() {
  const ui = useUi();
  const { t, app, host, win, session, settings, navigation, backdrop, court, plugins } = ui;
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const stage = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Large buttons for fingers: from the start on a phone, and from the first tap on a laptop.
  const isTouched = useSignal(win.matchMedia("(pointer: coarse)").matches);
  // The focus is shown only to someone who got there by keyboard.
  const isPointing = useSignal(true);
  const isAwake = useSignal(false);
  const hasRoom = useSignal(false);
  const sleepTimer = useRef(0);

  const { controls, alt } = settings.values;
  const { board, isScreenless } = session;
  // With no controls, nobody playing and nothing to drag, it is a picture.
  const isPicture = controls === "none" && !session.wouldPlayPeople && !settings.values.handles;
  const isInPlay = session.isRunning && session.people.length > 0;
  const hasMenus = controls === "full" || controls === "board";
  const hasSides = hasRoom.value && hasMenus && !isScreenless;
  if (settings.isFigure) watch(ui.study);
  const description = alt || (settings.isFigure && board.isOpen ? describeFigure(ui) : "");
  const isDecoration = isPicture && !description;
  // Only a game that takes the keys for play should have a screen reader pass them on.
  const isPlayable = !settings.isExhibit || board.isTrying;
  const roleOfControls = isPlayable ? "application" : "group";

  // Only a rule for the host lets the pointer through to what lies behind it.
  useStyles(ui.root, [isPicture ? ":host{pointer-events:none}" : "", ...plugins.map(({ styles }) => styles)].join(""));

  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (frame.current);
    stage.current?.prepend(court.element);
    element.append(ui.sharing.picker);
    pressWithAnyFinger(element);
    ignoreSecondClicks(element, () => `${navigation.screen} ${session.status}`);
    const observer = new win.ResizeObserver(() => {
      hasRoom.value = isRoomy(element);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      win.clearTimeout(sleepTimer.current);
    };
  }, []);

  // As play begins, the keys go to the paddle, whichever control had them.
  useLayoutEffect(() => {
    if (isInPlay && ui.root.activeElement) ui.focus();
  }, [isInPlay]);

  // The title stands beside a demonstration, and beside a poster if there is room.
  const isDemonstrating = navigation.screen === "start" && (hasSides || Boolean(backdrop.demonstration));
  const { lineup } = session;
  const offersRivals = isDemonstrating && hasSides && lineup.sides.length === 2 && !lineup.byHost.right;
  useLayoutEffect(() => court.setHasCards("sides", hasSides), [hasSides]);

  function wake() {
    if (!session.isRunning || session.isSteered) return;
    isAwake.value = true;
    win.clearTimeout(sleepTimer.current);
    sleepTimer.current = win.setTimeout(() => {
      isAwake.value = false;
    }, AWAKE_MS);
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (/** @type {PointerEvent} */ (event).pointerType === "touch") isTouched.value = true;
    // Safari gives the focus to nothing that is clicked or tapped.
    if (!ui.root.activeElement) ui.focus();
    // There is no Play button then, so the court is one.
    if (controls === "none" && !settings.isExhibit) session.play();
    const isOnCourt = /** @type {Element} */ (event.target).closest(".court");
    if (isOnCourt && session.purpose?.kind === "video" && !board.isOpen) session.toggle();
    wake();
  }

  /** @param {boolean} value */
  const setPointing = (value) => () => {
    isPointing.value = value;
  };

  const state = classes({
    frame: true,
    light: court.isLight.value,
    touched: isTouched.value,
    pointing: isPointing.value,
    running: session.isRunning,
    steering: session.isSteered,
    // Until the game has been tapped, a finger on it may only be scrolling past.
    engaged: ui.hasFocus.value,
    awake: isAwake.value && !session.isSteered,
    roomy: hasSides,
    demonstrating: isDemonstrating,
    covering: win.getComputedStyle(host).objectFit === "cover",
  });
  return (
    <div class="outer" data-look={settings.values.look}>
      {/* Only a replaced element has a natural size and can still shrink below it, as a video does. */}
      <svg
        class="sizer"
        width={courtWidth}
        height={courtHeight}
        viewBox={`0 0 ${courtWidth} ${courtHeight}`}
        aria-hidden="true"
      />
      {/* biome-ignore lint/a11y/useAriaPropsSupportedByRole: each of its roles takes a label */}
      <div
        ref={frame}
        class={state}
        tabIndex={isPicture ? undefined : 0}
        role={isPicture ? "img" : roleOfControls}
        aria-label={description || t("name")}
        aria-hidden={isDecoration || undefined}
        inert={isDecoration}
        lang={app.language}
        data-mode={session.setup?.mode ?? settings.values.mode}
        data-people={board.isOpen ? 0 : session.people.length}
        data-controls={controls}
        onClickCapture={click}
        onPointerMove={wake}
        onPointerDown={setPointing(true)}
        onKeyDownCapture={setPointing(false)}
        onKeyUp={setPointing(false)}
      >
        <div class="layers" inert={navigation.isOnPage}>
          <div class="stage" ref={stage}>
            <Slot name="handles" />
          </div>
          <Slot name="court" />
          {hasSides && <Cards />}
          {hasMenus && !isScreenless && <MatchPoint />}
          <div class="messages">
            {hasMenus && <Status hasCards={hasSides} />}
            {controls !== "none" && <Tip />}
          </div>
          <Pads />
          {controls !== "none" && !navigation.isOnPage && <Menu />}
          {offersRivals && <Rivals />}
          {controls !== "none" && !isScreenless && <Toolbar />}
        </div>
        <Slot name="board" />
        {navigation.isOnPage && <Menu />}
        <Notice />
        <Announcer />
      </div>
    </div>
  );
}
