// The final, for a projector: one tie at a time, beside the bracket.

/** @import { Tie } from "./knockout.js" */
/** @import { FinalRecord, Result } from "./league.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playAll } from "../../ai/sandbox/pool.js";
import { catalogue } from "../../core/catalogue.js";
import { Button, classes, News, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { createCourt, Place } from "../../site/court.jsx";
import { showRecording } from "../../site/recording.js";
import { EntrantFace } from "./entries-view.jsx";
import { cutsFor } from "./highlights.js";
import { Knockout } from "./knockout.js";
import { forfeitText } from "./viewer.jsx";

/** From the last round back. */
const ROUND_NAMES = ["Final", "Semi-final", "Quarter-final"];
const FAST = 4;

/** @param {Knockout} knockout */
function drawText({ draw: { through, out }, result }) {
  if (through.length === 0) return "";
  const namesOf = (/** @type {number[]} */ indices) =>
    new Intl.ListFormat("en-GB").format(indices.map((index) => result.entrants[index].name));
  return `There was a tie for the last place. Lots were drawn: ${namesOf(through)} in, and ${namesOf(out)} out.`;
}

/** @param {{ result: Result, record: FinalRecord, onRecord: (record: FinalRecord) => void, onClose: () => void }} props */
export function Final({ result, record, onRecord, onClose }) {
  const knockout = new Knockout(result, record);
  const ties = knockout.rounds.flat();
  const court = useMemo(
    () =>
      createCourt({ mode: result.rules.mode, left: "adaptive", controls: "none", debug: "predictions", speed: "1" }),
    [],
  );
  const lifetime = useMemo(() => new AbortController(), []);
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const placeOfNext = knockout.next ? ties.indexOf(knockout.next) : ties.length - 1;
  /** The place in the bracket of the tie that is on the court. */
  const shownPlace = useSignal(placeOfNext);
  const tie = ties[shownPlace.value];
  const isPlaying = useSignal(false);
  const news = useSignal(drawText(knockout));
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
    // The last tie's score must not stay under the next names.
    session.stop();
    shownPlace.value = placeOfNext;
    isPlaying.value = true;
    news.value = "";
    try {
      const job = knockout.jobFor(ties[placeOfNext]);
      const [outcome] = await playAll([job], lifetime.signal);
      await showRecording(court, job, outcome);
      await playToEnd();
      onRecord({ ...record, outcomes: [...record.outcomes, { winner: outcome.winner, score: outcome.score }] });
      news.value = forfeitText(job, outcome);
    } catch (error) {
      if (!lifetime.signal.aborted) news.value = messageOf(error);
    }
    isPlaying.value = false;
  }

  function playToEnd() {
    if (session.status === "over") return;
    const watching = new AbortController();
    const cuts = cutsFor(session.match?.pointTicks() ?? []);
    session.on("frame", () => skipAnyCut(cuts), watching.signal);
    return new Promise((resolve) => {
      session.on("change", () => session.status === "over" && watching.abort(), watching.signal);
      watching.signal.addEventListener("abort", resolve);
      court.game.play();
    });
  }

  /** @param {ReturnType<typeof cutsFor>} cuts */
  function skipAnyCut(cuts) {
    const tick = session.match?.tick ?? 0;
    const cut = cuts.find(({ from, to }) => tick >= from && tick < to);
    if (!cut) return;
    session.playback.seek(cut.to);
    news.value = `${Math.round((cut.to - tick) / catalogue.ticksPerSecond)} seconds of that rally were skipped.`;
  }

  function startAgain() {
    session.stop();
    shownPlace.value = ties.findIndex(({ score }) => score);
    onRecord({ ...record, outcomes: [] });
  }

  function skipPoint() {
    const { match } = session;
    const end = match?.pointTicks().find((tick) => tick > match.tick) ?? Number.MAX_SAFE_INTEGER;
    session.playback.seek(end);
  }

  const { entrants } = result;
  const { rounds, champion, next } = knockout;
  const roundOf = (/** @type {Tie} */ tie) =>
    ROUND_NAMES[rounds.length - 1 - rounds.findIndex((round) => round.includes(tie))];
  /** @param {number} place */
  const finalist = (place) => {
    const index = tie.seats[place] ?? 0;
    return (
      <div class={classes({ finalist: true, right: place === 1, through: tie.winner === index })}>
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
          <h2>{roundOf(tie)}</h2>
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
            <li key={round.length}>
              <h3>{roundOf(round[0])}</h3>
              {round.map((each) => (
                <TieCard key={ties.indexOf(each)} tie={each} entrants={entrants} isCurrent={each === tie} />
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
                aria-pressed={session.speed === FAST}
                onClick={() => settings.set("speed", session.speed === FAST ? 1 : FAST)}
              >
                Speed up
              </Button>
              <Button onClick={skipPoint}>Skip this point</Button>
            </>
          )}
          <span class="grow">
            <News>{news.value}</News>
          </span>
          {!next && <Button onClick={startAgain}>Play it again</Button>}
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
