// What a person sees as they play on from the board.

import { IconButton } from "../../game/views/icons.jsx";
import { About } from "../../game/views/menus/parts.jsx";
import { useUi } from "../../game/views/ui.js";
import { resultOf } from "../../game/views/wording.js";
import { Button, Primary } from "../../shared/ui/parts.jsx";

const SECONDS_PER_COUNT = 0.6;

export function Countdown() {
  const { session, pulse } = useUi();
  if (!session.board.isTrying || !session.isRunning) return null;
  pulse.watchFrames();
  const count = Math.ceil(session.playback.secondsToWait / SECONDS_PER_COUNT);
  return count > 0 ? (
    <p class="count" role="timer">
      {count}
    </p>
  ) : null;
}

export function TrialStatus() {
  const { t, session, pulse, focus } = useUi();
  const { board, match } = session;
  if (!board.isTrying) return null;
  pulse.watchEvents();
  const isBetweenPoints = match?.state().phase === "serve" || match?.story().hits === 0;
  const hasHadPoint = board.hasTrialHadPoint;

  function tryAgain() {
    focus();
    board.tryAgain();
  }
  return (
    <>
      <b class="chip">{t("board.practice")}</b>
      {hasHadPoint && isBetweenPoints && (
        <Button class="again" onClick={tryAgain}>
          {t("retry")}
        </Button>
      )}
    </>
  );
}

export function TrialPaused() {
  const { t, session } = useUi();
  const { board } = session;
  return (
    <>
      <div class="preface">
        <p class="title">{t("paused")}</p>
        <About>{t("board.earnsNothing")}</About>
      </div>
      <div class="actions">
        <IconButton class="primary" icon="play" label={t("resume")} onClick={() => session.play()} />
        <IconButton icon="undo" label={t("retry")} onClick={() => board.tryAgain()} />
        <IconButton icon="board" label={t("inspect")} onClick={() => board.endTrial()} />
      </div>
    </>
  );
}

export function TrialOver() {
  const ui = useUi();
  const { t, session } = ui;
  const { headline, score } = resultOf(ui);
  return (
    <>
      <p class="title">{headline}</p>
      <p class="score">{score}</p>
      <About>{t("board.earnsNothing")}</About>
      <div class="row">
        <Primary onClick={() => session.board.tryAgain()}>{t("retry")}</Primary>
        <Button onClick={() => session.board.endTrial()}>{t("inspect")}</Button>
      </div>
    </>
  );
}
