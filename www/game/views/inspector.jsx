// Stops time: steps and scrubs a match, beside each opponent's thinking.

import { useLayoutEffect } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { Button, Primary } from "../../shared/ui/parts.jsx";
import { Mind } from "./mind.jsx";
import { Plot } from "./plot.jsx";
import { SpeedList } from "./speed-list.jsx";
import { useFocusKeeper, useUi } from "./ui.js";
import { errorText } from "./wording.js";

export function Inspector() {
  const { t, session, navigation, orientation, pulse, notify, focus } = useUi();
  pulse.watchBeat();
  const { match } = session;
  const tick = match?.tick ?? 0;
  const length = match?.length ?? 0;
  const found = match?.inspect(Boolean(orientation.bottom));
  const pointMarks = match?.pointTicks().map((point) => `M${point / length} 0v1`);

  // An inspection can leave work for the next frames, which the loop must be woken to do.
  const { isCatchingUp } = session.playback;
  useLayoutEffect(() => {
    if (isCatchingUp) session.emit("change");
  }, [isCatchingUp, session]);

  /** @param {number} tick */
  function scrub(tick) {
    try {
      session.playback.scrub(tick);
    } catch (error) {
      notify(errorText(t, error));
    }
  }

  /** @param {string} speed */
  function chooseSpeed(speed) {
    session.inspector.setSpeed(Number(speed));
    // Otherwise the arrows would go on changing the speed, when they should be steering.
    if (session.isSteered) focus();
  }

  return (
    <section
      class="inspector"
      part="inspector"
      aria-label={t("overlay.inspector")}
      inert={navigation.isOnPage}
      ref={useFocusKeeper()}
    >
      <div class="heading">
        <b>{t("overlay.inspector")}</b>
        <span class="clock">
          {t("inspector.clock", { seconds: (tick / catalogue.ticksPerSecond).toFixed(2), tick })}
        </span>
        <Button aria-label={t("inspector.close")} onClick={() => session.inspector.close()}>
          ×
        </Button>
      </div>
      <div class="timeline">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={pointMarks?.join("")} />
        </svg>
        <input
          type="range"
          min={0}
          max={length}
          value={tick}
          aria-label={t("inspector.timeline")}
          onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row">
        <Button onClick={() => scrub((session.match?.tick ?? 0) - 1)}>{t("inspector.step", { sign: "−" })}</Button>
        <Primary onClick={() => session.toggle()}>{t(session.isRunning ? "pause" : "play")}</Primary>
        <Button onClick={() => session.stepOnce()}>{t("inspector.step", { sign: "+" })}</Button>
        <SpeedList speed={session.speed} onChoose={chooseSpeed} label={t("speed")} />
        <Button disabled={!match} onClick={() => navigation.interrupt(session.status === "over" ? "over" : "paused")}>
          {t("menu")}
        </Button>
      </div>
      <section class="readout" aria-label={t("inspector.thinking")}>
        <p class="miss" role="status" lang="en">
          {found ? found.miss?.sentence : t("inspector.empty")}
        </p>
        {found?.plot ? (
          <Plot plot={found.plot} now={tick} />
        ) : (
          <p class="about" lang="en">
            {t("inspector.noBall")}
          </p>
        )}
        {match && <Mind isForced />}
      </section>
    </section>
  );
}
