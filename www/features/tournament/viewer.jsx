// The dialog in which a tournament's match is watched. No replay is kept: the same match is played
// again, which also gives its bots' thinking.

/** @import { Job, Outcome } from "../../ai/sandbox/referee.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { playAll } from "../../ai/sandbox/pool.js";
import { Button, News } from "../../shared/ui/parts.jsx";
import { messageOf } from "../../shared/util/text.js";
import { createCourt, Place } from "../../site/court.jsx";
import { Dialog } from "../../site/parts.jsx";
import { describeForfeit, showRecording } from "../../site/recording.js";

/** @type {(job: Job, outcome: Outcome) => string} */
export const forfeitText = ({ seats }, { forfeits }) =>
  forfeits.map((forfeit) => `${seats[forfeit.side]?.name} forfeits. ${describeForfeit(forfeit)}`).join(" ");

/** @param {{ title: string, jobs: Job[], onClose: () => void }} props */
export function Viewer({ title, jobs, onClose }) {
  const court = useMemo(() => createCourt({ id: "replay", debug: "predictions", speed: "1", muted: "" }), []);
  const chosen = useSignal(0);
  const news = useSignal("");

  useLayoutEffect(() => {
    const watching = new AbortController();
    const job = jobs[chosen.value];
    async function show() {
      news.value = "Playing it again…";
      const [outcome] = await playAll([{ ...job, isWatched: true }], watching.signal);
      news.value = forfeitText(job, outcome);
      await showRecording(court, job, outcome);
      court.app.session.play();
    }
    show().catch((error) => {
      if (!watching.signal.aborted) news.value = messageOf(error);
    });
    return () => watching.abort();
  }, [chosen.value]);

  /** @type {(job: Job, index: number) => import("preact").VNode} */
  const choice = ({ options, seats }, index) => {
    const choose = () => {
      chosen.value = index;
    };
    const place = `${seats.left?.name} on the left`;
    return (
      <Button
        key={index}
        aria-pressed={index === chosen.value}
        onClick={choose}
      >{`Seed ${options.seed}, ${place}`}</Button>
    );
  };

  return (
    <Dialog title={title} class="viewer" onClose={onClose}>
      <News>{news.value}</News>
      <Place element={court.game} />
      <div class="row">{jobs.map(choice)}</div>
    </Dialog>
  );
}
