// Where the board's parts go. The court keeps as much room as it can.

/** @import { Ui } from "../../game/views/context.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Mind } from "../../game/views/mind.jsx";
import { useFocusKeeper, useUi } from "../../game/views/ui.js";
import { Actions, PlayButton } from "./actions.jsx";
import { Comparison } from "./comparison.jsx";
import { Lenses, Sliders } from "./sliders.jsx";
import { Transport } from "./transport.jsx";
import { Verdict } from "./verdict.jsx";

/**
 * `wide` has a panel on each side of the court, `beside` has one beside it, and `tall` has one below it.
 * In `compact` there is none, until someone asks for it.
 * @type {(size: { width: number, height: number }, isFigure: boolean, isExpanded: boolean) => "wide" | "beside" | "tall" | "compact"}
 */
function layoutFor({ width, height }, isFigure, isExpanded) {
  const shape = width / height;
  if (width >= 1000 && shape >= 1.75) return "wide";
  if (width >= 560 && shape >= (isFigure ? 1.7 : 1.2)) return "beside";
  if (shape <= (isFigure ? 0.8 : 1.2) && height >= 440) return "tall";
  if (!isExpanded) return "compact";
  return width >= 440 ? "beside" : "tall";
}

/** The size of the game's box. @param {Ui} ui */
function useFrameSize({ root, win }) {
  const frame = root.querySelector(".frame");
  const size = useSignal({ width: frame?.clientWidth || 1, height: frame?.clientHeight || 1 });
  useLayoutEffect(() => {
    const observer = new win.ResizeObserver(([{ contentRect }]) => {
      size.value = { width: contentRect.width, height: contentRect.height };
    });
    observer.observe(/** @type {Element} */ (root.querySelector(".frame")));
    return () => observer.disconnect();
  }, []);
  return size.value;
}

export function BoardLayout() {
  const { session, settings } = useUi();
  return session.hasTransport && settings.values.controls !== "none" ? <Parts /> : null;
}

function Parts() {
  const ui = useUi();
  const { t, session, settings, navigation, court, hasLinks } = ui;
  const { board } = session;
  const isExpanded = useSignal(false);
  const size = useFrameSize(ui);
  // On the game's own page a figure is the whole of the page, so it is laid out as any other board.
  const isFigure = settings.isExhibit && !(hasLinks && size.width > 900);
  const canHavePanels = board.isOpen && Boolean(session.match) && settings.values.controls !== "minimal";
  const layout = canHavePanels ? layoutFor(size, isFigure, isExpanded.value) : "compact";
  const canExpand = canHavePanels && layoutFor(size, isFigure, false) === "compact";
  const hasPanels = layout !== "compact";
  useLayoutEffect(() => {
    court.setHasCards("board", hasPanels);
    return () => court.setHasCards("board", false);
  }, [hasPanels]);

  // The button that opened it has gone, and the keys must go on working.
  useLayoutEffect(() => {
    if (board.opener === "player") ui.focus();
  }, [board.opener]);

  const toggleExpanded = () => {
    isExpanded.value = !isExpanded.value;
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form, and a page of figures needs no landmark for each
    <div
      class={`board ${layout}`}
      role="group"
      part="inspector"
      aria-label={t(board.isOpen ? "overlay.inspector" : "replay")}
      inert={navigation.isOnPage}
      ref={/** @type {import("preact").Ref<HTMLDivElement>} */ (useFocusKeeper())}
    >
      {!hasPanels && canHavePanels && board.opener !== "figure" && (
        <div class="summary">
          <Verdict />
          <PlayButton />
        </div>
      )}
      <Transport onExpand={canExpand ? toggleExpanded : undefined} isExpanded={hasPanels} />
      {hasPanels && (
        <div class="panels">
          <div class="asking">
            <div class="introduction">
              <p class="title">{t("overlay.inspector")}</p>
              {board.handles.length > 0 && <p class="about">{t("board.about")}</p>}
            </div>
            <Verdict />
            <PlayButton />
            <Lenses />
            <Comparison />
          </div>
          <div class="thinking">
            <Mind controlsOf={(side) => <Sliders side={side} />} />
          </div>
          <Actions />
        </div>
      )}
    </div>
  );
}
