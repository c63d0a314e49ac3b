// The end screen: the result, what to do next, and the story of the match.

/** @import { ComponentChildren } from "preact" */
/** @import { Side } from "../../../../types/core.js" */

import { SIDES } from "../../../core/checks.js";
import { Button, Face, Link } from "../../../shared/ui/parts.jsx";
import { bestPoint, longestOf } from "../../session/best-point.js";
import { Slot } from "../slot.jsx";
import { useUi } from "../ui.js";
import { resultOf, sideName } from "../wording.js";
import { About } from "./parts.jsx";
import { ReplayLinks } from "./screens.jsx";

/**
 * @param {object} props
 * @param {ComponentChildren} [props.children] They go under the result.
 * @param {ComponentChildren} [props.next] The primary button, if that is not Rematch.
 * @param {string} [props.headline]
 * @param {"offered" | "asked" | "none"} [props.rematch]
 * @param {() => void} [props.onShare]
 */
export function Over({ children, next, headline, rematch = "offered", onShare }) {
  const ui = useUi();
  const { t, session, settings, sharing } = ui;
  const { match, isReplay } = session;
  if (!match) return null;
  const result = resultOf(ui);
  const { rallies } = match.story();
  const best = rallies.length > 1 && match.isRecording && bestPoint(session);
  const isFull = settings.values.controls === "full";
  const share = () => sharing.shareMatch(result.score);
  return (
    <>
      <div class="result">
        <Portrait side="left" />
        <div>
          <p class="title">{headline ?? result.headline}</p>
          <p class="score">{result.score}</p>
        </div>
        <Portrait side="right" />
      </div>
      <About>{result.remark}</About>
      {children}
      <div class="row">
        {next}
        {rematch !== "none" && (
          <Button
            class={next ? "" : "primary"}
            disabled={rematch === "asked"}
            onClick={() => (isReplay ? session.play() : session.rematch())}
          >
            {t(isReplay ? "watchAgain" : "rematch")}
          </Button>
        )}
        {isFull && (!isReplay || rematch === "none") && match.isRecording && (
          <Button onClick={() => session.playback.review()}>{t("watchMatch")}</Button>
        )}
        {isFull && <Button onClick={onShare ?? share}>{t("share")}</Button>}
        {isFull && <Button onClick={() => session.stop()}>{t("menu")}</Button>}
      </div>
      {isFull && rallies.length > 0 && <Story />}
      {isFull && (
        <div class="row links">
          {best && <Link onClick={() => session.playback.review(best.start, { end: best.end })}>{t("watchBest")}</Link>}
          <ReplayLinks />
          <Slot name="ending" />
        </div>
      )}
    </>
  );
}

/** A computer's face, glad or sorry. @param {{ side: Side }} props */
function Portrait({ side }) {
  const { session } = useUi();
  const faces = session.setup?.players[side]?.faces;
  if (!faces) return null;
  const [glad, sorry] = faces;
  return <Face rows={session.match?.state().winner === side ? glad : sorry} />;
}

function Story() {
  const { t, session } = useUi();
  const { match, setup, people } = session;
  if (!match || !setup) return null;
  const { rallies } = match.story();
  const { tick, score } = match.state();
  const factor = Math.round(10 * Math.max(...rallies.map(({ speedUp }) => speedUp))) / 10;
  const topScore = Math.max(1, score.left, score.right);

  /** A side's score climbs in steps, with time across. @param {Side} side */
  function stepsOf(side) {
    const steps = rallies.filter(({ scorer }) => scorer === side).map(({ end }) => `H${end / tick}v${-1 / topScore}`);
    return `M0 1${steps.join("")}H1`;
  }
  const isYou = (/** @type {Side} */ side) => people.join() === side && !setup.players[side]?.name;

  return (
    <div class="story">
      <p>
        <small>{t("story.rally")}</small>
        <b>{t("story.hits", { count: longestOf(rallies).hits })}</b>
      </p>
      <p>
        <small>{t("story.fastest")}</small>
        <b>{t("story.speed", { factor })}</b>
      </p>
      {setup.players.right && (
        <figure>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={t("story.chart")}>
            {SIDES.map((side) => (
              <path key={side} class={side} d={stepsOf(side)} />
            ))}
          </svg>
          <figcaption>
            {SIDES.map((side) => (
              <small key={side} class={`key ${side}`}>
                {isYou(side) ? t("you") : sideName(t, setup.players, side)}
              </small>
            ))}
          </figcaption>
        </figure>
      )}
    </div>
  );
}
