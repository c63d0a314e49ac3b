// The row of controls that moves time: play, step, scrub, and go to a key moment.

/** @import { Ui } from "../../game/views/context.js" */

import { catalogue } from "../../core/catalogue.js";
import { IconButton } from "../../game/views/icons.jsx";
import { SpeedList } from "../../game/views/speed-list.jsx";
import { useUi } from "../../game/views/ui.js";
import { errorText } from "../../game/views/wording.js";
import { watch } from "../../shared/ui/watch.js";
import { Graph } from "./graph.jsx";

/** @type {(ui: Ui, tick: number) => void} */
function goTo({ t, session, notify }, tick) {
  try {
    session.playback.scrub(tick);
  } catch (error) {
    notify(errorText(t, error));
  }
}

/** The tick of each key moment. Where the survey has yet to look, the points stand in for them. @param {Ui} ui */
function keyTicks({ session: { match } }) {
  if (!match) return [];
  const survey = match.survey();
  const later = match.pointTicks().filter((tick) => tick > survey.tick);
  return [...survey.moments.map(({ tick }) => tick), ...later.map((tick) => tick - 1)];
}

/** @param {{ onExpand: (() => void) | undefined, isExpanded: boolean }} props */
export function Transport({ onExpand, isExpanded }) {
  const ui = useUi();
  const { t, session, settings, video, focus } = ui;
  const { board, match } = session;
  const isMinimal = settings.values.controls === "minimal";
  const isBoard = board.isOpen && !isMinimal;
  const isWholeMatch = isBoard && !board.variation;
  const tickNow = () => session.match?.tick ?? 0;

  function toggle() {
    if (match) return session.toggle();
    // A video that could not be downloaded is tried again. It shows any failure itself.
    const play = () => session.play();
    video.show().then(play, () => {});
  }

  function stepOn() {
    if (tickNow() < (session.match?.length ?? 0)) goTo(ui, tickNow() + 1);
    else session.stepOnce();
  }

  const keyBack = () => goTo(ui, keyTicks(ui).findLast((tick) => tick < tickNow()) ?? 0);
  const keyOn = () => goTo(ui, keyTicks(ui).find((tick) => tick > tickNow()) ?? Number.MAX_SAFE_INTEGER);

  /** @param {string} speed */
  function chooseSpeed(speed) {
    board.setSpeed(Number(speed));
    // Otherwise the arrows would go on changing the speed, when they should be steering.
    if (session.isSteered) focus();
  }

  return (
    <div class="transport">
      {isWholeMatch && <IconButton class="spare" icon="keyBack" label={t("board.keyBack")} onClick={keyBack} />}
      {isBoard && (
        <IconButton class="spare" icon="stepBack" label={t("board.stepBack")} onClick={() => goTo(ui, tickNow() - 1)} />
      )}
      <IconButton
        class="play"
        icon={session.isRunning ? "pause" : "play"}
        label={t(session.isRunning ? "pause" : "play")}
        onClick={toggle}
      />
      {isBoard && <IconButton class="spare" icon="stepOn" label={t("board.stepOn")} onClick={stepOn} />}
      {isWholeMatch && <IconButton icon="keyOn" label={t("board.keyOn")} onClick={keyOn} />}
      <Scrubber hasGraph={isWholeMatch} />
      {isBoard && (
        <span class="spare">
          <SpeedList speed={session.speed} onChoose={chooseSpeed} label={t("speed")} />
        </span>
      )}
      {board.isOpen && !isWholeMatch && (
        <IconButton icon="undo" label={t("board.undo")} aria-disabled={!board.canUndo} onClick={() => board.undo()} />
      )}
      {!board.isOpen && !isMinimal && <VideoTools />}
      {onExpand && <IconButton icon="more" label={t("more")} aria-pressed={isExpanded} onClick={onExpand} />}
      <CloseButton />
    </div>
  );
}

function VideoTools() {
  const { t, session, settings } = useUi();
  const { muted } = settings.values;
  return (
    <>
      <IconButton
        class="spare"
        icon={muted ? "muted" : "sound"}
        label={t("action.mute")}
        aria-pressed={muted}
        onClick={() => settings.toggle("muted")}
      />
      <IconButton
        icon="predictions"
        label={t("overlay.predictions")}
        aria-pressed={session.overlays.has("predictions")}
        onClick={() => session.overlays.toggle("predictions")}
      />
      <IconButton icon="board" label={t("inspect")} disabled={!session.match} onClick={() => session.board.open()} />
    </>
  );
}

function CloseButton() {
  const { t, session, plugins } = useUi();
  const { board } = session;
  const leavePage = plugins.find((plugin) => plugin.leaveFigure)?.leaveFigure;
  const close = board.opener === "figure" ? leavePage : () => board.close();
  return board.isOpen && close ? <IconButton icon="close" label={t("inspector.close")} onClick={close} /> : null;
}

/** Such as 1:05, or for one ball, 2.4. @type {(tick: number, isShort: boolean, language: string) => string} */
function timeText(tick, isShort, language) {
  const seconds = tick / catalogue.ticksPerSecond;
  if (isShort) return `${seconds.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 })} s`;
  return `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
}

/** It alone is drawn again at every frame. @param {{ hasGraph: boolean }} props */
function Scrubber({ hasGraph }) {
  const ui = useUi();
  const { t, app, session, study, pulse } = ui;
  watch(study);
  pulse.watchFrames();
  const { match, driver, board } = session;
  const tick = match?.tick ?? 0;
  const first = match ? (driver?.firstTick ?? 0) : 0;
  const last = match ? (driver?.lastTick ?? match.length) : 0;
  const time = timeText(tick, Boolean(board.variation), app.language);
  return (
    <>
      <div class="timeline">
        {hasGraph && <Graph first={first} last={last} />}
        <input
          type="range"
          min={first}
          max={last}
          value={tick}
          aria-label={t("inspector.timeline")}
          aria-valuetext={time}
          onInput={(event) => goTo(ui, event.currentTarget.valueAsNumber)}
        />
      </div>
      <span class="clock">{time}</span>
    </>
  );
}
