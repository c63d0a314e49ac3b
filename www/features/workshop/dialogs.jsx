/** @import { Desk } from "./desk.js" */

import { Button, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { formatTime } from "../../site/elements.js";
import { Dialog, Scroller } from "../../site/parts.jsx";

/** An exercise's earlier versions, each of which can be brought back. @param {{ desk: Desk, onClose: () => void }} props */
export function HistoryDialog({ desk, onClose }) {
  watch(desk);

  /** @type {(version: Desk["versions"][number], index: number) => import("preact").VNode} */
  function row({ id, time, source }, index) {
    async function bringBack() {
      await desk.replace(source);
      onClose();
    }
    const when = formatTime(time);
    return (
      <li key={id}>
        <div class="row">
          <time class="grow" dateTime={new Date(time).toISOString()}>
            {when}
          </time>
          {source === desk.source ? (
            "In the editor"
          ) : (
            <Button aria-label={`Bring back ${when}`} onClick={bringBack}>
              Bring back
            </Button>
          )}
        </div>
        <Scroller label={`The code of version ${index + 1}`} class="listing">
          <pre translate={false}>{source}</pre>
        </Scroller>
      </li>
    );
  }

  return (
    <Dialog title="History" onClose={onClose}>
      <p class="about">
        A version of this exercise is kept each time that you run your code, replace it, or delete much of it.
      </p>
      <ol class="versions stack" aria-label="Versions">
        {desk.versions.map(row)}
      </ol>
    </Dialog>
  );
}

/** Comes in place of saving a bot that does not run. @param {{ desk: Desk, fault: string, onSave: (source: string, exercise: string) => void, onClose: () => void }} props */
export function BrokenBotDialog({ desk, fault, onSave, onClose }) {
  const { best } = desk;
  return (
    <Dialog title="This bot does not run" onClose={onClose}>
      <p class="news">{fault}</p>
      <p>Handed in as it is, it would lose every match.</p>
      <div class="row">
        {best && (
          <Primary onClick={() => onSave(best.source, best.exercise.id)}>
            {`Save the one that passed ${best.exercise.title}`}
          </Primary>
        )}
        <Button onClick={() => onSave(desk.source, desk.exercise.id)}>Save it anyway</Button>
      </div>
    </Dialog>
  );
}
