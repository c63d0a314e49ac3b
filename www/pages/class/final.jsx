// The final, for a projector: one tie at a time, beside the bracket.

/** @import { Tie } from "./knockout.js" */
/** @import { Result } from "./league.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playAll } from "../../sandbox/pool.js";
import { Button, classes, News, Primary } from "../../ui/parts.jsx";
import { watch } from "../../ui/watch.js";
import { messageOf } from "../../util/text.js";
import { createCourt, Place } from "../court.jsx";
import { showRecording } from "../screen.js";
import { EntrantFace } from "./entries-view.jsx";
import { Knockout } from "./knockout.js";
import { forfeitText } from "./viewer.jsx";

/** From the last round back. */
const ROUND_NAMES = ["Final", "Semi-final", "Quarter-final"];
const FAST = 4;

/** @param {{ result: Result, onClose: () => void }} props */
export function Final({ result, onClose }) {
  const knockout = useMemo(() => new Knockout(result), [result]);
  const court = useMemo(
    () =>
      createCourt({ mode: result.rules.mode, left: "adaptive", controls: "none", debug: "predictions", speed: "1" }),
    [],
  );
  const lifetime = useMemo(() => new AbortController(), []);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const tie = useSignal(/** @type {Tie} */ (knockout.next));
  const isPlaying = useSignal(false);
  const news = useSignal("");
  const { session, settings } = court.app;
  watch(session, settings);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    // If the browser refuses, the dialog still fills the window.
    dialog.current?.firstElementChild?.requestFullscreen?.().catch(() => {});
    return () => lifetime.abort();
  }, [lifetime]);

  /** The winner is known at once, but is told only when the match has been seen to its end. */
  async function play() {
    tie.value = knockout.next ?? tie.value;
    isPlaying.value = true;
    news.value = "";
    try {
      const job = knockout.jobFor(tie.value);
      const [outcome] = await playAll([job], lifetime.signal);
      await showRecording(court, job, outcome);
      await playToEnd();
      knockout.decide(tie.value, outcome);
      news.value = forfeitText(job, outcome);
    } catch (error) {
      if (!lifetime.signal.aborted) news.value = messageOf(error);
    }
    isPlaying.value = false;
  }

  function playToEnd() {
    if (session.status === "over") return;
    const watching = new AbortController();
    return new Promise((resolve) => {
      session.on("change", () => session.status === "over" && watching.abort(), watching.signal);
      watching.signal.addEventListener("abort", resolve);
      court.game.play();
    });
  }

  function skipPoint() {
    const { match } = session;
    const end = match?.pointTicks().find((tick) => tick > match.tick) ?? Number.MAX_SAFE_INTEGER;
    session.seek(end);
  }

  const { entrants } = result;
  const { rounds, champion, next } = knockout;
  const roundOf = (/** @type {Tie} */ tie) =>
    ROUND_NAMES[rounds.length - 1 - rounds.findIndex((round) => round.includes(tie))];
  /** @param {number} place */
  const finalist = (place) => {
    const index = tie.value.seats[place] ?? 0;
    return (
      <div class={classes({ finalist: true, right: place === 1, through: tie.value.winner === index })}>
        <EntrantFace entrant={entrants[index]} />
        <b translate={false}>{entrants[index].name}</b>
      </div>
    );
  };

  return (
    <dialog ref={dialog} class="final" aria-label="The final" onClose={onClose}>
      <div class="projector">
        <header>
          {finalist(0)}
          <h2>{roundOf(tie.value)}</h2>
          {finalist(1)}
        </header>
        <div class="arena">
          <Place class="court" element={court.game} />
          {champion !== undefined && (
            <div class="champion" role="status">
              <EntrantFace entrant={entrants[champion]} />
              <b>{`${entrants[champion].name} wins!`}</b>
            </div>
          )}
        </div>
        <ol class="bracket" aria-label="Bracket">
          {rounds.map((round) => (
            <li key={round}>
              <h3>{roundOf(round[0])}</h3>
              {round.map((each) => (
                <TieCard key={each} tie={{ ...each }} entrants={entrants} isCurrent={each === tie.value} />
              ))}
            </li>
          ))}
        </ol>
        <footer class="row">
          {next && !isPlaying.value && (
            <Primary
              autofocus
              onClick={play}
            >{`Play ${next.seats.map((index = 0) => entrants[index].name).join(" v ")}`}</Primary>
          )}
          {isPlaying.value && (
            <>
              <Button onClick={() => session.toggle()}>{session.isRunning ? "Pause" : "Resume"}</Button>
              <Button
                aria-pressed={settings.speed === FAST}
                onClick={() => settings.set("speed", settings.speed === FAST ? 1 : FAST)}
              >
                Speed up
              </Button>
              <Button onClick={skipPoint}>Skip this point</Button>
            </>
          )}
          <span class="grow">
            <News>{news.value}</News>
          </span>
          <Button onClick={() => dialog.current?.close()}>Close</Button>
        </footer>
      </div>
    </dialog>
  );
}

/** @param {{ tie: Tie, entrants: Result["entrants"], isCurrent: boolean }} props */
function TieCard({ tie: { seats, winner, score }, entrants, isCurrent }) {
  return (
    <div class={classes({ tie: true, current: isCurrent })}>
      {seats.map((index, place) => (
        <p key={place} class={classes({ through: index !== undefined && index === winner })}>
          <span translate={false}>{index === undefined ? "…" : entrants[index].name}</span>
          {score?.[place]}
        </p>
      ))}
    </div>
  );
}
