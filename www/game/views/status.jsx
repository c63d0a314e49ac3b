// The few words that say what is on show, and how the match stands.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { failedWrites } from "../../shared/storage/writes.js";
import { watch } from "../../shared/ui/watch.js";
import { Slot } from "./slot.jsx";
import { useUi } from "./ui.js";

const MIN_STREAK = 3;

/** `hasCards` says that the rally is counted beside the court. @param {{ hasCards: boolean }} props */
export function Status({ hasCards }) {
  const { t, session, navigation, stopwatch } = useUi();
  if (!session.match || navigation.screen) return null;
  // The board and a video say the rest in their own controls.
  const isBare = session.isScreenless;
  const isReplay = session.isReplay || Boolean(session.driver?.ticksToReview);
  const speed = session.playback.clip?.speed ?? session.speed;
  const reading = session.overlays.has("stats") && stopwatch.reading.value;
  return (
    <div class="status">
      {isReplay && !isBare && <b class="chip">{t("replay")}</b>}
      {speed !== 1 && session.canSeek && !isBare && <b class="chip">{t("speedTimes", { speed })}</b>}
      {!isBare && <Moment countsRally={!hasCards || session.people.length !== 1} />}
      <Slot name="status" />
      {reading && (
        <span class="stats" lang="en">
          {t("stats", reading)}
        </span>
      )}
    </div>
  );
}

/** It is announced while the ball waits to be served, and so covers no play. */
export function MatchPoint() {
  const { t, session, navigation, pulse } = useUi();
  pulse.watchEvents();
  const { match } = session;
  if (!match || navigation.screen || !session.isRunning || !match.story().isMatchPoint) return null;
  const { phase, score } = match.state();
  if (phase !== "serve" || score.left + score.right === 0) return null;
  const leader = score.left === score.right ? "" : SIDES[score.left > score.right ? 0 : 1];
  return <p class={`banner ${leader}`}>{t("matchPoint")}</p>;
}

/** @param {{ countsRally: boolean }} props */
function Moment({ countsRally }) {
  const { t, session, pulse } = useUi();
  pulse.watchEvents();
  if (!session.match || session.status === "over") return null;
  const { hits, streak, isMatchPoint } = session.match.story();
  const texts = [
    isMatchPoint && session.match.state().phase === "rally" && t("matchPoint"),
    countsRally && session.setup?.players.right && hits >= catalogue.longRally && t("rally", { hits }),
    hits === 0 && streak >= MIN_STREAK && t("streak", { count: streak }),
  ].filter(Boolean);
  return texts.length > 0 ? <b class="chip moment">{texts.join(" · ")}</b> : null;
}

/** A short message over the game. It goes at a click, or at the next point. */
export function Notice() {
  const { t, navigation } = useUi();
  const unsaved = useUnsavedWarning();
  const text = [navigation.notice, unsaved.isDue && t("error.unsaved")].filter(Boolean).join(" ");

  function dismiss() {
    navigation.notify("");
    unsaved.dismiss();
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: any key that the game takes dismisses it too
    <div class="notice" role="alert" onClick={dismiss}>
      {text || null}
    </div>
  );
}

/** A failed write is told of once play has stopped, and until it goes on. */
function useUnsavedWarning() {
  const { session, hasFocus, hasLinks } = useUi();
  watch(failedWrites);
  const failuresTold = useSignal(0);
  const dismiss = () => {
    failuresTold.value = failedWrites.count;
  };
  useLayoutEffect(() => {
    if (session.isRunning) dismiss();
  }, [session.isRunning]);
  // Of several games on a page, it is the one in use that has tried to write.
  const isInUse = hasLinks || hasFocus.value;
  return { isDue: failedWrites.count > failuresTold.value && !session.isRunning && isInUse, dismiss };
}
